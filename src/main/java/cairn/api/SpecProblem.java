package cairn.api;

import cairn.support.pattern.Alphabet;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Adapts a {@link Spec} to a problem and format. cairn records the values itself, so the spec serves as the case. */
final class SpecProblem implements Problem<Spec>, Format<Spec> {
    private final Spec spec;
    private Limits limits = Limits.profile("official", 1000, 256);
    private Framing framing = Framing.ONE_CASE;
    private String closingLine = "";

    SpecProblem(Spec spec) {
        this.spec = spec;
    }

    @Override
    public String id() {
        return spec.id();
    }

    @Override
    public List<Limits> profiles() {
        return List.of(limits);
    }

    @Override
    public Framing framing() {
        return framing;
    }

    @Override
    public String closingLine() {
        return closingLine;
    }

    @Override
    public Spec read(Input in) {
        spec.input(in);
        return spec;
    }

    @Override
    public void write(Spec c, Output out) {
        throw new UnsupportedOperationException("cairn writes a spec's cases from their values");
    }

    void setResources(int timeMillis, int memoryMib) {
        limits = limits.withResources(timeMillis, memoryMib);
    }

    Variable declareCases(Framing how, String closing, int max) {
        if (framing != Framing.ONE_CASE) {
            throw new IllegalArgumentException("the cases are declared twice");
        }
        requireFree(Variable.T.name());
        if (max < 1) {
            throw new IllegalArgumentException("a file has at least 1 case, so there cannot be at most " + max);
        }
        if (!closing.matches("[ -~]{0,100}")) {
            throw new IllegalArgumentException("a closing line is one short line of printable ASCII, without its end");
        }
        framing = how;
        closingLine = closing.strip().replaceAll(" +", " ");
        limits = limits.with(Variable.T, 1, max);
        return Variable.T;
    }

    Variable declare(Variable plain, Variable min, Variable max) {
        requireFree(plain.name());
        Variable variable = plain.declaredAt(callersLine());
        try {
            limits = limits.with(variable, min, max);
            limits.of(variable);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("impossible limits for " + variable + ": " + e.getMessage(), e);
        }
        return variable;
    }

    Variable declare(String name, Kind kind, long min, long max) {
        return declare(Variable.of(name, kind), Variable.constant(min), Variable.constant(max));
    }

    /** Digits past the eighteenth are read and kept, but the range ignores them. */
    Variable declareReal(String name, BigDecimal min, BigDecimal max, int decimals) {
        int wholeDigits = min.abs().max(max.abs()).toBigInteger().toString().length();
        int scale = Math.min(decimals, 18 - wholeDigits);
        if (scale < 0 || decimals > 100) {
            throw new IllegalArgumentException("a real has up to 18 digits before its point, and 0 to 100 after it");
        }
        long least = min.setScale(scale, RoundingMode.CEILING).unscaledValue().longValue();
        long most = max.setScale(scale, RoundingMode.FLOOR).unscaledValue().longValue();
        if (least > most) {
            throw new IllegalArgumentException("impossible limits for " + name + ": the range " + min + ".." + max
                    + " is empty, with " + decimals + " decimal places");
        }
        return declare(name, new Kind.Real(decimals, scale), least, most);
    }

    Variable declareGraph(Variable vertices, Variable edges, Trait[] traits, Trait... implied) {
        Set<Trait> all = EnumSet.noneOf(Trait.class);
        Collections.addAll(all, traits);
        Collections.addAll(all, implied);
        Kind.Graph graph = new Kind.Graph(vertices, edges, Collections.unmodifiableSet(all));
        Variable last = graph.first() == 0 ? vertices.minus(1) : vertices;
        return declare(Variable.of(freeName("vertex"), graph), Variable.constant(graph.first()), last);
    }

    Variable declareTotal(long max, List<Variable> factors) {
        long least = 1;
        for (Variable factor : factors) {
            if (!limits.variables().contains(factor)
                    || factor.kind() instanceof Kind.Real
                    || limits.of(factor).min() < 0) {
                throw new IllegalArgumentException(
                        "a total adds up declared integers or lengths that are never negative, but got " + factor);
            }
            least *= limits.of(factor).min();
        }
        return declare(freeName("total"), new Kind.Total(factors), least, max);
    }

    private String freeName(String base) {
        String name = base;
        for (int number = 2; isTaken(name); number++) {
            name = base + number;
        }
        return name;
    }

    private void requireFree(String name) {
        if (isTaken(name)) {
            throw new IllegalArgumentException("two variables are named " + name);
        }
    }

    private boolean isTaken(String name) {
        return limits.variables().stream().anyMatch(other -> other.name().equals(name));
    }

    private static String callersLine() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!List.of(Spec.class.getName(), SpecProblem.class.getName()).contains(frame.getClassName())) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "the spec";
    }

    Variable declareGrid(String name, String alphabet, Variable height, Variable width, String once) {
        if (once.chars().distinct().count() < once.length()) {
            throw new IllegalArgumentException("a letter occurs twice in \"" + once + "\", and so cannot occur once");
        }
        StringBuilder cells = new StringBuilder();
        word(alphabet).letters().chars().filter(cell -> once.indexOf(cell) < 0).forEach(cells::appendCodePoint);
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("a grid needs a letter that may occur more than once");
        }
        return declare(
                Variable.of(name, new Kind.Grid(new Kind.Word(cells + once), once, height, width)), width, width);
    }

    static Kind.Word word(String alphabet) {
        return new Kind.Word(Alphabet.expand(alphabet));
    }

    static int firstIndex(Trait[] traits) {
        return List.of(traits).contains(Trait.FROM_ZERO) ? 0 : 1;
    }

    static void requireAllowed(String what, Trait[] traits, Trait... allowed) {
        for (Trait trait : traits) {
            if (!List.of(allowed).contains(trait)) {
                throw new IllegalArgumentException(what + " cannot be " + trait + ", only " + List.of(allowed));
            }
        }
    }
}
