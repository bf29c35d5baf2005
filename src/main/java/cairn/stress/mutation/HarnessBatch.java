package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.work.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Mutants in one program that is linked with {@code harness.c}, which runs many of them on many tests in one go. A mutant without a number is the program itself. */
record HarnessBatch(Task task, PlainBatch compiled, Map<Mutant, Integer> numbers, Map<Mutant, Integer> sites)
        implements Batch {
    /** A mutant is taken to hang once it needs so many times as long as the model, and a little more. */
    private static final long PATIENCE = 20;

    private static final long SPARE_MILLIS = 100;
    private static final int MOST_TESTS_A_RUN = 64;
    private static final long MOST_BYTES_A_RUN = 4 << 20;

    @Override
    public boolean compiles() {
        return compiled.compiles();
    }

    /** The first runs are short, since the first tests reject most of the mutants. */
    @Override
    public Outcome run(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline) {
        Map<Mutant, SolvedTest> rejections = new LinkedHashMap<>();
        for (int from = 0, end = 0; from < tests.size() && rejections.size() < mutants.size(); from = end) {
            long bytes = 0;
            while (end < tests.size()
                    && end - from < Math.min(MOST_TESTS_A_RUN, 2 * from + 2)
                    && bytes < MOST_BYTES_A_RUN) {
                bytes += tests.get(end).input().toFile().length()
                        + mutants.size() * tests.get(end++).answer().toFile().length();
            }
            List<Mutant> live = mutants.stream()
                    .filter(mutant -> !rejections.containsKey(mutant))
                    .toList();
            List<SolvedTest> some = tests.subList(from, end);
            if (deadline.hasPassed() || !Uncheck.get(() -> runOnce(live, some, deadline, rejections))) {
                return new Outcome(rejections, false);
            }
        }
        return new Outcome(rejections, true);
    }

    /** Returns whether every test was done. */
    private boolean runOnce(
            List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline, Map<Mutant, SolvedTest> rejections)
            throws IOException {
        try (TempDir temp = new TempDir()) {
            String job = job(mutants, tests, deadline, temp.folder());
            Path report = temp.newFile("");
            long millis = deadline.millisLeft() + 1000 + 2 * task.runSettings().timeMillis();
            compiled.program().run(List.of("job"), temp.write("", job.getBytes(UTF_8)), report, millis, 1L << 28);
            Map<Integer, Mutant> byNumber =
                    mutants.stream().collect(Collectors.toMap(this::numberOf, mutant -> mutant));
            int done = 0;
            for (String line : Files.exists(report) ? Files.readAllLines(report, ISO_8859_1) : List.<String>of()) {
                String[] words = line.split(" ", -1);
                Mutant mutant =
                        line.matches("[0-9]+ [0-9]+ (dies|differs)") ? byNumber.get(Integer.valueOf(words[1])) : null;
                done += line.endsWith(" done") ? 1 : 0;
                if (mutant != null && !rejections.containsKey(mutant)) {
                    SolvedTest test = tests.get(Integer.parseInt(words[0]));
                    Path output = temp.folder().resolve("kept" + words[0] + "-" + words[1]);
                    if (words[2].equals("dies")
                            || task.checking().isExact()
                            || task.type().judge(DataFile.of(output), test).isPresent()) {
                        rejections.put(mutant, test);
                    }
                }
            }
            return done == tests.size();
        }
    }

    private int numberOf(Mutant mutant) {
        return numbers.getOrDefault(mutant, 0);
    }

    private String job(List<Mutant> mutants, List<SolvedTest> tests, Deadline deadline, Path folder)
            throws IOException {
        StringJoiner job = new StringJoiner("\n", "", "\n");
        job.add(deadline.millisLeft() / 1000 + " " + (task.runSettings().memoryMib() << 10) + " " + mutants.size());
        mutants.forEach(mutant -> job.add(numberOf(mutant) + " " + sites.getOrDefault(mutant, 0)));
        for (int i = 0; i < tests.size(); i++) {
            SolvedTest test = tests.get(i);
            // A Java reference has no time of its own to go by, and a program takes about 1 ms for 10 kB.
            long usual = Math.max(test.cpuMillis(), Files.size(test.input()) / 10_000);
            job.add(Math.min(2 * task.runSettings().timeMillis(), PATIENCE * usual + SPARE_MILLIS) + " "
                    + task.checking().outputLimit(test));
            Stream.of(test.input(), test.answer(), folder.resolve("kept" + i))
                    .forEach(file -> job.add(file.toAbsolutePath().toString()));
        }
        return job.toString();
    }

    @Override
    public void close() {
        compiled.close();
    }
}
