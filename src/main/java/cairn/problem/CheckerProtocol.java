package cairn.problem;

import cairn.exec.Arguments;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.support.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a judge calls a checker, interactor or validator program, and how it reads the verdict. */
public enum CheckerProtocol {
    /** INPUT OUTPUT ANSWER. Exit code 0 accepts, and {@code quitp} gives a share of the points. */
    TESTLIB("testlib's"),
    /** Like {@link #TESTLIB}, but {@code quitp} gives the points themselves. */
    POLYGON("testlib's"),
    /** INPUT ANSWER FEEDBACK, with the output on standard input. Exit code 42 accepts, and 43 rejects. */
    KATTIS("Kattis's"),
    /** INPUT ANSWER OUTPUT. Exit code 0 accepts, and any other rejects. */
    HUSTOJ("HUSTOJ's"),
    /** The checker opens the files input, user_out and answer, and prints a score out of 100. */
    SYZOJ("SYZOJ's"),
    /** INPUT OUTPUT ANSWER, the full score, and files for the score and the message. */
    LEMON("Lemon's");

    /** What a checker or an interactor is given. It may leave a score and a message in the folder {@code feedback}. */
    public record Call(Path input, Path output, Path answer, Path feedback, double testPoints) {}

    /** The file of the feedback folder that holds the score. */
    private static final String SCORE = "score";

    private static final long MAX_PRINTED = 64L << 20;

    /** testlib's exit codes for a wrong answer, a wrong format, output left over, and an early end. */
    private static final Set<Integer> TESTLIB_REJECTS = Set.of(1, 2, 4, 8);

    static final int TESTLIB_POINTS = 7;

    /** {@code _pc(n)} exits with n, or with this much more if testlib is built for TESTSYS. */
    private static final int TESTSYS_PARTIAL = 50;

    private final String owner;

    CheckerProtocol(String owner) {
        this.owner = owner;
    }

    /** The protocol's name in messages, as in "Kattis's convention". */
    public String title() {
        return owner + " convention";
    }

    int acceptingExitCode() {
        return this == KATTIS ? 42 : 0;
    }

    /** The arguments of a checker, before its own flags. An interactor gets the same, and writes its TOUT file to {@code output}. */
    public List<String> arguments(Path input, Path output, Path answer, Path feedback) {
        return switch (this) {
            case KATTIS -> strings(input, answer, feedback + File.separator);
            case HUSTOJ -> strings(input, answer, output);
            default -> strings(input, output, answer);
        };
    }

    private static List<String> strings(Object... arguments) {
        return Stream.of(arguments).map(Object::toString).toList();
    }

    /** All the arguments of a call, with the program's own flags. */
    public List<String> arguments(Call call, List<String> flags) {
        List<String> words = arguments(call.input, call.output, call.answer, call.feedback);
        Path message = call.feedback.resolve(CheckerRun.MESSAGE);
        List<String> ofLemon = strings(lemonFullScore(call.testPoints), call.feedback.resolve(SCORE), message);
        return Lists.concat(words, this == LEMON ? ofLemon : flags);
    }

    /** Many of Lemon's checkers write their test's usual score without reading the argument, so it must be the real one. */
    private static long lemonFullScore(double testPoints) {
        return testPoints < 1 ? 100 : Math.round(testPoints);
    }

    /** Runs a checker on an output, which is its standard input too. */
    public RunResult run(Program checker, List<String> flags, Call call) throws IOException {
        if (this == SYZOJ) {
            Map<String, Path> files = Map.of("input", call.input, "user_out", call.output, "answer", call.answer);
            return checker.runWithFiles(files, call.feedback.resolve(SCORE), MAX_PRINTED);
        }
        List<Path> readable = List.of(call.input, call.output, call.answer);
        Arguments arguments = new Arguments(arguments(call, flags), readable, List.of(call.feedback));
        return checker.run(arguments, call.output, call.feedback.resolve("stdout"), checker.timeMillis(), MAX_PRINTED);
    }

    /** The share of the test's points that a run gives, or empty if the run has no verdict. */
    OptionalDouble share(CheckerRun run) {
        boolean accepts = run.exitCode() == acceptingExitCode();
        double full = this == LEMON ? lemonFullScore(run.call().testPoints) : 100;
        return switch (this) {
            case TESTLIB, POLYGON -> shareByTestlib(run);
            case KATTIS -> accepts ? OptionalDouble.of(scoreOfKattis(run)) : rejection(run);
            case HUSTOJ -> OptionalDouble.of(accepts ? 1 : 0);
            case SYZOJ, LEMON -> accepts ? OptionalDouble.of(run.numberIn(SCORE) / full) : rejection(run);
        };
    }

    private static double scoreOfKattis(CheckerRun run) {
        if (run.wrote("score.txt")) {
            double points = run.numberIn("score.txt");
            return run.call().testPoints > 0 ? points / run.call().testPoints : 1;
        }
        return run.wrote("score_multiplier.txt") ? run.numberIn("score_multiplier.txt") : 1;
    }

    /** A line of standard error is trusted only if the exit code agrees with it. */
    private OptionalDouble shareByTestlib(CheckerRun run) {
        OptionalDouble points = quitpPoints(run.result());
        if (points.isPresent()) {
            // Except on Polygon, a number above 1 is a percentage, as on Hydro.
            double given = points.getAsDouble();
            double full = this == POLYGON ? run.call().testPoints : given > 1 ? 100 : 1;
            return OptionalDouble.of(full > 0 ? given / full : Math.signum(given));
        }
        OptionalDouble percent = numberAfter("partially correct (", run.result());
        if (percent.isPresent()
                && List.of(0.0, (double) TESTSYS_PARTIAL).contains(run.exitCode() - percent.getAsDouble())) {
            return OptionalDouble.of(percent.getAsDouble() / 100);
        }
        return run.exitCode() == 0 ? OptionalDouble.of(1) : rejection(run);
    }

    private OptionalDouble rejection(CheckerRun run) {
        boolean rejects = this == KATTIS ? run.exitCode() == 43 : TESTLIB_REJECTS.contains(run.exitCode());
        return rejects ? OptionalDouble.of(0) : OptionalDouble.empty();
    }

    /** The points that a checker has given to testlib's {@code quitp}, if it has ended by that call. */
    public static OptionalDouble quitpPoints(RunResult run) {
        return run.status() == TESTLIB_POINTS ? numberAfter("points ", run) : OptionalDouble.empty();
    }

    /** Finds a number in standard error. testlib prints its verdict after any debugging output, whose last line may be unfinished. */
    private static OptionalDouble numberAfter(String prefix, RunResult run) {
        Pattern verdict = Pattern.compile(Pattern.quote(prefix) + "([0-9]+([.][0-9]+)?)");
        return Stream.concat(run.stderr().start().stream(), run.stderr().end().stream())
                .flatMap(line -> verdict.matcher(line).results().limit(1))
                .reduce((earlier, later) -> earlier.start() == 0 && later.start() > 0 ? earlier : later)
                .map(match -> OptionalDouble.of(Double.parseDouble(match.group(1))))
                .orElse(OptionalDouble.empty());
    }
}
