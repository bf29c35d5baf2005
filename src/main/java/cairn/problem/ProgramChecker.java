package cairn.problem;

import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.problem.CheckerProtocol.Call;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.TempDir;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.io.function.Uncheck;

/** Runs a problem's checker program on files. */
public record ProgramChecker(Task task) {
    /** Runs the checker under the protocol and with the arguments that {@code checker} has. {@code temp} gets its feedback. */
    CheckerRun run(JuryProgram checker, SolvedTest test, Path output, double points, TempDir temp, long millis) {
        Program program = task.programs().compiled("the checker", checker);
        Call call = new Call(test.input(), output, test.answer(), temp.newFolder(), points);
        RunResult run = Uncheck.get(() -> checker.protocol().run(program, checker.arguments(), call, millis));
        return new CheckerRun("the checker", checker, test.name(), run, call);
    }

    /** Judges an output. A test without points of its own is worth what the jury's answer earns, unless the output earns more. */
    public Optional<Mismatch> check(JuryProgram given, SolvedTest test, Path output, double points, TempDir temp) {
        JuryProgram checker = new CheckerTrial(task).proved(given);
        CheckerRun run = run(checker, test, output, points, temp, Long.MAX_VALUE);
        OptionalDouble earned = CheckerProtocol.quitpPoints(run.result());
        boolean isRelative = points == 0 && checker.scale() == PointScale.POINTS && earned.isPresent();
        return (isRelative ? run.worth(Math.max(pointsOfAnswer(checker, test), earned.getAsDouble())) : run).mismatch();
    }

    /** The points that a wholly right output earns in a test, or 0 if they are unknown. */
    public double pointsOf(SolvedTest test) {
        double own = task.scoring().pointsOf(test);
        Optional<JuryProgram> checker = task.checking()
                .checkerProgram()
                .filter(any -> own == 0 && !task.checking().isInteractive());
        return checker.map(program -> pointsOfAnswer(program, test)).orElse(own);
    }

    private double pointsOfAnswer(JuryProgram checker, SolvedTest test) {
        try (TempDir temp = new TempDir()) {
            CheckerRun run = run(checker, test, test.answer(), 0, temp, Long.MAX_VALUE);
            return CheckerProtocol.quitpPoints(run.result()).orElse(0);
        }
    }
}
