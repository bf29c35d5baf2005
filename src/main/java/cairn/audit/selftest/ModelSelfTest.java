package cairn.audit.selftest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.Program;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Checks that the model's answers are repeatable, differ between tests, and suit the tolerance. */
record ModelSelfTest(Task task, Suite suite, SelfTests log) {
    private static final int TESTS_SOLVED_TWICE = 4;

    /** A test that takes longer is not solved again, unless all do. */
    private static final long QUICK_MILLIS = 200;

    /** Among fewer tests, equal answers may be a coincidence. */
    private static final int MIN_EQUAL_ANSWERS = 5;

    private static final Pattern NUMBER =
            Pattern.compile("(?<!\\S)-?[0-9]{1,40}([.][0-9]{1,40})?([eE][-+]?[0-9]{1,3})?(?!\\S)");

    /** Matches the number of decimal places in a source: %.3f, {:.3f}, setprecision(3), x:0:3 or round(x, 3). */
    private static final Pattern PLACES = Pattern.compile(
            "(?<before>(?:%|:)[0-9]*[.](?=[0-9]+[lL]?[fg])|precision *[(] *|:[0-9]+:|\\bround[(][^\\n]*, *(?=[0-9]+ *[)]))[0-9]+");

    private static final int BYTES_PER_TEST = 1 << 14;
    private static final int MAX_TESTS_RUN = 12;

    /** A number of a test's answer, as it is written. */
    private record Printed(SolvedTest test, BigDecimal number) {
        double allowedError(double tolerance) {
            return tolerance * Math.max(1, Math.abs(number.doubleValue()));
        }
    }

    /** Checks that the answers are printed precisely enough for the tolerance, and that it does not accept 0 for all. */
    private void checkTolerance(double tolerance) {
        List<Printed> numbers = Lists.flatMap(suite.solved(), ModelSelfTest::numbersOf);
        String name = "the tolerance " + Phrases.decimal(tolerance);
        log.performed("the tolerance on " + Phrases.count(numbers.size(), "number"));
        List<Printed> rounded = roundedTooCoarsely(numbers, tolerance);
        if (!numbers.isEmpty()
                && numbers.stream().allMatch(each -> each.number.abs().doubleValue() <= each.allowedError(tolerance))) {
            String hint = tolerance >= 1 ? "; one in a million is written 1e-6" : "";
            log.error("tolerance", "", name + " is so wide that 0 is accepted for every number of the answers" + hint);
        } else if (!rounded.isEmpty()) {
            String example =
                    rounded.get(0).test.name() + " has " + rounded.get(0).number.toPlainString();
            confirmRounding(rounded, "the answers are coarser than " + name + ": " + example);
        }
    }

    void run() {
        task.answeringModel().ifPresent(this::solveAgain);
        if (task.checker().isPresent() && !suite.tests().isEmpty()) {
            checkVariety(Lists.map(suite.tests(), BuiltTest::output));
        }
        double tolerance = task.checking().comparison().tolerance();
        if (tolerance > 0) {
            checkTolerance(tolerance);
        }
    }

    private void checkVariety(List<HashedFile> answers) {
        if (answers.stream()
                .allMatch(answer -> answer.bytes() < 1 << 10
                        && DataFile.of(answer.path()).latin1Text().isBlank())) {
            log.error("model", "", "the model prints nothing on any test, so a program that does nothing is accepted");
        } else if (answers.size() >= MIN_EQUAL_ANSWERS
                && answers.stream().map(HashedFile::sha256).distinct().count() == 1) {
            String start = DataFile.of(answers.get(0).path()).read(in -> new String(in.readNBytes(200), UTF_8));
            String message = "every test has the same answer, " + SelfTests.quote(start);
            log.warn("model", "", message + ", so a program that only prints that is accepted");
        }
    }

