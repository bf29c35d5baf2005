package cairn.load;

import static cairn.problem.ProblemFolder.nameOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.source.Language;
import cairn.problem.ProblemFolder;
import cairn.support.io.DataFile;
import cairn.support.message.Diagnostic;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The files of a problem's folder that have no place of their own. One that a source of the folder names is its data. */
final class UnplacedFiles {
    private static final Pattern COMPANION = Pattern.compile(
            "out|target|__pycache__|(readme|licen[cs]e|makefile|notes).*|.*[.](png|jpe?g|gif|svg|pdf|class|iml)|.*~",
            Pattern.CASE_INSENSITIVE);

    /** What the loose files have turned out to be. */
    record Sorted(List<Path> headers, List<Path> data, List<Diagnostic> unused) {}

    private final Map<Path, String> advice = new LinkedHashMap<>();

    /** Whether it is no part of a problem, and yet may lie in its folder. */
    static boolean isCompanion(String name) {
        return COMPANION.matcher(name).matches() && Language.of(name).isEmpty();
    }

    /** Notes a file or a folder, with where it would belong. */
    void add(Path entry, String place) {
        if (!isCompanion(nameOf(entry))) {
            advice.put(entry, place);
        }
    }

    /** Sorts them, given the folder's sources. Reading those is put off until a file needs it. */
    Sorted sort(List<Path> sources) {
        Sorted sorted = new Sorted(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        advice.forEach((entry, place) -> {
            List<Path> files =
                    filesAt(entry).filter(file -> !isCompanion(nameOf(file))).toList();
            List<Path> others =
                    files.stream().filter(file -> !ProblemFolder.isHeader(file)).toList();
            files.stream().filter(ProblemFolder::isHeader).forEach(sorted.headers::add);
            String text = others.isEmpty()
                    ? ""
                    : sources.stream()
                            .map(source -> DataFile.of(source).rawText())
                            .collect(Collectors.joining("\n"));
            List<Path> named = others.stream()
                    .filter(file -> names(text, file) || (!file.equals(entry) && text.contains(raw(entry) + "/")))
                    .toList();
            sorted.data.addAll(named);
            if (named.isEmpty() && others.size() == files.size() && !files.isEmpty()) {
                String name = entry.normalize().toString();
                sorted.unused.add(Diagnostic.warning("unused-file", name, name + " is not used: " + place));
            }
        });
        return sorted;
    }

    private static Stream<Path> filesAt(Path entry) {
        if (!Files.isDirectory(entry)) {
            return Stream.of(entry);
        }
        return ProblemFolder.list(entry).stream()
                .filter(inner ->
                        !isCompanion(nameOf(inner)) && !(Files.isSymbolicLink(inner) && Files.isDirectory(inner)))
                .flatMap(UnplacedFiles::filesAt);
    }

    /** A file's name as its bytes stand in a source. */
    private static String raw(Path file) {
        return new String(nameOf(file).getBytes(UTF_8), ISO_8859_1);
    }

    /** A module is named without its ending. */
    private static boolean names(String text, Path file) {
        String name = raw(file);
        String module = name.endsWith(".py")
                ? "|\\b(import|from) [\\w., ]*\\b" + Pattern.quote(FilenameUtils.getBaseName(name)) + "\\b"
                : "";
        return Pattern.compile("[\"'/\\\\ ]" + Pattern.quote(name) + "[\"' ]" + module)
                .matcher(text)
                .find();
    }
}
