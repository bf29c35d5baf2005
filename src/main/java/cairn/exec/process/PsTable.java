package cairn.exec.process;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Measures and finds processes with {@code ps}, as macOS and Linux both have it. */
final class PsTable {
    static final PsTable SYSTEM = new PsTable();

    private static final String PS = "/bin/ps";
    private static final List<String> TABLE =
            List.of(PS, "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "state=", "-o", "time=");
    private static final List<String> ENVIRONMENTS = List.of(PS, "axeww", "-o", "pid=", "-o", "command=");
    private static final Pattern ID = Pattern.compile("^ *([0-9]+) ");

    /** Reading the process table starts {@code ps}, so all runs share one reading for this long. */
    private static final long TABLE_MAX_AGE_NANOS = 40_000_000;

    private List<Row> table = List.of();
    private long tableReadAt = System.nanoTime() - TABLE_MAX_AGE_NANOS;

    /** A line of {@code ps}. Its time is {@code 1:02.34} on macOS, and {@code 00:01:02} on Linux. */
    record Row(long pid, long parent, long memoryKib, boolean runnable, long cpuMillis) {
        private static final Pattern LINE =
                Pattern.compile(" *([0-9]+) +([0-9]+) +([0-9]+) +(\\S+) +([0-9]+(?::[0-9]+)+(?:[.,][0-9]+)?) *");

        static Optional<Row> parse(String line) {
            Matcher row = LINE.matcher(line);
            if (!row.matches()) {
                return Optional.empty();
            }
            double seconds = 0;
            for (String part : row.group(5).split(":", -1)) {
                seconds = 60 * seconds + Double.parseDouble(part.replace(',', '.'));
            }
            return Optional.of(new Row(
                    Long.parseLong(row.group(1)),
                    Long.parseLong(row.group(2)),
                    Long.parseLong(row.group(3)),
                    row.group(4).startsWith("R"),
                    Math.round(1000 * seconds)));
        }
    }

    private PsTable() {}

    ProcessTree.Snapshot snapshot(ProcessHandle shell) throws IOException {
        return snapshot(table(), shell.pid());
    }

    static ProcessTree.Snapshot snapshot(List<Row> table, long shell) {
        Set<Long> family = new HashSet<>(Set.of(shell));
        for (int known = 0; known < family.size(); ) {
            known = family.size();
            for (Row row : table) {
                if (family.contains(row.parent)) {
                    family.add(row.pid);
                }
            }
        }
        List<Row> members =
                table.stream().filter(row -> family.contains(row.pid)).toList();
        return new ProcessTree.Snapshot(
                members.stream().mapToLong(Row::cpuMillis).sum(),
                members.stream()
                        .filter(row -> row.pid != shell)
                        .mapToLong(Row::memoryKib)
                        .sum(),
                // A table without the shell is older than the run.
                members.isEmpty() || members.stream().anyMatch(Row::runnable));
    }

    private synchronized List<Row> table() throws IOException {
        if (System.nanoTime() - tableReadAt >= TABLE_MAX_AGE_NANOS) {
            table = ProcessStarter.outputOf(TABLE)
                    .lines()
                    .flatMap(line -> Row.parse(line).stream())
                    .toList();
            tableReadAt = System.nanoTime();
        }
        return table;
    }

    /** The ids of the processes that have this entry in their environment. */
    LongStream findMarked(String mark) {
        try {
            return ProcessStarter.outputOf(ENVIRONMENTS)
                    .lines()
                    .filter(line -> line.contains(mark))
                    .flatMap(line -> ID.matcher(line).results())
                    .mapToLong(id -> Long.parseLong(id.group(1)));
        } catch (IOException psFailed) {
            return LongStream.empty();
        }
    }

    /** A shell command that prints the ids of the processes with the entry {@code $mark} in their environment. */
    static String findMarkedCommand() {
        // As an argument, the mark would make awk match itself, so it is piped in as the first line.
        return "{ echo \"$mark\"; " + String.join(" ", ENVIRONMENTS)
                + "; } | awk 'NR == 1 { mark = $0; next } index($0, mark) { print $1 }'";
    }
}
