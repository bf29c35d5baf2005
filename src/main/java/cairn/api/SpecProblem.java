package cairn.api;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A {@link Spec} as the problem and format that it is short for. cairn keeps a case's values itself, so a case is the spec. */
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

    void allow(int timeMillis, int memoryMib) {
        limits = limits.withResources(timeMillis, memoryMib);
    }

    Variable frame(Framing how, String closing, int max) {
        if (framing != Framing.ONE_CASE) {
            throw new IllegalArgumentException("the cases are declared twice");
        }
        framing = how;
        closingLine = closing.strip();
        limits = limits.with(Variable.T, 1, max);
        return Variable.T;
    }

    Variable declare(Variable plain, Variable min, Variable max) {
        if (isTaken(plain.name())) {
            throw new IllegalArgumentException("two variables are named " + plain);
        }
        Variable variable = plain.declaredAt(callersLine());
        try {
            limits = limits.with(variable, min, max);
            limits.of(variable);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("impossible limits for " + variable + ": " + e.getMessage(), e);
        }
        return variable;
    }

    /** Places past the eighteenth digit are read and kept, but the range does without them. */
    Variable declareReal(String name, BigDecimal min, BigDecimal max, int decimals) {
        int scale = Math.min(
                decimals,
                18 - min.abs().max(max.abs()).toBigInteger().toString().length());
        if (scale < 0 || decimals > 100) {
            throw new IllegalArgumentException("a real has up to 18 digits before its point, and 0 to 100 after it");
        }
        return declare(
                Variable.of(name, new Kind.Real(decimals, scale)),
                Variable.constant(min.movePointRight(scale)
                        .setScale(0, RoundingMode.CEILING)
                        .longValue()),
                Variable.constant(max.movePointRight(scale)
                        .setScale(0, RoundingMode.FLOOR)
                        .longValue()));
    }

    Variable declareGraph(Variable vertices, Variable edges, Trait[] traits, Trait... implied) {
        Set<Trait> all = EnumSet.noneOf(Trait.class);
        Collections.addAll(all, traits);
        Collections.addAll(all, implied);
        Kind.Graph graph = new Kind.Graph(vertices, edges, Collections.unmodifiableSet(all));
        return declare(
                Variable.of(freeName("vertex"), graph),
                Variable.constant(graph.first()),
                graph.first() == 0 ? vertices.minus(1) : vertices);
    }

    Variable declareTotal(long max, List<Variable> factors) {
        long least = 1;
        for (Variable factor : factors) {
            if (!limits.variables().contains(factor)
                    || factor.kind() instanceof Kind.Real
                    || limits.of(factor).min() < 0) {
                throw new IllegalArgumentException(
                        "a total adds up declared integers or lengths that are never negative, unlike " + factor);
            }
            least *= limits.of(factor).min();
        }
        return declare(
                Variable.of(freeName("total"), new Kind.Total(factors)),
                Variable.constant(least),
                Variable.constant(max));
    }

    private String freeName(String base) {
        String name = base;
        for (int number = 2; isTaken(name); number++) {
            name = base + number;
        }
        return name;
    }

    private boolean isTaken(String name) {
        return limits.variables().stream().anyMatch(other -> other.name().equals(name));
    }

    private static String callersLine() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!frame.getClassName().startsWith(Spec.class.getName())) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "the spec";
    }

    /** A dash stands for a range between two letters in order, and otherwise for itself. */
    static Kind.Word word(String alphabet) {
        Set<Character> letters = new LinkedHashSet<>();
        for (int i = 0; i < alphabet.length(); i++) {
            char from = alphabet.charAt(i);
            char to = from;
            if (i + 2 < alphabet.length() && alphabet.charAt(i + 1) == '-' && isRange(from, alphabet.charAt(i + 2))) {
                i += 2;
                to = alphabet.charAt(i);
            }
            IntStream.rangeClosed(from, to).forEach(letter -> letters.add((char) letter));
        }
        return new Kind.Word(letters.stream().map(String::valueOf).collect(Collectors.joining()));
    }

    /** So that {@code "+-*"} and {@code ".-|"} are three letters each. */
    private static boolean isRange(char from, char to) {
        return from < to
                && (Character.isLetterOrDigit(from)
                        ? Character.getType(from) == Character.getType(to)
                        : (from <= '!' && to == '~'));
    }

    static int first(Trait[] traits) {
        return List.of(traits).contains(Trait.FROM_ZERO) ? 0 : 1;
    }

    static void allow(String what, Trait[] traits, Trait... allowed) {
        for (Trait trait : traits) {
            if (!List.of(allowed).contains(trait)) {
                throw new IllegalArgumentException(what + " cannot be " + trait + ", only " + List.of(allowed));
            }
        }
    }
}
