package cairn.exec;

import java.util.List;
import java.util.function.UnaryOperator;

/** Why a source gave no program, with the compiler's first lines, and with as many as are kept. */
public record CompileError(String message, List<String> details, List<String> allLines) {
    static CompileError of(RunResult compiler, List<String> causes, UnaryOperator<String> inUsersTerms) {
        return new CompileError(
                !compiler.withinLimits()
                        ? "the compiler ran out of time or memory"
                        : "it does not compile" + (causes.isEmpty() ? "" : ": " + String.join("; ", causes)),
                compiler.stderr().start().stream()
                        .map(line -> "  " + inUsersTerms.apply(line))
                        .toList(),
                compiler.stderr().end().stream().map(inUsersTerms).toList());
    }
}
