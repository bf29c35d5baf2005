package cairn.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.io.BusyFiles;
import cairn.io.Cleanup;
import cairn.io.Platform;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Visible;
import cairn.process.Launch;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The temporary files of one run, and whether the disk had room for them. */
final class RunFolder implements AutoCloseable {
    /** Standard error is written over this many zeros, so that a compiler can still say that the disk is full. */
    private static final int RESERVED = 4096;

    private static final int PROBE = 1 << 16;
    private static final int LONGEST_TRACE = 1 << 17;

    private final Scratch scratch = new Scratch();
    private final OwnFiles files;
    private final Scratch home = new Scratch();
    private final Path work = home.folder();
    private final Path stdout = scratch.folder().resolve("stdout");
    private final Path stderr = scratch.folder().resolve("stderr");

    RunFolder(OwnFiles files) {
        this.files = files;
    }

    /** Makes the folder ready and returns the standard input. The input also goes into the files that the command may open. */
    Path prepare(Path input) {
        boolean empty = input.equals(Platform.NO_INPUT);
        if (!empty && !Files.isReadable(input)) {
            throw new UsageException("cannot read " + input + ": it is missing, or permission is denied");
        }
        try {
            writeZeros(stderr, RESERVED);
            for (String name : files.inputs()) {
                try (OutputStream out = Scratch.create(work.resolve(name))) {
                    Files.copy(input, out);
                }
            }
            return empty || files.only() ? Platform.NO_INPUT : input.toAbsolutePath();
        } catch (IOException e) {
            throw full(UsageException.reason(e));
        }
    }

    /** Without an input file, the command talks through pipes. */
    Launch launch(List<String> command, Optional<Path> stdin, RunLimits limits) {
        return new Launch(
                command,
                work,
                stdin,
                stdout,
                stderr,
                scratch.folder().resolve("notes"),
                limits.cpuMillis(),
                limits.memoryMib(),
                limits.fileBytes());
    }

    private static void writeZeros(Path file, int bytes) throws IOException {
        try (OutputStream out = Cleanup.uninterrupted(() -> Files.newOutputStream(file))) {
            out.write(new byte[bytes]);
        }
    }

    /** What the command wrote as its answer. With file I/O, it may not exist. */
    private Path output() {
        return files.outputs().stream()
                .filter(name -> files.only() || work.resolve(name).toFile().length() > 0)
                .filter(name -> files.isAnswer(name, stdout.toFile().length() > 0))
                .map(work::resolve)
                .findFirst()
                .orElse(stdout);
    }

    /** Moves the answer, if there is one. */
    void keepOutput(Path target) {
        try {
            if (Files.isRegularFile(output())) {
                Path answer = Platform.isWindows() ? scratch.write("", out -> copyWithLf(output(), out)) : output();
                Cleanup.uninterrupted(() -> BusyFiles.move(answer, target, StandardCopyOption.REPLACE_EXISTING));
            }
        } catch (IOException e) {
            throw UsageException.of("write", target, e);
        }
    }

    /** Undoes what Windows does to each LF that a program prints. */
    static void copyWithLf(Path file, OutputStream out) throws IOException {
        byte[] buffer = new byte[1 << 16];
        // A CR at the end of one read waits at the start of the buffer for the next.
        int held = 0;
        try (InputStream in = Files.newInputStream(file)) {
            for (int read = in.read(buffer); read > 0; read = in.read(buffer, held, buffer.length - held)) {
                int kept = held;
                for (int i = held; i < held + read; i++) {
                    kept -= buffer[i] == '\n' && kept > 0 && buffer[kept - 1] == '\r' ? 1 : 0;
                    buffer[kept++] = buffer[i];
                }
                held = buffer[kept - 1] == '\r' ? 1 : 0;
                out.write(buffer, 0, kept - held);
                buffer[0] = '\r';
            }
        }
        out.write(buffer, 0, held);
    }

    boolean holdsTooMuch(RunLimits limits) {
        return output().toFile().length() > limits.outputBytes()
                || stderr.toFile().length() >= limits.fileBytes();
    }

    long bytes() {
        return bytes(scratch.folder().toFile()) + bytes(work.toFile());
    }

    private static long bytes(File file) {
        if (Files.isSymbolicLink(file.toPath())) {
            return 0;
        }
        File[] children = file.listFiles();
        return children == null
                ? file.length()
                : Stream.of(children).mapToLong(RunFolder::bytes).sum();
    }

    ErrorText errors() throws IOException {
        return new ErrorText(
                Visible.lines(readErrors(0, 2 * RESERVED), 12),
                Visible.lines(
                        readErrors(Math.max(0, Files.size(stderr) - LONGEST_TRACE), LONGEST_TRACE), LONGEST_TRACE));
    }

    /** Unlike {@link #errors}, this sees past the end of a long line. */
    boolean firstErrorsMention(String phrase) throws IOException {
        return new String(readErrors(0, RESERVED), ISO_8859_1).contains(phrase);
    }

    private byte[] readErrors(long from, int most) throws IOException {
        try (InputStream in = Files.newInputStream(stderr)) {
            in.skipNBytes(from);
            byte[] bytes = in.readNBytes(most);
            int length = bytes.length;
            while (length > 0 && bytes[length - 1] == 0) {
                length--;
            }
            // A program that opens /dev/stderr to append writes after the zeros.
            int first = 0;
            while (first < length && bytes[first] == 0) {
                first++;
            }
            return Platform.inUtf8(Arrays.copyOfRange(bytes, first, length));
        }
    }

    boolean hasLessRoomThan(long bytes) {
        return work.toFile().getUsableSpace() < bytes;
    }

    /** Tries a write, since a program may ignore its own failed ones, and free space says nothing of a quota. */
    Optional<UsageException> probe() {
        try {
            Path probe = scratch.newFile(".probe");
            writeZeros(probe, PROBE);
            BusyFiles.delete(probe);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(full(UsageException.reason(e)));
        }
    }

    UsageException full(String cause) {
        return new UsageException("cannot write in the temporary folder " + scratch.folder() + ": " + cause);
    }

    @Override
    public void close() throws IOException {
        // Scratch deletes under the lock that all threads share, and these may be large.
        try (scratch;
                home) {
            BusyFiles.delete(stdout);
            BusyFiles.delete(stderr);
        }
    }
}
