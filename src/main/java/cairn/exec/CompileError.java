package cairn.exec;

import java.util.List;

/**
 * Why a source did not compile.
 *
 * @param hasKnownCause true if the message names a known mistake in the source
 * @param details the compiler's first lines, indented
 * @param allLines as many of the compiler's lines as are kept
 */
public record CompileError(String message, boolean hasKnownCause, List<String> details, List<String> allLines) {}
