package cairn.formats.write;

import cairn.formats.program.TargetJudge;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The formats of packages, and what each can carry. */
public enum PackageFormat {
    ZIP(new PlainZip(), null),
    KATTIS(new KattisLegacy(), null),
    DOMJUDGE(new Domjudge(), null),
    ICPC(new Icpc(), null),
    HYDRO(new Hydro(), TargetJudge.HYDRO),
    FPS(new Fps(), TargetJudge.HUSTOJ),
    LUOGU(new Luogu(), TargetJudge.LUOGU),
    DMOJ(new Dmoj(), TargetJudge.DMOJ),
    UOJ(new Uoj(), TargetJudge.UOJ),
    LEMON(new Lemon(), TargetJudge.LEMON),
    POLYGON(new Polygon(), TargetJudge.POLYGON);

    @SuppressWarnings("ImmutableEnumChecker") // An exporter has no state.
    final Exporter exporter;

    /** The judge, if it takes a checker as one source. */
    private final @Nullable TargetJudge host;

    PackageFormat(Exporter exporter, @Nullable TargetJudge host) {
        this.exporter = exporter;
        this.host = host;
    }

    public static List<String> names() {
        return Stream.of(values()).map(PackageFormat::toString).toList();
    }

    static PackageFormat named(String name) {
        if (!names().contains(name)) {
            throw new UsageException(Phrases.unknown("format", name, names()));
        }
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** Why it cannot carry the problem's way of checking, and the way out. Judges build a setter's program in few languages. */
    Optional<String> whyNot(Checking checking) {
        if (this == ZIP && !checking.isExact()) {
            return Optional.of(
                    "it holds only data. Use luogu for Luogu, fps for HUSTOJ and QDUOJ, or any other format");
        }
        CheckerProtocol convention =
                checking.program().map(JuryProgram::protocol).orElse(CheckerProtocol.TESTLIB);
        if (convention == CheckerProtocol.SYZOJ || convention == CheckerProtocol.LEMON) {
            return Optional.of("only hydro takes one under " + convention.title())
                    .filter(any -> this != HYDRO);
        }
        if (this == LEMON && checking.isInteractive()) {
            return Optional.of("LemonLime only links an interactor into the solution. Use any other format but zip");
        }
        return Stream.concat(checking.program().stream(), checking.afterInteractor().stream())
                .map(JuryProgram::language)
                .filter(language -> !TargetJudge.HYDRO.runs(language))
                .findFirst()
                .map(language -> "no package takes one in " + language.title() + ". Write it in C, C++, Java or Python")
                .or(() -> Optional.ofNullable(host).flatMap(judge -> judge.whyNot(checking)));
    }

    boolean holdsSolutions() {
        return isKattis() || this == POLYGON;
    }

    boolean isKattis() {
        return this == KATTIS || this == DOMJUDGE || this == ICPC;
    }

    /** Whether a group's tests can each earn a share of its points. */
    boolean sharesPoints() {
        return holdsSolutions() || this == HYDRO;
    }

    boolean comparesLines() {
        return this == HYDRO || this == LUOGU || this == LEMON || this == ZIP || this == POLYGON;
    }

    /** Whether it gives the part of a test's points that the checker names. */
    boolean carriesShares(PackageContents bundle) {
        return isKattis() ? KattisTree.givesScores(bundle) : host != null && host.carriesShares(bundle.checking());
    }

    boolean holdsStatement() {
        return holdsSolutions() || this == HYDRO || this == FPS;
    }

    String ending() {
        return this == FPS ? ".xml" : ".zip";
    }

    /** The name, without the ending, that the judge wants the file to have. */
    String shortName(String id) {
        return this == KATTIS || this == ICPC ? KattisTree.shortName(id) : id;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
