package cairn.run;

import java.util.List;

/** Why a source gave no program, with the compiler's first lines. */
public record CompileError(String message, List<String> details) {}
