package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.Arguments;
import cairn.exec.RunSettings;
import cairn.exec.source.Source;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.work.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** A mutant or a {@link MutantSchema} that is linked with {@code harness.c}, which runs many mutants on many tests in one process. */
final class HarnessProgram extends MutantProgram {
    /** A mutant is taken to hang once it needs this many times as long as the model, plus {@link #SPARE_MILLIS}. */
    private static final long HANG_FACTOR = 20;

    private static final long SPARE_MILLIS = 100;
    private static final int MAX_TESTS_PER_RUN = 64;
    private static final long MAX_BYTES_PER_RUN = 4 << 20;

    /** A line of the harness's report: a test's index, a mutant's number, and how the mutant failed. */
    private static final Pattern FAILURE = Pattern.compile("([0-9]+) ([0-9]+) (dies|differs)");

    private final Map<Mutant, MutantSchema.Switch> switches;

    /** A mutant that is not in {@code switches} stands for the source as it is. */
    HarnessProgram(Task task, Source source, RunSettings settings, Map<Mutant, MutantSchema.Switch> switches) {
        super(task, source, settings);
        this.switches = switches;
    }

    /** Gives the harness a few tests at first, since the first tests reject most mutants. */
    @Override
    Results runCompiled(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline) {
        Map<Mutant, SolvedTest> rejected = new LinkedHashMap<>();
        List<Mutant> live = new ArrayList<>(mutants);
        for (int from = 0, end = 0; from < tests.size() && !live.isEmpty(); from = end) {
            int limit = Math.min(tests.size(), from + Math.min(MAX_TESTS_PER_RUN, 2 * from + 2));
            for (long bytes = 0; end < limit && bytes < MAX_BYTES_PER_RUN; end++) {

                bytes += tests.get(end).input().toFile().length()
                        + mutants.size() * tests.get(end).answer().toFile().length();
            }
            List<SolvedTest> some = tests.subList(from, end);
            if (deadline.hasPassed() || !Uncheck.get(() -> runOnce(live, some, deadline, rejected))) {
                return new Results(rejected, List.of(), List.of());
            }
            live.removeAll(rejected.keySet());
        }
        return new Results(rejected, live, List.of());
    }

    /** Runs the harness, adds to {@code rejected}, and returns true if every test was finished. */
    private boolean runOnce(
            List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline, Map<Mutant, SolvedTest> rejected)
            throws IOException {
        try (TempDir temp = new TempDir()) {
            String job = job(mutants, tests, deadline, temp.folder());
            Path report = temp.newFile("");
            long millis = deadline.millisLeft() + 1000 + 2 * task.runSettings().timeMillis();
            List<Path> files = tests.stream()
                    .flatMap(test -> Stream.of(test.input(), test.answer()))
                    .toList();
            program()
                    .run(
                            new Arguments(List.of("job"), files, List.of(temp.folder())),
                            temp.write("", job.getBytes(UTF_8)),
                            report,
                            millis,
                            1L << 28);
            List<String> lines = Files.exists(report) ? Files.readAllLines(report, ISO_8859_1) : List.of();
            Map<Integer, Mutant> byNumber = new HashMap<>();
            mutants.forEach(mutant -> byNumber.put(switchOf(mutant).number(), mutant));
            for (String line : lines) {
                Matcher failure = FAILURE.matcher(line);
                Mutant mutant = failure.matches() ? byNumber.get(Integer.valueOf(failure.group(2))) : null;
                if (mutant != null && !rejected.containsKey(mutant)) {
                    SolvedTest test = tests.get(Integer.parseInt(failure.group(1)));
                    Path output = temp.folder().resolve("kept" + failure.group(1) + "-" + failure.group(2));
                    if (line.endsWith("dies")
                            || task.checking().isExact()
                            || task.type().judge(DataFile.of(output), test).isPresent()) {
                        rejected.put(mutant, test);
                    }
                }
            }
            return lines.stream().filter(line -> line.endsWith(" done")).count() == tests.size();
        }
    }

    private MutantSchema.Switch switchOf(Mutant mutant) {
        return switches.getOrDefault(mutant, new MutantSchema.Switch(0, 0));
    }

    /** The input of the harness: its limits, the mutants, and each test's limits and files. */
    private String job(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline, Path folder) {
        StringJoiner job = new StringJoiner("\n", "", "\n");
        job.add(deadline.millisLeft() / 1000 + " " + (task.runSettings().memoryMib() << 10) + " " + mutants.size());
        mutants.stream().map(this::switchOf).forEach(each -> job.add(each.number() + " " + each.site()));
        for (int i = 0; i < tests.size(); i++) {
            SolvedTest test = tests.get(i);
            // A Java reference has no time of its own to go by, and a program takes about 1 ms for 10 kB.
            long usual = Math.max(test.cpuMillis(), test.input().toFile().length() / 10_000);
            long millis = Math.min(2 * task.runSettings().timeMillis(), HANG_FACTOR * usual + SPARE_MILLIS);
            job.add(millis + " " + task.checking().outputLimit(test));
            Stream.of(test.input(), test.answer(), folder.resolve("kept" + i))
                    .forEach(file -> job.add(file.toAbsolutePath().toString()));
        }
        return job.toString();
    }
}
