package cairn.search;

import cairn.check.MistakeRunner;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.plugin.FreshCases;
import cairn.plugin.KnownMistake;
import cairn.plugin.PosedProblem;
import cairn.text.Tape;
import java.util.List;
import java.util.function.Supplier;

/** A solution under stress: a real program, or a mistake run in process. */
@FunctionalInterface
public interface StressTarget {
    /** Runs on a valid file. */
    TestResult run(List<Tape> file);

    static <C> StressTarget of(PosedProblem<C> posed, KnownMistake<C> mistake) {
        return file -> posed.onFile("a drawn input", () -> {
            MistakeRunner<C> runner = new MistakeRunner<>(posed, List.of(mistake));
            int number = 0;
            while (number < file.size() && runner.rejected().isEmpty()) {
                Supplier<C> c = FreshCases.of(posed, file.get(number++));
                runner.run(number, c, posed.problem().answer(number, c.get()));
            }
            return TestResult.unmeasured(
                    runner.rejected().isEmpty() ? Verdict.AC : Verdict.WA,
                    runner.rejected().isEmpty() ? 0 : number);
        });
    }
}
