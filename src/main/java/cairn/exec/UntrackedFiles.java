package cairn.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.source.Syntax;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Detects that a program may load code from files that cairn does not track, so that nothing of it may be cached. A false
 * alarm, as from a comment, costs only time.
 */
final class UntrackedFiles {
    private UntrackedFiles() {}

    /** True if a source or header may include, import, load or run a file by its path. */
    static boolean inSource(Syntax syntax, byte[] source) {
        String pattern = switch (syntax) {
            case C, CPP -> "[.]incbin\\b|[.]include\\s*\\\\\"|#\\s*embed\\b|\\b(dlopen|LoadLibrary\\w*|popen)\\b";
            case JAVA -> "ClassLoader|ProcessBuilder|[.](exec|load|loadLibrary)\\s*[(]";
            case PYTHON ->
                "[.]\\s*(?<!os[.]|self[.])path\\b|\\bos[.](system|popen|exec|spawn)"
                        + "|\\bfrom\\s+sys\\s+import\\s*([(][^)]*|[*][\\s\\S]*|(.*\\\\\\R)*+.*)\\bpath\\b"
                        + "|\\b(importlib|imp|runpy|pkgutil|zipimport|addsitedir|meta_path|path_hooks|__path__)\\b"
                        + "|\\b(exec|ctypes|cffi|subprocess)\\b|\\beval\\s*[(].*\\b(open|compile|read_text)\\b";
            case PASCAL -> "(?i)([{]|[(][*])[$](i|include|l|link\\w*|\\w+path)\\s+[^-+\\s]|\\bin\\s*'";
            case RUST -> "\\b(include(_str|_bytes)?|(option_)?env)\\s*!|#\\s*\\[[^\\]]*\\b(path|link)\\b";
            case OTHER -> "(?!)";
            case GO -> "\\bimport\\s*([(][^)]*|[\\w.]+\\s*)?\"(C\"|[^\"/\\s]*[.])";
        };
        return Pattern.compile(pattern).matcher(new String(source, ISO_8859_1)).find();
    }

    /** True if a flag or a search path names libraries. Programs run in an empty folder, so relative paths name none. */
    static boolean inSettings(Syntax syntax, List<String> flags, Map<String, String> environment) {
        if (syntax.isCFamily()) {
            // HeaderDependencies tracks the files that other flags name.
            return flags.stream().anyMatch(flag -> flag.matches("-L.*|-Wl,(.*,)?(-L|/).*"));
        }
        String variable = syntax == Syntax.PYTHON ? "PYTHONPATH" : syntax == Syntax.JAVA ? "CLASSPATH" : "";
        return flags.stream().anyMatch(flag -> flag.contains("/") || flag.contains(File.separator))
                || Stream.of(environment.getOrDefault(variable, "").split(File.pathSeparator))
                        .map(entry -> new File(entry.replace("*", "")))
                        .anyMatch(entry -> entry.isAbsolute() && entry.exists());
    }
}
