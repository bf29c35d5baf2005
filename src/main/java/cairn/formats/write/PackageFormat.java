package cairn.formats.write;

import cairn.exec.FileIo;
import cairn.formats.dmoj.DmojWriter;
import cairn.formats.file.ZipWriter;
import cairn.formats.fps.FpsWriter;
import cairn.formats.hydro.HydroWriter;
import cairn.formats.kattis.DomjudgeWriter;
import cairn.formats.kattis.IcpcWriter;
import cairn.formats.kattis.KattisFiles;
import cairn.formats.kattis.KattisWriter;
import cairn.formats.lemon.LemonWriter;
import cairn.formats.luogu.LuoguWriter;
import cairn.formats.plain.PlainZipWriter;
import cairn.formats.polygon.PolygonWriter;
import cairn.formats.program.TargetJudge;
import cairn.formats.uoj.UojWriter;
import cairn.problem.Checking;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The package formats that cairn writes, and what each supports. */
public enum PackageFormat {
    ZIP(PlainZipWriter::new, null),
    KATTIS(KattisWriter::new, null),
    DOMJUDGE(DomjudgeWriter::new, null),
    ICPC(IcpcWriter::new, null),
    HYDRO(HydroWriter::new, TargetJudge.HYDRO),
    FPS(FpsWriter::new, TargetJudge.HUSTOJ),
    LUOGU(LuoguWriter::new, TargetJudge.LUOGU),
    DMOJ(DmojWriter::new, TargetJudge.DMOJ),
    UOJ(UojWriter::new, TargetJudge.UOJ),
    LEMON(LemonWriter::new, TargetJudge.LEMON),
    POLYGON(PolygonWriter::new, TargetJudge.POLYGON);

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference has no state.
    private final Function<PackageContents, PackageWriter> writer;

    /** The format's judge, if it takes a checker as a single source file. */
    private final @Nullable TargetJudge judge;

    PackageFormat(Function<PackageContents, PackageWriter> writer, @Nullable TargetJudge judge) {
        this.writer = writer;
        this.judge = judge;
    }

    public static List<String> names() {
        return Stream.of(values()).map(PackageFormat::toString).toList();
    }

    public static PackageFormat named(String name) {
        if (!names().contains(name)) {
            throw new UsageException(Phrases.unknown("format", name, names()));
        }
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    public PackageWriter writer(PackageContents contents) {
        return writer.apply(contents);
    }

    /** Writes several problems as one package, in a format that {@link #holdsRounds}. */
    public void writeRound(String name, List<PackageContents> problems, OutputStream out) throws IOException {
        switch (this) {
            case HYDRO -> ZipWriter.write(out, zip -> HydroWriter.addRound(problems, zip));
            case FPS -> FpsWriter.writeRound(problems, out);
            case LEMON -> ZipWriter.write(out, zip -> LemonWriter.addRound(name, problems, zip));
            default -> throw new IllegalStateException(this + " holds one problem");
        }
    }

    public boolean holdsRounds() {
        return this == HYDRO || this == FPS || this == LEMON;
    }

    /** Why this format cannot carry a problem's checker or interactor, and what to do instead. Empty if it can. */
    public Optional<String> whyUnsupported(Checking checking) {
        if (this == ZIP && !checking.isExact()) {
            return Optional.of(
                    "it holds only data. Use luogu for Luogu, fps for HUSTOJ and QDUOJ, or any other format");
        }
        if (HydroWriter.isHydroOnly(checking.protocol())) {
            String reason = "only hydro takes one under " + checking.protocol().title();
            return this == HYDRO ? Optional.empty() : Optional.of(reason);
        }
        if (this == LEMON && checking.isInteractive()) {
            return Optional.of("LemonLime only links an interactor into the solution. Use any other format but zip");
        }
        return Stream.concat(checking.program().stream(), checking.checkerAfterInteractor().stream())
                .flatMap(program -> program.sourceLanguage().stream())
                .filter(language -> !TargetJudge.HYDRO.runs(language.syntax()))
                .findFirst()
                .map(language -> "no package takes one in " + language.title() + ". Write it in C, C++, Java or Python")
                .or(() -> judge == null ? Optional.empty() : judge.whyUnsupported(checking));
    }

    public boolean holdsSolutions() {
        return isKattis() || this == POLYGON;
    }

    boolean isKattis() {
        return this == KATTIS || this == DOMJUDGE || this == ICPC;
    }

    /** True if each test of a group can earn a share of the group's points. */
    public boolean scoresByTest() {
        return holdsSolutions() || this == HYDRO;
    }

    boolean comparesLines() {
        return this == HYDRO || this == LUOGU || this == LEMON || this == ZIP || this == POLYGON;
    }

    /** True if the package can make solutions use these files. */
    boolean keeps(FileIo files) {
        return this == LEMON
                || this == POLYGON
                || (this == HYDRO && HydroWriter.fileStem(files).isPresent());
    }

    /** True if the judge will award the partial points that this problem's checker gives. */
    boolean keepsPartialPoints(PackageContents contents) {
        return judge == null
                ? isKattis() && KattisFiles.checkerGivesScores(contents)
                : judge.keepsPartialPoints(contents.checking());
    }

    public boolean holdsStatement() {
        return holdsSolutions() || this == HYDRO || this == FPS;
    }

    /** The Markdown dialect of a statement that is written beside the package, to be pasted into the judge's site. */
    public MarkdownDialect dialect() {
        return this == DMOJ ? MarkdownDialect.DMOJ : this == UOJ ? MarkdownDialect.UOJ : MarkdownDialect.COMMON;
    }

    /** The file name, without an extension, that the judge requires of a package. */
    public String shortName(String id) {
        return this == KATTIS || this == ICPC ? KattisFiles.shortName(id) : id;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
