package cairn.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.RunResult.ErrorText;
import cairn.exec.process.ProcessTree;
import cairn.exec.process.RunLimits;
import cairn.exec.sandbox.Sandbox;
import cairn.support.io.Cleanup;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.Platform;
import cairn.support.io.RetryingFiles;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** The working folder and the stream files of one run, with the checks for a full disk. */
final class RunFolder implements AutoCloseable {
    /** Standard error is written over this many zeros, so that a compiler can still report a full disk. */
    private static final int STDERR_RESERVE = 4096;

    private static final int SMALLEST_BLOCK = 512;
    private static final int TEST_WRITE_BYTES = 1 << 16;
    private static final int LARGE_TEST_WRITE_BYTES = 32 << 20;
    private static final int MAX_STDERR_BYTES = 1 << 17;
    private static final String NO_SPACE = "No space left on device";
    private static final String NO_QUOTA = "Disk quota exceeded";

    /** Folders of streams that hold only an untouched standard error. Making that file anew is a tenth of a short run's cost. */
    private static final Deque<TempDir> SPARE = new ConcurrentLinkedDeque<>();

    private final @Nullable TempDir reused = SPARE.poll();
    private final TempDir temp = reused == null ? new TempDir() : reused;
    private final RunFiles files;
    private final TempDir home = new TempDir();
    private final Path work = home.folder();
    private final Path stdout = temp.folder().resolve("stdout");
    private final Path stderr = temp.folder().resolve("stderr");
    private final Path stdin = temp.folder().resolve("stdin");
    private boolean isUntouched;
    private boolean isReusable;

    RunFolder(RunFiles files) {
        this.files = files;
    }

    /** Copies the input and data files in, and returns the file to use as standard input. */
    Path prepare(Path input, boolean confined) {

        boolean empty = input.equals(Platform.NO_INPUT);
        if (!empty && !Files.isReadable(input)) {
            throw new UsageException("cannot read " + input + ": it is missing, or permission is denied");
        }
        try {
            if (reused == null) {
                writeZeros(stderr, STDERR_RESERVE);
            }
            writeZeros(stdout, 0);
            for (String name : files.inputs()) {
                Folders.copy(input, work.resolve(name));
            }
            copyAll(files.data(), work);
            if (empty || (files.mandatory() && !files.inputs().isEmpty())) {
                return Platform.NO_INPUT;
            }
            // A program can see the path of its standard input and, without a sandbox, open that for writing.

            return confined && temp.isTemporary(input) ? link(input, stdin) : Folders.copy(input, stdin);
        } catch (IOException e) {
            throw diskFull(UsageException.reason(e));
        }
    }

    private static Path link(Path file, Path name) throws IOException {
        try {
            return Files.createLink(name, file);
        } catch (FileSystemException diskWithoutLinks) {
            return Folders.copy(file, name);
        }
    }

    /** Starts a command in this folder. Without an {@code input} file, its input and output are pipes. */
    ProcessTree start(Execution command, Optional<Path> input, RunLimits limits) throws IOException {
        // A program may open its streams again, by such names as /dev/stdin.
        Execution here = command.withVariable("TMPDIR", work.toString())
                .reading(input.stream().toList())
                .writing(List.of(work, stdout, stderr, Platform.NO_INPUT));
        return Sandbox.start(new ProcessTree.Launch(
                here.command(), here.environment(), here.confinement(), work, input, stdout, stderr, limits));
    }

