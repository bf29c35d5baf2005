package cairn.problem;

import cairn.exec.ToolOptions;
import cairn.support.cache.ResultCache;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.FileNames;
import cairn.support.io.TempDir;
import cairn.support.work.Workers;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the work on a problem shares: a temporary folder, worker threads, the cache, and the user's options for running programs. */
public final class Context implements AutoCloseable {
    /**
     * The user's options.
     *
     * @param outputRoot the folder of {@code -o}
     * @param timeoutMillis how long one call of the setter's Java, or one run of a checker or generator, may take
     */
    public record Options(ToolOptions tools, Path outputRoot, long timeoutMillis, ResultCache cache) {
        public static final long DEFAULT_TIMEOUT_MILLIS = 60_000;
    }

    private final Options options;
    private final Workers workers;
    private final Path failures;
    private @Nullable TempDir temp;

    /** The files that show a jury error are saved in the folder {@code failures}. */
    public Context(Options options, Workers workers, Path failures) {
        this.options = options;
        this.workers = workers;
        this.failures = failures;
    }

    Options options() {
        return options;
    }

    public Workers workers() {
        return workers;
    }

    /** A folder that lasts until this context is closed. It is created on first use, which a short command may never make. */
    public synchronized TempDir temp() {
        temp = temp == null ? new TempDir() : temp;
        return temp;
    }

    /** Saves a file that shows a jury error where the user can find it, and returns its path. */
    public Path saveFailure(String name, String extension, DataFile file) {
        Path saved = failures.resolve(FileNames.safe(name, "-") + extension);
        AtomicFile.write(saved, out -> file.read(in -> in.transferTo(out)));
        return saved;
    }

    @Override
    public synchronized void close() {
        if (temp != null) {
            temp.close();
            temp = null;
        }
    }
}
