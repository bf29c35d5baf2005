package cairn.problem.model;

import cairn.exec.RunResult;
import cairn.exec.source.Language;
import cairn.problem.CheckerProgram;
import cairn.problem.CheckerProtocol;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.problem.output.Mismatch;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * Reads the verdict of a setter's checker or interactor.
 *
 * @param role as in "the checker"
 * @param feedback the folder that it may leave a message in
 * @param worth the points of the test
 */
record ProgramVerdict(String role, CheckerProgram program, Path feedback, double worth) {
    /** The files of that folder that hold a score out of 100, and the message. */
    static final String PERCENT = "percent";

    static final String MESSAGE = "judgemessage.txt";

    private static final int KATTIS_ACCEPTS = 42;
    private static final int KATTIS_REJECTS = 43;
    private static final int TESTLIB_FAILS = 3;

    /** A wrong answer, a wrong format, output left over, and an early end. */
    private static final Set<Integer> TESTLIB_REJECTS = Set.of(1, 2, 4, 8);

    /** What each language's runtime prints when a program dies with one of testlib's exit codes. */
    private static final Map<Language, String> CRASHES = Map.of(
            Language.PYTHON,
            "Traceback [(]most recent.*",
            Language.JAVA,
            "Exception in thread.*",
            Language.GO,
            "goroutine [0-9]+ .*|fatal error: .*",
            Language.PASCAL,
            "Runtime error [0-9]+ at.*|An unhandled exception.*");

    /** Why it rejects or gives only some points, if it does. Throws {@link JuryException} if it gives no verdict. */
    Optional<Mismatch> objection(RunResult run, DataFile input) {
        OptionalDouble share = run.withinLimits() ? share(run, input) : OptionalDouble.empty();
        if (share.isPresent()) {
            double part = Math.max(0, share.getAsDouble());
            return part >= 1
                    ? Optional.empty()
                    : Optional.of(Mismatch.of(
                                    0,
                                    (part > 0
                                                    ? "it earns " + Phrases.percent(Math.round(1e6 * part), 1_000_000)
                                                            + " of the test's points: "
                                                    : "")
                                            + message(run))
                            .earning(part));
        }
        if (run.withinLimits() && run.status() == (program.kattis() ? KATTIS_ACCEPTS : 0)) {
            return Optional.empty();
        }
        if (rejects(run)) {
            return Optional.of(Mismatch.of(0, message(run)));
        }
        String how = !run.withinLimits()
                ? run.message()
                        + (TestResult.of(run).verdict() == Verdict.TLE
                                ? "; if it is only slow, raise --plugin-timeout"
                                : "")
                : "it ended with exit code " + run.status() + ", which is no verdict under "
                        + program.convention().title()
                        + (run.status() == TESTLIB_FAILS && !program.kattis()
                                ? " (it blames the jury, so the model may be wrong)"
                                : "");
        throw new JuryException(role + " " + program.source() + " fails on " + input.name() + ": "
                + (hasCrashed(run) ? "it crashed" : how) + "; " + message(run));
    }

    /** The share of the test's points that it has named, if it has. */
    private OptionalDouble share(RunResult run, DataFile input) {
        return switch (program.convention()) {
            case KATTIS ->
                run.status() != KATTIS_ACCEPTS
                        ? OptionalDouble.empty()
                        : Files.exists(feedback.resolve("score.txt"))
                                ? OptionalDouble.of(ofWorth(numberIn("score.txt", input)))
                                : Files.exists(feedback.resolve("score_multiplier.txt"))
                                        ? OptionalDouble.of(numberIn("score_multiplier.txt", input))
                                        : OptionalDouble.empty();
            case SYZOJ, LEMON ->
                run.status() == 0 ? OptionalDouble.of(numberIn(PERCENT, input) / 100) : OptionalDouble.empty();
            case HUSTOJ -> OptionalDouble.empty();
            case TESTLIB, POLYGON -> saidByTestlib(run);
        };
    }

    /** Like Hydro, this takes points above 1 for a percentage. */
    private OptionalDouble saidByTestlib(RunResult run) {
        return DoubleStream.concat(
                        numberAfter("partially correct (", run).stream().map(percent -> percent / 100),
                        points(run).stream()
                                .map(points -> program.convention() == CheckerProtocol.POLYGON
                                        ? ofWorth(points)
                                        : points > 1 ? points / 100 : points))
                .findFirst();
    }

    /** What testlib's {@code quitp} was given, if it was called. */
    static OptionalDouble points(RunResult run) {
        return numberAfter("points ", run);
    }

    private static OptionalDouble numberAfter(String words, RunResult run) {
        Matcher said = Pattern.compile(Pattern.quote(words) + "([0-9]+([.][0-9]+)?)")
                .matcher(run.stderr().start().stream().findFirst().orElse(""));
        return said.lookingAt() ? OptionalDouble.of(Double.parseDouble(said.group(1))) : OptionalDouble.empty();
    }

    private double ofWorth(double points) {
        return worth > 0 ? points / worth : program.kattis() ? 1 : Math.signum(points);
    }

    private double numberIn(String name, DataFile input) {
        Path file = feedback.resolve(name);
        String text = Files.isRegularFile(file) ? String.join(" ", start(file)).strip() : "";
        if (!text.matches("-?[0-9]+([.][0-9]*)?([eE][-+]?[0-9]{1,2})?")) {
            throw new JuryException(role + " " + program.source() + " fails on " + input.name() + ": its score is \""
                    + text + "\", which is no number");
        }
        return Double.parseDouble(text);
    }

    private boolean rejects(RunResult run) {
        return run.withinLimits()
                && (program.kattis()
                        ? run.status() == KATTIS_REJECTS
                        : (TESTLIB_REJECTS.contains(run.status())
                                        || (program.convention() == CheckerProtocol.HUSTOJ
                                                && run.message().contains("exit")))
                                && !hasCrashed(run));
    }

    private boolean hasCrashed(RunResult run) {
        String trace = CRASHES.getOrDefault(program.language(), ".*(ERROR: AddressSanitizer|: runtime error:).*");
        return run.stderr().end().stream().anyMatch(line -> line.matches(trace));
    }

    private String message(RunResult run) {
        Path file = feedback.resolve(MESSAGE);
        List<String> lines = Files.isRegularFile(file) && !start(file).isEmpty()
                ? start(file)
                : hasCrashed(run) ? run.errors() : run.stderr().start();
        return lines.isEmpty()
                ? role + " gives no reason"
                : String.join(" ", lines.subList(0, Math.min(6, lines.size()))).strip();
    }

    /** The first lines of a file, safe to print. */
    static List<String> start(Path file) {
        return DataFile.of(file).preview();
    }
}
