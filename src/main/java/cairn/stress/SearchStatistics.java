package cairn.stress;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.input.CaseValues;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How much a search has tried, so that "no failure found" can say what it is worth. */
final class SearchStatistics {
    private final Limits limits;
    private final Map<Variable, Long> greatest = new HashMap<>();
    private final Map<CandidateInput.Way, Long> ways = new EnumMap<>(CandidateInput.Way.class);
    private final long startNanos = System.nanoTime();
    private long casesOfDomain;

    /** How many valid cases there are, or 0 if they are too many to count. */
    long domain;

    long climbTries;
    long files;
    long cases;
    StressReport.@Nullable Slowest slowest;

    SearchStatistics(Limits limits) {
        this.limits = limits;
    }

    void add(CandidateInput probe, List<CaseValues> file, long cpuMillis) {
        files++;
        cases += file.size();
        ways.merge(probe.way(), 1L, Long::sum);
        casesOfDomain += probe.way() == CandidateInput.Way.WHOLE_DOMAIN
                ? file.stream().distinct().count()
                : 0;
        greatest.merge(Variable.T, (long) file.size(), Math::max);
        for (CaseValues tape : file) {
            for (int at = 0; at < tape.size(); at++) {
                if (tape.number(at) >= greatest.getOrDefault(tape.variable(at), Long.MIN_VALUE)) {
                    greatest.put(tape.variable(at), tape.number(at));
                }
            }
        }
        if (!probe.name().isEmpty() && (slowest == null || cpuMillis > slowest.cpuMillis())) {
            slowest = new StressReport.Slowest(probe.name(), cpuMillis);
        }
    }

    /** As in "1,200 inputs a second". */
    String pace() {
        return Phrases.count(files * 1_000_000_000 / (System.nanoTime() - startNanos + 1), "input") + " a second";
    }

    private boolean hasTriedEveryCase() {
        return domain > 0 && casesOfDomain == domain;
    }

    /** Whether every valid file has been tried. */
    boolean isProof() {
        return hasTriedEveryCase() && limits.of(Variable.T).max() == 1;
    }

    /** What the files were, a line for each kind. */
    List<String> tried() {
        if (isProof()) {
            return List.of("every valid input: there " + (domain == 1 ? "is " : "are ") + Phrases.grouped(domain));
        }
        List<String> lines = new ArrayList<>();
        ways.forEach((way, count) -> lines.add(
                way == CandidateInput.Way.WHOLE_DOMAIN && hasTriedEveryCase()
                        ? "each of the " + Phrases.count(domain, "valid case") + ", though not in every order"
                        : Phrases.count(count, "file") + " " + way.words));
        if (climbTries > 0) {
            lines.add(Phrases.count(climbTries, "shape") + " at a small size, for the one that makes it work hardest");
        }
        return lines;
    }

    /** Each variable that has stayed below half of its limit, as in "N above 10 (its limit is 200,000)". */
    List<String> unreached() {
        List<String> unreached = new ArrayList<>();
        for (Variable variable : limits.variables()) {
            long limit = limits.of(variable).max();
            Long reached = greatest.get(variable);
            if (reached != null
                    && !(variable.kind() instanceof Kind.Real
                            || variable.kind() instanceof Kind.Graph
                            || variable.kind() instanceof Kind.Grid)
                    && limit > 0
                    && reached < limit / 2) {
                unreached.add(variable + " above " + Phrases.grouped(reached) + " (its limit is " + Phrases.bound(limit)
                        + ")");
            }
        }
        return unreached;
    }
}
