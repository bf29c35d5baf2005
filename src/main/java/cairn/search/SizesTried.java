package cairn.search;

import cairn.api.Format;
import cairn.api.Variable;
import cairn.io.DataFile;
import cairn.io.Words;
import cairn.plugin.PosedProblem;
import cairn.text.CaseReader;
import cairn.text.CaseWriter;
import cairn.text.Observed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How much a search has tried, so that "no failure found" can say what it is worth. */
final class SizesTried<C> {
    private final PosedProblem<C> posed;
    private final Map<Variable, Long> greatest = new HashMap<>();
    private long files;
    private long cases;

    SizesTried(PosedProblem<C> posed) {
        this.posed = posed;
    }

    void add(List<C> file) {
        files++;
        cases += file.size();
        greatest.merge(Variable.T, (long) file.size(), Math::max);
        Format<C> observed =
                new Observed<>(posed.format(), (variable, value, atMost) -> greatest.merge(variable, value, Math::max));
        posed.read(
                DataFile.of("a drawn input", CaseWriter.file(posed.format(), file)),
                in -> new CaseReader<>(in, observed, posed.limits()).finish());
    }

    long files() {
        return files;
    }

    long cases() {
        return cases;
    }

    /** Each variable that has stayed below half of its limit, as in "N above 10 (its limit is 200,000)". */
    List<String> unreached() {
        List<String> unreached = new ArrayList<>();
        for (Variable variable : posed.limits().variables()) {
            long limit = posed.limits().of(variable).max();
            Long reached = greatest.get(variable);
            if (reached != null && limit > 0 && reached < limit / 2) {
                unreached.add(
                        variable + " above " + Words.grouped(reached) + " (its limit is " + Words.bound(limit) + ")");
            }
        }
        return unreached;
    }
}
