package cairn.exec.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.support.io.Folders;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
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

/** Finds a program's other source files: its modules, classes and units, and the sources that implement its headers. */
public final class SourceDependencies {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Pattern JAVA_IMPORT =
            Pattern.compile("\\bimport\\s+(?:static\\s+)?((?:[a-z]\\w*[.]){1,20}[A-Z]\\w*)");
    private static final Pattern C_MAIN = Pattern.compile("\\bmain\\s*[(]");
    private static final String C_CALL = "\\b(?!(?:if|for|while|switch|catch|main)\\b)(\\w++)\\s*+[(]";
    private static final String C_DEFINITION = C_CALL + "[^;{}()]{0,500}+[)]\\s*+(?:const\\s*+)?[{]";
    private static final String JAVA_TYPE = "\\b(?:class|interface|enum|record)\\s+(\\w+)";

    /** Standard Python modules. One of a setter's solutions may have such a name, and must not be taken for the module. */
    private static final Set<String> STANDARD_MODULES = Set.of(
            "array bisect collections copy decimal fractions functools heapq io itertools math operator os queue random re string sys time typing"
                    .split(" "));

    private SourceDependencies() {}

    /** Returns the program's other sources, by their relative paths in the first of its folders that has them. */
    public static SortedMap<String, Path> of(Source program) {
        return of(program, file -> true);
    }

    private static SortedMap<String, Path> of(Source program, Predicate<Path> mayTake) {
        SortedMap<String, Path> found = new TreeMap<>();
        Set<String> seen = new HashSet<>(Set.of(program.file().baseName()));
        Deque<String> names = new ArrayDeque<>(namesUsedBy(program, program.text()));
        boolean isOutsider = program.access().role() == Role.OUTSIDER;
        List<Path> folders = program.folders().stream()
                .limit(isOutsider || program.syntax() == Syntax.PYTHON ? Long.MAX_VALUE : 1)
                .toList();
        Predicate<Path> isNew = file -> mayTake.test(file)
                && !found.containsValue(file)
                && !file.equals(folders.get(0).resolve(program.file().baseName()));
        do {
            while (!names.isEmpty()) {
                String name = names.pop();
                if (seen.add(name)) {
                    filesOf(name, folders).forEach((path, file) -> {
                        if (isNew.test(file) && isPart(program.withFile(file))) {
                            found.put(path, file);
                            names.addAll(
                                    namesUsedBy(program, program.withFile(file).text()));
                        }
                    });
                }
            }
            if (isOutsider && program.syntax().isCFamily()) {
                definingMissing(program, found.values(), isNew)
                        .filter(name -> !seen.contains(name))
                        .findFirst()
                        .ifPresent(names::add);
            }
        } while (!names.isEmpty());
        if (program.syntax().isCFamily()) {
            // A source that is included is compiled with the file that includes it.
            found.values().removeAll(includedBy(program, found.values(), mayTake));
        }
        return found;
    }

    /** The program's other sources, and the headers and sources that any of them includes, as far as they may be taken. */
    public static Set<Path> filesUsedBy(Source program, Predicate<Path> mayTake) {
        Set<Path> files = new HashSet<>(of(program, mayTake).values());
        files.addAll(includedBy(program, files, mayTake));
        return files;
    }

    private static Set<Path> includedBy(Source program, Collection<Path> parts, Predicate<Path> mayTake) {
        Set<Path> included = new HashSet<>();
        Deque<Source> sources = new ArrayDeque<>(List.of(program));
        parts.forEach(part -> sources.add(program.withFile(part)));
        while (!sources.isEmpty()) {
            Source source = sources.pop();
            Stream<Path> own = source.equals(program)
                    ? Stream.empty()
                    : Stream.ofNullable(Path.of(source.name()).getParent());
            List<Path> folders = Stream.concat(own, program.folders().stream()).toList();
            for (SourceText.Include include : source.text().includes()) {
                folders.stream()
                        .map(folder -> new File(folder.toFile(), include.name()))
                        .filter(File::isFile)
                        .map(file -> file.toPath().normalize())
                        .findFirst()
                        .filter(file -> program.folders().stream().anyMatch(file::startsWith))
                        .filter(file -> isCode(file.toString()) && mayTake.test(file) && included.add(file))
                        .ifPresent(file -> sources.add(program.withFile(file)));
            }
        }
        return included;
    }

    /** True for the name of a source or a header. */
    public static boolean isCode(String name) {
        return Language.of(name).isPresent()
                || Language.isHeader(name)
                || name.matches("(?is).*[.](hxx|h[+][+]|tpp|ipp|tcc|inl)");
    }

