package cairn.text;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.io.Visible;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes an input file in its one valid layout. Its methods throw {@link UncheckedIOException}. */
public final class CaseWriter<C> {
    private final Format<C> format;
    private final NumberWriter out;

    /** Starts a file of {@code cases} cases, a number that only a counted file needs to be right. */
    public CaseWriter(OutputStream stream, Format<C> format, int cases) {
        this.format = format;
        this.out = new NumberWriter(stream);
        if (format.framing() == Framing.COUNTED) {
            out.line(cases);
        }
    }

    /** Writes a whole file. */
    public static <C> void write(Format<C> format, List<C> cases, OutputStream out) {
        CaseWriter<C> writer = new CaseWriter<>(out, format, cases.size());
        for (C c : cases) {
            writer.write(c);
        }
        writer.finish();
    }

    /** A whole file that is known to be short. */
    public static <C> byte[] file(Format<C> format, List<C> cases) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(format, cases, bytes);
        return bytes.toByteArray();
    }

    /** One case without the file around it, cut to a few lines for a message. */
    public static <C> List<String> preview(Format<C> format, C c) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        NumberWriter out = new NumberWriter(bytes);
        format.write(c, out);
        out.flush();
        return Visible.lines(bytes.toByteArray(), 10);
    }

    public void write(C c) {
        format.write(c, out);
    }

    public void finish() {
        if (format.framing() == Framing.ENDED_BY_ZERO) {
            out.line(0);
        }
        out.flush();
    }
}
