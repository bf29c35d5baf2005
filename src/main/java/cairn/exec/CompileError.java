package cairn.exec;

import java.util.List;

/**
 * Why a source did not compile.
 *
 * @param details the compiler's first lines, indented
 * @param allLines as many of the compiler's lines as are kept
 */
public record CompileError(String message, List<String> details, List<String> allLines) {
    static CompileError of(RunResult compiler, List<String> causes) {
        return new CompileError(
                !compiler.withinLimits()
                        ? "the compiler ran out of time or memory"
                        : "it does not compile" + (causes.isEmpty() ? "" : ": " + String.join("; ", causes)),
                compiler.stderr().start().stream().map(line -> "  " + line).toList(),
                compiler.stderr().end());
    }
}
