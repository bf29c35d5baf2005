package cairn.problem.model;

import static cairn.problem.CheckerProtocol.quitpPoints;

import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.problem.CheckerProtocol;
import cairn.problem.CheckerRun;
import cairn.problem.JuryProgram;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Compares an output with the answer by running the setter's checker program.
 *
 * @param testPoints the points of the test, for a checker that gives points and not a share
 */
record ProgramComparer(Program program, JuryProgram checker, double testPoints) implements AnswerFileChecker.Comparer {
    @Override
    public Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison)
            throws IOException {
        try (TempDir temp = new TempDir()) {
            Path in = temp.copy(input, ".in");
            Path ans = temp.copy(answer, ".ans");
            Path out = temp.write(".out", output::transferTo);
            CheckerProtocol protocol = checker.protocol();
            RunResult run = protocol.run(program, checker.arguments(), in, out, ans, temp.folder());
            double points = testPoints;
            if (points == 0
                    && protocol == CheckerProtocol.POLYGON
                    && quitpPoints(run).isPresent()) {
                // On Polygon a test may have no points of its own, and is then worth what the jury's answer earns.
                points = quitpPoints(protocol.run(program, List.of(), in, ans, ans, temp.newFolder()))
                        .orElse(0);
            }
            return new CheckerRun("the checker", checker, input.name(), run, temp.folder(), points)
                    .mismatch()
                    .map(wrong -> wrong.inCase(0, preview(in), preview(ans), preview(out)));
        }
    }

    private static List<String> preview(Path file) {
        return DataFile.of(file).preview();
    }
}
