package cairn.formats.program;

import cairn.exec.source.Syntax;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import java.util.Optional;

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

    /** True if the judge reads any message as a verdict, so that a failing checker must print nothing. */
    boolean failsSilently() {
        return this == HYDRO || this == UOJ;
    }

    boolean passesAnswerFirst() {
        return this == HUSTOJ;
    }

    /** True if the judge supplies testlib.h, and needs a testlib program unwrapped. */
    boolean hasTestlib() {
        return this == LUOGU || this == POLYGON;
    }

    /** True if the checker gives partial points, and this judge interprets them as cairn does. */
    public boolean keepsPartialPoints(Checking checking) {
        CheckerProtocol understood = this == POLYGON ? CheckerProtocol.POLYGON : CheckerProtocol.TESTLIB;
        Optional<String> call =
                checking.program().filter(JuryProgram::isCFamily).flatMap(JuryProgram::partialPoints);
        return call.isPresent() && checking.protocol() == understood && this != HUSTOJ && this != DMOJ;
    }

    /** Why this judge cannot run a problem's checker or interactor, and what to do instead. Empty if it can. */
    public Optional<String> whyUnsupported(Checking checking) {
        Optional<JuryProgram> program = checking.program();
        if (checking.protocol() == CheckerProtocol.HUSTOJ
                && !program.orElseThrow().isCFamily()) {
            return Optional.of(
                    "one under HUSTOJ's convention is translated only in C or C++. Use kattis, domjudge or icpc");
        }
        if (checking.checkerAfterInteractor().isPresent() && this != POLYGON) {
            return Optional.of("its judge runs no checker after an interactor. Let the interactor give the verdict and"
                    + " delete the checker, or use kattis, domjudge or icpc");
        }
        // Only Hydro's package can hold a script, and Polygon's takes a testlib program in any language.
        boolean runnable = checking.syntax().map(this::runs).orElse(this == HYDRO);
        if (runnable
                || (this == POLYGON && program.isPresent() && !program.get().isKattis())) {
            return Optional.empty();
        }
        return Optional.of("it takes one only in " + (runs(Syntax.PYTHON) ? "C, C++ or Python" : "C or C++")
                + ". Write it as " + checking.role() + ".cpp, or use hydro, kattis, domjudge or icpc");
    }
}
