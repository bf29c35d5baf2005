package cairn.formats.write;

import cairn.formats.read.Ledger;
import cairn.problem.Extras;
import cairn.problem.ProblemFolder;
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
    /** A comparison of outputs line by line, apart from the spaces at the ends of lines. */
    LINES,
    /** Each test of a group can earn a share of the group's points. */
    POINTS_BY_TEST,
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
            case SOLUTIONS -> task.isPackage() ? Lists.map(task.solutions(), Solution::path) : List.<String>of();
            case VALIDATOR ->
                task.isPackage()
                        ? Lists.map(
                                task.inputRules().programs(),
                                each -> ProblemFolder.nameOf(each.program().source()))
                        : List.<String>of();
            default -> List.of();
        };
        return lost.isEmpty() ? Optional.empty() : Optional.of("the " + this + " (" + Ledger.abridge(lost) + ")");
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
