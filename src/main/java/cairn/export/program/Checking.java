package cairn.export.program;

import cairn.io.DataFile;
import cairn.output.Comparison;
import cairn.plugin.CheckerProgram;
import cairn.plugin.ProblemParts;
import cairn.source.Language;
import cairn.source.Source;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How a problem decides whether a solution is right. */
public record Checking(ProblemParts<?> parts) {
    /** The setter's program that the judge calls: the interactor if there is one, and otherwise the checker. */
    Optional<CheckerProgram> program() {
        return parts.isInteractive() ? parts.interactorProgram() : parts.checkerProgram();
    }

    /** The checker that reads what the interactor has recorded. */
    Optional<CheckerProgram> afterInteractor() {
        return parts.checkerProgram().filter(checker -> parts.isInteractive());
    }

    /** Whether the setter's code decides, rather than a comparison of tokens. */
    public boolean isOwnCode() {
        return parts.isInteractive()
                || parts.checkerProgram().isPresent()
                || parts.outputChecker().isPresent()
                || !parts.checker().acceptsOnlyTheReference();
    }

    /** Whether an output must have exactly the answer's tokens. */
    public boolean isExact() {
        return !parts.isInteractive() && !parts.hasOwnChecker();
    }

    /** The language of the program that decides. cairn compares tokens in C++. */
    public Language language() {
        return program().map(Checking::languageOf).orElse(isOwnCode() ? Language.JAVA : Language.CPP);
    }

    /** Why no package can carry it: judges build a setter's program in few languages. */
    public Optional<String> whyNowhere() {
        return Stream.concat(program().stream(), afterInteractor().stream())
                .map(Checking::languageOf)
                .filter(language -> !List.of(Language.C, Language.CPP, Language.JAVA, Language.PYTHON)
                        .contains(language))
                .findFirst()
                .map(language ->
                        "no package takes one in " + language.title() + ". Write it in C, C++, Java or Python");
    }

    static Language languageOf(CheckerProgram program) {
        return Source.of(DataFile.of(program.source())).language();
    }

    public String role() {
        return parts.isInteractive() ? "interactor" : "checker";
    }

    boolean ignoresCase() {
        return parts.lenient(Comparison.TOKENS).ignoreCase();
    }

    /** What to tell Kattis's default validator, whose rule for a tolerance is cairn's. */
    public List<String> kattisFlags() {
        List<String> flags = new ArrayList<>(ignoresCase() ? List.of() : List.of("case_sensitive"));
        if (parts.tolerance() > 0 && !isOwnCode()) {
            flags.addAll(List.of("float_tolerance", tolerance()));
        }
        return flags;
    }

    String tolerance() {
        return BigDecimal.valueOf(parts.tolerance()).stripTrailingZeros().toPlainString();
    }

    /** What it has beyond exact tokens, as in "a tolerance" or "its own checker in Java". */
    public String description() {
        if (!isOwnCode()) {
            return parts.tolerance() > 0 ? "a tolerance" : "ignoreCase";
        }
        return (parts.isInteractive() ? "an interactor" : "its own checker") + " in "
                + language().title() + (afterInteractor().isPresent() ? " and a checker after it" : "");
    }
}
