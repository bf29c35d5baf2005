package cairn.problem.model;

import static java.util.Objects.requireNonNullElse;

import cairn.io.DataFile;
import cairn.message.JuryException;
import cairn.message.Visible;
import cairn.problem.CheckerProgram;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.run.RunResult;
import cairn.source.Language;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the verdict of a setter's checker or interactor, under testlib's or Kattis's convention.
 *
 * @param role as in "the checker"
 * @param feedback the folder that it may leave a message in
 */
record ProgramVerdict(String role, CheckerProgram program, Path feedback) {
    private static final int KATTIS_ACCEPTS = 42;
    private static final int KATTIS_REJECTS = 43;

    /** A wrong answer, a wrong format, output left over, and an early end. */
    private static final Set<Integer> TESTLIB_REJECTS = Set.of(1, 2, 4, 8);

    /** How testlib says that it gives a share of the points. The exit code is then the share itself, or 7. */
    private static final Pattern SHARE =
            Pattern.compile("partially correct [(]([0-9]+)[)]|points ([0-9]+(?:[.][0-9]+)?)");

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

    /** Why it rejects, if it does. Throws {@link JuryException} if it gives no verdict. */
    Optional<String> rejection(RunResult run, DataFile input) {
        Matcher share = SHARE.matcher(run.stderr().start().stream()
                .findFirst()
                .filter(line -> !program.kattis())
                .orElse(""));
        if (run.withinLimits() && share.lookingAt()) {
            String points = requireNonNullElse(share.group(1), share.group(2));
            if (Double.parseDouble(points) == 0) {
                return Optional.of(message(run));
            }
            throw partial((share.group(1) != null ? "_pc(" : "quitp(") + points + ")", input);
        }
        for (String file : List.of("score.txt", "score_multiplier.txt")) {
            if (run.status() == KATTIS_ACCEPTS && Files.exists(feedback.resolve(file))) {
                throw partial(file, input);
            }
        }
        if (run.withinLimits() && run.status() == (program.kattis() ? KATTIS_ACCEPTS : 0)) {
            return Optional.empty();
        }
        if (rejects(run)) {
            return Optional.of(message(run));
        }
        String how = !run.withinLimits()
                ? run.message()
                        + (TestResult.of(run).verdict() == Verdict.TLE
                                ? "; if it is only slow, raise --plugin-timeout"
                                : "")
                : "it ended with exit code " + run.status() + ", which is no verdict under "
                        + (program.kattis() ? "Kattis's" : "testlib's") + " convention";
        throw new JuryException(role + " " + program.source() + " fails on " + input.name() + ": "
                + (hasCrashed(run) ? "it crashed" : how) + "; " + message(run));
    }

    private JuryException partial(String way, DataFile input) {
        return new JuryException(role + " " + program.source() + " gives partial points on " + input.name() + " by "
                + way + ", which cairn cannot carry; let it accept or reject, and use subtasks");
    }

    private boolean rejects(RunResult run) {
        return run.withinLimits()
                && (program.kattis()
                        ? run.status() == KATTIS_REJECTS
                        : TESTLIB_REJECTS.contains(run.status()) && !hasCrashed(run));
    }

    private boolean hasCrashed(RunResult run) {
        String trace = CRASHES.getOrDefault(program.language(), ".*(ERROR: AddressSanitizer|: runtime error:).*");
        return run.stderr().end().stream().anyMatch(line -> line.matches(trace));
    }

    private String message(RunResult run) {
        Path file = feedback.resolve("judgemessage.txt");
        List<String> lines = Files.isRegularFile(file) && !start(file).isEmpty()
                ? start(file)
                : hasCrashed(run) ? run.errors() : run.stderr().start();
        return lines.isEmpty()
                ? role + " gives no reason"
                : String.join(" ", lines.subList(0, Math.min(6, lines.size()))).strip();
    }

    /** The first lines of a file, safe to print. */
    static List<String> start(Path file) {
        return DataFile.of(file).read(in -> Visible.lines(in.readNBytes(1 << 16), 10));
    }
}
