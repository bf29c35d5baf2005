package cairn.api;

import cairn.support.pattern.Automaton;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A problem defined by one description of its input, from which cairn derives the validator, the tests and the
 * statement's limits. Declare the variables as fields, and read them in {@link #input} in the order of the file. The
 * model solution, the statement and all other files are found in the folder of the spec's source.
 *
 * <p>A bound is a constant, a variable that is read earlier, or a formula of those, such as {@code N.minus(1)}. An
 * alphabet lists its characters, and may use ranges such as {@code a-z}.
 */
public abstract class Spec implements Plugin {
    @SuppressWarnings("this-escape") // A subclass's fields need it, and it calls the spec only after register.
    private final SpecProblem problem = new SpecProblem(this);

    private @Nullable Registry registry;

    protected Spec() {}

    /** Reads one case. */
    protected abstract void input(Input in);

    /** Override this to call {@link #limits}, {@link #checker}, {@link #subtask}, {@link #test} and the like. */
    protected void setUp() {}

    /** The problem's name on the command line; by default that of the class, in lower case. */
    protected String id() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    @Override
    public final void register(Registry registry) {
        this.registry = registry;
        registry.format(problem, problem);
        setUp();
    }

    /** Declares that the file starts with its number of cases, from 1 to {@code max}. Returns {@link Variable#T}. */
    protected final Variable cases(int max) {
        return problem.declareCases(Framing.COUNTED, "", max);
    }

    /** Declares up to {@code max} cases, followed by a closing line such as {@code "0 0"}. */
    protected final Variable casesUntil(String closingLine, int max) {
        return problem.declareCases(Framing.ENDED_BY_ZERO, closingLine, max);
    }

    /** Declares up to {@code max} cases, which continue to the end of the file. */
    protected final Variable casesUntilEnd(int max) {
        return casesUntil("", max);
    }

    /** Declares an integer that counts something, such as the length of a row. */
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

    /** Declares an integer in {@code min..max}. */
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

    /** Declares an index in 1..count or, with {@link Trait#FROM_ZERO}, in 0..count-1. */
    protected final Variable index(String name, Variable count, Trait... traits) {
        return index(name, Variable.constant(SpecProblem.firstIndex(traits)), count, traits);
    }

    /** Declares an index that is at least an earlier one, like r in l ≤ r ≤ n. */
    protected final Variable index(String name, Variable from, Variable count, Trait... traits) {
        SpecProblem.requireAllowed("an index", traits, Trait.FROM_ZERO);
        int first = SpecProblem.firstIndex(traits);
        return problem.declare(
                Variable.of(name, new Kind.Index(count, first)), from, first == 0 ? count.minus(1) : count);
    }

    /** Declares a decimal number without an exponent, with at most {@code decimals} places. */
    protected final Variable real(String name, double min, double max, int decimals) {
        return problem.declareReal(name, BigDecimal.valueOf(min), BigDecimal.valueOf(max), decimals);
    }

    /** Declares a word of {@code min..max} characters. If the alphabet has a space, it is the rest of a line. */
    protected final Variable word(String name, String alphabet, long min, long max) {
        return word(name, alphabet, min, Variable.constant(max));
    }

    protected final Variable word(String name, String alphabet, long min, Variable max) {
        return problem.declare(Variable.of(name, SpecProblem.word(alphabet)), Variable.constant(min), max);
    }

    /** Declares a word whose length is given by an earlier variable. */
    protected final Variable word(String name, String alphabet, Variable length) {
        return problem.declare(Variable.of(name, SpecProblem.word(alphabet)), length, length);
    }

    /** Declares the rest of a line: any printable ASCII, without a space at either end. */
    protected final Variable text(String name, long min, long max) {
        return word(name, " -~", min, max);
    }

    /** Declares a non-negative big integer of {@code min} to {@code max} digits, too long for {@link #number}. */
    protected final Variable digits(String name, long min, long max) {
        return problem.declare(name, new Kind.Digits(), min, max);
    }

