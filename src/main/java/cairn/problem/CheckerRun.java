package cairn.problem;

import cairn.exec.RunResult;
import cairn.exec.source.Language;
import cairn.exec.source.Syntax;
import cairn.problem.output.Mismatch;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A finished run of a checker or interactor program, with all that its protocol may read the verdict from.
 *
 * @param role as in "the checker"
 * @param test names the input in messages
 */
public record CheckerRun(String role, JuryProgram program, String test, RunResult result, CheckerProtocol.Call call) {
    static final String MESSAGE = "judgemessage.txt";

    private static final int TESTLIB_FAILS = 3;

    /** A share that is this near to 1 is all of the points, as when a checker has printed 33.333333 for a third of 100. */
    private static final double ROUNDING = 1e-7;

    /** What each language's runtime prints when a program dies with an exit code that could be a verdict. */
    private static final Map<Syntax, String> CRASHES = Map.of(
            Syntax.PYTHON, "Traceback [(]most recent.*",
            Syntax.JAVA, "Exception in thread.*",
            Syntax.GO, "goroutine [0-9]+ .*|fatal error: .*",
            Syntax.PASCAL, "Runtime error [0-9]+ at.*|An unhandled exception.*");

    /** Why the program rejects the output or gives only some points, if it does. Throws {@link JuryException} if it gives no verdict. */
    public Optional<Mismatch> mismatch() {
        OptionalDouble given = result.withinLimits() && !result.diedOfSignal() && !printedStackTrace()
                ? program.protocol().share(this)
                : OptionalDouble.empty();
        double share = given.orElseThrow(this::noVerdict);
        if (share >= 1) {
            return Optional.empty();
        }
        boolean malformed = !program.isKattis() && exitCode() > 1 && exitCode() != CheckerProtocol.TESTLIB_POINTS;
        String earned = share > 0
                ? "it earns " + Phrases.percent(Math.round(1e6 * share), 1_000_000) + " of the test's points: "
                : "";
        return Optional.of(Mismatch.ofChecker(earned + message(), malformed, share));
    }

    /** This run as if its test were worth so many points. */
    CheckerRun worth(double points) {
        return new CheckerRun(
                role,
                program,
                test,
                result,
                new CheckerProtocol.Call(call.input(), call.output(), call.answer(), call.feedback(), points));
    }

    /** The share of the test's points that a number stands for in the program's scale. */
    OptionalDouble share(double number) {
        return share(number, program.scale(), call.testPoints());
    }

    /** Throws {@link JuryException} if the number is outside the scale by more than a rounding error. */
    OptionalDouble share(double number, PointScale scale, double testPoints) {
        double share = scale.share(number, testPoints);
        if (share < 0 || share > 1 + ROUNDING) {
            String most = scale == PointScale.POINTS ? ", of which there are " + Phrases.decimal(testPoints) : "";
            throw failure("it gives " + Phrases.decimal(number) + ", but its scale is " + scale.meaning + most
                    + "; state share, percent or points by --checker-scale, or by checkerScale in a spec");
        }
        return OptionalDouble.of(share > 1 - ROUNDING ? 1 : share);
    }

    private JuryException noVerdict() {
        if (!result.withinLimits()) {
            boolean slow = TestResult.of(result).verdict() == Verdict.TLE;
            return failure(
                    result.message() + (slow ? "; if it is only slow, raise --plugin-timeout" : "") + "; " + message());
        }
        String hint = exitCode() == TESTLIB_FAILS && !program.isKattis()
                ? " (it blames the jury, so the model may be wrong)"
                : result.diedOfSignal() ? " (a signal has killed it)" : "";
        String exit = "it ended with exit code " + exitCode() + ", which is no verdict under "
                + program.protocol().title() + hint;
        return failure((printedStackTrace() ? "it crashed" : exit) + "; " + message());
    }

    private JuryException failure(String how) {
        return new JuryException(role + " " + program.source() + " fails on " + test + ": " + how);
    }

    int exitCode() {
        return result.status();
    }

    boolean wrote(String file) {
        return Files.isRegularFile(call.feedback().resolve(file));
    }

    double numberIn(String file) {
        String text = String.join(" ", startOf(file)).strip();
        if (!text.matches("-?[0-9]+([.][0-9]*)?([eE][-+]?[0-9]{1,2})?")) {
            throw failure("its score is \"" + text + "\", which is no number");
        }
        return Double.parseDouble(text);
    }

    private List<String> startOf(String file) {
        return wrote(file) ? DataFile.of(call.feedback().resolve(file)).preview() : List.of();
    }

    /** True if the checker crashed with a stack trace. One before the accepting exit code, or Kattis's 43, is debugging output. */
    private boolean printedStackTrace() {
        if (exitCode() == program.protocol().acceptingExitCode() || (program.isKattis() && exitCode() == 43)) {
            return false;
        }
        // A script often starts a JVM.
        String trace = CRASHES.getOrDefault(
                program.sourceLanguage().map(Language::syntax).orElse(Syntax.JAVA),
                ".*(ERROR: AddressSanitizer|: runtime error:).*");
        return result.stderr().end().stream().anyMatch(line -> line.matches(trace));
    }

    private String message() {
        List<String> lines = !startOf(MESSAGE).isEmpty()
                ? startOf(MESSAGE)
                : printedStackTrace() ? result.errors() : result.stderr().start();
        return lines.isEmpty()
                ? role + " gives no reason"
                : String.join(" ", lines.subList(0, Math.min(6, lines.size()))).strip();
    }
}
