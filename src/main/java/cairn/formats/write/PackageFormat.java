package cairn.formats.write;

import cairn.formats.program.TargetJudge;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.OriginalText;
import cairn.statement.markup.MarkdownDialect;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A judge's format: how its packages are recognized, read and written, and what they can say. Each is one class in its own package. */
public abstract class PackageFormat {
    /** Makes the reader of a package. {@code students} is true for the paths of students' work. */
    public interface Opener {
        PackageReader open(PackageRoot root, String id, Predicate<Path> students);
    }

    private final String name;
    private final Function<PackageContents, PackageWriter> writer;
    private final @Nullable TargetJudge judge;
    private final Set<Capability> capabilities;

    /**
     * Declares a format.
     *
     * @param name the word after {@code --format}
     * @param judge its judge, if that takes a checker as a single source file
     */
    protected PackageFormat(
            String name,
            Function<PackageContents, PackageWriter> writer,
            @Nullable TargetJudge judge,
            Set<Capability> capabilities) {
        this.name = name;
        this.writer = writer;
        this.judge = judge;
        this.capabilities = capabilities;
    }

    public String name() {
        return name;
    }

    public PackageWriter writer(PackageContents contents) {
        return writer.apply(contents);
    }

    /** How to read a folder, if its files show that it is a package of this format. */
    public Optional<Opener> recognize(PackageRoot root) {
        return Optional.empty();
    }

    public boolean can(Capability capability) {
        return capabilities.contains(capability);
    }

    /** True if the package keeps this of one problem. A format overrides it where that depends on the problem. */
    protected boolean keeps(Capability capability, PackageContents contents) {
        return can(capability);
    }

    /** Writes several problems as one package, in a format with {@link Capability#ROUNDS}. */
    public void writeRound(String name, List<PackageContents> problems, OutputStream out) throws IOException {
        throw new IllegalStateException(name() + " holds one problem");
    }

    /** The markup of the format's statements. A statement that came in the same markup is written untouched. */
    public Optional<OriginalText.Kind> markup() {
        return Optional.empty();
    }

    /** Why this format cannot carry a problem's checker or interactor, and what to do instead. Empty if it can. */
    public Optional<String> whyUnsupported(Checking checking) {
        if (checking.protocol() == CheckerProtocol.SYZOJ || checking.protocol() == CheckerProtocol.LEMON) {
            return Optional.of(
                    "only hydro takes one under " + checking.protocol().title());
        }
        return Stream.concat(checking.program().stream(), checking.checkerAfterInteractor().stream())
                .flatMap(program -> program.sourceLanguage().stream())
                .filter(language -> !TargetJudge.HYDRO.runs(language.syntax()))
                .findFirst()
                .map(language -> "no package takes one in " + language.title() + ". Write it in C, C++, Java or Python")
                .or(() -> judge == null ? Optional.empty() : judge.whyUnsupported(checking));
    }

    public boolean suppliesTestlib() {
        return judge != null && judge.suppliesTestlib();
    }

    /** True if the judge will award the partial points that this problem's checker gives. */
    protected boolean keepsPartialPoints(PackageContents contents) {
        return judge != null && judge.keepsPartialPoints(contents.checking());
    }

    /** The memory limit to package for a problem that has this one, unless the user sets another. */
    public long memoryMib(long stated) {
        return stated;
    }

    /** The Markdown dialect of a statement that is written beside the package, to be pasted into the judge's site. Empty if none is written. */
    public Optional<MarkdownDialect> dialect() {
        return Optional.of(MarkdownDialect.COMMON);
    }

    /** The file name, without an extension, that the judge requires of a package. */
    public String shortName(String id) {
        return id;
    }

    public String extension() {
        return ".zip";
    }
}
