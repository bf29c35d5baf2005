package cairn.exec.source;

import static java.util.Objects.requireNonNull;

import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Finds the user's further sources that belong to a program: its modules, classes, units, and the sources of its headers. */
public final class SourceDependencies {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Pattern JAVA_IMPORT =
            Pattern.compile("\\bimport\\s+(?:static\\s+)?((?:[a-z]\\w*[.])+[A-Z]\\w*)");
    private static final Pattern C_MAIN = Pattern.compile("\\bmain\\s*[(]");

    /** A student may be called so. Python takes its own module of the name, whatever lies beside the program. */
    private static final Set<String> PYTHONS_OWN = Set.of(
            "array bisect collections copy decimal fractions functools heapq io itertools math operator os queue random re string sys time typing"
                    .split(" "));

    private SourceDependencies() {}

    /** They go by their paths within the first of the program's folders that has them. */
    public static SortedMap<String, Path> of(Source program) {
        SortedMap<String, Path> found = new TreeMap<>();
        Set<String> seen = new HashSet<>(Set.of(program.file().baseName()));
        Deque<String> names = new ArrayDeque<>(wantedBy(program, program.text()));
        List<Path> folders = program.folders();
        while (!names.isEmpty()) {
            String name = names.pop();
            if (seen.add(name)) {
                filesOf(
                                name,
                                program.language() == Language.PYTHON
                                        ? folders
                                        : folders.stream().limit(1).toList())
                        .forEach((path, file) -> {
                            SourceText text = new SourceText(DataFile.of(file).text(), program.language());
                            if (!(program.language().isCFamily()
                                    && C_MAIN.matcher(text.code).find())) {
                                found.put(path, file);
                                names.addAll(wantedBy(program, text));
                            }
                        });
            }
        }
        return found;
    }

    /** The files among these programs that are only parts of another, each with that program. A part may import the main file too. */
    public static Map<Path, Source> parts(Map<Path, Source> programs) {
        Map<Path, Source> parts = new HashMap<>();
        programs.entrySet().stream()
                .sorted(Comparator.comparing(
                        each -> !each.getValue().file().baseName().matches("(?i)_*(main|model)_*[.].*")))
                .forEachOrdered(each -> {
                    Path folder = requireNonNull(each.getKey().toAbsolutePath().getParent());
                    Stream<Path> included = each.getValue().text().includes().stream()
                            .map(include -> new File(folder.toFile(), include.name()))
                            .filter(File::isFile)
                            .map(File::toPath);
                    if (!parts.containsKey(each.getKey())) {
                        Stream.concat(of(each.getValue()).values().stream(), included)
                                .flatMap(part -> programs.keySet().stream().filter(file -> isSame(file, part)))
                                .filter(file -> !file.equals(each.getKey()))
                                .forEach(file -> parts.putIfAbsent(file, each.getValue()));
                    }
                });
        return parts;
    }

    private static boolean isSame(Path a, Path b) {
        return a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
    }

    /** The files that a text of the program may need. One too many does no harm, unless the program has a class of that name. */
    private static List<String> wantedBy(Source program, SourceText text) {
        String ending = "." + FilenameUtils.getExtension(program.file().baseName());
        Stream<String> stems = switch (program.language()) {
            case PYTHON ->
                text.withStrings
                        .replaceAll("\\bas +\\w+", "")
                        .replaceAll("\\bfrom +([\\w.]*\\w) +import\\b[^;\\n]*", "import $1")
                        .replaceAll("(?<=,) *\\R", "")
                        .lines()
                        .filter(line -> line.contains("import"))
                        .flatMap(SourceDependencies::words)
                        .filter(name -> !PYTHONS_OWN.contains(name));
            case JAVA ->
                Stream.concat(
                                words(text.code),
                                JAVA_IMPORT
                                        .matcher(text.code)
                                        .results()
                                        .map(name -> name.group(1).replace('.', '/')))
                        .filter(Predicate.not(declaredIn(program)::contains));
            case C, CPP ->
                text.includes().stream()
                        .map(SourceText.Include::name)
                        .filter(name -> name.matches(".*[.]h(h|pp)?") && !name.contains(".."))
                        .map(FilenameUtils::removeExtension);
            case RUST -> after("\\bmod +(\\w+) *;", text.code);
            case PASCAL -> after("(?i)\\buses\\b([^;]*)", text.code);
            case GO -> Stream.empty();
        };
        return stems.distinct().map(stem -> stem + ending).toList();
    }

    private static Set<String> declaredIn(Source program) {
        return after("\\b(?:class|interface|enum|record)\\s+(\\w+)", program.text().code)
                .collect(Collectors.toSet());
    }

    private static Stream<String> after(String pattern, String code) {
        return Pattern.compile(pattern).matcher(code).results().flatMap(found -> words(found.group(1)));
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }

    /** Java and Python mind a name's letter case even where the file system does not: the method main needs no Main.java. */
    private static boolean isFileCalled(File file) {
        return file.isFile()
                && (!file.getName().matches(".*[.](java|py)")
                        || Stream.ofNullable(file.getParentFile())
                                .flatMap(folder -> Stream.ofNullable(folder.list()))
                                .flatMap(Stream::of)
                                .anyMatch(file.getName()::equals));
    }

    /** A file, or all of a Python package. A word such as "sys" must not start a walk through just any folder of that name. */
    private static Map<String, Path> filesOf(String name, List<Path> folders) {
        Map<String, Path> files = new TreeMap<>();
        String stem = FilenameUtils.removeExtension(name);
        for (int i = 0; i < folders.size() && files.isEmpty(); i++) {
            File folder = folders.get(i).toFile();
            if (isFileCalled(new File(folder, name))) {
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
