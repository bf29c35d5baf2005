package cairn.io;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.jspecify.annotations.Nullable;

/** Output that is held back until it is known to be whole: in memory or, if it grows long, in a temporary file. */
public final class HeldOutput implements AutoCloseable {
    private static final int IN_MEMORY = 4 << 20;

    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private final OutputStream stream = new BufferedOutputStream(
            new ThresholdingOutputStream(IN_MEMORY, passed -> spill(), any -> this.current), 1 << 16);
    private OutputStream current = start;
    private @Nullable Scratch scratch;

    public OutputStream stream() {
        return stream;
    }

    private void spill() throws IOException {
        scratch = new Scratch();
        current = Scratch.create(rest(scratch));
    }

    private static Path rest(Scratch scratch) {
        return scratch.folder().resolve("rest");
    }

    public void writeTo(OutputStream out) throws IOException {
        stream.close();
        start.writeTo(out);
        if (scratch != null) {
            Files.copy(rest(scratch), out);
        }
    }

    @Override
    public void close() {
        if (scratch != null) {
            IOUtils.closeQuietly(stream);
            scratch.close();
        }
    }
}
