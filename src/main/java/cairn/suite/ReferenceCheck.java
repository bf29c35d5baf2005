package cairn.suite;

import cairn.api.Checker;
import cairn.check.CaseChecker;
import cairn.check.MistakeRunner;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.judge.JavaModel;
import cairn.judge.SolvedTest;
import cairn.plugin.KnownMistake;
import cairn.plugin.PosedProblem;
import cairn.store.BuiltTest;
import cairn.text.CaseWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Holds the model's answers against the problem's checker and oracle, and tries its mistakes on them. */
final class ReferenceCheck<C> {
    private final PosedProblem<C> posed;
    private final List<KnownMistake<C>> mistakes;

    /** Once one test rejects a mistake, the others need not run it. */
    private final Set<String> rejected = ConcurrentHashMap.newKeySet();

    ReferenceCheck(PosedProblem<C> posed, List<KnownMistake<C>> mistakes) {
        this.posed = posed;
        this.mistakes = mistakes;
    }

    /** A test and what was counted while it was solved. */
    record Checked(SolvedTest solved, BuiltTest.Tally tally) {}

    /** Solves an input in one pass. Throws {@link JuryException} if the checker or the oracle disagrees with the model. */
    Checked solve(String name, Path input, Scratch scratch) {
        return posed.onFile("the test " + name, () -> {
            Pass pass = new Pass(name);
            SolvedTest solved = new JavaModel<>(posed).solve(name, input, scratch, pass);
            rejected.addAll(pass.runner.rejected().keySet());
            return new Checked(solved, new BuiltTest.Tally(pass.cases, pass.byOracle, pass.outcomes));
        });
    }

    private final class Pass implements JavaModel.Listener<C> {
        private final String test;
        private final MistakeRunner<C> runner =
                new MistakeRunner<>(posed, surviving().toList());
        private final Map<String, Integer> outcomes = new TreeMap<>();
        private int cases;
        private int byOracle;

        Pass(String test) {
            this.test = test;
        }

        @Override
        public void solved(int number, Supplier<C> c, String answer) {
            cases++;
            byOracle += confirm(test, number, c, answer) ? 1 : 0;
            runner.run(number, c, answer);
            posed.problem().outcome(c.get()).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
        }
    }

    /** Returns whether the oracle had an answer. */
    private boolean confirm(String test, int number, Supplier<C> c, String answer) {
        Checker<C> checker = posed.parts().checker();
        Optional<String> oracle = posed.problem().oracle(number, c.get());
        Optional<String> fault = Optional.empty();
        if (!answer.isEmpty() && !answer.endsWith("\n")) {
            fault = Optional.of("the reference's answer lacks its final line end");
        } else if (!checker.acceptsOnlyTheReference()) {
            fault = CaseChecker.faultIn(answer, posed.parts(), c.get(), answer)
                    .map(why -> "the checker rejects the reference's answer: " + why);
        }
        if (fault.isEmpty() && oracle.isPresent() && !oracle.get().equals(answer)) {
            fault = CaseChecker.faultIn(oracle.get(), posed.parts(), c.get(), answer)
                    .map(why -> "the oracle disagrees with the reference: " + why);
        }
        if (fault.isPresent()) {
            String input =
                    String.join(" / ", CaseWriter.preview(out -> posed.format().write(c.get(), out)));
            throw posed.parts()
                    .origin()
                    .fault("in case " + number + " of the test " + test + " of " + posed.id() + ", " + fault.get()
                            + "; the case is " + input);
        }
        return oracle.isPresent();
    }

    private Stream<KnownMistake<C>> surviving() {
        return mistakes.stream().filter(mistake -> !rejected.contains(mistake.name()));
    }

    List<String> survivors() {
        return surviving().map(KnownMistake::name).toList();
    }
}
