package cairn.search;

import cairn.judge.MistakeRunner;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.plugin.KnownMistake;
import cairn.plugin.PosedProblem;
import java.util.List;
import java.util.OptionalLong;

/** A solution under stress: a real program, or a mistake run in process. */
@FunctionalInterface
public interface StressTarget<C> {
    /** Runs on a valid file. */
    TestResult run(List<C> file);

    static <C> StressTarget<C> of(PosedProblem<C> posed, KnownMistake<C> mistake) {
        return file -> posed.onFile("a drawn input", () -> {
            MistakeRunner<C> runner = new MistakeRunner<>(posed, List.of(mistake));
            int number = 0;
            while (number < file.size() && runner.rejected().isEmpty()) {
                C c = file.get(number++);
                runner.run(number, c, posed.problem().answer(number, c));
            }
            boolean right = runner.rejected().isEmpty();
            return new TestResult(
                    right ? Verdict.AC : Verdict.WA, right ? 0 : number, 0, OptionalLong.empty(), "", List.of(), null);
        });
    }
}
