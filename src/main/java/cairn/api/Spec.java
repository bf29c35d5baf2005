package cairn.api;

import cairn.support.pattern.Automaton;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A problem whose input is said once. Its variables are declared as fields, and {@link #input} reads them in the order of
 * the file. The model, the statement and all else are found in the folder of its source.
 *
 * <p>A bound is a constant, a variable that is read earlier, or one computed from such, as in {@code N.minus(1)}. An
 * alphabet lists its letters, with ranges such as {@code a-z}.
 */
public abstract class Spec implements Plugin {
    @SuppressWarnings("this-escape") // A subclass's fields need it, and it calls the spec only after register.
    private final SpecProblem problem = new SpecProblem(this);

    private @Nullable Registry registry;

    protected Spec() {}

    /** Reads one case. */
    protected abstract void input(Input in);

    /** The place to call {@link #limits}, {@link #tolerance}, {@link #checker}, {@link #subtask} and {@link #test}. */
    protected void setUp() {}

    /** The problem's name on the command line; by default that of the class, in lower case. */
    protected String id() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    @Override
    public final void register(Registry parts) {
        registry = parts;
        parts.format(problem, problem);
        setUp();
    }

    /** The file starts with the number of its cases. Returns {@link Variable#T}. */
    protected final Variable cases(int max) {
        return problem.declareCases(Framing.COUNTED, "", max);
    }

    /** Cases follow each other until a line such as {@code "0 0"}. */
    protected final Variable casesUntil(String closingLine, int max) {
        return problem.declareCases(Framing.ENDED_BY_ZERO, closingLine, max);
    }

    /** Cases follow each other until the end of the file. */
    protected final Variable casesUntilEnd(int max) {
        return casesUntil("", max);
    }

    /** How many there are of something. */
    protected final Variable count(String name, long min, long max) {
        return count(name, Variable.constant(min), Variable.constant(max));
    }

    protected final Variable count(String name, long min, Variable max) {
        return count(name, Variable.constant(min), max);
    }

    protected final Variable count(String name, Variable min, long max) {
        return count(name, min, Variable.constant(max));
    }

    protected final Variable count(String name, Variable min, Variable max) {
        return problem.declare(Variable.count(name, "items"), min, max);
    }

    /** An integer. */
    protected final Variable number(String name, long min, long max) {
        return number(name, Variable.constant(min), Variable.constant(max));
    }

    protected final Variable number(String name, long min, Variable max) {
        return number(name, Variable.constant(min), max);
    }

    protected final Variable number(String name, Variable min, long max) {
        return number(name, min, Variable.constant(max));
    }

    protected final Variable number(String name, Variable min, Variable max) {
        return problem.declare(Variable.number(name), min, max);
    }

    /** A position in 1..n or, with {@link Trait#FROM_ZERO}, in 0..n-1. */
    protected final Variable index(String name, Variable count, Trait... traits) {
        return index(name, Variable.constant(SpecProblem.firstIndex(traits)), count, traits);
    }

    /** A position from an earlier one on, as the r of l ≤ r ≤ n. */
    protected final Variable index(String name, Variable from, Variable count, Trait... traits) {
        SpecProblem.requireAllowed("an index", traits, Trait.FROM_ZERO);
        int first = SpecProblem.firstIndex(traits);
        return problem.declare(
                Variable.of(name, new Kind.Index(count, first)), from, first == 0 ? count.minus(1) : count);
    }

    /** A plain decimal with at most so many places. */
    protected final Variable real(String name, double min, double max, int decimals) {
        return problem.declareReal(name, BigDecimal.valueOf(min), BigDecimal.valueOf(max), decimals);
    }

    /** From {@code min} to {@code max} letters. With a space in the alphabet, this is the rest of a line of text. */
    protected final Variable word(String name, String alphabet, long min, long max) {
        return word(name, alphabet, min, Variable.constant(max));
    }

    protected final Variable word(String name, String alphabet, long min, Variable max) {
        return problem.declare(Variable.of(name, SpecProblem.word(alphabet)), Variable.constant(min), max);
    }

    /** A word whose length is given earlier. */
    protected final Variable word(String name, String alphabet, Variable length) {
        return problem.declare(Variable.of(name, SpecProblem.word(alphabet)), length, length);
    }

    /** The rest of a line: any printable ASCII, without a space at either end. */
    protected final Variable text(String name, long min, long max) {
        return word(name, " -~", min, max);
    }

    /** A natural number of {@code min} to {@code max} digits, too long for {@link #number}. */
    protected final Variable digits(String name, long min, long max) {
        return problem.declare(Variable.of(name, new Kind.Digits()), Variable.constant(min), Variable.constant(max));
    }

    /** A token that matches a regular expression, such as {@code "[A-G]#?[0-9]"}, and has at most a million letters. */
    protected final Variable pattern(String name, String expression) {
        return pattern(name, expression, 0, 1_000_000);
    }

    /** The same with {@code min} to {@code max} letters. */
    protected final Variable pattern(String name, String expression, long min, long max) {
        Automaton matches = Automaton.of(expression);
        return problem.declare(
                Variable.of(name, new Kind.Pattern(expression)),
                Variable.constant(Math.max(min, matches.shortest(0))),
                Variable.constant(matches.longest(0) == Automaton.NONE ? max : Math.min(max, matches.longest(0))));
    }

    /** One of a few words, such as the kind of a query. */
    protected final Variable tag(String name, String... words) {
        return problem.declare(
                Variable.of(name, new Kind.Tag(List.of(words))),
                Variable.constant(0),
                Variable.constant(words.length - 1L));
    }

    /** Rows of letters. For a fixed size, pass {@link Variable#constant}. */
    protected final Variable grid(String name, String alphabet, Variable height, Variable width) {
        return grid(name, alphabet, height, width, "");
    }

    /** Rows of letters, among which each letter of {@code once} stands exactly once. */
    protected final Variable grid(String name, String alphabet, Variable height, Variable width, String once) {
        return problem.declareGrid(name, alphabet, height, width, once);
    }

    /** A tree on so many vertices. */
    protected final Variable tree(Variable vertices, Trait... traits) {
        SpecProblem.requireAllowed("a tree", traits, Trait.FROM_ZERO, Trait.PARENTS_FIRST, Trait.SORTED);
        return problem.declareGraph(vertices, vertices.minus(1), traits, Trait.CONNECTED, Trait.ACYCLIC);
    }

    /** A graph. Without traits it is undirected, and may have loops and repeated edges. */
    protected final Variable graph(Variable vertices, Variable edges, Trait... traits) {
        SpecProblem.requireAllowed(
                "a graph",
                traits,
                Trait.FROM_ZERO,
                Trait.SIMPLE,
                Trait.LOOPLESS,
                Trait.CONNECTED,
                Trait.DIRECTED,
                Trait.ACYCLIC,
                Trait.SORTED);
        return problem.declareGraph(vertices, edges, traits);
    }

    /** A limit on a variable, or on a word's length, added up over the file. */
    protected final Variable total(long max, Variable variable) {
        return problem.declareTotal(max, List.of(variable));
    }

    /** A limit on a product, added up over the file. */
    protected final Variable total(long max, Variable height, Variable width) {
        return problem.declareTotal(max, List.of(height, width));
    }

    /** A solution's time and memory for one file; by default 1000 ms and 256 MiB. */
    protected final void limits(int timeMillis, int memoryMib) {
        problem.setResources(timeMillis, memoryMib);
    }

    /** A number in the output may be off by this much, absolutely or relatively. */
    protected final void tolerance(double error) {
        registry().tolerance(problem, error);
    }

    /** The letter case of an output does not matter, as in "print YES or NO, in any case". */
    protected final void ignoreCase() {
        registry().ignoreCase(problem);
    }

    /** An output must have the answer's lines, but for blanks at their ends and empty lines after the last. */
    protected final void compareLines() {
        registry().compareLines(problem);
    }

    /**
     * Says that this spec is a guess. Unless the folder has a validator program, cairn then draws no test for the suite, and
     * refuses no input on the spec's word alone. Delete the call once the spec has been read against the statement.
     */
    protected final void draft() {
        registry().draft(problem);
    }

    /** Judges outputs, where more than one is right. */
    protected final void checker(OutputChecker checker) {
        registry().outputChecker(problem, checker);
    }

    /** A test that cairn draws as it is steered. */
    protected final DrawnTest test(String name) {
        return registry().drawnTest(problem, name);
    }

    /** A test written in Java. */
    protected final void test(String name, TestWriter writer) {
        registry().writtenTest(problem, name, writer);
    }

    /** A test printed by a program in {@code generators/}, as in {@code "spiral.py 1000 {seed}"}. */
    protected final void test(String name, String command) {
        registry().programTest(problem, name, command);
    }

    /** Your own way to one valid case, for a promise that chance does not keep. cairn uses it in place of its own drawing. */
    protected final void draw(CaseDrawer drawer) {
        registry().draw(problem, drawer);
    }

    /** The same by a program in {@code generators/} that prints one case, as in {@code "plant.py {size} {seed}"}. */
    protected final void draw(String command) {
        registry().drawByProgram(problem, command);
    }

    /** The most tests that cairn draws by itself, down to none. By default, as many as keep the suite to 48. */
    protected final void automaticTests(int most) {
        registry().automaticTests(problem, most);
    }

    /** A part of the problem that earns so many points, as in {@code subtask("small", 30).limit(N, 1, 1000)}. */
    protected final Subtask subtask(String name, int points) {
        return registry().subtask(problem, name, points);
    }

    /** The points that a solution must get, such as {@code "brute.cpp"} of {@code solutions/partially_accepted}. */
    protected final void expectPoints(String fileName, int points) {
        registry().expectPoints(problem, fileName, points);
    }

    /** Makes the problem interactive. Its input is then the jury's secret. */
    protected final void interactor(Interactor interactor) {
        registry().interactor(problem, interactor);
    }

    /** Says that the program in {@code output_validator/} is an interactor. */
    protected final void interactive() {
        registry().interactive(problem);
    }

    private Registry registry() {
        if (registry == null) {
            throw new IllegalStateException("this belongs in setUp()");
        }
        return registry;
    }
}
