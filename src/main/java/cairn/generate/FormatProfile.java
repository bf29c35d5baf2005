package cairn.generate;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.input.CaseValues;
import cairn.input.FormatRules;
import cairn.input.Formula;
import cairn.input.Run;
import cairn.input.Slot;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What drawing has shown of a format, which its limits alone do not tell. */
public final class FormatProfile {
    /** The variables that say how many there are of something. */
    final Set<Variable> sizes = new HashSet<>();
    /** Those of them that are known to say how much is read. */
    final Set<Variable> lengths = new HashSet<>();
    /** The variables that are read for each item of something. */
    final Set<Variable> repeated = new HashSet<>();
    /** For what looks like the x of a point, its y. */
    final Map<Variable, Variable> pairs = new LinkedHashMap<>();

    /** The variables that stand beside the vertices of an edge. */
    final Set<Variable> onEdges = new HashSet<>();

    final Set<Variable> read = new HashSet<>();
    final MovingBounds moving = new MovingBounds();
    public final FormatRules promises = new FormatRules();

    private final Limits limits;
    /** The kinds of line, each as the names of its variables, and those of the line being read. */
    private final Set<String> lines = new LinkedHashSet<>();

    private final Set<String> line = new LinkedHashSet<>();
    private @Nullable Slot last;

    public FormatProfile(Limits limits) {
        this.limits = limits;
        for (Variable variable : limits.variables()) {
            if (variable.items().isPresent()) {
                sizes.add(variable);
            }
            if (variable.items().isPresent() && variable.declaration().isEmpty()) {
                lengths.add(variable);
            }
            if (variable.countedBy().isPresent()) {
                repeated.add(variable);
            }
            if (Slot.hasLetters(variable)) {
                limits.floor(variable).ifPresent(this::addLength);
            }
            if (variable.kind() instanceof Kind.Graph graph) {
                addLength(graph.vertices());
            }
        }
    }

    void addLength(Variable count) {
        sizes.addAll(Formula.operands(count));
        lengths.addAll(Formula.operands(count));
    }

    /** Hears that a value is about to be read. */
    void heard(Slot slot, @Nullable Run run) {
        read.add(slot.variable);
        line.add(slot.variable.name());
        if (run != null) {
            repeated.add(slot.variable);
        }
        if (run != null && run.of == Run.Of.EDGES && !slot.equals(run.slot)) {
            onEdges.add(slot.variable);
        }
        if (run != null
                && last != null
                && (run.of == Run.Of.POINTS
                        ? slot.equals(run.second)
                        : run.of == Run.Of.ITEMS && looksLikeAPoint(last, slot))) {
            pairs.putIfAbsent(last.variable, slot.variable);
        }
        last = run == null ? null : slot;
    }

    void heardLineEnd() {
        last = null;
        lines.add(String.join(", ", line));
        line.clear();
    }

    void startCase() {
        last = null;
        line.clear();
    }

    /** The few lines of a {@code draw} for this format, with the names of the variables where their values go. */
    public String drawSkeleton() {
        return lines.stream()
                .filter(names -> !names.isEmpty())
                .limit(5)
                .map(names -> "out.line(" + names + "); ")
                .collect(Collectors.joining("", "draw((dice, size, out) -> { ...; ", "});"));
    }

    private boolean looksLikeAPoint(Slot x, Slot y) {
        boolean named = (x.variable.name() + " " + y.variable.name()).matches("(?i)x.* y.*");
        return !x.equals(y)
                && (named || x.range.equals(y.range))
                && !pairs.containsValue(x.variable)
                && Stream.of(x.variable, y.variable)
                        .allMatch(each -> isValue(each)
                                && limits.floor(each).isEmpty()
                                && limits.ceiling(each).isEmpty());
    }

    /** Learns from a whole case that did not come from dice. */
    void heard(CaseValues tape) {
        IntStream.range(0, tape.size()).forEach(at -> read.add(tape.variable(at)));
        for (CaseValues.Span span : tape.spans()) {
            addLength(span.run.count);
            IntStream.range(span.start(0), span.start(span.run.length)).forEach(at -> repeated.add(tape.variable(at)));
        }
    }

    public boolean isRead(Variable variable) {
        return read.contains(variable);
    }

    /** Whether it is a count, or a word whose length nothing else gives. */
    public boolean isSize(Variable variable) {
        return sizes.contains(variable)
                || (Slot.hasLetters(variable)
                        && limits.floor(variable).isEmpty()
                        && !(variable.kind() instanceof Kind.Grid));
    }

    /** Whether it is a plain number that decides nothing about how much is read. */
    public boolean isValue(Variable variable) {
        return !sizes.contains(variable)
                && (variable.kind() instanceof Kind.Integral || variable.kind() instanceof Kind.Real);
    }

    public boolean isRepeated(Variable variable) {
        return repeated.contains(variable);
    }

    /** Whether its bounds are the same for all the items of a run. */
    boolean hasSteadyBounds(Variable variable) {
        return !moving.moves(variable)
                && Stream.concat(limits.floor(variable).stream(), limits.ceiling(variable).stream())
                        .flatMap(bound -> Formula.operands(bound).stream())
                        .noneMatch(repeated::contains);
    }
}
