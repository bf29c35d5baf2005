package cairn.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Output;
import cairn.support.message.Escaper;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;

/** Writes an input file in the canonical layout. Its methods throw {@link java.io.UncheckedIOException}. */
public final class CaseWriter implements Output, CaseListener {
    /** Room for a space, a sign and nineteen digits, with some to spare. */
    private static final int MAX_NUMBER_BYTES = 24;

    private final OutputStream stream;
    private final String closingLine;
    private final byte[] buffer = new byte[1 << 13];
    private int at;
    private boolean midLine;

    /** Starts a file. Only a counted file uses {@code cases}. */
    public CaseWriter(OutputStream stream, Format<?> format, long cases) {
        this(stream, format.framing() == Framing.ENDED_BY_ZERO ? format.closingLine() : "");
        if (format.framing() == Framing.COUNTED) {
            line(cases);
        }
    }

    private CaseWriter(OutputStream stream, String closingLine) {
        this.stream = stream;
        this.closingLine = closingLine;
    }

    /** Writes a whole file with a format's own {@code write}. */
    public static <C> void writeCases(Format<C> format, List<C> cases, OutputStream out) {
        CaseWriter writer = new CaseWriter(out, format, cases.size());
        cases.forEach(oneCase -> format.write(oneCase, writer));
        writer.finish();
    }

    /** Writes a whole file from the values of its cases. */
    public static void write(Format<?> format, List<CaseValues> cases, OutputStream out) {
        CaseWriter writer = new CaseWriter(out, format, cases.size());
        cases.forEach(oneCase -> oneCase.writeTo(writer));
        writer.finish();
    }

    /** Returns a whole file as a string, so it should be short. */
    public static String text(Format<?> format, List<CaseValues> cases) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(format, cases, bytes);
        return bytes.toString(UTF_8);
    }

    /** Writes arbitrary content through an {@link Output}, with no case count or closing line. */
    public static void write(Consumer<Output> content, OutputStream stream) {
        CaseWriter out = new CaseWriter(stream, "");
        content.accept(out);
        out.flush();
    }

    /** The first few lines of one case, escaped for a message. */
    public static List<String> preview(Consumer<Output> oneCase) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(oneCase, bytes);
        return Escaper.lines(bytes.toByteArray(), 10);
    }

    /** Copies a value that has just been read. */
    @Override
    public void value(Slot slot, long atMost) {
        String text = slot.text();
        if (text == null) {
            number(slot.latest());
        } else {
            word(text);
        }
    }

    @Override
    public void number(long value) {
        makeRoom();
        if (midLine) {
            buffer[at++] = ' ';
        }
        midLine = true;
        if (value < 0) {
            buffer[at++] = '-';
        }
        // Working on the negative keeps Long.MIN_VALUE in range.
        long rest = value < 0 ? value : -value;
        int length = 1;
        for (long bound = -10; length < 19 && rest <= bound; bound *= 10) {
            length++;
        }
        int index = at + length;
        // Two digits at a time, since dividing a long is slower than dividing an int.
        for (; rest <= -10; rest /= 100) {
            int pair = (int) -(rest % 100);
            buffer[--index] = (byte) ('0' + pair % 10);
            buffer[--index] = (byte) ('0' + pair / 10);
        }
        if (index > at) {
            buffer[at] = (byte) ('0' - rest);
        }
        at += length;
    }

    @Override
    public void word(String word) {
        if (word.isEmpty()) {
            return;
        }
        byte[] bytes = (midLine ? " " + word : word).getBytes(UTF_8);
        midLine = true;
        for (int from = 0; from < bytes.length; ) {
            makeRoom();
            int length = Math.min(bytes.length - from, buffer.length - at);
            System.arraycopy(bytes, from, buffer, at, length);
            at += length;
            from += length;
        }
    }

    @Override
    public void endLine() {
        makeRoom();
        buffer[at++] = '\n';
        midLine = false;
    }

    private void makeRoom() {
        if (at > buffer.length - MAX_NUMBER_BYTES) {
            flush();
        }
    }

    public void flush() {
        Uncheck.accept(stream::write, buffer, 0, at);
        at = 0;
    }

    public void finish() {
        if (!closingLine.isEmpty()) {
            line(closingLine);
        }
        flush();
    }
}
