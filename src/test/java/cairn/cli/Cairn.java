package cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.Ran;
import cairn.cli.view.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;

/** Runs the command line in this process. */
public final class Cairn {
    private Cairn() {}

    public static Ran run(Object... args) {
        return feed(new byte[0], args);
    }

    public static Ran feed(String input, Object... args) {
        return feed(input.getBytes(UTF_8), args);
    }

    public static Ran feed(byte[] input, Object... args) {
        return feed(new ByteArrayInputStream(input), args);
    }

    public static Ran feed(InputStream input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit =
                Main.run(Stream.of(args).map(Object::toString).toList(), new Terminal(input, out, err, false, false));
        return new Ran(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a command whose standard output is this stream. */
    public static Ran printingTo(OutputStream out, String... args) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(List.of(args), new Terminal(InputStream.nullInputStream(), out, err, false, false));
        return new Ran(exit, "", err.toString(UTF_8));
    }
}
