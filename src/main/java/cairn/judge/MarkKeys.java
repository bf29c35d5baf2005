package cairn.judge;

import cairn.exec.RunSettings;
import cairn.exec.ToolOptions;
import cairn.exec.process.Executables;
import cairn.exec.source.Language;
import cairn.exec.source.Role;
import cairn.exec.source.Source;
import cairn.support.cache.CacheKey;
import cairn.support.cache.Fingerprint;
import cairn.support.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Says when a student's result may be cached. Such a program sees only the student's own files and the system, so its
 * key is known before it is compiled, and serves for a compile error too.
 */
final class MarkKeys {
    private static final Pattern NAMES_FILES = Pattern.compile("^-[IiL]|^@|[/\\\\]");
    private static final Pattern MISSING_LIBRARY = Pattern.compile(
            "(?i)no such file|file not found|can(not|'t) find (-l|unit|crate|package)|package .* does not exist|no module named");

    private MarkKeys() {}

    /** The key of a source, the files that it may use, its tool and its limits. Unknown if other files may go into it. */
    static CacheKey of(Source source, RunSettings settings) throws IOException {
        ToolOptions tools = settings.tools();
        Language language = tools.choose(source.language());
        List<String> flags = tools.flags().getOrDefault(source.syntax(), language.words("flags"));
        Optional<Path> tool = Executables.find(language.tool());
        if (source.access().role() != Role.OUTSIDER
                || tool.isEmpty()
                || flags.stream().anyMatch(NAMES_FILES.asPredicate())) {
            return CacheKey.UNKNOWN;
        }
        List<Object> files = new ArrayList<>();
        for (Path path : source.access().readable()) {
            files.add(Files.isDirectory(path) ? Folders.filesUnder(path) : path);
        }
        List<String> variables = language.words("environment").stream()
                .map(name -> name + "=" + System.getenv(name))
                .toList();
        // A result from outside the sandbox must not pass for one from within.
        return CacheKey.of(
                List.of(source.file(), files),
                List.of(
                        tool.get().toString(),
                        Fingerprint.ofInstalled(tool.get()),
                        new TreeMap<>(language.row()),
                        flags,
                        variables),
                List.of(settings.timeMillis(language), settings.memoryMib(language), settings.fileIo()),
                tools.sandbox().enabled());
    }

    /** False if a compiler or a program misses a library, which the teacher may yet install. */
    static boolean isLasting(List<String> errors) {
        return errors.stream().noneMatch(MISSING_LIBRARY.asPredicate());
    }
}
