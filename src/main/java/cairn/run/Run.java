package cairn.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.io.Cleanup;
import cairn.io.Scratch;
import cairn.io.Visible;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** One run of a command under limits, in a temporary folder of its own. This measures; it is no sandbox. */
final class Run implements AutoCloseable {
    /** The cap on any one file that the command writes, standard error among them. */
    private static final long LARGEST_FILE = 64L << 20;

    private static final int LONGEST_TRACE = 1 << 17;
    private static final long POLL_MILLIS = 20;
    private static final Optional<Path> GNU_TIME = Executables.gnuTime();

    /**
     * Java cannot get the CPU time of a child that has ended, but the shell's {@code times} can. The command and all
     * names arrive as arguments, never as text of this script. The last line ends the process group, which setsid has
     * made this run's own.
     */
    private static final String SHELL = """
            report=$1 seconds=$2 blocks=$3 stack=$4
            shift 4
            (ulimit -c 0; ulimit -t "$seconds"; ulimit -f "$blocks"; ulimit -s "$stack" 2>/dev/null; exec "$@")
            echo "$?" >"$report"
            times >>"$report"
            kill -s KILL 0
            """;

    private static final Pattern TIME = Pattern.compile("([0-9]+)m([0-9]+[.,]?[0-9]*)s");

    /** The limits of a run. The wall clock allows twice the CPU time and a second more. */
    record Bounds(long cpuMillis, long memoryMib, long outputBytes) {
        long wallMillis() {
            return 2 * cpuMillis + 1000;
        }
    }

    /** How a run ended. A status above 128 is 128 plus a signal. */
    record Usage(int status, long cpuMillis, OptionalLong memoryKib, Optional<Ending> exceeded) {}

    private final Scratch scratch = new Scratch();
    private final Path work = scratch.folder().resolve("work");
    private final Path errors = scratch.folder().resolve("stderr");
    private final Path report = scratch.folder().resolve("report");
    private final Path memory = scratch.folder().resolve("memory");
    private Path output = scratch.folder().resolve("stdout");

    /** Runs with the input on standard input or, given a name, in NAME.in. */
    Usage execute(List<String> command, Path input, Optional<String> fileIo, Bounds bounds) throws IOException {
        long fileBytes = Math.max(LARGEST_FILE, 2 * bounds.outputBytes);
        List<String> line = new ArrayList<>(List.of(
                Executables.require("setsid", "to run programs (it is part of util-linux)"),
                "/bin/sh",
                "-c",
                SHELL,
                "cairn"));
        line.add(report.toString());
        // The kernel's CPU limit can fire early, so it is only a backstop.
        LongStream.of(bounds.cpuMillis / 1000 + 2, fileBytes / 512, bounds.memoryMib << 10)
                .forEach(limit -> line.add(Long.toString(limit)));
        GNU_TIME.ifPresent(time -> line.addAll(List.of(time.toString(), "-f", "%M", "-o", memory.toString())));
        line.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(line)
                .directory(work.toFile())
                .redirectInput(fileIo.isPresent() ? new File("/dev/null") : input.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        builder.environment().put("TMPDIR", work.toString());
        Map.Entry<ProcessTree, Cleanup> started = Cleanup.uninterrupted(() -> {
            Files.createDirectory(work);
            if (fileIo.isPresent()) {
                Files.copy(input, work.resolve(fileIo.get() + ".in"));
                output = work.resolve(fileIo.get() + ".out");
            }
            ProcessTree family = new ProcessTree(builder);
            return Map.entry(family, Cleanup.later(family::end));
        });
        try {
            return watch(started.getKey(), bounds, fileBytes);
        } finally {
            started.getValue().close();
        }
    }

    private Usage watch(ProcessTree family, Bounds bounds, long fileBytes) throws IOException {
        long start = System.nanoTime();
        while (!family.endsWithin(POLL_MILLIS)) {
            ProcessTree.Snapshot now = family.snapshot();
            Optional<Ending> exceeded = exceeded(bounds, fileBytes, now.cpuMillis(), now.memoryKib());
            if (exceeded.isPresent() || (System.nanoTime() - start) / 1_000_000 > bounds.wallMillis()) {
                return new Usage(
                        0,
                        now.cpuMillis(),
                        OptionalLong.of(now.memoryKib()),
                        exceeded.or(() -> Optional.of(Ending.OUT_OF_TIME)));
            }
        }
        // Without a report, the program has killed its own shell.
        List<String> lines = Files.exists(report) ? Files.readAllLines(report, ISO_8859_1) : List.of();
        int status = lines.isEmpty() ? 128 + 9 : Integer.parseInt(lines.get(0));
        long cpu = lines.size() < 3 ? 0 : millis(lines.get(2));
        OptionalLong peak = Files.exists(memory)
                ? Files.readAllLines(memory, ISO_8859_1).stream()
                        .filter(line -> line.matches("[0-9]+"))
                        .mapToLong(Long::parseLong)
                        .max()
                : OptionalLong.empty();
        return new Usage(status, cpu, peak, exceeded(bounds, fileBytes, cpu, peak.orElse(0)));
    }

    private Optional<Ending> exceeded(Bounds bounds, long fileBytes, long cpuMillis, long memoryKib) {
        if (output.toFile().length() > bounds.outputBytes || errors.toFile().length() >= fileBytes) {
            return Optional.of(Ending.TOO_MUCH_OUTPUT);
        }
        if (memoryKib > bounds.memoryMib << 10) {
            return Optional.of(Ending.OUT_OF_MEMORY);
        }
        return cpuMillis > bounds.cpuMillis ? Optional.of(Ending.OUT_OF_TIME) : Optional.empty();
    }

    /** Adds up the user and system time in a line of {@code times}. */
    private static long millis(String line) {
        return TIME.matcher(line)
                .results()
                .mapToLong(time -> 60_000 * Long.parseLong(time.group(1))
                        + Math.round(1000 * Double.parseDouble(time.group(2).replace(',', '.'))))
                .sum();
    }

    /** What the command wrote as its answer. With file I/O, it may not exist. */
    Path output() {
        return output;
    }

    /** The start of standard error, where a compiler puts what matters. */
    List<String> firstErrors() throws IOException {
        try (InputStream in = Files.newInputStream(errors)) {
            return Visible.lines(in.readNBytes(4096), 12);
        }
    }

    /** The end of standard error, where a program that dies does. */
    List<String> lastErrors() throws IOException {
        try (InputStream in = Files.newInputStream(errors)) {
            in.skipNBytes(Math.max(0, Files.size(errors) - LONGEST_TRACE));
            return Visible.lines(in.readAllBytes(), LONGEST_TRACE);
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
