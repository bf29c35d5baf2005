package cairn.exec.source;

import static java.util.Objects.requireNonNull;

import cairn.support.io.Folders;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Finds a program's other source files: its modules, classes and units, and the sources that implement its headers. */
public final class SourceDependencies {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Pattern JAVA_IMPORT =
            Pattern.compile("\\bimport\\s+(?:static\\s+)?((?:[a-z]\\w*[.])+[A-Z]\\w*)");
    private static final Pattern C_MAIN = Pattern.compile("\\bmain\\s*[(]");

    /** Standard Python modules. A classmate's file may have such a name, and must not be taken for the module. */
    private static final Set<String> STANDARD_MODULES = Set.of(
            "array bisect collections copy decimal fractions functools heapq io itertools math operator os queue random re string sys time typing"
                    .split(" "));

    private SourceDependencies() {}

    /** Returns the program's other sources, by their relative paths in the first of its folders that has them. */
    public static SortedMap<String, Path> of(Source program) {
        SortedMap<String, Path> found = new TreeMap<>();
        Set<String> seen = new HashSet<>(Set.of(program.file().baseName()));
        Deque<String> names = new ArrayDeque<>(namesUsedBy(program, program.text()));
        List<Path> folders = program.folders().stream()
                .limit(program.syntax() == Syntax.PYTHON ? Long.MAX_VALUE : 1)
                .toList();
        while (!names.isEmpty()) {
            String name = names.pop();
            if (seen.add(name)) {
                filesOf(name, folders).forEach((path, file) -> {
                    SourceText text = program.withFile(file).text();
                    if (!program.syntax().isCFamily()
                            || !C_MAIN.matcher(text.code).find()) {
                        found.put(path, file);
                        names.addAll(namesUsedBy(program, text));
                    }
                });
            }
        }
        return found;
    }

    /** Maps each file that is only a part of another program to that program. A part may import the main file too. */
    public static Map<Path, Source> parts(Map<Path, Source> programs) {
        Map<Path, Source> parts = new HashMap<>();
        Map<Path, List<Path>> byLocation =
                programs.keySet().stream().collect(Collectors.groupingBy(SourceDependencies::location));
        List<Map.Entry<Path, Source>> mainsFirst = new ArrayList<>(programs.entrySet());
        mainsFirst.sort(
                Comparator.comparing(each -> !each.getValue().file().baseName().matches("(?i)_*(main|model)_*[.].*")));
        for (Map.Entry<Path, Source> program : mainsFirst) {
            if (!parts.containsKey(program.getKey())) {
                File folder = program.getKey().toFile().getAbsoluteFile().getParentFile();
                Stream<Path> included = program.getValue().text().includes().stream()
                        .map(include -> new File(folder, include.name()))
                        .filter(File::isFile)
                        .map(File::toPath);
                Stream.concat(of(program.getValue()).values().stream(), included)
                        .flatMap(part -> byLocation.getOrDefault(location(part), List.of()).stream())
                        .filter(file -> !file.equals(program.getKey()))
                        .forEach(file -> parts.putIfAbsent(file, program.getValue()));
            }
        }
        return parts;
    }

    /** A file's name in its canonical folder. A link to a file stays distinct from its target. */
    private static Path location(Path file) {
        return Source.canonical(file.toFile().getAbsoluteFile().getParentFile()).resolve(file.getFileName());
    }

    /** The file names that a source may need. An extra name is harmless, unless the program declares such a class. */
    private static List<String> namesUsedBy(Source program, SourceText text) {
        String extension = "." + FilenameUtils.getExtension(program.file().baseName());
        Stream<String> stems = switch (program.syntax()) {
            case PYTHON ->
                text.withStrings
                        .replaceAll("\\bas +\\w+", "")
                        .replaceAll("\\bfrom +([\\w.]*\\w) +import\\b[^;\\n]*", "import $1")
                        .replaceAll("(?<=,) *\\R", "")
                        .lines()
                        .filter(line -> line.contains("import"))
                        .flatMap(SourceDependencies::words)
                        .filter(name -> !STANDARD_MODULES.contains(name));
            case JAVA -> namesInJava(text.code, program.text().code);
            case C, CPP ->
                text.includes().stream()
                        .map(SourceText.Include::name)
                        .filter(name -> name.matches(".*[.]h(h|pp)?") && !name.contains(".."))
                        .map(FilenameUtils::removeExtension);
            case RUST -> wordsInGroup("\\bmod +(\\w+) *;", text.code);
            case PASCAL -> wordsInGroup("(?i)\\buses\\b([^;]*)", text.code);
            case GO, OTHER -> Stream.empty();
        };
        return stems.distinct().map(stem -> stem + extension).toList();
    }

    /** The words and the imported paths of a Java source, except for the types that the main file declares. */
    private static Stream<String> namesInJava(String code, String mainCode) {
        List<String> declared = wordsInGroup("\\b(?:class|interface|enum|record)\\s+(\\w+)", mainCode)
                .toList();
        Stream<String> imported =
                JAVA_IMPORT.matcher(code).results().map(name -> name.group(1).replace('.', '/'));
        return Stream.concat(words(code), imported).filter(name -> !declared.contains(name));
    }

    private static Stream<String> wordsInGroup(String pattern, String code) {
        return Pattern.compile(pattern).matcher(code).results().flatMap(found -> words(found.group(1)));
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }

    /** Java and Python are case-sensitive even where the file system is not: the method main needs no Main.java. */
    private static boolean existsWithExactName(File file) {
        if (!file.isFile() || !file.getName().matches(".*[.](java|py)")) {
            return file.isFile();
        }
        String[] names = requireNonNull(file.getParentFile()).list();
        return names != null && List.of(names).contains(file.getName());
    }

    /** Finds a file, or all of a Python package. A folder is walked only if it directly holds a Python file. */
    private static Map<String, Path> filesOf(String name, List<Path> folders) {
        Map<String, Path> files = new TreeMap<>();
        String stem = FilenameUtils.removeExtension(name);
        for (int i = 0; i < folders.size() && files.isEmpty(); i++) {
            File folder = folders.get(i).toFile();
            if (existsWithExactName(new File(folder, name))) {
                files.put(name, new File(folder, name).toPath());
            }
            String[] modules =
                    new File(folder, stem).list((parent, inner) -> name.endsWith(".py") && inner.endsWith(".py"));
            if (modules != null && modules.length > 0) {
                Uncheck.apply(Folders::filesUnder, folders.get(i).resolve(stem))
                        .forEach((path, file) -> files.put(stem + "/" + path, file));
                files.keySet().removeIf(path -> !path.endsWith(".py"));
            }
        }
        return files;
    }
}
