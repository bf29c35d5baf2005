package cairn.suite;

import cairn.api.Checker;
import cairn.io.JuryException;
import cairn.judge.CaseChecker;
import cairn.judge.MistakeRunner;
import cairn.judge.SolvedTest;
import cairn.judge.StoredAnswers;
import cairn.plugin.KnownMistake;
import cairn.plugin.PosedProblem;
import cairn.store.BuiltTest;
import cairn.text.CaseReader;
import cairn.text.CaseWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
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

    /** Throws {@link JuryException} if the checker or the oracle disagrees with the model. */
    BuiltTest.Tally run(SolvedTest test) {
        return posed.read(test.inputFile(), in -> {
            MistakeRunner<C> runner = new MistakeRunner<>(posed, surviving().toList());
            Map<String, Integer> outcomes = new TreeMap<>();
            int byOracle = 0;
            CaseReader<C> reader = posed.reader(in);
            try (StoredAnswers<C> stored = new StoredAnswers<>(test)) {
                for (C c = reader.next(); c != null; c = reader.next()) {
                    int number = reader.caseNumber();
                    String answer = stored.answer(number, c);
                    byOracle += confirm(test.name(), number, c, answer) ? 1 : 0;
                    runner.run(number, c, answer);
                    posed.problem().outcome(c).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
                }
            }
            rejected.addAll(runner.rejected().keySet());
            return new BuiltTest.Tally(reader.caseNumber(), byOracle, outcomes);
        });
    }

    /** Returns whether the oracle had an answer. */
    private boolean confirm(String test, int number, C c, String answer) {
        Checker<C> checker = posed.parts().checker();
        Optional<String> oracle = posed.problem().oracle(number, c);
        Optional<String> fault = Optional.empty();
        if (!answer.isEmpty() && !answer.endsWith("\n")) {
            fault = Optional.of("the reference's answer lacks its final line end");
        } else if (!checker.acceptsOnlyTheReference()) {
            fault = CaseChecker.faultIn(answer, posed.parts(), c, answer)
                    .map(why -> "the checker rejects the reference's answer: " + why);
        }
        if (fault.isEmpty() && oracle.isPresent() && !oracle.get().equals(answer)) {
            fault = CaseChecker.faultIn(oracle.get(), posed.parts(), c, answer)
                    .map(why -> "the oracle disagrees with the reference: " + why);
        }
        if (fault.isPresent()) {
            String input =
                    String.join(" / ", CaseWriter.preview(out -> posed.format().write(c, out)));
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