    /** Declares a token that matches a regular expression such as {@code "[A-G]#?"}, of up to 10^6 characters. */
    protected final Variable pattern(String name, String expression) {
        return pattern(name, expression, 0, 1_000_000);
    }

    /** Declares a token of {@code min} to {@code max} characters that matches a regular expression. */
    protected final Variable pattern(String name, String expression, long min, long max) {
        Automaton matches = Automaton.of(expression);
        long longest = matches.longest(0) == Automaton.NONE ? max : Math.min(max, matches.longest(0));
        return problem.declare(name, new Kind.Pattern(expression), Math.max(min, matches.shortest(0)), longest);
    }

    /** Declares a token that is one of a few words, such as the type of a query. */
    protected final Variable tag(String name, String... words) {
        return problem.declare(name, new Kind.Tag(List.of(words)), 0, words.length - 1L);
    }

    /** Declares a grid of characters. For a fixed size, pass {@link Variable#constant}. */
    protected final Variable grid(String name, String alphabet, Variable height, Variable width) {
        return grid(name, alphabet, height, width, "");
    }

    /** Declares a grid in which each character of {@code once} occurs exactly once. */
    protected final Variable grid(String name, String alphabet, Variable height, Variable width, String once) {
        return problem.declareGrid(name, alphabet, height, width, once);
    }

    /** Declares a tree with the given number of vertices. */
    protected final Variable tree(Variable vertices, Trait... traits) {
        SpecProblem.requireAllowed("a tree", traits, Trait.FROM_ZERO, Trait.PARENTS_FIRST, Trait.SORTED);
        return problem.declareGraph(vertices, vertices.minus(1), traits, Trait.CONNECTED, Trait.ACYCLIC);
    }

    /** Declares a graph. Without traits it is undirected, and may have self-loops and parallel edges. */
    protected final Variable graph(Variable vertices, Variable edges, Trait... traits) {
        Trait[] allowed = {
            Trait.FROM_ZERO, Trait.SIMPLE, Trait.LOOPLESS, Trait.CONNECTED, Trait.DIRECTED, Trait.ACYCLIC, Trait.SORTED
        };
        SpecProblem.requireAllowed("a graph", traits, allowed);
        return problem.declareGraph(vertices, edges, traits);
    }

    /** Limits the sum of a variable, or of a word's length, over the whole file. */
    protected final Variable total(long max, Variable variable) {
        return problem.declareTotal(max, List.of(variable));
    }

    /** Limits the sum of a product of two variables over the whole file. */
    protected final Variable total(long max, Variable height, Variable width) {
        return problem.declareTotal(max, List.of(height, width));
    }

    /** Sets the time and memory limit for one test. The default is 1000 ms and 256 MiB. */
    protected final void limits(int timeMillis, int memoryMib) {
        problem.setResources(timeMillis, memoryMib);
    }

    /** Accepts numbers in the output with at most this absolute or relative error. */
    protected final void tolerance(double error) {
        registry().tolerance(problem, error);
    }

    /** Accepts numbers in the output that are within either error. The relative one may be 0. */
    protected final void tolerance(double absolute, double relative) {
        registry().tolerance(problem, absolute, relative);
    }

    /** Compares outputs without regard to letter case, as in "print YES or NO, in any case". */
    protected final void ignoreCase() {
        registry().ignoreCase(problem);
    }

    /** Compares outputs line by line, ignoring whitespace at the ends of lines and empty lines after the last. */
    protected final void compareLines() {
        registry().compareLines(problem);
    }

    /** Compares tokens, each of which must be on the answer's line, as testlib's lcmp does. */
    protected final void compareTokensByLine() {
        registry().compareTokensByLine(problem);
    }

    /** States how the checker program is called: "testlib", "hydro", "kattis", "hustoj", "qduoj", "lemon" or "syzoj". */
    protected final void checkerProtocol(String name) {
        registry().checkerProtocol(problem, name);
    }