    /** True if a source could be a whole program: it has a main function or, in Python, does more than define things. */
    public static boolean canStart(Source source) {
        String start = switch (source.syntax()) {
            case C, CPP, RUST, GO, JAVA -> C_MAIN.pattern();
            case PYTHON -> "(?m)^(?!(?:def|class|import|from)\\b|\\w+ *=[^(\\n]*$)[^\\s@)\\]}]";
            case PASCAL -> "(?i)\\A(?!\\s*+unit\\b)";
            case OTHER -> "";
        };
        return Pattern.compile(start).matcher(source.text().code).find();
    }

    /** A C source with a main function is a program of its own, and a Java file serves only for the type of its name. */
    private static boolean isPart(Source other) {
        String stem = FilenameUtils.getBaseName(other.file().baseName());
        return other.syntax() == Syntax.JAVA
                ? wordsInGroup(JAVA_TYPE, other.text().code).anyMatch(stem::equals)
                : !other.syntax().isCFamily() || !canStart(other);
    }

    /** The names of the C sources that define a function which the program calls, and does not define itself. */
    private static Stream<String> definingMissing(Source program, Collection<Path> parts, Predicate<Path> isNew) {
        String code = Stream.concat(
                        Stream.of(program),
                        Stream.concat(parts.stream(), includedBy(program, parts, isNew).stream())
                                .map(program::withFile))
                .map(source -> source.text().code)
                .collect(Collectors.joining("\n"));
        // Only a function with a prototype can lie in another source.
        Set<String> missing = wordsInGroup(
                        "(?m)^\\w[\\w \\t*&:<>,]{0,200}?" + C_CALL + "[^;{}()]{0,500}+[)]\\s*+;", code)
                .collect(Collectors.toSet());
        wordsInGroup(C_DEFINITION, code).forEach(missing::remove);
        return program.folders().stream()
                .filter(folder -> !missing.isEmpty())
                .flatMap(folder -> Stream.of(requireNonNullElse(folder.toFile().listFiles(File::isFile), new File[0]))
                        .sorted())
                .filter(file -> Language.of(file.getName())
                        .filter(language -> language.syntax() == program.syntax())
                        .isPresent())
                .filter(file -> isNew.test(file.toPath()))
                .filter(file -> wordsInGroup(
                                C_DEFINITION, program.withFile(file.toPath()).text().code)
                        .anyMatch(missing::contains))
                .map(File::getName);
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
                namesInPython(text)
                        .filter(name -> program.access().role() == Role.OUTSIDER || !STANDARD_MODULES.contains(name));
            case JAVA -> namesInJava(text.code, program.text().code);
            case C, CPP ->
                text.includes().stream()
                        .map(SourceText.Include::name)
                        .filter(name -> name.matches(".*[.]h(h|pp|xx)?"))
                        .flatMap(name -> Stream.of(name, FilenameUtils.getName(name))
                                .limit(program.access().role() == Role.OUTSIDER ? 2 : 1))
                        .filter(name -> !name.contains("..") && !name.startsWith("/"))
                        .map(FilenameUtils::removeExtension);
            case RUST -> wordsInGroup("\\bmod +(\\w+) *;", text.code);
            case PASCAL -> wordsInGroup("(?i)\\buses\\b([^;]*)", text.code);
            case GO, OTHER -> Stream.empty();
        };
        return stems.distinct().map(stem -> stem + extension).toList();
    }

    /** The first words of the modules that a Python source imports, by a statement or by a name in quotes. */
    private static Stream<String> namesInPython(SourceText text) {
        String code = text.code
                .replaceAll("\\\\\\R", " ")
                .replaceAll("\\bfrom +([\\w.]*\\w) +import\\b[^;\\n]*", "import $1")
                .replaceAll("\\bas +\\w+|(?<=\\w)[.]\\w+", "");
        return Stream.concat(
                wordsInGroup("\\bimport\\b([^;\\n]*)", code),
                wordsInGroup("\\b(?:__import__|import_module) *[(] *['\"](\\w+)", text.withStrings));
    }

    /** The imported paths and the words of a Java source, except for its methods and the types that the main file declares. */
    private static Stream<String> namesInJava(String code, String mainCode) {
        List<String> declared = wordsInGroup(JAVA_TYPE, mainCode).toList();
        Stream<String> imported =
                JAVA_IMPORT.matcher(code).results().map(name -> name.group(1).replace('.', '/'));
        return Stream.concat(imported, words(code.replaceAll("\\b(?<!new\\s{1,9})[a-z]\\w*+\\s*+[(]", " ")))
                .filter(name -> !declared.contains(name));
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
