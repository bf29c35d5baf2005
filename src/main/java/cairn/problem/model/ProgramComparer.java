package cairn.problem.model;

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
            Path feedback = temp.folder();
            CheckerProtocol protocol = checker.protocol();
            RunResult run = protocol.run(program, checker.arguments(), in, out, ans, feedback);
            boolean malformed = !checker.isKattis() && run.status() > 1 && run.status() != 7;
            // On Polygon a test may have no points of its own, and is then worth what the jury's answer earns.
            double points = testPoints == 0
                            && protocol == CheckerProtocol.POLYGON
                            && CheckerProtocol.quitpPoints(run).isPresent()
                    ? CheckerProtocol.quitpPoints(protocol.run(program, List.of(), in, ans, ans, temp.newFolder()))
                            .orElse(0)
                    : testPoints;
            return new CheckerRun("the checker", checker, input.name(), run, feedback, points)
                    .mismatch()
                    .map(wrong -> new Mismatch(
                            0,
                            0,
                            0,
                            wrong.message(),
                            malformed,
                            DataFile.of(in).preview(),
                            DataFile.of(ans).preview(),
                            DataFile.of(out).preview(),
                            null,
                            wrong.share()));
        }
    }
}
