package cairn.suite;

import cairn.plugin.PosedProblem;
import cairn.store.BuiltTest;
import cairn.store.TestFiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * All the tests of a problem, in memory: samples first, then from small to large.
 *
 * @param survivors the names of the mistakes that no test rejects
 * @param notes what was left out or repaired, and why
 */
public record Suite<C>(
        PosedProblem<C> posed, long seed, List<BuiltTest> tests, List<String> survivors, List<String> notes) {
    /** The number of the test at an index, padded so that numbers sort as text. */
    public String number(int index) {
        String digits = Integer.toString(index + 1);
        return "0".repeat(Math.max(2, Integer.toString(tests.size()).length()) - digits.length()) + digits;
    }

    /** The name of a test's files without the ending, as in {@code 03-all-ones}. */
    public String stem(int index) {
        return number(index) + "-" + tests.get(index).name();
    }

    public List<BuiltTest> samples() {
        return tests.stream().filter(BuiltTest::sample).toList();
    }

    public long bytes() {
        return tests.stream()
                .mapToLong(test -> (long) test.input().bytes() + test.output().bytes())
                .sum();
    }

    public BuiltTest.Tally tally() {
        int cases = 0;
        int byOracle = 0;
        Map<String, Integer> outcomes = new TreeMap<>();
        for (BuiltTest test : tests) {
            cases += test.tally().cases();
            byOracle += test.tally().byOracle();
            test.tally().outcomes().forEach((outcome, count) -> outcomes.merge(outcome, count, Integer::sum));
        }
        return new BuiltTest.Tally(cases, byOracle, outcomes);
    }

    /** The tests as they would be found in a folder. */
    public List<TestFiles.Pair> pairs() {
        return IntStream.range(0, tests.size())
                .mapToObj(i -> tests.get(i).pair(stem(i)))
                .toList();
    }

    /** The tests in order, by the names of their files without the ending. */
    public Map<String, BuiltTest> byStem() {
        Map<String, BuiltTest> byStem = new LinkedHashMap<>();
        IntStream.range(0, tests.size()).forEach(i -> byStem.put(stem(i), tests.get(i)));
        return byStem;
    }
}
