package cairn.cli;

import cairn.suite.AtomicFile;
import cairn.suite.Cleanup;
import cairn.suite.DataFile;
import cairn.suite.NamedOutput;
import cairn.suite.RefusedInput;
import cairn.suite.UsageException;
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
final class Destination {
    private static final int HELD_IN_MEMORY = 4 << 20;

    private Destination() {}

    static void write(Call call, IOConsumer<OutputStream> result) throws IOException {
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
    static void refuseToReplace(Call call, String input) {
        Optional<String> output = call.value(Flag.OUTPUT_FILE);
        if (output.isPresent()
                && isSameFile(
                        Path.of(input.equals(Call.STANDARD_INPUT) ? "/dev/stdin" : input), Path.of(output.get()))) {
            throw new UsageException("-o " + output.get() + " would replace the file being read; choose another");
        }
    }

    static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isRegularFile(a) && Files.isRegularFile(b) && Files.isSameFile(a, b);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes what {@code conversion} makes of an input, unless that has a fault worse than layout. */
    static int convert(Call call, DataFile input, Conversion conversion) throws IOException {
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
    interface Conversion {
        Report apply(InputStream in, OutputStream out) throws IOException;
    }
}
