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
     */
    void statement(Problem<?> problem, String language, String markdown);

    /** The explanation of the solution, in English Markdown. */
    void editorial(Problem<?> problem, String markdown);

    /** A contestant-style program in C, C++, Java or Python; the ending of {@code fileName} tells which. */
    void solution(Problem<?> problem, Expected expected, String fileName, String source);
}
