package cairn.suite;

import cairn.problem.Task;
import cairn.support.message.Escaper;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The finding that nearly all of the largest tests have the same answer, which a solution could print without solving them. */
public record SameAnswerCheck(AnswerKind.Guess answer, long tests, long outOf) {
    private static final int MIN_TESTS = 6;

    /** The size of a test's input, and the kind of its answer. */
    public record Test(long bytes, AnswerKind answer) {}

    /** False for an interactive problem, which has no answer to guess, and if the setter has chosen every test by hand. */
    public static boolean appliesTo(Task task) {
        return task.tests().automatic() > 0 && task.checker().isPresent();
    }

    /** Checks the tests that have at least a tenth of the bytes of the fifth largest. If inputs are a few numbers, that is all. */
    public static Optional<SameAnswerCheck> of(List<Test> tests) {
        List<Long> sizes = tests.stream().map(Test::bytes).sorted().toList();
        long fifth = sizes.size() < 5 ? 0 : sizes.get(sizes.size() - 5);
        List<Test> large =
                tests.stream().filter(test -> 10 * test.bytes >= fifth).toList();
        Map<AnswerKind.Guess, Long> counts = new HashMap<>();
        large.forEach(test -> test.answer.guess().ifPresent(guess -> counts.merge(guess, 1L, Long::sum)));
        return counts.entrySet().stream()
                .filter(count -> large.size() >= MIN_TESTS && 10 * count.getValue() > 9L * large.size())
                .map(count -> new SameAnswerCheck(count.getKey(), count.getValue(), large.size()))
                .findFirst();
    }

    @Override
    public String toString() {
        String shown = answer.echoesInput() ? "with " + answer.text() : "\"" + Escaper.text(answer.text()) + "\"";
        return (tests == outOf ? "all" : tests) + " of the " + outOf + " largest tests answer "
                + (answer.text().isEmpty() ? "nothing" : shown);
    }
}
