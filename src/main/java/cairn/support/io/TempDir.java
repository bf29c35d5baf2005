package cairn.support.io;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.support.message.UsageException;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.UnixLineEndingInputStream;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A temporary folder, emptied on {@link #close}. All of a process's folders lie in one parent, which is deleted when
 * cairn exits. The process holds a lock in that parent, so the next cairn can recognize and delete what a killed one
 * left.
 */
public final class TempDir implements AutoCloseable {
    private static final String PREFIX = "cairn-run-";
    private static final String LOCK = "lock";
    private static final AtomicLong NAMES = new AtomicLong();
    /** Emptied folders, for reuse. On some disks, removing a folder takes longer than a short program's run. */
    private static final Deque<Path> SPARE = new ArrayDeque<>();

    private static @Nullable Path parent;

    private final Path folder;
    private boolean closed;

    public TempDir() {
        try {
            this.folder = Cleanup.uninterrupted(() -> SPARE.isEmpty()
                    ? Files.createDirectory(parent().resolve(HexFormat.of().toHexDigits(unguessable())))
                    : SPARE.pop());
        } catch (IOException e) {
            throw UsageException.of("write in the temporary folder", systemFolder(), e);
        }
    }

    /**
     * The system's temporary folder: an explicit {@code -Djava.io.tmpdir}, else {@code TMPDIR}, which Java itself
     * ignores, else Java's default. On Windows that default already follows {@code TMP} and {@code TEMP}.
     */
    public static Path systemFolder() {
        String property = System.getProperty("java.io.tmpdir");
        String variable = requireNonNullElse(System.getenv("TMPDIR"), "");
        boolean differs = !variable.isEmpty() && !variable.equals(property);
        return Path.of(differs && !Platform.isWindows() && !isExplicit(property) ? variable : property);
    }

    /** True if the user set the property. Java's options are searched by hand, as the management API starts slowly. */
    private static boolean isExplicit(String property) {
        if (!property.equals("/tmp") && !property.matches("/var/folders/.*/T/")) {
            return true;
        }
        String options = ProcessHandle.current().info().commandLine().orElse("")
                + System.getenv("JAVA_TOOL_OPTIONS")
                + System.getenv("JDK_JAVA_OPTIONS");
        return options.contains("-Djava.io.tmpdir=");
    }

    public Path folder() {
        return folder;
    }

    /** A new path in this folder, with the given extension. The file is not created. */
    public Path newFile(String extension) {
        return folder.resolve(NAMES.incrementAndGet() + extension);
    }

    /** A new, empty folder in this one. */
    public Path newFolder() {
        return Uncheck.get(() -> Cleanup.uninterrupted(() -> Files.createDirectory(newFile(""))));
    }

    public Path write(String extension, byte[] content) {
        return write(extension, out -> out.write(content));
    }

    /** Writes a new file in this folder. */
    public Path write(String extension, IOConsumer<OutputStream> content) {
        Path file = newFile(extension);
        try (OutputStream out = create(file)) {
            content.accept(out);
        } catch (IOException e) {
            throw UsageException.of("write", file, e);
        }
        return file;
    }

    public Path copy(DataFile file, String extension) {
        return write(extension, out -> file.read(in -> in.transferTo(out)));
    }

    /** Copies a file into this folder with LF line ends. {@code endLastLine} adds a missing final newline. */
    public Path copyWithLf(DataFile file, boolean endLastLine) {
        return write("", out -> file.read(in -> withLf(in, endLastLine).transferTo(out)));
    }

    private static InputStream withLf(InputStream in, boolean endLastLine) throws IOException {
        InputStream buffered = new UnsynchronizedBufferedInputStream.Builder()
                .setInputStream(in)
                .get();
        buffered.mark(1);
        boolean isEmpty = buffered.read() < 0;
        buffered.reset();
        return isEmpty ? buffered : new UnixLineEndingInputStream(buffered, endLastLine);
    }

    /** A stream that buffers its bytes in memory or, past 4 MiB, in a file of this folder. */
    public DeferredFileOutputStream newBuffer() {
        return DeferredFileOutputStream.builder()
                .setThreshold(4 << 20)
                .setOutputFile(newFile(""))
                .get();
    }

    /** Opens a temporary file as a buffered stream whose failures name it. */
    public static OutputStream create(Path file) throws IOException {
        OutputStream out = Cleanup.uninterrupted(() -> Files.newOutputStream(file));
        return new BufferedOutputStream(new NamedOutputStream(out, "the temporary file " + file), 1 << 14);
    }

    /** A number that a judged program cannot guess. It could learn the size of an answer whose folder's name it knew. */
    public static long unguessable() throws IOException {
        if (Platform.isWindows()) {
            return NAMES.incrementAndGet();
        }
        // SecureRandom takes longer to start than a short command runs.
        try (DataInputStream random = new DataInputStream(new FileInputStream("/dev/urandom"))) {
            return random.readLong();
        }
    }

    /** True if a file lies in any of this process's temporary folders. */
    public boolean isTemporary(Path file) {
        Path all = requireNonNull(folder.getParent());
        return file.startsWith(all) || file.startsWith(Uncheck.<Path>get(all::toRealPath));
    }

    private static Path parent() throws IOException {
        if (parent == null) {
            Path temporary = systemFolder().toAbsolutePath();
            StaleTempFiles.clear(temporary, PREFIX, LOCK);
            // Not createTempDirectory: its SecureRandom takes longer to start than a short command runs.
            Path own = Folders.createPrivate(temporary.resolve(StaleTempFiles.uniqueName(PREFIX)));
            FileChannel lock = StaleTempFiles.createLocked(own.resolve(LOCK));
            Cleanup.register(() -> {
                lock.close();
                Folders.delete(own);
            });
            parent = own;
        }
        return parent;
    }

    private boolean release() throws IOException {
        boolean open = !closed;
        closed = true;
        return open && (Folders.deleteContents(folder) ? SPARE.add(folder) : Folders.delete(folder));
    }

    @Override
    public void close() {
        try {
            Cleanup.uninterrupted(this::release);
        } catch (IOException e) {
            // A virus scanner may hold a file for long. Deleting is tried again when cairn exits.
            if (!Platform.isWindows()) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
