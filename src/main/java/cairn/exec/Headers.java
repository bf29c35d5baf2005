package cairn.exec;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.exec.source.Language;
import cairn.exec.source.SourceText;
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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The files that a C or C++ compiler read, and the places where a new file would have been read instead.
 *
 * @param lines each is a file's state, a space and its path, in which the number of a user's folder stands for that
 */
record Headers(List<String> lines) {
    static final Headers NONE = new Headers(List.of());
    static final List<String> SEARCH_VARIABLES = List.of("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH");

    private static final String ABSENT = "-";
    private static final String INSTALLED = "=";
    private static final List<String> SYSTEM_FOLDERS =
            List.of("/usr/include", "/usr/lib", "/Library/Developer", "/Applications/Xcode.app", "/opt/homebrew");
    private static final Pattern RULE_WORD = Pattern.compile("(?:\\\\[ #]|\\S)++");
    private static final Pattern PATH_OPTION = Pattern.compile("^(-I|-iquote|-isystem|-idirafter|-include|@)");

    /**
     * Empty if the compiler's account is incomplete, or a file changed while it worked.
     *
     * @param rule what the compiler wrote for make about {@code copy}
     */
    static Optional<Headers> of(
            Path rule, Path copy, Path compiler, List<Path> folders, List<String> flags, long startMillis)
            throws IOException {
        List<Path> read =
                prerequisites(text(rule)).stream().map(Path::of).collect(Collectors.toCollection(ArrayList::new));
        // With a second source among the flags, the rule is about that one. It never tells of libraries.
        if (!read.remove(copy) || flags.stream().anyMatch(flag -> flag.startsWith("-L"))) {
            return Optional.empty();
        }
        // What cairn has supplied changes only with cairn or with the source.
        read.removeIf(header ->
                header.startsWith(requireNonNull(copy.getParent())) || header.endsWith(PrecompiledHeaders.NAME));
        Predicate<Path> isSystems = file -> isSystems(file, compiler, folders);
        Set<Path> searched = new HashSet<>(folders);
        Set<Path> watched = new TreeSet<>(read);
        namedBy(flags).forEach(path -> (Files.isDirectory(path) ? searched : watched).add(path));
        Set<String> names = new HashSet<>(includedBy(copy));
        for (Path header : read) {
            // A macro may have spelled the name, so any end of the path may be it.
            int parts = header.getNameCount();
            for (int from = isSystems.test(header) ? parts - 2 : 0; from < parts; from++) {
                names.add(header.subpath(from, parts).toString());
            }
            if (!isSystems.test(header)) {
                searched.add(requireNonNull(header.getParent()));
                names.addAll(includedBy(header));
            }
        }
        searched.forEach(folder -> names.forEach(name -> watched.add(folder.resolve(name))));
        List<String> lines = new ArrayList<>();
        for (Path file : watched) {
            lines.add(state(file, isSystems.test(file)) + " " + numbered(file, folders));
            long changed = file.toFile().isFile() ? file.toFile().lastModified() : 0;
            if (changed > startMillis && changed <= System.currentTimeMillis()) {
                return Optional.empty();
            }
        }
        return read.stream().allMatch(Files::isRegularFile) ? Optional.of(new Headers(lines)) : Optional.empty();
    }

    /** A backslash is an escape only before a few signs, and otherwise part of a Windows path. */
    static List<String> prerequisites(String rule) {
        return RULE_WORD
                .matcher(rule.replaceAll("\\\\\r?\n", " "))
                .results()
                .skip(1)
                .map(word -> word.group().replaceAll("\\\\([ #:])", "$1").replace("$$", "$"))
                .toList();
    }

    /** The compiler works in an empty folder, so only absolute paths name anything. */
    private static Stream<Path> namedBy(List<String> flags) {
        return Stream.concat(
                        flags.stream().map(flag -> PATH_OPTION.matcher(flag).replaceFirst("")),
                        SEARCH_VARIABLES.stream()
                                .map(name -> requireNonNullElse(System.getenv(name), ""))
                                .flatMap(value -> Stream.of(value.split(File.pathSeparator))))
                .filter(name -> new File(name).isAbsolute())
                .map(Path::of);
    }

    /** The rule leaves out what {@code __has_include} asked for. */
    private static List<String> includedBy(Path file) throws IOException {
        return new SourceText(text(file), Language.CPP)
                .includes().stream().map(SourceText.Include::name).toList();
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), Platform.toolCharset());
    }

    /** On Windows, the system's headers lie in the folder that holds the compiler's {@code bin}. */
    private static boolean isSystems(Path header, Path compiler, List<Path> users) {
        return Platform.isWindows()
                ? header.normalize().startsWith(compiler.resolve("../..").normalize())
                        && users.stream().noneMatch(header::startsWith)
                : SYSTEM_FOLDERS.stream().anyMatch(header::startsWith);
    }

    private static String state(Path file, boolean installed) throws IOException {
        if (!file.toFile().isFile()) {
            return ABSENT;
        }
        return installed ? INSTALLED + Fingerprint.ofInstalled(file) : Fingerprint.ofContent(file);
    }

    private static String numbered(Path file, List<Path> folders) {
        return IntStream.range(0, folders.size())
                .filter(i -> file.startsWith(folders.get(i)))
                .mapToObj(i ->
                        i + file.toString().substring(folders.get(i).toString().length()))
                .findFirst()
                .orElse(file.toString());
    }

    /** The hashes of the user's own. */
    List<String> own() {
        return lines.stream()
                .map(line -> line.split(" ", 2)[0])
                .filter(state -> state.matches("\\w+"))
                .sorted()
                .toList();
    }

    boolean areUnchanged(List<Path> folders) {
        try {
            for (String line : lines) {
                String[] parts = line.split(" ", 2);
                String path = Character.isDigit(parts[1].charAt(0))
                        ? folders.get(parts[1].charAt(0) - '0') + parts[1].substring(1)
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
