package cairn.problem;

import cairn.exec.source.Language;
import cairn.problem.output.Comparison;
import cairn.problem.store.SolvedTest;
import java.util.Optional;

/**
 * What decides whether a solution is right.
 *
 * @param comparison how tokens are compared, by cairn itself and by a checker in Java
 */
public record Checking(Comparison comparison, Optional<JuryCode> checker, Optional<JuryCode> interactor) {
    public static final Checking EXACT = new Checking(Comparison.TOKENS, Optional.empty(), Optional.empty());

    /** Where many outputs are right, the jury's says nothing of their length. */
    private static final long MOST_CHECKED_BYTES = 64L << 20;

    public Optional<JuryProgram> checkerProgram() {
        return checker.filter(JuryProgram.class::isInstance).map(JuryProgram.class::cast);
    }

    public Optional<JuryProgram> interactorProgram() {
        return interactor.filter(JuryProgram.class::isInstance).map(JuryProgram.class::cast);
    }

    public boolean isInteractive() {
        return interactor.isPresent();
    }

    /** True if the setter's checker or interactor decides, rather than a comparison of tokens. */
    public boolean isOwnCode() {
        return interactor.isPresent() || checker.isPresent();
    }

    /** True if an output must have exactly the answer's tokens. */
    public boolean isExact() {
        return !isOwnCode() && comparison.tolerance() == 0 && !comparison.ignoreCase();
    }

    /** The comparison that a command asks for, made as lenient as the problem says. */
    public Comparison lenient(Comparison asked) {
        return asked.within(comparison.tolerance(), comparison.relative())
                .ignoringCase(asked.ignoreCase() || comparison.ignoreCase());
    }

    /** The most bytes that a solution may print: far more than a right output needs, yet a slow endless loop reaches it in time. */
    public long outputLimit(SolvedTest test) {
        return Math.max(4 * test.answer().toFile().length() + (256 << 10), isExact() ? 0 : MOST_CHECKED_BYTES);
    }

    /** The setter's program that a judge calls: the interactor if there is one, and otherwise the checker. */
    public Optional<JuryProgram> program() {
        return isInteractive() ? interactorProgram() : checkerProgram();
    }

    /** The checker that reads what the interactor has recorded. */
    public Optional<JuryProgram> afterInteractor() {
        return checkerProgram().filter(any -> isInteractive());
    }

    /** The language of the program that decides in a package. cairn compares tokens in C++. */
    public Language language() {
        return program().map(JuryProgram::language).orElse(isOwnCode() ? Language.JAVA : Language.CPP);
    }

    public String role() {
        return isInteractive() ? "interactor" : "checker";
    }

    /** What the problem has beyond exact tokens, as in "a tolerance" or "its own checker in Java". */
    public String description() {
        if (!isOwnCode()) {
            return comparison.tolerance() > 0 ? "a tolerance" : "ignoreCase";
        }
        return (isInteractive() ? "an interactor" : "its own checker")
                + (program().filter(JuryProgram::isScripted).isPresent()
                        ? " that is run by a script"
                        : " in " + language().title())
                + (afterInteractor().isPresent() ? " and a checker after it" : "");
    }
}
