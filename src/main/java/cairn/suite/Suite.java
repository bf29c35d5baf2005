package cairn.suite;

import cairn.exec.RunSettings;
import cairn.judge.Judge;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.Manifest;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.SuiteFolder;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.message.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All the tests of a problem, in temporary files: samples first, then from small to large.
 *
 * @param byStem the tests in order, by the names of their files in the suite's folder, without the extension
 * @param survivors the names of the known mistakes that no test rejects
 * @param undersized the reports that automatic tests are undersized, which other tests may make up for
 * @param notes warnings, and notes on the tests that were skipped or normalized
 */
public record Suite(
        Task task,
        long seed,
        Map<String, BuiltTest> byStem,
        List<String> survivors,
        List<UndersizedTests> undersized,
        List<Diagnostic> notes) {

    public List<BuiltTest> tests() {
        return List.copyOf(byStem.values());
    }

    /** The tests for judging, each named after its files. */
    public List<SolvedTest> solved() {
        return Lists.map(byStem.entrySet(), test -> test.getValue().solved().renamed(test.getKey()));
    }

    /** A judge for the problem's own solutions, which need not run again until they or the tests change. */
    public Judge judge(RunSettings settings) {
        return new Judge(task, solved(), key(), settings);
    }

    /** The cache key of the tests and of all that judges a run on them. */
    public CacheKey key() {
        List<List<Object>> facts = new ArrayList<>();
        byStem.forEach((stem, test) ->
                facts.add(List.of(stem, test.input().sha256(), test.output().sha256(), test.subtasks())));
        return CacheKey.of(task.cache().checkingKey(), facts);
    }

    /** The number of the test at an index, padded so that numbers sort as text. */
    public String number(int index) {
        return zeroPadded(index + 1, byStem.size());
    }

    /** Pads a number with zeros to the length of {@code highest}, and to at least two digits. */
    public static String zeroPadded(int number, int highest) {
        String digits = Integer.toString(number);
        return "0".repeat(Math.max(2, Integer.toString(highest).length()) - digits.length()) + digits;
    }

    /** The name that a package gives a test's files, without the extension, as in {@code 03-all-ones}. */
    String stem(int index) {
        return number(index) + "-" + tests().get(index).name();
    }

    public List<BuiltTest> samples() {
        return Lists.filter(tests(), BuiltTest::sample);
    }

    /** The tests that count in a subtask, in order. */
    public List<BuiltTest> testsOf(SubtaskDefinition subtask) {
        return Lists.filter(tests(), test -> test.subtasks().contains(subtask.name()));
    }

    /** The total size of the inputs and answers. */
    public long bytes() {
        return tests().stream()
                .mapToLong(test -> test.input().bytes() + test.output().bytes())
                .sum();
    }

    public BuiltTest.CaseCounts tally() {
        int cases = 0;
        int byOracle = 0;
        Map<String, Integer> outcomes = new TreeMap<>();
        for (BuiltTest test : tests()) {
            cases += test.tally().cases();
            byOracle += test.tally().byOracle();
            test.tally().outcomes().forEach((outcome, count) -> outcomes.merge(outcome, count, Integer::sum));
        }
        return new BuiltTest.CaseCounts(cases, byOracle, outcomes);
    }

    /** Prepares to store the suite in its folder under {@code root}. Storing moves its temporary files. */
    public SuiteFolder toFolder(Path root, boolean force) {
        Manifest manifest =
                Manifest.of(task.id(), task.limits(), seed, task.cache().sourcesHash(), byStem);
        return new SuiteFolder(root.resolve(task.id()), manifest, byStem, force);
    }
}
