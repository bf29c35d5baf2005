package cairn.generate;

import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A report on one generated file: which options had to be relaxed, because of which rules, and at what cost. */
public final class RelaxedOptions {
    private static final int CAUSES_NAMED = 2;

    /** The values and characters drawn for the file, including discarded ones. */
    long work;
    /** The values and characters of the cases that were kept. */
    long kept;
    /** True if a size is below half of its target, because of a rule on the values or a bound on the size itself. */
    boolean farFromLargest;

    /** For each variable, a 1 for every value that departs from the options, and a 0 for every other. */
    private final Map<Variable, IntSummaryStatistics> departures = new LinkedHashMap<>();
    /** A phrase such as "n is only 203" for each size of the first case that stayed below nine tenths of its target. */
    private final List<String> lowered = new ArrayList<>();

    private final Map<String, Long> targetSizes = new LinkedHashMap<>();
    /** The first few rules that were broken, by their text. */
    private final Map<String, BrokenRuleException> causes = new LinkedHashMap<>();

    private @Nullable BrokenRuleException sizeCause;
    private boolean isUndersized;

    /** Names a broken rule in a message, as in {@code the rule "a is sorted"}. */
    public static String describe(BrokenRuleException broken) {
        return broken == TooLargeException.AS_RULE ? TooLargeException.CAP : "the rule \"" + broken.getMessage() + "\"";
    }

    void noteCause(BrokenRuleException broken) {
        if (causes.size() <= CAUSES_NAMED) {
            causes.putIfAbsent(String.valueOf(broken.getMessage()), broken);
        }
    }

    /** Names the rules that may have changed values. Which one changed a given value is not known. */
    private String cause() {
        String named = causes.values().stream().map(RelaxedOptions::describe).collect(Collectors.joining(" or "));
        return causes.isEmpty() ? "the limits" : causes.size() > CAUSES_NAMED ? "the rules" : named;
    }

    void noteValues(CaseValues values, BitSet relaxedAt, Set<Variable> hinted) {
        for (int at = 0; at < values.size(); at++) {
            Variable variable = values.variable(at);
            boolean departs = relaxedAt.get(at) || (!hinted.isEmpty() && hinted.contains(variable));
            departures
                    .computeIfAbsent(variable, first -> new IntSummaryStatistics())
                    .accept(departs ? 1 : 0);
        }
    }

    /** Records the sizes reached. {@code byValues} means that larger cases may exist, but no values were found for them. */
    void noteSizes(
            Map<Variable, Long> planned, SizeGenerator sizes, @Nullable BrokenRuleException cause, boolean byValues) {

        sizeCause = cause;
        planned.forEach((size, target) -> {
            targetSizes.put(size.name(), target);
            long reached = sizes.drawn.getOrDefault(size, target);
            if (reached < target - target / 10 - 2) {
                lowered.add((Slot.isText(size) ? "|" + size + "|" : size) + " is only " + Phrases.grouped(reached));
                isUndersized |= byValues && reached < target / 2;
                farFromLargest |= (byValues || cause == null) && reached < target / 2;
            }
        });
    }

    /** True if a rule on the values kept a size below half of its target. */
    public boolean isUndersized() {
        return isUndersized;
    }

    /** How many values and characters were drawn and discarded. */
    public long wasted() {
        return Math.max(0, work - kept);
    }

    /** The target of each size in the first case, by name. */
    public Map<String, Long> targetSizes() {
        return targetSizes;
    }

    /** The product of the target sizes, each plus one. */
    public double targetVolume() {
        return targetSizes.values().stream().mapToDouble(size -> size + 1.0).reduce(1, (a, b) -> a * b);
    }

    /** What kept the sizes down, as in {@code the rule "a is sorted"}, or an empty string. */
    public String sizeCause() {
        return sizeCause == null ? "" : describe(sizeCause);
    }

    /** The share of a variable's values that depart from the options. */
    double relaxedShare(Variable variable) {
        return departures.containsKey(variable) ? departures.get(variable).getAverage() : 0;
    }

    /** The explanations as a suffix to a test's purpose, starting with ", but". Empty if nothing was relaxed. */
    public String caveat(Set<Variable> claimed) {
        List<String> clauses = explanations(claimed);
        return clauses.isEmpty() ? "" : ", but " + String.join(", and ", clauses);
    }

    /** Explains what was relaxed among the sizes and these variables, as in "n is only 203, because of the rule ...". */
    public List<String> explanations(Set<Variable> claimed) {
        List<String> clauses = new ArrayList<>();
        if (!lowered.isEmpty()) {
            clauses.add(String.join(" and ", lowered) + ", because of " + (sizeCause == null ? cause() : sizeCause()));
        } else if (sizeCause == TooLargeException.AS_RULE) {
            clauses.add("the sizes are limited by " + TooLargeException.CAP);
        }
        List<String> moved = new ArrayList<>();
        for (Variable variable : departures.keySet()) {
            double share = claimed.contains(variable) ? relaxedShare(variable) : 0;
            if (share > 0) {
                String part = share < 0.01 ? "a few values" : Math.round(100 * share) + "%";
                moved.add(share == 1 ? variable.name() : part + " of " + variable);
            }
        }
        if (!moved.isEmpty()) {
            clauses.add(String.join(" and ", moved) + " had to change because of " + cause());
        }
        return clauses;
    }
}
