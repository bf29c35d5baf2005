package cairn.problem.model;

import cairn.io.DataFile;
import cairn.message.JuryException;
import cairn.message.Visible;
import cairn.problem.CheckerProgram;
import cairn.problem.TestResult;
import cairn.problem.Verdict;
import cairn.run.RunResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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

    /** Why it rejects, if it does. Throws {@link JuryException} if it gives no verdict. */
    Optional<String> rejection(RunResult run, DataFile input) {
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

    private boolean rejects(RunResult run) {
        return run.withinLimits()
                && (program.kattis()
                        ? run.status() == KATTIS_REJECTS
                        : TESTLIB_REJECTS.contains(run.status()) && !hasCrashed(run));
    }

    /** Python and Java end with 1 after an exception, as testlib does for a wrong answer. */
    private boolean hasCrashed(RunResult run) {
        return program.source().toString().matches("(?i).*[.](py|java)")
                && run.stderr().end().stream()
                        .anyMatch(line ->
                                line.startsWith("Traceback (most recent") || line.startsWith("Exception in thread"));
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
