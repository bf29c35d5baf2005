package cairn.exec.source;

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
    private final Predicate<Path> mayTake;
    private final boolean isOutsider;
    private final List<Path> folders;
    private final SortedMap<String, Path> found = new TreeMap<>();
    private final Set<Path> included = new HashSet<>();

    /** The texts of the main file and of all that was found or included so far. */
    private final List<SourceText> texts = new ArrayList<>();

    private final Map<Path, SourceText> opened = new HashMap<>();
    private final Deque<String> names = new ArrayDeque<>();

    private SourceDependencies(Source program, Predicate<Path> mayTake) {
        this.program = program;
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
        // Most students' programs are one file, and their text need not be read.
        if (folders.isEmpty()
                || (isOutsider
                        && folders.stream()
                                .flatMap(SourceDependencies::list)
                                .map(File::toPath)
                                .allMatch(file -> isMain(file) || folders.contains(file)))) {
            return this;
        }
        read(program.text(), folders.get(0));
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

    private static Stream<File> list(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .sorted();
    }

    private boolean isMain(Path file) {
        return file.toFile()
                .equals(new File(folders.get(0).toFile(), program.file().baseName()));
    }

    private boolean isNew(Path file) {
        return !isMain(file) && !found.containsValue(file) && !included.contains(file) && mayTake.test(file);
    }

    /** A C source with a main function is a program of its own, and a Java file serves only for the type of its name. */
    private void offer(String name, Path file) {
        boolean isPart = isNew(file)
                && (program.syntax() == Syntax.JAVA
                        ? SourceNames.defined(textOf(file), Syntax.JAVA)
                                .anyMatch(FilenameUtils.getBaseName(name)::equals)
                        : !program.syntax().isCFamily() || !SourceNames.canStart(textOf(file), program.syntax()));
        if (isPart) {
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
    private void read(SourceText first, Path firstFolder) {
        Deque<Map.Entry<SourceText, Path>> unread = new ArrayDeque<>(List.of(Map.entry(first, firstFolder)));
        while (!unread.isEmpty()) {
            Map.Entry<SourceText, Path> next = unread.pop();
            texts.add(next.getKey());
            names.addAll(SourceNames.usedBy(next.getKey(), program, texts.get(0)));
            for (Path file : isOutsider ? includedBy(next.getKey(), next.getValue()) : List.<Path>of()) {
                if (included.add(file)) {
                    unread.add(Map.entry(textOf(file), requireNonNull(file.getParent())));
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
        Syntax syntax = program.syntax();
        Set<String> defined = texts.stream()
                .flatMap(text -> SourceNames.defined(text, syntax))
                .collect(Collectors.toSet());
        Set<String> missing = texts.stream()
                .flatMap(text -> SourceNames.expected(text, syntax))
                .filter(name -> !defined.contains(name))
                .collect(Collectors.toSet());
        Predicate<Path> isWanted =
                file -> SourceNames.defined(textOf(file), syntax).anyMatch(missing::contains)
                        || (SourceNames.defined(textOf(file), syntax).noneMatch(defined::contains)
                                && includedBy(textOf(file), requireNonNull(file.getParent())).stream()
                                        .anyMatch(included::contains));
        Optional<Path> part = folders.stream()
                .filter(folder -> !missing.isEmpty() || !included.isEmpty())
                .flatMap(SourceDependencies::list)
                .filter(file -> file.isFile() && !found.containsKey(file.getName()))
                .filter(file -> Language.of(file.getName())
                        .filter(other -> other.syntax() == syntax)
                        .isPresent())
                .map(File::toPath)
                .filter(file -> isNew(file) && !SourceNames.canStart(textOf(file), syntax) && isWanted.test(file))
                .findFirst();
        part.ifPresent(file -> take(file.toFile().getName(), file));
        return part.isPresent();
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

    /** Java and Python are case-sensitive even where the file system is not: the method main needs no Main.java. */
    private static boolean existsWithExactName(File file) {
        if (!file.isFile() || !file.getName().matches(".*[.](java|py)")) {
            return file.isFile();
        }
        String[] names = requireNonNull(file.getParentFile()).list();
        return names != null && List.of(names).contains(file.getName());
    }

    /** Finds a file, or all of a Python package. A setter's folder is walked only if it directly holds a Python file. */
    private Map<String, Path> filesOf(String name) {
        Map<String, Path> files = new TreeMap<>();
        String stem = FilenameUtils.removeExtension(name);
        for (int i = 0; i < folders.size() && files.isEmpty(); i++) {
            File folder = folders.get(i).toFile();
            if (existsWithExactName(new File(folder, name))) {
                files.put(name, new File(folder, name).toPath());
            }
            String[] modules = new File(folder, stem)
                    .list((parent, inner) -> name.endsWith(".py") && (isOutsider || inner.endsWith(".py")));
            if (modules != null && modules.length > 0) {
                Uncheck.apply(Folders::filesUnder, folders.get(i).resolve(stem))
                        .forEach((path, file) -> files.put(stem + "/" + path, file));
                files.keySet().removeIf(path -> !path.endsWith(".py"));
            }
        }
        return files;
    }
}
