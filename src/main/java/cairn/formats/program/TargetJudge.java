package cairn.formats.program;

import cairn.exec.source.Syntax;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A judge that takes a checker or an interactor as a single source file. Unless a method here says otherwise, it passes
 * testlib's arguments, and reads the verdict from the exit code or from the start of stderr.
 */
public enum TargetJudge {
    HYDRO,
    DMOJ,
    LEMON,
    UOJ,
    LUOGU,
    POLYGON,
    /** HUSTOJ and QDUOJ, which import the same FPS file. */
    HUSTOJ;

    public boolean runs(Syntax syntax) {
        return switch (syntax) {
            case C, CPP -> true;
            case PYTHON -> this == HYDRO || this == DMOJ || this == LEMON;
            case JAVA -> this == HYDRO;
            default -> false;
        };
    }

    public boolean suppliesTestlib() {
        return this == HYDRO || this == UOJ || hasTestlib();
    }

    /** True if the judge supplies testlib.h, and needs a testlib program unwrapped. */
    boolean hasTestlib() {
        return this == LUOGU || this == POLYGON;
    }

    /** True if the checker gives partial points, and they arrive on this judge. Polygon gets one in Java or Python as it is. */
    public boolean keepsPartialPoints(Checking checking) {
        Set<PointScale> ofPolygon = Set.of(PointScale.PERCENT, PointScale.POINTS);
        Predicate<JuryProgram> arrives = own -> this != POLYGON || own.isCFamily() || ofPolygon.contains(own.scale());
        return this != HUSTOJ
                && checking.programs()
                        .limit(1)
                        .anyMatch(arrives.and(own -> own.partialPoints().isPresent()));
    }

    /** Why this judge cannot run a problem's checker or interactor, and what to do instead. Empty if it can. */
    public Optional<String> whyUnsupported(Checking checking) {
        if (checking.checkerAfterInteractor().isPresent() && this != POLYGON) {
            return Optional.of("its judge runs no checker after an interactor. Let the interactor give the verdict and"
                    + " delete the checker, or use kattis, domjudge or icpc");
        }
        // Only Hydro's package can hold a script, and Polygon's takes a testlib program in any language.
        boolean runnable = checking.syntax().map(this::runs).orElse(this == HYDRO);
        if (runnable || (this == POLYGON && checking.programs().limit(1).anyMatch(SingleSource::followsTestlib))) {
            return Optional.empty();
        }
        return Optional.of("it takes one only in " + (runs(Syntax.PYTHON) ? "C, C++ or Python" : "C or C++")
                + ". Write it as " + checking.role() + ".cpp, or use hydro, kattis, domjudge or icpc");
    }
}
