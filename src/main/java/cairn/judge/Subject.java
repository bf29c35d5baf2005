package cairn.judge;

import cairn.api.Mistake;
import cairn.suite.Task;
import cairn.suite.Trial;
import java.util.List;
import java.util.OptionalLong;

/** A solution under stress: a real program, or a mistake run in process. */
@FunctionalInterface
public interface Subject<C> {
    /** Runs on a valid file. */
    Outcome run(List<C> file);

    static <C> Subject<C> of(Task<C> task, Mistake<C> mistake) {
        return file -> {
            Trial<C> trial = new Trial<>(task, List.of(mistake));
            int number = 0;
            while (number < file.size() && trial.rejected().isEmpty()) {
                C c = file.get(number++);
                trial.run(number, c, task.problem().answer(number, c));
            }
            boolean right = trial.rejected().isEmpty();
            return new Outcome(
                    right ? Verdict.AC : Verdict.WA, right ? 0 : number, 0, OptionalLong.empty(), "", List.of());
        };
    }
}
