package cairn.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.io.Fingerprint;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that a C or C++ compiler read, and the places where a new file would have been read instead.
 *
 * @param lines each is a file's state, a space and its path
 */
record Headers(List<String> lines) {
    static final Headers NONE = new Headers(List.of());
    static final List<String> SEARCH_VARIABLES = List.of("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH");

    private static final String ABSENT = "-";
    private static final Pattern RULE_WORD = Pattern.compile("(?:\\\\[ #]|\\S)++");
    private static final Pattern INCLUDE = Pattern.compile("include(?:_next)?[\\s(]*[\"<]([^\">\\n\\x00]+)[\">]");
    private static final Pattern PATH_OPTION = Pattern.compile("^(-I|-iquote|-isystem|-idirafter|-include|@)");

    /**
     * Empty if the compiler's account is incomplete, or a file changed while it worked.
     *
     * @param rule what the compiler wrote for make about {@code copy}
     */
    static Optional<Headers> of(Path rule, Path copy, List<Path> folders, List<String> flags, long startMillis)
            throws IOException {
        List<Path> read = new ArrayList<>(prerequisites(rule));
        // With a second source among the flags, the rule is about that one. It never tells of libraries.
        if (!read.remove(copy) || flags.stream().anyMatch(flag -> flag.startsWith("-L"))) {
            return Optional.empty();
        }
        Set<Path> searched = new HashSet<>(folders);
        Set<Path> watched = new TreeSet<>(read);
        namedBy(flags).forEach(path -> (Files.isDirectory(path) ? searched : watched).add(path));
        Set<String> names = new HashSet<>(includedBy(copy));
        for (Path header : read) {
            // A macro may have spelled the name, so any end of the path may be it.
            int parts = header.getNameCount();
            for (int from = isSystems(header) ? parts - 2 : 0; from < parts; from++) {
                names.add(header.subpath(from, parts).toString());
            }
            if (!isSystems(header)) {
                searched.add(requireNonNull(header.getParent()));
                names.addAll(includedBy(header));
            }
        }
        searched.forEach(folder -> names.forEach(name -> watched.add(folder.resolve(name))));
        List<String> lines = new ArrayList<>();
        for (Path file : watched) {
            lines.add(line(file));
            long changed = file.toFile().isFile() ? file.toFile().lastModified() : 0;
            if (changed > startMillis && changed <= System.currentTimeMillis()) {
                return Optional.empty();
            }
        }
        return read.stream().allMatch(Files::isRegularFile) ? Optional.of(new Headers(lines)) : Optional.empty();
    }

    private static List<Path> prerequisites(Path rule) throws IOException {
        return RULE_WORD
                .matcher(text(rule).replace("\\\n", " "))
                .results()
                .skip(1)
                .map(word -> Path.of(word.group().replaceAll("\\\\([ #])", "$1").replace("$$", "$")))
                .toList();
    }

    /** The compiler works in an empty folder, so only absolute paths name anything. */
    private static Stream<Path> namedBy(List<String> flags) {
        return Stream.concat(
                        flags.stream().map(flag -> PATH_OPTION.matcher(flag).replaceFirst("")),
                        SEARCH_VARIABLES.stream()
                                .map(name -> requireNonNullElse(System.getenv(name), ""))
                                .flatMap(value -> Stream.of(value.split(File.pathSeparator))))
                .map(Path::of)
                .filter(Path::isAbsolute);
    }

    /** The rule leaves out what {@code __has_include} asked for. */
    private static List<String> includedBy(Path file) throws IOException {
        return INCLUDE.matcher(text(file)).results().map(name -> name.group(1)).toList();
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    private static boolean isSystems(Path header) {
        return header.startsWith("/usr/include") || header.startsWith("/usr/lib");
    }

    private static String line(Path file) throws IOException {
        if (!file.toFile().isFile()) {
            return ABSENT + " " + file;
        }
        return (isSystems(file) ? Fingerprint.ofInstalled(file) : Fingerprint.ofContent(file)) + " " + file;
    }

    boolean areUnchanged() {
        try {
            for (String line : lines) {
                if (!line.equals(line(Path.of(line.substring(line.indexOf(' ') + 1))))) {
                    return false;
                }
            }
            return true;
        } catch (IOException unreadable) {
            return false;
        }
    }
}