    /** Copies files into a folder under their names, and returns the copies. No name may lead outside the folder. */
    static List<Path> copyAll(Map<String, Path> files, Path folder) throws IOException {
        List<Path> copies = new ArrayList<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            copies.add(Folders.copy(file.getValue(), Folders.resolve(folder, file.getKey())));
        }
        return copies;
    }

    private static Path writeZeros(Path file, long bytes) throws IOException {
        try (OutputStream out = Cleanup.uninterrupted(() -> Files.newOutputStream(file))) {
            byte[] zeros = new byte[(int) Math.min(bytes, TEST_WRITE_BYTES)];
            for (long left = bytes; left > 0; left -= zeros.length) {
                out.write(zeros);
            }
            return file;
        }
    }

    /** The file that holds the command's output. With file I/O, it may not exist. */
    private Path output() {
        return files.outputs().stream()
                .filter(name -> files.mandatory() || work.resolve(name).toFile().length() > 0)
                .filter(name -> files.mandatory()
                        || files.pairsWithInput(name)
                        || stdout.toFile().length() == 0)
                .map(work::resolve)
                .findFirst()
                .orElse(stdout);
    }

    /** Moves the output file, if the command wrote one. */
    void moveOutput(Path target) {
        try {
            if (Files.isRegularFile(output(), LinkOption.NOFOLLOW_LINKS)) {
                // The program may have created its file without any permission.
                if (!output().equals(stdout)) {
                    output().toFile().setReadable(true);
                }
                Path answer = Platform.isWindows() ? temp.copyWithLf(DataFile.of(output()), false) : output();
                Cleanup.uninterrupted(() -> RetryingFiles.move(answer, target, StandardCopyOption.REPLACE_EXISTING));
            }
        } catch (IOException e) {
            throw UsageException.of("write", target, e);
        }
    }

    boolean exceedsOutputLimit(RunLimits limits) {
        return output().toFile().length() > limits.outputBytes()
                || stderr.toFile().length() >= limits.fileBytes();
    }

    /** Deletes the run's files. Returns true if the disk then has room for all that a run may write, so that this one wrote more. */
    boolean hasRoomOnceEmptied(RunLimits limits) throws IOException {
        Folders.deleteContents(work);
        writeZeros(stdout, 0);
        return tryWrite(limits.fileBytes() + limits.outputBytes()).isEmpty();
    }

    /** False if the output shows that no write has failed: a full disk cuts a file off at the end of a block. */
    boolean mayBeCutOff() {
        return output().toFile().length() % SMALLEST_BLOCK == 0;
    }

    ErrorText stderr() throws IOException {
        long size = Files.size(stderr);
        byte[] end = readStderr(Math.max(0, size - MAX_STDERR_BYTES), (int) Math.min(size, MAX_STDERR_BYTES));
        byte[] start = size > MAX_STDERR_BYTES ? readStderr(0, 2 * STDERR_RESERVE) : end;
        isUntouched = size == STDERR_RESERVE && end.length == 0;
        return new ErrorText(Escaper.lines(start, 12), Escaper.lines(end, MAX_STDERR_BYTES));
    }

    /** Lets a later run have the file of standard error. Call this only if {@link #stderr} was read after all processes had ended. */
    void reuseIfUntouched() {
        isReusable = isUntouched;
    }

    /** Checks a claim of a full disk on standard error, which is the only evidence after a compiler has deleted what it wrote. */
    Optional<UsageException> fullDiskInStderr() throws IOException {
        String text = new String(readStderr(0, STDERR_RESERVE), ISO_8859_1);
        return text.contains(NO_SPACE) || text.contains(NO_QUOTA) ? tryWrite(LARGE_TEST_WRITE_BYTES) : Optional.empty();
    }

    private byte[] readStderr(long from, int limit) throws IOException {
        try (InputStream in = Files.newInputStream(stderr)) {
            in.skipNBytes(from);
            byte[] bytes = in.readNBytes(limit);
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

    long freeSpace() {
        return work.toFile().getUsableSpace();
    }

    /** Returns the error if a test write fails. Programs may ignore failed writes, and free space shows no quota. */
    Optional<UsageException> tryWrite() {
        return tryWrite(TEST_WRITE_BYTES);
    }

    private Optional<UsageException> tryWrite(long bytes) {
        Path probe = temp.newFile(".probe");
        try {
            writeZeros(probe, bytes);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(diskFull(UsageException.reason(e)));
        } finally {
            probe.toFile().delete();
        }
    }

    UsageException diskFull(String cause) {
        return new UsageException("cannot write in the temporary folder " + temp.folder() + ": " + cause);
    }

    @Override
    public void close() {
        // These files may be large, and TempDir deletes under a lock that all threads share.
        try (home) {
            stdout.toFile().delete();
            stdin.toFile().delete();
            if (isReusable) {
                SPARE.push(temp);
            } else {
                stderr.toFile().delete();
                temp.close();
            }
        }
    }
}