    /** States what the number in a program's {@code quitp} is: a "share" from 0 to 1, a "percent", or the test's own "points". */
    protected final void checkerScale(String name) {
        registry().checkerScale(problem, name);
    }

    /**
     * Makes solutions read and write these files, as in {@code fileIo("add.in", "add.out")}. An empty name stands for the
     * standard stream.
     */
    protected final void fileIo(String input, String output) {
        registry().fileIo(problem, input, output);
    }

    /**
     * Marks this spec as a guess. Unless the folder has a validator program, cairn then generates no tests for the
     * suite, and the spec alone never causes an input to be rejected. Delete the call once you have checked the spec
     * against the statement.
     */
    protected final void draft() {
        registry().draft(problem);
    }

    /** Names the problem's "author", "source", "license" or "rights owner", as in {@code credit("author", "Ann")}. */
    protected final void credit(String kind, String text) {
        registry().credit(problem, kind, text);
    }

    /** Adds the words under which a judge lists the problem, such as "graphs". */
    protected final void tags(String... tags) {
        registry().tags(problem, tags);
    }

    /** Replaces the usual flags of a language, as in {@code compilerFlags("cpp", "-O2 -std=gnu++20")}. */
    protected final void compilerFlags(String language, String flags) {
        registry().compilerFlags(problem, language, flags);
    }

    /** Runs solutions with this variant of their language, such as "pypy", if it is installed. */
    protected final void use(String language) {
        registry().use(problem, language);
    }

    /** Gives slower languages no extra time, as Kattis and Polygon do. */
    protected final void sameTimeForAllLanguages() {
        registry().sameTimeForAllLanguages(problem);
    }

    /** Sets a custom checker, for a problem with more than one correct output. */
    protected final void checker(OutputChecker checker) {
        registry().outputChecker(problem, checker);
    }

    /** Adds a test that cairn generates, with the options that you set on the result. */
    protected final DrawnTest test(String name) {
        return registry().drawnTest(problem, name);
    }

    /** Adds a test that your Java code writes. */
    protected final void test(String name, TestWriter writer) {
        registry().writtenTest(problem, name, writer);
    }

    /** Adds a test printed by a program in {@code generators/}, as in {@code "spiral.py 1000 {seed}"}. */
    protected final void test(String name, String command) {
        registry().programTest(problem, name, command);
    }

    /** Replaces cairn's generator of one valid case with yours, for a rule that random cases rarely satisfy. */
    protected final void draw(CaseDrawer drawer) {
        registry().draw(problem, drawer);
    }

    /**
     * Replaces cairn's generator with a program in {@code generators/} that prints one case, as in
     * {@code "plant.py {size} {seed}"}.
     */
    protected final void draw(String command) {
        registry().drawByProgram(problem, command);
    }

    /** Limits the number of automatic tests; 0 turns them off. By default, they fill the suite up to 48 tests. */
    protected final void automaticTests(int most) {
        registry().automaticTests(problem, most);
    }

    /** Adds a subtask worth {@code points}, as in {@code subtask("small", 30).limit(N, 1, 1000)}. */
    protected final Subtask subtask(String name, int points) {
        return subtask(name, (double) points);
    }

    /** Adds a subtask whose points have decimals. */
    protected final Subtask subtask(String name, double points) {
        return registry().subtask(problem, name, points);
    }

    /** Sets the points that a solution must get, such as {@code "brute.cpp"} in {@code partially_accepted/}. */
    protected final void expectPoints(String fileName, int points) {
        expectPoints(fileName, (double) points);
    }

    /** States a solution's points where they have decimals. */
    protected final void expectPoints(String fileName, double points) {
        registry().expectPoints(problem, fileName, points);
    }

    /** Makes the problem interactive. Only the interactor then sees the input file. */
    protected final void interactor(Interactor interactor) {
        registry().interactor(problem, interactor);
    }

    /** Declares that the program in {@code output_validator/} is an interactor. */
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
