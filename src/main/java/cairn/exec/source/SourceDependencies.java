package cairn.exec.source;

import static java.util.Collections.disjoint;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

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
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Finds a program's other source files: its modules, classes and units, and the sources that implement its headers. */
public final class SourceDependencies {
    private final Source program;
    private final SourceText main;
    private final Predicate<Path> mayTake;
    private final boolean isOutsider;
    private final List<Path> folders;
    private final SortedMap<String, Path> found = new TreeMap<>();
    private final Set<Path> included = new HashSet<>();

    /** The functions or types that the files so far define, and those that they expect to be defined. */
    private final Set<String> defined = new HashSet<>();

    private final Set<String> missing = new HashSet<>();

    private final Map<Path, SourceText> opened = new HashMap<>();
    private final Deque<String> names = new ArrayDeque<>();

    private SourceDependencies(Source program, Predicate<Path> mayTake) {
        this.program = program;
        this.main = program.text();
        this.mayTake = mayTake;
        this.isOutsider = program.access().role() == Role.OUTSIDER;
        this.folders = program.folders().stream()
                .limit(isOutsider || program.syntax() == Syntax.PYTHON ? Long.MAX_VALUE : 1)
                .toList();
    }

    /** Returns the program's other sources, by their relative paths in the first of its folders that has them. */
    public static SortedMap<String, Path> of(Source program) {
        return new SourceDependencies(program, file -> true).search().found;
    }

    /** The program's other sources, and the headers and sources that any of them includes, as far as they may be taken. */
    public static Set<Path> filesUsedBy(Source program, Predicate<Path> mayTake) {
        SourceDependencies all = new SourceDependencies(program, mayTake).search();
        return Stream.concat(all.found.values().stream(), all.included.stream()).collect(Collectors.toSet());
    }

    private SourceDependencies search() {
        Set<String> seen = new HashSet<>(Set.of(program.file().baseName()));
        if (folders.isEmpty()) {
            return this;
        }
        read(main, folders.get(0));
        do {
            while (!names.isEmpty()) {
                String name = names.pop();
                if (seen.add(name)) {
                    filesOf(name).forEach(this::offer);
                }
            }
        } while (isOutsider && takeUnnamedPart());
        // A source that is included is compiled with the file that includes it.
        found.values().removeAll(included);
        return this;
    }

    private boolean isNew(Path file) {
        File own = new File(folders.get(0).toFile(), program.file().baseName());
        return !file.toFile().equals(own)
                && !found.containsValue(file)
                && !included.contains(file)
                && mayTake.test(file);
    }

    /** A C source with a main function is a program of its own, and a Java file serves only for the type of its name. */
    private void offer(String name, Path file) {
        Syntax syntax = program.syntax();
        Predicate<SourceText> isPart = text -> syntax == Syntax.JAVA
                ? SourceNames.defined(text, syntax).contains(FilenameUtils.getBaseName(name))
                : !syntax.isCFamily() || !SourceNames.canStart(text, syntax);
        if (isNew(file) && isPart.test(textOf(file))) {
            take(name, file);
        }
    }

    private void take(String name, Path file) {
        found.put(name, file);
        read(textOf(file), requireNonNull(file.getParent()));
    }

    private SourceText textOf(Path file) {
        return opened.computeIfAbsent(file, each -> program.withFile(each).text());
    }

    /** Notes the names that a text uses, and reads the files that an outsider includes from its own folders. */
    private void read(SourceText text, Path folder) {
        names.addAll(SourceNames.usedBy(text, program, main));
        if (isOutsider) {
            defined.addAll(SourceNames.defined(text, program.syntax()));
            missing.addAll(SourceNames.expected(text, program.syntax()));
            for (Path file : includedBy(text, folder)) {
                if (included.add(file)) {
                    read(textOf(file), requireNonNull(file.getParent()));
                }
            }
        }
    }

    private List<Path> includedBy(SourceText text, Path own) {
        return text.includes().stream()
                .flatMap(include -> Stream.concat(Stream.of(own), folders.stream())
                        .map(folder -> new File(folder.toFile(), include.name()))
                        .filter(File::isFile)
                        .limit(1))
                .map(file -> file.toPath().normalize())
                .filter(file ->
                        folders.stream().anyMatch(file::startsWith) && isCode(file.toString()) && mayTake.test(file))
                .toList();
    }

    /**
     * Takes one more source without a main function, whatever its name: one that defines something that the program lacks, or one that
     * shares a header with the program and defines nothing twice. Returns false if there is none.
     */
    private boolean takeUnnamedPart() {
        missing.removeAll(defined);
        for (Path folder : missing.isEmpty() && included.isEmpty() ? List.<Path>of() : folders) {
            for (String name : namesIn(folder.toFile())) {
                File file = new File(folder.toFile(), name);
                boolean isAlike = Language.of(name).map(Language::syntax).equals(Optional.of(program.syntax()));
                if (isAlike
                        && file.isFile()
                        && !found.containsKey(name)
                        && isNew(file.toPath())
                        && isWanted(textOf(file.toPath()), folder)) {
                    take(name, file.toPath());
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isWanted(SourceText text, Path folder) {
        List<String> own = SourceNames.defined(text, program.syntax());
        boolean sharesHeader = !disjoint(includedBy(text, folder), included);
        return !SourceNames.canStart(text, program.syntax())
                && (!disjoint(missing, own) || (sharesHeader && disjoint(defined, own)));
    }

    private static List<String> namesIn(File folder) {
        return Stream.of(requireNonNullElse(folder.list(), new String[0]))
                .sorted()
                .toList();
    }

    /** True for the name of a source or a header. */
    public static boolean isCode(String name) {
        return Language.of(name).isPresent()
                || Language.isHeader(name)
                || name.matches("(?is).*[.](hxx|h[+][+]|tpp|ipp|tcc|inl)");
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

    /** Finds a file, or all of a Python package. A setter's folder is walked only if it directly holds a Python file. */
    private Map<String, Path> filesOf(String name) {
        Map<String, Path> files = new TreeMap<>();
        String stem = FilenameUtils.removeExtension(name);
        for (int i = 0; i < folders.size() && files.isEmpty(); i++) {
            File folder = folders.get(i).toFile();
            File file = new File(folder, name);
            // Java and Python are case-sensitive even where the file system is not: the method main needs no Main.java.
            if (file.isFile()
                    && (!name.matches(".*[.](java|py)")
                            || namesIn(file.getParentFile()).contains(file.getName()))) {
                files.put(name, file.toPath());
            }
            String[] modules = new File(folder, stem)
                    .list((parent, inner) -> name.endsWith(".py") && (isOutsider || inner.endsWith(".py")));
            if (modules != null && modules.length > 0) {
                Uncheck.apply(Folders::filesUnder, folders.get(i).resolve(stem))
                        .forEach((path, module) -> files.put(stem + "/" + path, module));
                files.keySet().removeIf(path -> !path.endsWith(".py"));
            }
        }
        return files;
    }
}
