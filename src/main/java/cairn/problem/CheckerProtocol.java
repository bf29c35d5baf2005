package cairn.problem;

import cairn.exec.Arguments;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.support.Lists;
import cairn.support.message.Phrases;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a judge calls a checker, interactor or validator program, and how it reads the verdict. */
public enum CheckerProtocol {
    /** INPUT OUTPUT ANSWER. Exit code 0 accepts, and {@code quitp} gives partial points. */
    TESTLIB("testlib's", PointScale.SHARE),

    /** INPUT OUTPUT ANSWER. The words that start standard error decide, whatever the exit code is. */
    HYDRO("Hydro's", PointScale.HYDRO),
    /** Like {@link #HYDRO}, but the only words that earn anything are {@code ok} and {@code points}. */
    UOJ("UOJ's", PointScale.SHARE),
    /** INPUT ANSWER FEEDBACK, with the output on standard input. Exit code 42 accepts, and 43 rejects. */
    KATTIS("Kattis's", PointScale.POINTS),
    /** INPUT ANSWER OUTPUT. Exit code 0 accepts, and any other rejects. */
    HUSTOJ("HUSTOJ's", PointScale.SHARE),
    /** INPUT OUTPUT, and no answer. Exit code 0 accepts, and any other rejects. */
    QDUOJ("QDUOJ's", PointScale.SHARE),
    /** The checker opens the files input, user_out and answer, and prints a score. */
    SYZOJ("SYZOJ's", PointScale.PERCENT),
    /** INPUT OUTPUT ANSWER, the full score, and files for the score and the message. */
    LEMON("Lemon's", PointScale.POINTS),
    /** Nobody has said how the checker is called. Before it judges anything, trial runs replace this by the protocol that it follows. */
    UNSTATED("an unknown", PointScale.SHARE);

    /** What a checker or an interactor is given. It may leave a score and a message in the folder {@code feedback}. */
    public record Call(Path input, Path output, Path answer, Path feedback, double testPoints) {}

    public static final List<String> NAMES =
            List.of("testlib", "hydro", "uoj", "kattis", "hustoj", "qduoj", "lemon", "syzoj");

    /** The file of the feedback folder that holds the score. */
    private static final String SCORE = "score";

    private static final String NUMBER = "(-?[0-9]+([.][0-9]+)?([eE][-+]?[0-9]{1,2})?)";

    private static final long MAX_PRINTED = 64L << 20;

    /** testlib's exit codes for a wrong answer, a wrong format, output left over, and an early end. */
    private static final Set<Integer> TESTLIB_REJECTS = Set.of(1, 2, 4, 8);

    static final int TESTLIB_POINTS = 7;

    /** {@code _pc(n)} exits with n, or with this much more if testlib is built for TESTSYS. */
    private static final int TESTSYS_PARTIAL = 50;

    /** The scale of a program's points unless its format or its setter states another. */
    public final PointScale usualScale;

    private final String owner;

    CheckerProtocol(String owner, PointScale usualScale) {
        this.owner = owner;
        this.usualScale = usualScale;
    }

