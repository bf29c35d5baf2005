package cairn.stress;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.input.CaseValues;
import cairn.stress.CandidateInput.Origin;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts what a stress test has tried, so that a report of "no failure found" can say how much that proves. */
final class SearchStatistics {
    private final Limits limits;
    private final Map<Variable, Long> maxima = new HashMap<>();
    private final Map<Origin, Long> filesByOrigin = new EnumMap<>(Origin.class);
    private final long startNanos = System.nanoTime();
    private long validCases;
    private long enumeratedCases;
    private long tuningRuns;
    private long cases;
    private StressReport.@Nullable Slowest slowest;

    SearchStatistics(Limits limits) {
        this.limits = limits;
    }

    /** Records how many valid cases there are; 0 stands for too many to enumerate. */
    void setValidCases(long count) {
        validCases = count;
    }

    void addTuningRuns(long count) {
        tuningRuns += count;
    }

    void add(CandidateInput input, List<CaseValues> file, long cpuMillis) {
        cases += file.size();
        filesByOrigin.merge(input.origin(), 1L, Long::sum);
        enumeratedCases += input.origin() == Origin.ENUMERATED ? new HashSet<>(file).size() : 0;
        maxima.merge(Variable.T, (long) file.size(), Math::max);
        for (CaseValues values : file) {
            for (int at = 0; at < values.size(); at++) {
                if (values.number(at) >= maxima.getOrDefault(values.variable(at), Long.MIN_VALUE)) {
                    maxima.put(values.variable(at), values.number(at));
                }
            }
        }
        if (!input.name().isEmpty() && (slowest == null || cpuMillis > slowest.cpuMillis())) {
            slowest = new StressReport.Slowest(input.name(), cpuMillis);
        }
    }

    long files() {
        return filesByOrigin.values().stream().mapToLong(Long::longValue).sum();
    }

    /** The rate so far, as in "1,200 inputs a second". */
    String rate() {
        return Phrases.count(files() * 1_000_000_000 / (System.nanoTime() - startNanos + 1), "input") + " a second";
    }

    private boolean hasTriedEveryCase() {
        return validCases > 0 && enumeratedCases == validCases;
    }

    boolean hasTriedEveryInput() {
        return hasTriedEveryCase() && limits.of(Variable.T).max() == 1;
    }

    long cases() {
        return cases;
    }

    StressReport.@Nullable Slowest slowest() {
        return slowest;
    }

    /** Describes the inputs that were tried, with a line for each origin. */
    List<String> tried() {
        if (hasTriedEveryInput()) {
            return List.of(
                    "every valid input: there " + (validCases == 1 ? "is " : "are ") + Phrases.grouped(validCases));
        }
        List<String> lines = new ArrayList<>();
        filesByOrigin.forEach((origin, count) -> lines.add(
                origin == Origin.ENUMERATED && hasTriedEveryCase()
                        ? "each of the " + Phrases.count(validCases, "valid case") + ", though not in every order"
                        : Phrases.count(count, "file") + " " + origin.description));
        if (tuningRuns > 0) {
            lines.add(Phrases.count(tuningRuns, "shape") + " at a small size, in search of the slowest");
        }
        return lines;
    }

    /** Describes each variable that has stayed below half of its limit, as in "N above 10 (its limit is 200,000)". */
    List<String> unreached() {
        List<String> lines = new ArrayList<>();
        for (Variable variable : limits.variables()) {
            Kind kind = variable.kind();
            boolean isSize = !(kind instanceof Kind.Real || kind instanceof Kind.Graph || kind instanceof Kind.Grid);
            long limit = limits.of(variable).max();
            long reached = maxima.getOrDefault(variable, limit);
            if (isSize && limit > 0 && reached < limit / 2 && !hasTriedEveryInput()) {
                lines.add(variable + " above " + Phrases.grouped(reached) + " (its limit is " + Phrases.bound(limit)
                        + ")");
            }
        }
        return lines;
    }
}
