package cairn.judge;

import cairn.io.DataFile;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.io.Visible;
import cairn.plugin.CheckerProgram;
import cairn.run.Ending;
import cairn.run.Program;
import cairn.run.RunResult;
import cairn.text.Comparison;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs a setter's checker under testlib's or Kattis's convention. */
record ProgramComparer(Program program, CheckerProgram checker) implements Comparer {
    private static final int KATTIS_ACCEPTS = 42;
    private static final int KATTIS_REJECTS = 43;

    /** A wrong answer, a wrong format, output left over, and an early end. */
    private static final Set<Integer> TESTLIB_REJECTS = Set.of(1, 2, 4, 8);

    @Override
    public Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison)
            throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path in = scratch.write(".in", out -> input.read(stream -> stream.transferTo(out)));
            Path ans = scratch.write(".ans", out -> answer.read(stream -> stream.transferTo(out)));
            Path out = scratch.write(".out", output::transferTo);
            List<String> arguments = checker.kattis()
                    ? List.of(in.toString(), ans.toString(), scratch.folder() + File.separator)
                    : List.of(in.toString(), out.toString(), ans.toString());
            RunResult run = program.run(arguments, out, scratch.newFile(""), program.timeMillis(), 64L << 20);
            if (run.withinLimits() && run.status() == (checker.kattis() ? KATTIS_ACCEPTS : 0)) {
                return Optional.empty();
            }
            String message = message(run, scratch.folder().resolve("judgemessage.txt"));
            if (!rejects(run)) {
                String how = !run.withinLimits()
                        ? run.message() + (run.ending() == Ending.OUT_OF_TIME ? JuryPrograms.IF_SLOW : "")
                        : "it ended with exit code " + run.status() + ", which is no verdict under "
                                + (checker.kattis() ? "Kattis's" : "testlib's") + " convention";
                throw new JuryException("the checker " + checker.source() + " fails on " + input.name() + ": "
                        + (hasCrashed(run) ? "it crashed" : how) + "; " + message);
            }
            return Optional.of(new Mismatch(
                    0, 0, 0, message, !checker.kattis() && run.status() != 1, start(in), start(ans), start(out), null));
        }
    }

    private boolean rejects(RunResult run) {
        return run.withinLimits()
                && (checker.kattis()
                        ? run.status() == KATTIS_REJECTS
                        : TESTLIB_REJECTS.contains(run.status()) && !hasCrashed(run));
    }

    /** Python and Java end with 1 after an exception, as testlib does for a wrong answer. */
    private boolean hasCrashed(RunResult run) {
        return checker.source().toString().matches("(?i).*[.](py|java)")
                && run.stderr().end().stream()
                        .anyMatch(line ->
                                line.startsWith("Traceback (most recent") || line.startsWith("Exception in thread"));
    }

    private String message(RunResult run, Path feedback) {
        List<String> lines = Files.isRegularFile(feedback) && !start(feedback).isEmpty()
                ? start(feedback)
                : hasCrashed(run) ? run.errors() : run.stderr().start();
        return lines.isEmpty()
                ? "the checker gives no reason"
                : String.join(" ", lines.subList(0, Math.min(6, lines.size()))).strip();
    }

    private static List<String> start(Path file) {
        return DataFile.of(file).read(in -> Visible.lines(in.readNBytes(1 << 16), 10));
    }
}
