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

/** What running a format has revealed beyond its limits: which variables are sizes, which repeat, and which rules apply. */
public final class FormatProfile {
    /** The variables that count something. */
    final Set<Variable> sizes = new HashSet<>();
    /** The sizes that are known to determine how much input is read. */
    final Set<Variable> lengths = new HashSet<>();
    /** The variables that are read inside a loop. */
    final Set<Variable> repeated = new HashSet<>();
    /** For each variable that looks like the x of a point, its y. */
    final Map<Variable, Variable> pairs = new LinkedHashMap<>();

    /** The variables that follow the endpoints of an edge, such as its weight. */
    final Set<Variable> onEdges = new HashSet<>();

    final Set<Variable> read = new HashSet<>();
    final BoundTrends trends = new BoundTrends();
    public final FormatRules rules = new FormatRules();

    private final Limits limits;
    /** The kinds of line seen, each as the names of its variables. */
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
            variable.countedBy().ifPresent(count -> repeated.add(variable));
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

    /** Records that a value with these bounds is about to be read, inside {@code run} if that is not null. */
    void recordValue(Slot slot, @Nullable Run run, long min, long max) {
        read.add(slot.variable);
        line.add(slot.variable.name());
        if (run == null) {
            last = null;
            return;
        }
        repeated.add(slot.variable);
        trends.recordBounds(slot.variable, run, min, max);
        if (run.of == Run.Of.EDGES && !slot.equals(run.slot)) {
            onEdges.add(slot.variable);
        }
        boolean isY = run.of == Run.Of.POINTS && slot.equals(run.second);
        if (last != null && (isY || (run.of == Run.Of.ITEMS && looksLikeAPoint(last, slot)))) {
            pairs.putIfAbsent(last.variable, slot.variable);
        }
        last = slot;
    }

    void recordLineEnd() {
        lines.add(String.join(", ", line));
        startLine();
    }

    void startLine() {
        last = null;
        line.clear();
    }

    /** An outline of a {@code draw} for this format, to suggest to the setter, with variable names in place of values. */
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
                && Stream.of(x.variable, y.variable).allMatch(each -> isValue(each) && !hasBoundingVariable(each));
    }

    boolean hasBoundingVariable(Variable variable) {
        return limits.floor(variable).isPresent() || limits.ceiling(variable).isPresent();
    }

    /** Records a whole case from the custom generator. */
    void recordCase(CaseValues values) {
        IntStream.range(0, values.size()).forEach(at -> read.add(values.variable(at)));
        for (CaseValues.Span span : values.spans()) {
            addLength(span.run.count);
            IntStream.range(span.start(0), span.start(span.run.length))
                    .forEach(at -> repeated.add(values.variable(at)));
        }
    }

    public boolean isRead(Variable variable) {
        return read.contains(variable);
    }

    /** Whether a variable is a count, or a word whose length no other variable gives. */
    public boolean isSize(Variable variable) {
        boolean isWord = Slot.hasLetters(variable) && !(variable.kind() instanceof Kind.Grid);
        return sizes.contains(variable) || (isWord && limits.floor(variable).isEmpty());
    }

    /** Whether a variable is a plain number that has no effect on how much is read. */
    public boolean isValue(Variable variable) {
        return !sizes.contains(variable)
                && (variable.kind() instanceof Kind.Integral || variable.kind() instanceof Kind.Real);
    }

    public boolean isRepeated(Variable variable) {
        return repeated.contains(variable);
    }

    /** Whether a variable has the same bounds in every item of a loop. */
    boolean hasFixedBounds(Variable variable) {
        return !trends.moves(variable)
                && Stream.concat(limits.floor(variable).stream(), limits.ceiling(variable).stream())
                        .flatMap(bound -> Formula.operands(bound).stream())
                        .noneMatch(repeated::contains);
    }
}
