package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.Verdict;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.util.List;

/**
 * The result of mutation testing. {@code audit --json} prints it as it is, so programs rely on the components' names.
 *
 * @param noDifferenceFound the mutants that pass every test, and every generated input that they were given
 * @param unfinished the mutants that were undecided when the budget ran out
 * @param inputsSearched the least number of generated inputs that a mutant with no difference was given
 * @param survivors the mutants that pass every test, but fail on a counterexample
 * @param lines the lines of the source
 */
public record MutationReport(
        String source,
        int total,
        int notCompiled,
        int killed,
        int noDifferenceFound,
        int unfinished,
        int inputsSearched,
        List<Survivor> survivors,
        List<String> lines) {
    /** A line before and after its mutation. {@code witness} is a valid input on which the mutant gets this verdict. */
    public record Survivor(int line, String was, String now, String witness, Verdict verdict, String message) {
        /** The first lines of the counterexample, for the HTML report. */
        String shown() {
            return String.join("\n", Escaper.lines(witness.getBytes(UTF_8), 20));
        }
    }

    /** True if some mutant is known to be wrong. Otherwise the mutants say nothing about the tests. */
    public boolean anyIsWrong() {
        return killed > 0 || !survivors.isEmpty();
    }

    public String summary() {
        String rest = "; " + Phrases.percent(total - unfinished, total)
                + " covered, and a larger --budget gets to the other " + unfinished;
        return Phrases.count(total, "mutant") + " of " + Escaper.text(source) + ": " + killed + " killed, "
                + survivors.size() + " with a counterexample, " + noDifferenceFound + " with no difference found"
                + (inputsSearched == 0 ? "" : " on " + Phrases.count(inputsSearched, "drawn input"))
                + (notCompiled == 0 ? "" : ", " + notCompiled + " not compiled")
                + (unfinished == 0 ? "" : rest);
    }
}
