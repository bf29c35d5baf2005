package cairn.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.process.Launch;
import cairn.support.io.Cleanup;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.Platform;
import cairn.support.io.RetryingFiles;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The temporary files of one run, and whether the disk had room for them. */
final class RunFolder implements AutoCloseable {
    /** Standard error is written over this many zeros, so that a compiler can still say that the disk is full. */
    private static final int RESERVED = 4096;

    private static final int PROBE = 1 << 16;
    private static final int LONGEST_TRACE = 1 << 17;

    private final TempDir temp = new TempDir();
    private final OwnFiles files;
    private final TempDir home = new TempDir();
    private final Path work = home.folder();
    private final Path stdout = temp.folder().resolve("stdout");
    private final Path stderr = temp.folder().resolve("stderr");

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
                Folders.copy(input, work.resolve(name));
            }
            for (Map.Entry<String, Path> given : files.given().entrySet()) {
                Folders.copy(given.getValue(), inside(work, given.getKey()));
            }
            // A program can open its standard input again for writing, so it gets a copy.
            return empty || files.only() ? Platform.NO_INPUT : Folders.copy(input, temp.newFile(".in"));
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
                temp.folder().resolve("notes"),
                limits.cpuMillis(),
                limits.memoryMib(),
                limits.fileBytes());
    }

    /** Resolves a file name that may come from a package, and fails if the name leads outside the folder. */
    static Path inside(Path folder, String name) throws IOException {
        try {
            Path file = folder.resolve(name);
            if (!file.normalize().startsWith(folder.normalize())) {
                throw new IOException("its name leads outside " + folder);
            }
            return file;
        } catch (InvalidPathException e) {
            throw new IOException("no file can have its name here", e);
        }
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
                Path answer = Platform.isWindows() ? temp.copyWithLf(DataFile.of(output()), false) : output();
                Cleanup.uninterrupted(() -> RetryingFiles.move(answer, target, StandardCopyOption.REPLACE_EXISTING));
            }
        } catch (IOException e) {
            throw UsageException.of("write", target, e);
        }
    }

    boolean holdsTooMuch(RunLimits limits) {
        return output().toFile().length() > limits.outputBytes()
                || stderr.toFile().length() >= limits.fileBytes();
    }

    long bytes() {
        return bytes(temp.folder().toFile()) + bytes(work.toFile());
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

    ErrorText errors(Charset charset) throws IOException {
        UnaryOperator<byte[]> inUtf8 =
                bytes -> charset.equals(UTF_8) ? bytes : new String(bytes, charset).getBytes(UTF_8);
        byte[] end = readErrors(Math.max(0, Files.size(stderr) - LONGEST_TRACE), LONGEST_TRACE);
        return new ErrorText(
                Escaper.lines(inUtf8.apply(readErrors(0, 2 * RESERVED)), 12),
                Escaper.lines(inUtf8.apply(end), LONGEST_TRACE));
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
            return Arrays.copyOfRange(bytes, first, length);
        }
    }

    boolean hasLessRoomThan(long bytes) {
        return work.toFile().getUsableSpace() < bytes;
    }

    /** Tries a write, since a program may ignore its own failed ones, and free space says nothing of a quota. */
    Optional<UsageException> probe() {
        try {
            Path probe = temp.newFile(".probe");
            writeZeros(probe, PROBE);
            RetryingFiles.delete(probe);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(full(UsageException.reason(e)));
        }
    }

    UsageException full(String cause) {
        return new UsageException("cannot write in the temporary folder " + temp.folder() + ": " + cause);
    }

    @Override
    public void close() throws IOException {
        // Scratch deletes under the lock that all threads share, and these may be large.
        try (temp;
                home) {
            RetryingFiles.delete(stdout);
            RetryingFiles.delete(stderr);
        }
    }
}
