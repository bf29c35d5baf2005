package cairn.stress.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.Verdict;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.util.List;

/**
 * What became of a source's mutants. {@code audit --json} prints it as it is, so programs rely on the names of the components.
 *
 * @param noDifferenceFound those that pass every test, and every drawn input that they were given
 * @param unfinished those that the budget left undecided
 * @param inputsSearched how many drawn inputs each mutant with no difference has had, at least
 * @param survivors those that pass every test and have a witness
 * @param lines the source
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
        String rest = "; " + Phrases.percent(total - unfinished, Math.max(1, total))
                + " covered, and a larger --budget gets to the other " + unfinished;
        return Phrases.count(total, "mutant") + " of " + Escaper.text(source) + ": " + killed + " killed, "
                + survivors.size() + " with a counterexample, " + noDifferenceFound + " with no difference found"
                + (inputsSearched == 0 ? "" : " on " + Phrases.count(inputsSearched, "drawn input"))
                + (notCompiled == 0 ? "" : ", " + notCompiled + " not compiled")
                + (unfinished == 0 ? "" : rest);
    }
}
