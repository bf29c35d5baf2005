package cairn.suite;

import cairn.api.Expected;
import cairn.api.Variable;
import cairn.io.JuryException;
import cairn.io.Words;
import cairn.io.Workers;
import cairn.judge.Judge;
import cairn.judge.Jury;
import cairn.judge.SolutionCheck;
import cairn.judge.SolvedTest;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.plugin.PosedProblem;
import cairn.plugin.Solution;
import cairn.source.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What a build says of a problem folder once its tests are made. */
public final class FolderCheck {
    private FolderCheck() {}

    /** A variable that no test holds, and that drawing never meets, is a slip in the spec. */
    static void requireAllRead(TestMaker<?> maker, List<SuiteTest> tests) {
        PosedProblem<?> posed = maker.jury.posed();
        for (Variable variable : posed.limits().variables()) {
            if (variable.declaration().isPresent()
                    && !posed.adjusted()
                    && tests.stream().noneMatch(test -> test.reached().containsKey(variable))
                    && !maker.drawer().anatomy().isRead(variable)) {
                throw posed.parts()
                        .origin()
                        .fault(variable + " is declared, but input never reads it ("
                                + variable.declaration().get() + ")");
            }
        }
    }

    private static boolean mayBeRounding(TestResult failure) {
        return failure.message().matches(".*expected \"-?[0-9]+[.][0-9]+\".*");
    }

    /**
     * Runs the other accepted solutions, and returns warnings. Throws {@link JuryException} if one gives a wrong answer,
     * since then it or the answer files are wrong.
     */
    public static List<String> of(Suite<?> suite, Workers workers) {
        Jury<?> jury = suite.jury();
        if (!jury.posed().parts().hasModelProgram()) {
            return List.of();
        }
        Solution model = jury.posed().parts().model();
        List<String> warnings = new ArrayList<>();
        long limit = jury.rules().timeMillis(Source.of(model.file()).language());
        suite.solved().stream()
                .filter(test -> test.cpuMillis() > limit)
                .max(Comparator.comparingLong(SolvedTest::cpuMillis))
                .ifPresent(test -> warnings.add("warning: the model takes " + Words.seconds(test.cpuMillis()) + " s on "
                        + test.name() + ", over its limit of " + Words.seconds(limit) + " s"));
        Judge judge = suite.judge(jury.rules(), workers);
        for (SolutionCheck check : SolutionCheck.ofAll(
                judge, solution -> solution.expected() == Expected.ACCEPTED && !solution.equals(model))) {
            TestResult failure = check.failure();
            if (failure != null && failure.verdict() == Verdict.WA) {
                SolvedTest test = suite.solved().stream()
                        .filter(each -> each.name().equals(check.failedTest()))
                        .findFirst()
                        .orElseThrow();
                throw new JuryException("the accepted solutions disagree, so nothing was written: " + check.summary()
                        + "; the input is saved as " + jury.save(test.name(), test.input())
                        + (mayBeRounding(failure) && !jury.posed().parts().hasOwnChecker()
                                ? ". If the answers are reals, put tolerance(1e-6) into setUp"
                                : ""));
            }
            if (!check.passed()) {
                warnings.add("warning: " + check.summary());
            }
        }
        return warnings;
    }
}
