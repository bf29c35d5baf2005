package cairn.formats.write;

import static cairn.problem.ProblemFolder.nameOf;

import cairn.formats.read.Ledger;
import cairn.problem.Extras;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Something that a package may be able to say. Each format declares its own, and a problem loses the others with a warning. */
public enum Capability {
    /** A statement as text. Without it, the statement is written beside the package. */
    STATEMENT,
    PDF,
    EDITORIAL,
    ATTACHMENTS,
    CREDITS,
    TAGS,
    /** The problem's solutions with their expected verdicts, and not only its model. */
    SOLUTIONS,
    VALIDATOR,
    CHECKER_FLAGS,
    FILE_IO,
    /** A comparison of outputs that minds where their lines break. */
    LINES,

    /** Several problems in one package. */
    ROUNDS;

    /** What a package without this capability loses of a problem, as a noun. Empty if nothing, or if the loss is explained elsewhere. */
    Optional<String> loss(PackageContents contents) {
        Task task = contents.task();
        Extras extras = task.extras();
        Collection<String> lost = switch (this) {
            case PDF -> Lists.map(extras.pdfs().values(), DataFile::baseName);
            case EDITORIAL -> Lists.map(extras.editorials(), Extras.Editorial::name);
            case ATTACHMENTS -> extras.attachments().keySet();
            case CREDITS -> contents.creditLine().isEmpty() ? List.of() : List.of(contents.creditLine());
            case TAGS -> extras.tags();
            case SOLUTIONS -> Lists.map(task.solutions(), Solution::path);
            case VALIDATOR ->
                Lists.map(
                        task.inputRules().programs(),
                        each -> nameOf(each.program().source()));
            default -> List.of();
        };
        // A setter's folder keeps its programs, whatever is made of it.
        boolean staysAtHome = !task.isPackage() && (this == SOLUTIONS || this == VALIDATOR);
        return lost.isEmpty() || staysAtHome
                ? Optional.empty()
                : Optional.of("the " + this + " (" + Ledger.abridge(lost) + ")");
    }

    @Override
    public String toString() {
        return switch (this) {
            case PDF -> "PDF statement";
            case FILE_IO -> "file I/O";
            case LINES -> "comparison of lines";
            case ROUNDS -> "several problems";
            default -> name().toLowerCase(Locale.ROOT).replace('_', ' ');
        };
    }
}