    /** Runs the model again on a few quick tests, spread from the smallest to the largest. */
    private void solveAgain(Solution model) {
        List<SolvedTest> quick = Lists.filter(suite.solved(), test -> test.cpuMillis() <= QUICK_MILLIS);
        List<SolvedTest> choices = quick.isEmpty() ? suite.solved().subList(0, 1) : quick;
        List<SolvedTest> spread = Lists.indexed(
                TESTS_SOLVED_TWICE, i -> choices.get(i * (choices.size() - 1) / (TESTS_SOLVED_TWICE - 1)));
        List<SolvedTest> tests = spread.stream().distinct().toList();
        Program program = task.programs().model(model, task.runSettings());
        List<TestResult> results =
                task.workers().map(tests, test -> task.type().judge(program, test, program.timeMillis()));
        log.performed("the model twice on " + Phrases.count(tests.size(), "test"));
        for (int i = 0; i < tests.size(); i++) {
            if (results.get(i).failed() && results.get(i).verdict() != Verdict.TLE) {
                SolvedTest test = tests.get(i);
                String message = "the model " + program.name() + " is not repeatable: its answers differ when "
                        + test.name() + " is solved twice (" + results.get(i).message() + "); the input is saved as "
                        + task.saveFailure(test.name(), test.input())
                        + ". Look for an uninitialized variable, the clock or an unseeded random source; if it reads a file that has changed, build with --force";
                log.fatal("model", test.name(), message);
                return;
            }
        }
    }

    private static List<Printed> numbersOf(SolvedTest test) {
        String start = DataFile.of(test.answer()).read(in -> new String(in.readNBytes(BYTES_PER_TEST), ISO_8859_1));
        List<MatchResult> found = NUMBER.matcher(start).results().toList();
        List<MatchResult> whole = Lists.filter(found, number -> number.end() < start.length());
        return Lists.map(whole, number -> new Printed(test, new BigDecimal(number.group())));
    }

    /**
     * Finds the reals that have the most places or the most digits, and whose rounding error may exceed the tolerance.
     * The likeliest to have been rounded come first: 0.667 before 1.000.
     */
    private static List<Printed> roundedTooCoarsely(List<Printed> numbers, double tolerance) {
        List<Printed> reals = Lists.filter(numbers, each -> each.number.scale() != 0);
        int places = reals.stream().mapToInt(real -> real.number.scale()).max().orElse(0);
        int digits =
                reals.stream().mapToInt(real -> real.number.precision()).max().orElse(0);
        return reals.stream()
                .filter(real -> real.number.scale() == places || real.number.precision() == digits)
                .filter(real -> real.number.ulp().doubleValue() / 2 > real.allowedError(tolerance))
                .sorted(Comparator.comparingInt(
                        real -> -real.number.stripTrailingZeros().scale()))
                .toList();
    }

    /** Short answers may be exact. If the model's source states its places, a copy that prints more of them decides that. */
    private void confirmRounding(List<Printed> rounded, String finding) {
        String advice = ". Let the model print more places";
        String warning = finding + ", so unless that is exact, a right solution is rejected" + advice;
        Optional<Source> model = task.solver().model().map(Solution::source);
        Matcher places =
                PLACES.matcher(model.map(source -> source.file().latin1Text()).orElse(""));
        if (!places.find()) {
            // Python and Java print every digit by default.
            if (model.isEmpty()
                    || !Set.of(Syntax.PYTHON, Syntax.JAVA).contains(model.get().syntax())) {
                log.warn("tolerance", "", warning);
            }
            return;
        }
        Source finer =
                model.orElseThrow().withBytes(places.replaceAll("${before}15").getBytes(ISO_8859_1));
        try (Program program = Uncheck.apply(Program::compile, finer, task.runSettings())) {
            if (program.compileError().isPresent()) {
                log.warn("tolerance", "", warning);
                return;
            }
            String error = finding + ", and the model itself is rejected if it prints 15 places (";
            rounded.stream()
                    .map(Printed::test)
                    .distinct()
                    .limit(MAX_TESTS_RUN)
                    .map(test -> task.type().judge(program, test, program.timeMillis()))
                    .filter(result -> result.verdict() == Verdict.WA)
                    .limit(1)
                    .forEach(result -> log.error("tolerance", "", error + result.message() + ")" + advice));
        }
    }
}
