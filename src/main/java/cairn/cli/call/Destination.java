package cairn.cli.call;

import cairn.cli.view.FindingsView;
import cairn.input.finding.InvalidInputException;
import cairn.input.finding.ValidationReport;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.NamedOutputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.DeferredFileOutputStream;

/** Where a command's result goes: the file of {@code -o}, or standard output. Either gets all of it or nothing. */
public final class Destination {

    private Destination() {}

    public static void write(Invocation call, IOConsumer<OutputStream> result) throws IOException {
        String file = call.value(Flag.OUTPUT_FILE).orElse("-");
        if (!file.equals("-")) {
            AtomicFile.write(call.output(file), result);
            return;
        }
        DeferredFileOutputStream held = call.temp().newBuffer();
        try (OutputStream out = new BufferedOutputStream(new NamedOutputStream(held, "a temporary file"), 1 << 16)) {
            result.accept(out);
        }
        held.writeTo(call.terminal.out());
    }

    /** Writes what {@code conversion} makes of an input, unless that has a fault worse than layout. */
    public static int convert(Invocation call, DataFile input, Conversion conversion) throws IOException {
        write(call, out -> {
            ValidationReport report = input.read(in -> conversion.apply(in, out));
            if (!report.isReadable()) {
                throw new InvalidInputException(input.name(), report);
            }
            FindingsView.warnOfLayout(call.terminal, input.name(), report);
        });
        return Exit.OK;
    }

    /** Reads an input and writes something. */
    @FunctionalInterface
    public interface Conversion {
        ValidationReport apply(InputStream in, OutputStream out) throws IOException;
    }
}
