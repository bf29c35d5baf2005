package cairn.cli.call;

import cairn.cli.view.FindingsView;
import cairn.io.AtomicFile;
import cairn.io.Cleanup;
import cairn.io.DataFile;
import cairn.io.NamedOutput;
import cairn.io.UsageException;
import cairn.text.RefusedInput;
import cairn.text.Report;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.DeferredFileOutputStream;

/** Where a command's result goes: the file of {@code -o}, or standard output. Either gets all of it or nothing. */
public final class Destination {
    private static final int HELD_IN_MEMORY = 4 << 20;

    private Destination() {}

    public static void write(Invocation call, IOConsumer<OutputStream> result) throws IOException {
        String file = call.value(Flag.OUTPUT_FILE).orElse("-");
        if (!file.equals("-")) {
            AtomicFile.write(Path.of(file), result);
            return;
        }
        DeferredFileOutputStream held = DeferredFileOutputStream.builder()
                .setThreshold(HELD_IN_MEMORY)
                .setPrefix("cairn-")
                .get();
        Cleanup cleanup = Cleanup.later(() -> {
            if (held.getPath() != null) {
                Files.deleteIfExists(held.getPath());
            }
        });
        try (cleanup) {
            try (OutputStream out = new BufferedOutputStream(new NamedOutput(held, "a temporary file"), 1 << 16)) {
                result.accept(out);
            }
            held.writeTo(call.terminal.out());
        }
    }

    /** Keeps a slip in {@code -o} from destroying the file that is being read. */
    public static void refuseToReplace(Invocation call, String input) {
        Optional<String> output = call.value(Flag.OUTPUT_FILE);
        if (output.isPresent()
                && isSameFile(
                        Path.of(input.equals(Invocation.STANDARD_INPUT) ? "/dev/stdin" : input),
                        Path.of(output.get()))) {
            throw new UsageException("-o " + output.get() + " would replace the file being read; choose another");
        }
    }

    public static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isRegularFile(a) && Files.isRegularFile(b) && Files.isSameFile(a, b);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes what {@code conversion} makes of an input, unless that has a fault worse than layout. */
    public static int convert(Invocation call, DataFile input, Conversion conversion) throws IOException {
        write(call, out -> {
            Report report = input.read(in -> conversion.apply(in, out));
            if (!report.isReadable()) {
                throw new RefusedInput(input.name(), report);
            }
            FindingsView.warnOfLayout(call.terminal, input.name(), report);
        });
        return Exit.OK;
    }

    /** Reads an input and writes something. */
    @FunctionalInterface
    public interface Conversion {
        Report apply(InputStream in, OutputStream out) throws IOException;
    }
}
