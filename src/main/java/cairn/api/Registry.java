package cairn.api;

/**
 * Takes the parts of a problem. Only cairn implements it, and it may gain methods.
 *
 * <p>Names of tests, mistakes and solutions consist of ASCII letters, digits and {@code _.-}, and are unique within
 * their problem.
 */
public interface Registry {
    /** The input format. Every problem has exactly one. */
    <C> void format(Problem<C> problem, Format<C> format);

    /** The checker, for a problem that needs more than a comparison of tokens. */
    <C> void checker(Problem<C> problem, Checker<C> checker);

    /** A whole input file that the statement shows and the suite starts with. */
    void sample(Problem<?> problem, String input);

    /** One file of the suite; {@code purpose} says in a line what it catches. */
    <C> void test(Problem<C> problem, String name, String purpose, Generator<C> generator);

    /** An edge case that good data must reach. */
    <C> void feature(Problem<C> problem, Feature<C> feature);

    /** A wrong solution that good data must reject. */
    <C> void mistake(Problem<C> problem, Mistake<C> mistake);

    /**
     * The statement in one language, such as {@code en} or {@code zh}: Markdown with a {@code #} title, the story, and
     * {@code ##} sections for the input, the output and any notes, in that order. cairn adds limits and samples.
     * It may have tables, and TeX between {@code $} or {@code $$}.
     */
    void statement(Problem<?> problem, String language, String markdown);

    /** The explanation of the solution, in English Markdown. */
    void editorial(Problem<?> problem, String markdown);

    /** A contestant-style program in C, C++, Java or Python; the ending of {@code fileName} tells which. */
    void solution(Problem<?> problem, Expected expected, String fileName, String source);

    /** A program that gives the answers in place of {@link Problem#answer}. It is also an accepted solution. */
    void model(Problem<?> problem, String fileName, String source);

    /** A number in the output may be off by this much, absolutely or relatively. */
    void tolerance(Problem<?> problem, double error);

    /** The letter case of an output does not matter. */
    void ignoreCase(Problem<?> problem);

    /** An output must have the answer's lines, but for blanks at their ends. */
    void compareLines(Problem<?> problem);

    /** The format is a guess, so no input is refused on its word alone. */
    void draft(Problem<?> problem);

    /** The checker of a problem with a model program. */
    void outputChecker(Problem<?> problem, OutputChecker checker);

    /** A test that cairn draws as it is steered. */
    DrawnTest drawnTest(Problem<?> problem, String name);

    /** A test written value by value. */
    void writtenTest(Problem<?> problem, String name, TestWriter writer);

    /**
     * A test printed by a program in the folder's {@code generators}. The command is the program's name and its arguments,
     * in which {@code {seed}} stands for a number made from the suite's seed.
     */
    void programTest(Problem<?> problem, String name, String command);

    /** The setter's own way to one valid case, which cairn uses in place of its own drawing. */
    void draw(Problem<?> problem, CaseDrawer drawer);

    /** The same by a program in the folder's {@code generators}, whose command may hold {@code {size}} and {@code {seed}}. */
    void drawByProgram(Problem<?> problem, String command);

    /** The most tests that cairn draws by itself. Only a {@link Spec} has any without this call. */
    void automaticTests(Problem<?> problem, int most);

    /** A part of the problem that earns so many points. Its name follows the rule for those of tests. */
    Subtask subtask(Problem<?> problem, String name, int points);

    /** The points that a partial, wrong or slow solution must get. */
    void expectPoints(Problem<?> problem, String fileName, int points);

    /** Makes the problem interactive. Its input is then the jury's secret. */
    void interactor(Problem<?> problem, Interactor interactor);

    /** Says that the program in the folder's {@code output_validator} is an interactor. */
    void interactive(Problem<?> problem);
}
