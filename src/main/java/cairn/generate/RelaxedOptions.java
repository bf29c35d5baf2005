package cairn.generate;

import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What gave way while a file was drawn, and to what. */
public final class RelaxedOptions {
    private static final int CAUSES_NAMED = 2;

    /** For each variable, how many of its values are not what the steering asks for, and how many it has. */
    private final Map<Variable, Long> strays = new LinkedHashMap<>();

    private final Map<Variable, Long> values = new HashMap<>();
    /** The sizes of the first case that stayed below nine tenths of their aims. */
    private final Map<Variable, Long> lowered = new LinkedHashMap<>();

    private Map<Variable, Long> aims = Map.of();
    /** The first few rules that were broken, by their words. */
    private final Map<String, BrokenRuleException> causes = new LinkedHashMap<>();

    private String sizeCause = "";
    private boolean fallsShort;
    private long wasted;

    public static String rule(BrokenRuleException broken) {
        return TooLarge.CAP.equals(broken.getMessage()) ? TooLarge.CAP : "the rule \"" + broken.getMessage() + "\"";
    }

    void noteCause(BrokenRuleException broken) {
        if (causes.size() <= CAUSES_NAMED) {
            causes.putIfAbsent(String.valueOf(broken.getMessage()), broken);
        }
    }

    /** Which of several rules has moved a value is not known. */
    private String cause() {
        return causes.isEmpty()
                ? "the limits"
                : causes.size() > CAUSES_NAMED
                        ? "the rules"
                        : causes.values().stream().map(RelaxedOptions::rule).collect(Collectors.joining(" or "));
    }

    void noteValues(CaseValues tape, BitSet stray, Set<Variable> hinted) {
        Map<Variable, long[]> counts = new LinkedHashMap<>();
        for (int at = 0; at < tape.size(); at++) {
            long[] count = counts.computeIfAbsent(tape.variable(at), first -> new long[2]);
            count[stray.get(at) ? 1 : 0]++;
        }
        counts.forEach((variable, count) -> {
            values.merge(variable, count[0] + count[1], Long::sum);
            long moved = count[1] + (hinted.contains(variable) ? count[0] : 0);
            if (moved > 0) {
                strays.merge(variable, moved, Long::sum);
            }
        });
    }

    /** {@code byValues} says that larger cases exist as far as cairn knows, and that chance did not find their values. */
    void noteSizes(Map<Variable, Long> aimed, Map<Variable, Long> drawn, String phrase, boolean byValues) {
        aims = aimed;
        sizeCause = phrase;
        aimed.forEach((size, aim) -> {
            long reached = drawn.getOrDefault(size, aim);
            if (reached < aim - aim / 10 - 2) {
                lowered.put(size, reached);
                fallsShort |= byValues && reached < aim / 2;
            }
        });
    }

    /** Whether a rule on the values has kept a size below half of its aim. */
    public boolean fallsShort() {
        return fallsShort;
    }

    /** The same, or whether a size itself had to be low for a rule to be met. */
    boolean isFarFromLargest() {
        return fallsShort
                || (sizeCause.isEmpty()
                        && lowered.entrySet().stream()
                                .anyMatch(size -> size.getValue() < aims.getOrDefault(size.getKey(), 0L) / 2));
    }

    void noteWaste(long thrownAway) {
        wasted = Math.max(0, thrownAway);
    }

    /** How many values and letters were drawn and thrown away. */
    public long wasted() {
        return wasted;
    }

    /** The sizes that it aimed at. */
    public Map<Variable, Long> aims() {
        return aims;
    }

    /** What kept the sizes down, as in {@code the rule "a is sorted"}, or nothing. */
    public String sizeCause() {
        return sizeCause;
    }

    /** The share of a variable's values that gave way. */
    double strayShare(Variable variable) {
        return (double) strays.getOrDefault(variable, 0L) / (double) values.getOrDefault(variable, 1L);
    }

    /** What gave way among these variables and the sizes, a clause each, as in "n is only 203, because of the rule ...". */
    public List<String> clauses(Set<Variable> claimed) {
        List<String> clauses = new ArrayList<>();
        if (!lowered.isEmpty()) {
            clauses.add(lowered.entrySet().stream()
                            .map(size -> (Slot.hasLetters(size.getKey()) ? "|" + size.getKey() + "|" : size.getKey())
                                    + " is only " + Phrases.grouped(size.getValue()))
                            .collect(Collectors.joining(" and "))
                    + ", because of " + (sizeCause.isEmpty() ? cause() : sizeCause));
        } else if (sizeCause.equals(TooLarge.CAP)) {
            clauses.add("the sizes are limited by " + sizeCause);
        }
        List<String> moved = strays.keySet().stream()
                .filter(claimed::contains)
                .map(variable -> strayShare(variable) == 1
                        ? variable.name()
                        : (strayShare(variable) < 0.01 ? "a few values" : Math.round(100 * strayShare(variable)) + "%")
                                + " of " + variable)
                .toList();
        if (!moved.isEmpty()) {
            clauses.add(String.join(" and ", moved) + " gave way to " + cause());
        }
        return clauses;
    }
}
