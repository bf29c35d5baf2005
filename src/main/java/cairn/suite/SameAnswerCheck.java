package cairn.suite;

import cairn.problem.Task;
import cairn.support.message.Escaper;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Nearly all of the largest tests have one answer, which a solution could print without solving them. */
public record SameAnswerCheck(String answer, long tests, long outOf) {
    private static final int FEWEST_TESTS = 6;

    /** A test as far as this matters. */
    public record Test(long bytes, AnswerKind answer) {}

    /** A setter who has turned the automatic tests off has seen each test, and a dialogue has no answer to guess. */
    public static boolean appliesTo(Task task) {
        return task.tests().automatic() > 0 && task.checker().isPresent();
    }

    /** The largest are those with a tenth of the bytes of the fifth largest, which in a problem of a few numbers are all. */
    public static Optional<SameAnswerCheck> of(List<Test> tests) {
        long fifth = tests.stream()
                .map(Test::bytes)
                .sorted(Comparator.reverseOrder())
                .skip(4)
                .findFirst()
                .orElse(0L);
        List<Test> large =
                tests.stream().filter(test -> 10 * test.bytes >= fifth).toList();
        Map<String, Long> counts = large.stream()
                .flatMap(test -> test.answer.guess().stream())
                .collect(Collectors.groupingBy(guess -> guess, Collectors.counting()));
        return counts.entrySet().stream()
                .filter(count -> large.size() >= FEWEST_TESTS && 10 * count.getValue() > 9L * large.size())
                .map(count -> new SameAnswerCheck(count.getKey(), count.getValue(), large.size()))
                .findFirst();
    }

    @Override
    public String toString() {
        return (tests == outOf ? "all" : tests) + " of the " + outOf + " largest tests answer "
                + (answer.isEmpty()
                        ? "nothing"
                        : answer.contains(AnswerKind.ECHO) ? "with " + answer : "\"" + Escaper.text(answer) + "\"");
    }
}
