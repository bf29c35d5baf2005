package cairn.problem;

import cairn.api.Interactor;
import cairn.exec.source.Language;
import cairn.problem.output.Comparison;
import cairn.problem.store.SolvedTest;
import java.util.Optional;

/**
 * What decides whether a solution is right.
 *
 * @param javaChecks whether the setter's Java judges outputs
 * @param tolerance how far a number in an output may be off, or 0
 * @param relative the same as a share of the jury's number. Either is enough
 * @param comparesLines whether the tokens must also stand in the answer's lines, with its blanks between them
 */
public record Checking(
        boolean javaChecks,
        Optional<CheckerProgram> checker,
        Optional<Interactor> javaInteractor,
        Optional<CheckerProgram> interactor,
        double tolerance,
        double relative,
        boolean ignoresCase,
        boolean comparesLines) {
    /** Where many outputs are right, the jury's says nothing of their length. */
    private static final long MOST_CHECKED_BYTES = 64L << 20;

    public boolean isInteractive() {
        return javaInteractor.isPresent() || interactor.isPresent();
    }

    /** Whether the setter's code decides, rather than a comparison of tokens. */
    public boolean isOwnCode() {
        return isInteractive() || checker.isPresent() || javaChecks;
    }

    /** Whether an output must have exactly the answer's tokens. */
    public boolean isExact() {
        return !isOwnCode() && tolerance == 0 && !ignoresCase;
    }

    /** A comparison, made as lenient as the problem says. */
    public Comparison lenient(Comparison asked) {
        return new Comparison(
                asked.ignoreCase() || ignoresCase, asked.exactLayout(), asked.formFeedsSplit(), tolerance, relative);
    }

    /** Far more than any right answer needs, and little enough that a slow endless printer reaches it in time. */
    public long outputLimit(SolvedTest test) {
        return Math.max(4 * test.answer().toFile().length() + (256 << 10), isExact() ? 0 : MOST_CHECKED_BYTES);
    }

    /** The setter's program that a judge calls: the interactor if there is one, and otherwise the checker. */
    public Optional<CheckerProgram> program() {
        return isInteractive() ? interactor : checker;
    }

    /** The checker that reads what the interactor has recorded. */
    public Optional<CheckerProgram> afterInteractor() {
        return checker.filter(any -> isInteractive());
    }

    /** The language of the program that decides in a package. cairn compares tokens in C++. */
    public Language language() {
        return program().map(CheckerProgram::language).orElse(isOwnCode() ? Language.JAVA : Language.CPP);
    }

    public String role() {
        return isInteractive() ? "interactor" : "checker";
    }

    /** What it has beyond exact tokens, as in "a tolerance" or "its own checker in Java". */
    public String description() {
        if (!isOwnCode()) {
            return tolerance > 0 ? "a tolerance" : "ignoreCase";
        }
        return (isInteractive() ? "an interactor" : "its own checker") + " in "
                + language().title() + (afterInteractor().isPresent() ? " and a checker after it" : "");
    }
}
