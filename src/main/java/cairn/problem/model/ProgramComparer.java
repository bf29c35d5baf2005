package cairn.problem.model;

import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.output.Comparison;
import cairn.output.Mismatch;
import cairn.problem.CheckerProgram;
import cairn.run.Program;
import cairn.run.RunResult;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs a setter's checker under testlib's or Kattis's convention. */
record ProgramComparer(Program program, CheckerProgram checker) implements Comparer {
    @Override
    public Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison)
            throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path in = scratch.copy(input, ".in");
            Path ans = scratch.copy(answer, ".ans");
            Path out = scratch.write(".out", output::transferTo);
            List<String> arguments = checker.kattis()
                    ? List.of(in.toString(), ans.toString(), scratch.folder() + File.separator)
                    : List.of(in.toString(), out.toString(), ans.toString());
            RunResult run = program.run(arguments, out, scratch.newFile(""), program.timeMillis(), 64L << 20);
            boolean malformed = !checker.kattis() && run.status() != 1;
            return new ProgramVerdict("the checker", checker, scratch.folder())
                    .rejection(run, input)
                    .map(message -> new Mismatch(
                            0,
                            0,
                            0,
                            message,
                            malformed,
                            ProgramVerdict.start(in),
                            ProgramVerdict.start(ans),
                            ProgramVerdict.start(out),
                            null));
        }
    }
}
