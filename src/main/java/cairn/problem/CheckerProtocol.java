package cairn.problem;

import cairn.exec.Arguments;
import cairn.exec.Program;
import cairn.exec.RunResult;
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
    POLYGON("testlib's") {
        @Override
        double shareOfQuitp(double points, CheckerRun run) {
            return run.testPoints() > 0 ? points / run.testPoints() : Math.signum(points);
        }
    },

    /** INPUT ANSWER FEEDBACK, with the output on standard input. Exit code 42 accepts, and 43 rejects. */
    KATTIS("Kattis's") {
        @Override
        public List<String> arguments(Path input, Path output, Path answer, Path feedback) {
            return strings(input, answer, feedback + File.separator);
        }

        @Override
        OptionalDouble share(CheckerRun run) {
            if (run.exitCode() != acceptingExitCode()) {
                return run.exitCode() == 43 ? OptionalDouble.of(0) : OptionalDouble.empty();
            }
            if (run.wrote("score.txt")) {
                double points = run.numberIn("score.txt");
                return OptionalDouble.of(run.testPoints() > 0 ? points / run.testPoints() : 1);
            }
            return OptionalDouble.of(run.wrote("score_multiplier.txt") ? run.numberIn("score_multiplier.txt") : 1);
        }
    },

    /** INPUT ANSWER OUTPUT. Exit code 0 accepts, and any other rejects. */
    HUSTOJ("HUSTOJ's") {
        @Override
        public List<String> arguments(Path input, Path output, Path answer, Path feedback) {
            return strings(input, answer, output);
        }

        @Override
        OptionalDouble share(CheckerRun run) {
            return OptionalDouble.of(run.exitCode() == 0 ? 1 : 0);
        }
    },

    /** The checker opens the files input, user_out and answer, and prints a score out of 100. */
    SYZOJ("SYZOJ's") {
        @Override
        public RunResult run(
                Program checker,
                List<String> flags,
                Path input,
                Path output,
                Path answer,
                Path feedback,
                double testPoints)
                throws IOException {
            Map<String, Path> files = Map.of("input", input, "user_out", output, "answer", answer);
            return checker.runWithFiles(files, feedback.resolve(SCORE), MAX_PRINTED);
        }

        @Override
        OptionalDouble share(CheckerRun run) {
            return run.exitCode() == 0 ? OptionalDouble.of(run.numberIn(SCORE) / 100) : rejectionByTestlib(run);
        }
    },

    /** INPUT OUTPUT ANSWER, the full score, and files for the score and the message. */
    LEMON("Lemon's") {
        @Override
        public RunResult run(
                Program checker,
                List<String> flags,
                Path input,
                Path output,
                Path answer,
                Path feedback,
                double testPoints)
                throws IOException {
            List<String> more =
                    strings(fullScore(testPoints), feedback.resolve(SCORE), feedback.resolve(CheckerRun.MESSAGE));
            return super.run(checker, more, input, output, answer, feedback, testPoints);
        }

        /** Many checkers write their test's usual score without reading the argument, so it must be the real one. */
        private long fullScore(double testPoints) {
            return testPoints < 1 ? 100 : Math.round(testPoints);
        }

        @Override
        OptionalDouble share(CheckerRun run) {
            return run.exitCode() == 0
                    ? OptionalDouble.of(run.numberIn(SCORE) / fullScore(run.testPoints()))
                    : rejectionByTestlib(run);
        }
    };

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
        return strings(input, output, answer);
    }

    private static List<String> strings(Object... arguments) {
        return Stream.of(arguments).map(Object::toString).toList();
    }

    /** Runs a checker on an output, which is its standard input too. */
    public RunResult run(
            Program checker, List<String> flags, Path input, Path output, Path answer, Path feedback, double testPoints)
            throws IOException {
        List<String> arguments = Stream.concat(arguments(input, output, answer, feedback).stream(), flags.stream())
                .toList();
        return checker.run(
                new Arguments(arguments, List.of(input, output, answer), List.of(feedback)),
                output,
                feedback.resolve("stdout"),
                checker.timeMillis(),
                MAX_PRINTED);
    }

    /**
     * The share of the test's points that a run gives, or empty if the run has no verdict. This default is testlib's
     * rule. It trusts a line of standard error only if the exit code agrees with the line.
     */
    OptionalDouble share(CheckerRun run) {
        OptionalDouble points = quitpPoints(run.result());
        if (points.isPresent()) {
            return OptionalDouble.of(shareOfQuitp(points.getAsDouble(), run));
        }
        OptionalDouble percent = numberAfter("partially correct (", run.result());
        if (percent.isPresent()
                && List.of(0.0, (double) TESTSYS_PARTIAL).contains(run.exitCode() - percent.getAsDouble())) {
            return OptionalDouble.of(percent.getAsDouble() / 100);
        }
        return run.exitCode() == 0 ? OptionalDouble.of(1) : rejectionByTestlib(run);
    }

    /** Converts {@code quitp}'s points to a share. As on Hydro, a number above 1 is a percentage. */
    double shareOfQuitp(double points, CheckerRun run) {
        return points > 1 ? points / 100 : points;
    }

    private static OptionalDouble rejectionByTestlib(CheckerRun run) {
        return TESTLIB_REJECTS.contains(run.exitCode()) ? OptionalDouble.of(0) : OptionalDouble.empty();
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
