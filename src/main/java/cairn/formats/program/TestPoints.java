package cairn.formats.program;

import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import cairn.problem.ProgramChecker;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/** The points of each test, for the wrapper of a program that gives points and not a share. A judge tells it only the input. */
final class TestPoints {
    private TestPoints() {}

    /**
     * Pairs of an input's CRC-32 and its test's points. The last pair has the most points, and is for every other input. It
     * has -1 if the program is not seen to give points, so that a wrapper fails if it does.
     */
    static List<String> table(Suite suite) {

        if (suite.task().checking().programs().noneMatch(TestPoints::areNeededBy)) {
            return List.of("0", "-1");
        }
        List<SolvedTest> tests = suite.solved();
        List<Double> points = suite.task().workers().map(tests, new ProgramChecker(suite.task())::pointsOf);
        double most = points.stream().reduce(0.0, Math::max);
        List<String> table = new ArrayList<>();
        for (int i = 0; i < tests.size(); i++) {
            if (points.get(i) < most) {
                long crc = Uncheck.apply(
                        FileUtils::checksumCRC32, tests.get(i).input().toFile());
                table.addAll(List.of(Long.toString(crc), Phrases.decimal(points.get(i))));
            }
        }
        return Lists.concat(table, List.of("0", Phrases.decimal(most)));
    }

    /** True if the program gives a test's own points: in its scale, or by Hydro's {@code score(n)}. */
    static boolean areNeededBy(JuryProgram program) {
        return program.partialPoints()
                .filter(call -> program.scale() == PointScale.POINTS || call.equals("score"))
                .isPresent();
    }
}
