package cairn.api;

/**
 * Receives the parts of a problem from a plugin. Only cairn implements this, and it may gain methods.
 *
 * <p>Names of tests, mistakes and solutions consist of ASCII letters, digits and {@code _.-}, and are unique within
 * their problem.
 */
public interface Registry {
    /** The input format. Every problem has exactly one. */
    <C> void format(Problem<C> problem, Format<C> format);

    /** The checker, for a problem that needs more than a comparison of tokens. */
    <C> void checker(Problem<C> problem, Checker<C> checker);

    /** A sample: a whole input file that the statement shows and the suite starts with. */
    void sample(Problem<?> problem, String input);

    /** One test of the suite. {@code purpose} says in a line which mistake it catches. */
    <C> void test(Problem<C> problem, String name, String purpose, Generator<C> generator);

    /** An edge case that the tests must cover. */
    <C> void feature(Problem<C> problem, Feature<C> feature);

    /** A wrong solution that the tests must reject. */
    <C> void mistake(Problem<C> problem, Mistake<C> mistake);

    /**
     * The statement in one language, such as {@code en} or {@code zh}: Markdown with a {@code #} title, the story, and
     * {@code ##} sections for the input, the output and any notes, in that order. cairn adds limits and samples.
     * It may have tables, and TeX between {@code $} or {@code $$}.
     */
    void statement(Problem<?> problem, String language, String markdown);

    /** The explanation of the solution, in English Markdown. */
    void editorial(Problem<?> problem, String markdown);

    /** A contestant-style program in C, C++, Java or Python. The extension of {@code fileName} gives the language. */
    void solution(Problem<?> problem, Expected expected, String fileName, String source);

    /** The model solution, which answers in place of {@link Problem#answer}. It also counts as accepted. */
    void model(Problem<?> problem, String fileName, String source);

    /** Accepts numbers in the output with at most this absolute or relative error. */
    default void tolerance(Problem<?> problem, double error) {
        tolerance(problem, error, error);
    }

    /** Accepts numbers in the output that are within either error. The relative one may be 0. */
    void tolerance(Problem<?> problem, double absolute, double relative);

    /** Compares outputs without regard to letter case. */
    void ignoreCase(Problem<?> problem);

    /** Compares outputs line by line, ignoring whitespace at the ends of lines. */
    void compareLines(Problem<?> problem);

    /** Compares tokens, each of which must be on the answer's line. */
    void compareTokensByLine(Problem<?> problem);

    /** How the folder's checker program is called: testlib, hydro, kattis, hustoj, qduoj, lemon or syzoj. */
    void checkerProtocol(Problem<?> problem, String name);

    /** What the partial points of the folder's checker or interactor program are: share, percent or points. */
    void checkerScale(Problem<?> problem, String name);

    /** Makes solutions read and write these files. An empty name stands for the standard stream. */
    void fileIo(Problem<?> problem, String input, String output);

    /** Names the problem's "author", "source", "license" or "rights owner". */
    void credit(Problem<?> problem, String kind, String text);

    /** Adds the words under which a judge lists the problem, such as "graphs". */
    void tags(Problem<?> problem, String... tags);

    /** Replaces the usual flags of a language. */
    void compilerFlags(Problem<?> problem, String language, String flags);

    /** Runs solutions with this variant of their language, such as "pypy", if it is installed. */
    void use(Problem<?> problem, String language);

    /** Gives slower languages no extra time, as Kattis and Polygon do. */
    void sameTimeForAllLanguages(Problem<?> problem);

    /** Marks the format as a guess, so that it alone never causes an input to be rejected. */
    void draft(Problem<?> problem);

    /** The checker of a problem with a model program. */
    void outputChecker(Problem<?> problem, OutputChecker checker);

    /** A test that cairn generates, with the options that are set on the result. */
    DrawnTest drawnTest(Problem<?> problem, String name);

    /** A test that Java code writes value by value. */
    void writtenTest(Problem<?> problem, String name, TestWriter writer);

    /**
     * A test printed by a program in the folder's {@code generators}. The command is the program's name and its
     * arguments, in which {@code {seed}} is replaced by a number derived from the suite's seed.
     */
    void programTest(Problem<?> problem, String name, String command);

    /** A custom generator of one valid case, which cairn uses in place of its own. */
    void draw(Problem<?> problem, CaseDrawer drawer);

    /**
     * A custom generator of one valid case, as a program in the folder's {@code generators}. The command may contain
     * {@code {size}} and {@code {seed}}.
     */
    void drawByProgram(Problem<?> problem, String command);

    /** Limits the number of automatic tests. Without this call, only a {@link Spec} gets any. */
    void automaticTests(Problem<?> problem, int most);

    /** A subtask worth {@code points}. Its name follows the rule for test names. */
    Subtask subtask(Problem<?> problem, String name, double points);

    /** Adds a subtask of whole points. */
    default Subtask subtask(Problem<?> problem, String name, int points) {
        return subtask(problem, name, (double) points);
    }

    /** The points that a partial, wrong or slow solution must get. */
    void expectPoints(Problem<?> problem, String fileName, double points);

    /** States a solution's points as a whole number. */
    default void expectPoints(Problem<?> problem, String fileName, int points) {
        expectPoints(problem, fileName, (double) points);
    }

    /** Makes the problem interactive. Only the interactor then sees the input file. */
    void interactor(Problem<?> problem, Interactor interactor);

    /** Declares that the program in the folder's {@code output_validator} is an interactor. */
    void interactive(Problem<?> problem);
}
