package cairn.formats.program;

import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import java.util.Optional;

/**
 * A judge that takes a checker or an interactor as one source. Unless it says otherwise, it passes testlib's arguments,
 * and reads either the exit code or the start of stderr.
 */
public enum TargetJudge {
    HYDRO,
    DMOJ,
    LEMON,
    UOJ,
    LUOGU,
    POLYGON,
    /** With QDUOJ, which imports the same file. */
    HUSTOJ;

    public boolean runs(Language language) {
        return switch (language) {
            case C, CPP -> true;
            case PYTHON -> this == HYDRO || this == DMOJ || this == LEMON;
            case JAVA -> this == HYDRO;
            default -> false;
        };
    }

    /** Whether it takes any message for a verdict, and only silence for a failure of the jury. */
    boolean failsSilently() {
        return this == HYDRO || this == UOJ;
    }

    boolean passesAnswerFirst() {
        return this == HUSTOJ;
    }

    /** Whether it supplies testlib.h, and wants a testlib program as it is. */
    boolean hasTestlib() {
        return this == LUOGU || this == POLYGON;
    }

    /** Whether the problem's checker gives a part of a test's points in a way that this judge reads alike. */
    public boolean carriesShares(Checking checking) {
        return checking.program()
                .filter(program -> program.partialPoints().isPresent()
                        && program.language().isCFamily())
                .filter(program -> this == POLYGON
                        ? program.protocol() == CheckerProtocol.POLYGON
                        : program.protocol() == CheckerProtocol.TESTLIB && this != HUSTOJ && this != DMOJ)
                .isPresent();
    }

    /** Why it cannot run what the problem has, and the way out. */
    public Optional<String> whyNot(Checking checking) {
        if (checking.program()
                .filter(program -> program.protocol() == CheckerProtocol.HUSTOJ
                        && !program.language().isCFamily())
                .isPresent()) {
            return Optional.of(
                    "one under HUSTOJ's convention is translated only in C or C++. Use kattis, domjudge or icpc");
        }
        if (checking.afterInteractor().isPresent() && this != POLYGON) {
            return Optional.of("its judge runs no checker after an interactor. Let the interactor give the verdict and"
                    + " delete the checker, or use kattis, domjudge or icpc");
        }
        if (runs(checking.language())
                || (this == POLYGON
                        && checking.program()
                                .filter(program -> !program.isKattis())
                                .isPresent())) {
            return Optional.empty();
        }
        return Optional.of("it takes one only in " + (runs(Language.PYTHON) ? "C, C++ or Python" : "C or C++")
                + ". Write it as " + checking.role() + ".cpp, or use hydro, kattis, domjudge or icpc");
    }
}
