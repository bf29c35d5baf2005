package cairn.problem;

import cairn.exec.source.Language;
import cairn.exec.source.Syntax;
import cairn.problem.output.Comparison;
import cairn.problem.store.SolvedTest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a problem's outputs are judged: by a comparison of tokens, a checker, or an interactor.
 *
 * @param comparison how tokens are compared, by cairn itself and by a checker in Java
 */
public record Checking(Comparison comparison, Optional<JuryCode> checker, Optional<JuryCode> interactor) {
    public static final Checking EXACT = new Checking(Comparison.TOKENS, Optional.empty(), Optional.empty());

    /** The output limit if many outputs are right, since the jury's answer then says nothing of their length. */
    private static final long MAX_CHECKED_BYTES = 64L << 20;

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

    /** True if a judge that compares lines by this rule needs no checker. A problem that asks only for tokens accepts any rule. */
    public boolean suitsComparing(Comparison.Lines rule) {
        return isExact() && (comparison.lines() == rule || comparison.lines() == Comparison.Lines.IGNORED);
    }

    /** The comparison that a command asks for, made as lenient as the problem says. */
    public Comparison lenient(Comparison asked) {
        return asked.withTolerance(comparison.tolerance(), comparison.relative())
                .ignoringCase(asked.ignoreCase() || comparison.ignoreCase());
    }

    /** The output limit in bytes: far more than a right output needs, yet low enough to stop an endless loop in time. */
    public long outputLimit(SolvedTest test) {
        return Math.max(4 * test.answer().toFile().length() + (256 << 10), isExact() ? 0 : MAX_CHECKED_BYTES);
    }

    /** The setter's program that a judge calls: the interactor if there is one, and otherwise the checker. */
    public Optional<JuryProgram> program() {
        return isInteractive() ? interactorProgram() : checkerProgram();
    }

    /** The interactor and the checker, if they are programs. */
    public Stream<JuryProgram> programs() {
        return Stream.concat(interactorProgram().stream(), checkerProgram().stream());
    }

    /** The checker that reads what the interactor has recorded. */
    public Optional<JuryProgram> checkerAfterInteractor() {
        return checkerProgram().filter(any -> isInteractive());
    }

    /** The protocol of {@link #program}. The token checker that cairn packages follows testlib's. */
    public CheckerProtocol protocol() {
        return program().map(JuryProgram::protocol).orElse(CheckerProtocol.TESTLIB);
    }

    /** The arguments that {@link #program} gets after those of its protocol. */
    public List<String> arguments() {
        return program().map(JuryProgram::arguments).orElse(List.of());
    }

    /** The language of a package's checker or interactor, or empty for a script. The packaged token checker is in C++. */
    Optional<Language> language() {
        return program()
                .map(JuryProgram::sourceLanguage)
                .orElse(Optional.of(Language.named(isOwnCode() ? "java" : "cpp")));
    }

    public Optional<Syntax> syntax() {
        return language().map(Language::syntax);
    }

    public boolean isWrittenIn(Syntax syntax) {
        return syntax().equals(Optional.of(syntax));
    }

    public boolean isScripted() {
        return language().isEmpty();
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
                + language().map(language -> " in " + language.title()).orElse(" that is run by a script")
                + (checkerAfterInteractor().isPresent() ? " and a checker after it" : "");
    }
}