    /** The protocol that an option or a spec names. */
    public static CheckerProtocol named(String name) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException(Phrases.unknown("protocol", name, NAMES));
        }
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** The protocol's name in messages, as in "Kattis's convention". */
    public String title() {
        return owner + " convention";
    }

    int acceptingExitCode() {
        return this == KATTIS ? 42 : 0;
    }

    /** The arguments of a call, with the program's own flags. An interactor writes its TOUT file to the call's output. */
    public List<String> arguments(Call call, List<String> flags) {
        Path score = call.feedback.resolve(SCORE);
        Path message = call.feedback.resolve(CheckerRun.MESSAGE);
        List<?> words = switch (this) {
            case KATTIS -> List.of(call.input, call.answer, call.feedback + File.separator);
            case HUSTOJ -> List.of(call.input, call.answer, call.output);
            case QDUOJ -> List.of(call.input, call.output);
            case LEMON -> List.of(call.input, call.output, call.answer, Math.round(lemonPoints(call)), score, message);
            default -> List.of(call.input, call.output, call.answer);
        };
        return Lists.concat(Lists.map(words, Object::toString), this == LEMON ? List.of() : flags);
    }

    /** Many of Lemon's checkers write their test's usual score without reading the argument, so it must be the real one. */
    private static double lemonPoints(Call call) {
        return call.testPoints < 1 ? 100 : Math.floor(call.testPoints + 0.5);
    }

    /** Runs a checker on an output, which is its standard input too, for at most so many milliseconds. */
    RunResult run(Program checker, List<String> flags, Call call, long millis) throws IOException {
        if (this == SYZOJ) {
            Map<String, Path> files = Map.of("input", call.input, "user_out", call.output, "answer", call.answer);
            return checker.runWithFiles(files, call.feedback.resolve(SCORE), MAX_PRINTED);
        }
        List<Path> readable = List.of(call.input, call.output, call.answer);
        Arguments arguments = new Arguments(arguments(call, flags), readable, List.of(call.feedback));
        long limit = Math.min(millis, checker.timeMillis());
        return checker.run(arguments, call.output, call.feedback.resolve("stdout"), limit, MAX_PRINTED);
    }

    /** The share of the test's points that a run gives, or empty if the run has no verdict. */
    OptionalDouble share(CheckerRun run) {
        boolean accepts = run.exitCode() == acceptingExitCode();
        return switch (this) {
            case TESTLIB -> shareByTestlib(run);
            case UNSTATED -> OptionalDouble.empty();
            case HYDRO, UOJ -> shareByWords(run);
            case KATTIS -> accepts ? scoreOfKattis(run) : rejection(run);
            case HUSTOJ, QDUOJ -> OptionalDouble.of(accepts ? 1 : 0);
            case SYZOJ -> accepts ? run.share(run.numberIn(SCORE)) : rejection(run);
            case LEMON -> accepts ? run.worth(lemonPoints(run.call())).share(run.numberIn(SCORE)) : rejection(run);
        };
    }

    /** Kattis accepts an output whatever its score is, so a score counts only in a test that has points. */
    private static OptionalDouble scoreOfKattis(CheckerRun run) {
        if (run.wrote("score.txt") && run.call().testPoints > 0) {
            return run.share(run.numberIn("score.txt"));
        }
        return run.share(
                run.wrote("score_multiplier.txt") ? run.numberIn("score_multiplier.txt") : 1, PointScale.SHARE, 0);
    }

    /** A line of standard error is trusted only if the exit code agrees with it. */
    private OptionalDouble shareByTestlib(CheckerRun run) {
        OptionalDouble points = quitpPoints(run.result());
        if (points.isPresent()) {
            return run.share(points.getAsDouble());
        }
        OptionalDouble percent = numberAfter("partially correct (", run.result());
        if (percent.isPresent()
                && List.of(0.0, (double) TESTSYS_PARTIAL).contains(run.exitCode() - percent.getAsDouble())) {
            return run.share(percent.getAsDouble(), PointScale.PERCENT, 0);
        }
        return run.exitCode() == 0 ? OptionalDouble.of(1) : rejection(run);
    }

    /** Unknown words are a wrong answer. On Hydro, {@code score(n)} at the start of a message or a line sets the points. */
    private OptionalDouble shareByWords(CheckerRun run) {
        String words = String.join("\n", run.result().stderr().start());
        Matcher score = Pattern.compile("(?m)(?:^|\\Awrong answer )\\s*(?:status[(][0-9]+[)]\\s*)?score[(]([0-9]+)[)]")
                .matcher(words);
        if (this == HYDRO && score.find()) {
            return run.share(Double.parseDouble(score.group(1)), PointScale.POINTS, run.call().testPoints);
        } else if (this == HYDRO && words.matches("(?s)partially correct [(][0-9].*")) {
            return run.share(numberAfter("partially correct (", run.result()).orElseThrow(), PointScale.HYDRO, 0);
        } else if (words.matches("(?s)points -?[0-9].*")) {
            return run.share(numberAfter("points ", run.result()).orElseThrow());
        }
        boolean accepts = words.matches(this == HYDRO ? "(?s)ok .*" : "(?s)ok(\\s.*)?");
        return words.isBlank() && run.exitCode() != 0 ? OptionalDouble.empty() : OptionalDouble.of(accepts ? 1 : 0);
    }

    private OptionalDouble rejection(CheckerRun run) {
        boolean rejects = this == KATTIS ? run.exitCode() == 43 : TESTLIB_REJECTS.contains(run.exitCode());
        return rejects ? OptionalDouble.of(0) : OptionalDouble.empty();
    }

    /** The points that a checker has given to testlib's {@code quitp}, if it has ended by that call. */
    static OptionalDouble quitpPoints(RunResult run) {
        return run.status() == TESTLIB_POINTS ? numberAfter("points ", run) : OptionalDouble.empty();
    }

    /** Finds a number in standard error. testlib prints its verdict after any debugging output, whose last line may be unfinished. */
    private static OptionalDouble numberAfter(String prefix, RunResult run) {
        Pattern verdict = Pattern.compile(Pattern.quote(prefix) + NUMBER);
        return Stream.concat(run.stderr().start().stream(), run.stderr().end().stream())
                .flatMap(line -> verdict.matcher(line).results().limit(1))
                .reduce((earlier, later) -> earlier.start() == 0 && later.start() > 0 ? earlier : later)
                .map(match -> OptionalDouble.of(Double.parseDouble(match.group(1))))
                .orElse(OptionalDouble.empty());
    }
}
