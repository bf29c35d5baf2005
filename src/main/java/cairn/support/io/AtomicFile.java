package cairn.support.io;

import static java.util.Objects.requireNonNull;

import cairn.support.message.UsageException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file atomically, through a temporary file beside it, so that a failure leaves the old content. */
public final class AtomicFile {
    private static final String TEMP_PREFIX = ".cairn-draft-";

    private AtomicFile() {}

    public static void write(Path file, byte[] content) {
        write(file, out -> out.write(content));
    }

    /** Replaces the file once {@code content} has returned. A link is followed, and permissions are kept. */
    public static void write(Path file, IOConsumer<OutputStream> content) {
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            boolean exists = Files.exists(file);
            if (exists && (!Files.isRegularFile(file) || file.toString().matches("/dev/(stdout|stderr|fd/.*)"))) {
                // A device, a pipe or an open stream must be written to and not replaced.
                try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                    content.accept(out);
                }
                return;
            }
            if (exists && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            replace(target, out -> content.accept(new NamedOutputStream(out, file)));
        } catch (IOException e) {
            throw UsageException.of("write", file, e);
        }
    }

    private static void replace(Path file, IOConsumer<OutputStream> content) throws IOException {
        Path folder = requireNonNull(file.getParent());
        Path temp = folder.resolve(StaleTempFiles.uniqueName(TEMP_PREFIX));
        Folders.create(folder);
        StaleTempFiles.clear(folder, TEMP_PREFIX, "");
        Cleanup cleanup = Cleanup.register(() -> Files.deleteIfExists(temp));
        try (cleanup) {
            FileChannel channel = Cleanup.uninterrupted(() -> StaleTempFiles.createLocked(temp));
            try (OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16)) {
                if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temp, Files.getPosixFilePermissions(file));
                }
                content.accept(out);
            }
            Cleanup.uninterrupted(() -> RetryingFiles.move(temp, file, StandardCopyOption.ATOMIC_MOVE));
        }
    }
}
