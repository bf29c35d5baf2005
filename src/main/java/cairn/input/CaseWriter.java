package cairn.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Output;
import cairn.support.message.Escaper;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;

/** Writes an input file in its one valid layout. Its methods throw {@link UncheckedIOException}. */
public final class CaseWriter implements CaseListener {
    private final Format<?> format;
    private final ValueWriter out;

    /** Starts a file of {@code cases} cases, a number that only a counted file needs to be right. */
    public CaseWriter(OutputStream stream, Format<?> format, long cases) {
        this.format = format;
        this.out = new ValueWriter(stream);
        if (format.framing() == Framing.COUNTED) {
            out.line(cases);
        }
    }

    /** Writes a whole file with a format's own {@code write}. */
    public static <C> void writeCases(Format<C> format, List<C> cases, OutputStream out) {
        CaseWriter writer = new CaseWriter(out, format, cases.size());
        for (C c : cases) {
            format.write(c, writer.out);
        }
        writer.finish();
    }

    /** Writes a whole file from the values of its cases. */
    public static void write(Format<?> format, List<CaseValues> cases, OutputStream out) {
        CaseWriter writer = new CaseWriter(out, format, cases.size());
        cases.forEach(writer::write);
        writer.finish();
    }

    /** A whole file that is known to be short. */
    public static String text(Format<?> format, List<CaseValues> cases) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(format, cases, bytes);
        return bytes.toString(UTF_8);
    }

    /** Lets anything write through an {@link Output}. */
    public static void write(Consumer<Output> content, OutputStream stream) {
        ValueWriter out = new ValueWriter(stream);
        content.accept(out);
        out.flush();
    }

    /** One case without the file around it, cut to a few lines for a message. */
    public static List<String> preview(Consumer<Output> oneCase) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(oneCase, bytes);
        return Escaper.lines(bytes.toByteArray(), 10);
    }

    void write(CaseValues oneCase) {
        oneCase.writeTo(out);
    }

    /** Writes a value as it is read. */
    @Override
    public void value(Slot slot, long atMost) {
        String text = slot.text();
        if (text == null) {
            out.number(slot.latest());
        } else {
            out.word(text);
        }
    }

    @Override
    public void endLine() {
        out.endLine();
    }

    /** For a format to write a case itself. */
    public Output output() {
        return out;
    }

    /** Passes on what has been written so far. */
    public void flush() {
        out.flush();
    }

    public void finish() {
        if (format.framing() == Framing.ENDED_BY_ZERO && !format.closingLine().isEmpty()) {
            out.line(format.closingLine());
        }
        out.flush();
    }
}
