package cairn.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.exec.source.Source;
import cairn.exec.source.SourceText;
import cairn.exec.source.Syntax;
import cairn.support.cache.Fingerprint;
import cairn.support.io.Platform;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The headers that a C or C++ compilation read, and the paths where a new file would shadow one of them.
 *
 * @param lines for each file, its state, a space and its path. A user's folder is written as its index
 */
record HeaderDependencies(List<String> lines) {
    static final HeaderDependencies NONE = new HeaderDependencies(List.of());

    private static final String ABSENT = "-";
    private static final String INSTALLED = "=";
    private static final List<String> SYSTEM_FOLDERS =
            List.of("/usr/include", "/usr/lib", "/Library/Developer", "/Applications/Xcode.app", "/opt/homebrew");
    /** Past these limits a program is not cached, since checking its headers could take longer than any compiler may. */
    private static final int MAX_NAMES = 3000;

    private static final int MAX_HEADER_BYTES = 2 << 20;
    private static final Pattern FOLDER_INDEX = Pattern.compile("[0-9]+");
    private static final Pattern RULE_WORD = Pattern.compile("(?:\\\\[ #]|\\S)++");
    private static final Pattern PATH_OPTION = Pattern.compile("^(-I|-iquote|-isystem|-idirafter|-include|@)");

    /**
     * Collects the headers of a compilation. Empty if the list may be incomplete, or a file changed meanwhile.
     *
     * @param depfile the Makefile rule that {@code -MD} wrote for {@code copy}, the compiled source
     * @param mayRead what the compiler could read. cairn reads nothing else on a source's behalf
     */
    static Optional<HeaderDependencies> of(
            Source source, Path copy, Path depfile, List<String> flags, Predicate<Path> mayRead, long startMillis)
            throws IOException {
        List<Path> read = new ArrayList<>();
        prerequisites(text(depfile)).forEach(name -> read.add(Path.of(name)));
        // With a second source on the command line, the dependency file describes that one.
        if (!read.remove(copy) || !read.stream().allMatch(Files::isRegularFile)) {
            return Optional.empty();
        }
        // The headers that cairn supplies change only with cairn or with the source.
        read.removeIf(header ->
                header.startsWith(requireNonNull(copy.getParent())) || header.endsWith(PrecompiledHeaders.NAME));
        if (!read.stream().allMatch(mayRead)) {
            return Optional.empty();
        }
        Path compiler = Path.of(source.compiler());
        List<Path> folders = source.folders();
        Predicate<Path> isSystemHeader = file -> isSystemHeader(file, compiler, folders);
        Set<Path> searched = new HashSet<>(folders);
        Set<Path> watched = new TreeSet<>(read);
        // A relative path names nothing in the compiler's empty folder.
        Stream.concat(flags.stream().map(flag -> PATH_OPTION.matcher(flag).replaceFirst("")), searchPaths().stream())
                .filter(name -> new File(name).isAbsolute())
                .map(Path::of)
                .forEach(path -> (Files.isDirectory(path) ? searched : watched).add(path));
        Set<String> names = new HashSet<>(includedBy(copy));
        for (Path header : read) {
            // A macro may have spelled the name, so any suffix of the path may be that name.
            int parts = header.getNameCount();
            for (int from = isSystemHeader.test(header) ? parts - 2 : 0; from < parts; from++) {
                names.add(header.subpath(from, parts).toString());
            }
            if (!isSystemHeader.test(header)) {
                if (UntrackedFiles.inSource(Syntax.CPP, Files.readAllBytes(header))) {
                    return Optional.empty();
                }
                searched.add(requireNonNull(header.getParent()));
                names.addAll(includedBy(header));
            }
        }
        if (names.size() > MAX_NAMES) {
            return Optional.empty();
        }
        searched.forEach(folder -> names.forEach(name -> watched.add(folder.resolve(name))));
        watched.removeIf(mayRead.negate());
        return ofFiles(watched, isSystemHeader, folders, startMillis);
    }

    private static Optional<HeaderDependencies> ofFiles(
            Set<Path> watched, Predicate<Path> isSystemHeader, List<Path> folders, long startMillis)
            throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path file : watched) {
            if (file.toFile().length() > MAX_HEADER_BYTES) {
                return Optional.empty();
            }
            lines.add(state(file, isSystemHeader.test(file)) + " " + withFolderIndex(file, folders));
            long changed = file.toFile().isFile() ? file.toFile().lastModified() : 0;
            if (changed > startMillis && changed <= System.currentTimeMillis()) {
                return Optional.empty();
            }
        }
        return Optional.of(new HeaderDependencies(lines));
    }

    /** Parses a Makefile rule. A backslash escapes only a few characters, and is otherwise part of a Windows path. */
    static List<String> prerequisites(String rule) {
        return RULE_WORD
                .matcher(rule.replaceAll("\\\\\r?\n", " "))
                .results()
                .skip(1)
                .map(word -> word.group().replaceAll("\\\\([ #:])", "$1").replace("$$", "$"))
                .toList();
    }

    /** The folders that the environment tells the compiler to search for headers. */
    private static List<String> searchPaths() {
        return Stream.of("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
                .flatMap(name ->
                        Stream.of(requireNonNullElse(System.getenv(name), "").split(File.pathSeparator)))
                .toList();
    }

    /** The names that a file includes or tests with {@code __has_include}, which the dependency file leaves out. */
    private static List<String> includedBy(Path file) throws IOException {
        return new SourceText(text(file), Syntax.CPP)
                .includes().stream().map(SourceText.Include::name).toList();
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    /** On Windows, the system's headers lie in the folder that holds the compiler's {@code bin}. */
    private static boolean isSystemHeader(Path header, Path compiler, List<Path> userFolders) {
        return Platform.isWindows()
                ? header.normalize().startsWith(compiler.resolve("../..").normalize())
                        && userFolders.stream().noneMatch(header::startsWith)
                : SYSTEM_FOLDERS.stream().anyMatch(header::startsWith);
    }

    private static String state(Path file, boolean installed) throws IOException {
        if (!file.toFile().isFile()) {
            return ABSENT;
        }
        return installed ? INSTALLED + Fingerprint.ofInstalled(file) : Fingerprint.ofContent(file);
    }

    private static String withFolderIndex(Path file, List<Path> folders) {
        for (int i = 0; i < folders.size(); i++) {
            if (file.startsWith(folders.get(i))) {
                return i + file.toString().substring(folders.get(i).toString().length());
            }
        }
        return file.toString();
    }

    /** The sorted hashes of the headers that are not the system's. */
    List<String> userHashes() {
        return lines.stream()
                .map(line -> line.split(" ", 2)[0])
                .filter(state -> state.matches("\\w+"))
                .sorted()
                .toList();
    }

    /** The lines of the files that exist. The absent ones only guard the cache entry, and may spell a path. */
    List<String> existing() {
        return lines.stream().filter(line -> !line.startsWith(ABSENT)).toList();
    }

    boolean areUnchanged(List<Path> folders) {
        try {
            for (String line : lines) {
                String[] parts = line.split(" ", 2);
                Matcher index = FOLDER_INDEX.matcher(parts[1]);
                String path = index.lookingAt()
                        ? folders.get(Integer.parseInt(index.group())) + parts[1].substring(index.end())
                        : parts[1];
                if (!parts[0].equals(state(Path.of(path), line.startsWith(INSTALLED)))) {
                    return false;
                }
            }
            return true;
        } catch (IOException | UsageException unreadable) {
            return false;
        }
    }
}
