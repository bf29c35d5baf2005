package cairn.load;

import static cairn.problem.ProblemFolder.isSource;
import static cairn.problem.ProblemFolder.nameOf;
import static cairn.problem.ProblemFolder.parentOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Diagnostic;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Tracks which files of a problem folder are part of the problem, and warns of the others. */
final class FileUsage {
    private static final Pattern IGNORED = Pattern.compile(
            "out|target|__pycache__|(readme|licen[cs]e|makefile|notes).*|.*[.](png|jpe?g|gif|svg|pdf|class|iml)|.*~",
            Pattern.CASE_INSENSITIVE);

    private static final String MAY_BE_SOURCE = "(?i).+[.](?!(exe|bin|o|pyc|txt|md|in|out|ans|bak)$)[^.]+";

    private final List<Path> used = new ArrayList<>();
    private final Map<Path, String> adviceByUnplaced = new LinkedHashMap<>();
    private final Map<Path, Set<Path>> dependenciesByFolder = new HashMap<>();

    /** True for a file that may lie in any folder without being part of the problem, such as a README. */
    static boolean isIgnored(Path file) {
        return IGNORED.matcher(nameOf(file)).matches() && !isSource(file);
    }

    List<Path> used() {
        return List.copyOf(used);
    }

    Path use(Path file) {
        used.add(file);
        return file;
    }

    JuryProgram use(JuryProgram program) {
        used.add(program.source());
        used.addAll(program.files().values());
        return program;
    }

    /** Uses a source, and returns true, if it is a module or the like of a program beside it. */
    boolean useIfDependency(Path file) {
        return isSource(file)
                && dependenciesByFolder
                        .computeIfAbsent(parentOf(file), ProblemFolder::dependenciesIn)
                        .contains(file)
                && used.add(file);
    }

    /** Records a file or folder that has no role where it lies, with advice on where it belongs. */
    void unplaced(Path entry, String advice) {
        if (!isIgnored(entry)) {
            adviceByUnplaced.put(entry, advice);
        }
    }

    /**
     * Uses the unplaced files that are headers, or data that a source names, and warns of the rest. Returns the data.
     * A program among the {@code accepted} entries gets a warning of its own kind, since the problem is then not ready.
     */
    List<Path> resolveUnplaced(Set<Path> accepted, Consumer<Diagnostic> warnings) {
        List<Path> sources = Lists.filter(used, file -> isSource(file) && Files.isRegularFile(file));
        List<Path> data = new ArrayList<>();
        adviceByUnplaced.forEach((entry, advice) -> {
            List<Path> files = Lists.filter(
                    ProblemFolder.filesAt(entry),
                    file -> !isIgnored(file) && !file.toString().contains("__pycache__"));
            List<Path> others = Lists.filter(files, file -> !ProblemFolder.isHeader(file));
            used.addAll(Lists.filter(files, ProblemFolder::isHeader));
            // Usually all are headers, and no source need be read.
            String code = others.isEmpty()
                    ? ""
                    : Lists.join(sources, file -> DataFile.of(file).latin1Text(), "\n");
            boolean namesFolder = Files.isDirectory(entry) && code.contains(rawName(entry) + "/");
            List<Path> named = Lists.filter(others, file -> namesFolder || namesFile(code, file));
            data.addAll(named);
            boolean isSolution = accepted.contains(entry)
                    && others.stream().anyMatch(file -> nameOf(file).matches(MAY_BE_SOURCE));
            if (named.isEmpty() && (isSolution || (others.equals(files) && !files.isEmpty()))) {
                String name = entry.normalize().toString();
                String kind = isSolution ? "unrunnable-accepted" : "unused-file";
                warnings.accept(Diagnostic.warning(kind, name, name + " is not used: " + advice));
            }
        });
        used.addAll(data);
        return data;
    }

    /** A file's name with one character for each UTF-8 byte, as {@link DataFile#latin1Text} has it. */
    private static String rawName(Path file) {
        return new String(nameOf(file).getBytes(UTF_8), ISO_8859_1);
    }

    /** True if the code has the file's name in a string, or imports the file as a Python module. */
    private static boolean namesFile(String code, Path file) {
        String name = rawName(file);
        String regex = "[\"'/\\\\ ]" + Pattern.quote(name) + "[\"' ]";
        if (name.endsWith(".py")) {
            regex += "|\\b(import|from) [\\w., ]*\\b" + Pattern.quote(FilenameUtils.getBaseName(name)) + "\\b";
        }
        return Pattern.compile(regex).matcher(code).find();
    }
}
