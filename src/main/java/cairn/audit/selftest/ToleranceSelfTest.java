package cairn.audit.selftest;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.Program;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.Verdict;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.io.DataFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Holds a tolerance against the answers, which must be exact enough for it, and large enough for it to reject anything. */
final class ToleranceSelfTest {
    private static final Pattern NUMBER =
            Pattern.compile("(?<!\\S)-?[0-9]{1,40}([.][0-9]{1,40})?([eE][-+]?[0-9]{1,3})?(?!\\S)");

    /** How sources say how many places they print: as %.3f, {:.3f}, setprecision(3), x:0:3 or round(x, 3). */
    private static final Pattern PLACES = Pattern.compile(
            "((?:%|:)[0-9]*[.](?=[0-9]+[lL]?[fg])|precision *[(] *|:[0-9]+:|\\bround[(][^\\n]*, *(?=[0-9]+ *[)]))[0-9]+");

    private static final int BYTES_A_TEST = 1 << 14;
    private static final int TESTS_RUN = 12;

    /** A number of a test's answer, as it is written. */
    private record Printed(SolvedTest test, BigDecimal number) {}

    private ToleranceSelfTest() {}

    static void run(Suite suite, SelfTests trials) {
        Task task = suite.task();
        double tolerance = task.checking().comparison().tolerance();
        if (tolerance == 0) {
            return;
        }
        List<Printed> numbers =
                suite.solved().stream().flatMap(ToleranceSelfTest::numbersOf).toList();
        String named = "the tolerance " + Phrases.decimal(tolerance);
        trials.tried().add("the tolerance on " + Phrases.count(numbers.size(), "number"));
        if (!numbers.isEmpty()
                && numbers.stream()
                        .allMatch(printed -> printed.number.abs().doubleValue() <= allowed(printed, tolerance))) {
            trials.findings()
                    .add(Diagnostic.error(
                            "tolerance",
                            "",
                            named + " is so wide that 0 is accepted for every number of the answers"
                                    + (tolerance >= 1 ? "; one in a million is written 1e-6" : "")));
            return;
        }
        List<Printed> rounded = rounded(numbers, tolerance);
        if (!rounded.isEmpty()) {
            confirmed(task, rounded, "the answers are coarser than " + named + ": ")
                    .ifPresent(trials.findings()::add);
        }
    }

    private static Stream<Printed> numbersOf(SolvedTest test) {
        String start = DataFile.of(test.answer()).read(in -> new String(in.readNBytes(BYTES_A_TEST), UTF_8));
        return NUMBER.matcher(start)
                .results()
                .filter(number -> number.end() < start.length())
                .map(number -> new Printed(test, new BigDecimal(number.group())));
    }

    private static double allowed(Printed printed, double tolerance) {
        return tolerance * Math.max(1, printed.number.abs().doubleValue());
    }

    /** The reals that use all the places or all the digits that any has, and whose last one is worth more than is allowed. */
    private static List<Printed> rounded(List<Printed> numbers, double tolerance) {
        List<Printed> reals =
                numbers.stream().filter(printed -> printed.number.scale() != 0).toList();
        int places =
                reals.stream().mapToInt(printed -> printed.number.scale()).max().orElse(0);
        int digits = reals.stream()
                .mapToInt(printed -> printed.number.precision())
                .max()
                .orElse(0);
        return reals.stream()
                .filter(printed -> printed.number.scale() == places || printed.number.precision() == digits)
                .filter(printed -> printed.number.ulp().doubleValue() / 2 > allowed(printed, tolerance))
                .toList();
    }

    /** Short answers may be exact. Where the model says how many places it prints, a copy that prints more tells. */
    private static Optional<Diagnostic> confirmed(Task task, List<Printed> rounded, String coarse) {
        // 0.667 is more likely to have been rounded than 1.000.
        List<Printed> likeliest = rounded.stream()
                .sorted(Comparator.comparingInt(
                        printed -> -printed.number.stripTrailingZeros().scale()))
                .toList();
        String example =
                likeliest.get(0).test.name() + " has " + likeliest.get(0).number.toPlainString();
        Optional<Source> model = task.solver().model().map(Solution::source);
        String advice = ". Let the model print more places";
        Diagnostic doubt = Diagnostic.warning(
                "tolerance", "", coarse + example + ", so unless that is exact, a right solution is rejected" + advice);
        String text = model.map(source -> source.file().rawText()).orElse("");
        if (!PLACES.matcher(text).find()) {
            // Python and Java print every digit unless they are told otherwise.
            return Optional.of(doubt)
                    .filter(any -> model.stream()
                            .noneMatch(source ->
                                    source.language() == Language.PYTHON || source.language() == Language.JAVA));
        }
        Source finer = model.orElseThrow()
                .withBytes(PLACES.matcher(text)
                        .replaceAll(found -> Matcher.quoteReplacement(found.group(1) + 15))
                        .getBytes(UTF_8));
        try (Program program = Uncheck.apply(Program::compile, finer, task.runSettings())) {
            if (program.compileError().isPresent()) {
                return Optional.of(doubt);
            }
            return likeliest.stream()
                    .map(Printed::test)
                    .distinct()
                    .limit(TESTS_RUN)
                    .map(test -> task.type().judge(program, test, program.timeMillis()))
                    .filter(result -> result.verdict() == Verdict.WA)
                    .findFirst()
                    .map(result -> Diagnostic.error(
                            "tolerance",
                            "",
                            coarse + example + ", and the model itself is rejected if it prints 15 places ("
                                    + result.message() + ")" + advice));
        }
    }
}
