package cairn.exec.sandbox;

import static java.util.Objects.requireNonNullElse;

import cairn.support.io.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Chooses the files that a confined program needs: the system's programs and libraries, and those of a language's tools. */
public final class ToolFolders {
    /** The folders of an installation that hold tools. Others may hold anything, as /usr/src or a home folder's do. */
    private static final Pattern IN_PREFIX =
            Pattern.compile("s?bin|lib(32|64|exec)?|include|\\w+(-\\w+)?-linux-(gnu|musl)|Cellar");

    /** What loaders and runtimes read in /etc. The rest has passwords and keys, which root could read. */
    private static final Pattern IN_ETC =
            Pattern.compile("ld[.]so[.](cache|conf.*)|ld-musl.*|localtime|java.*|fpc.*|(python|pypy).*|passwd");

    private static final List<String> OTHERS = List.of(
            "/usr/share",
            "/usr/local/share",
            "/nix/store",
            "/gnu/store",
            "/dev/zero",
            "/dev/random",
            "/dev/urandom",
            "/proc/cpuinfo",
            "/proc/meminfo",
            "/proc/stat",
            "/sys/devices/system/cpu");

    private static final List<String> ON_MACOS = List.of(
            "/System/Library",
            "/System/Volumes/Preboot",
            "/Library/Apple",
            "/Library/Developer",
            "/Library/Frameworks",
            "/Library/Java",
            "/Applications/Xcode.app",
            "/opt/homebrew",
            "/private/var/db",
            "/private/var/select");

    private static final List<Path> SYSTEM = findSystem();

    private ToolFolders() {}

    private static List<Path> findSystem() {
        List<Path> paths = new ArrayList<>(entries(Path.of("/etc"), IN_ETC));
        Stream.of("/", "/usr", "/usr/local").forEach(prefix -> paths.addAll(inPrefix(Path.of(prefix))));
        OTHERS.forEach(name -> paths.add(Path.of(name)));
        if (Platform.HOST == Platform.MACOS) {
            ON_MACOS.forEach(name -> paths.add(Path.of(name)));
        }
        return paths;
    }

    /** The folders of tools in an installation, such as a Python of pyenv's or an environment of conda's. */
    public static List<Path> inPrefix(Path prefix) {
        return entries(prefix, IN_PREFIX);
    }

    /**
     * The system's files and these others, as real paths of which none lies in another. A folder that holds a secret is
     * replaced by its other entries, since the sandbox has no rule that forbids.
     */
    public static List<Path> withSystem(List<Path> others, List<Path> secrets) {
        SortedSet<Path> all = real(SYSTEM);
        all.addAll(real(others));
        SortedSet<Path> hidden = real(secrets);
        List<Path> readable = new ArrayList<>();
        for (Path path : all) {
            if (all.headSet(path).stream().noneMatch(path::startsWith)) {
                addWithout(path, hidden, readable);
            }
        }
        // A tool may be installed inside a secret folder, as in a virtual environment beside a round's problems.
        all.stream()
                .filter(path -> hidden.stream().anyMatch(secret -> path.startsWith(secret) && !path.equals(secret)))
                .forEach(path -> addWithout(path, hidden, readable));
        return readable;
    }

    private static void addWithout(Path path, Set<Path> secrets, List<Path> readable) {
        if (secrets.stream().noneMatch(secret -> secret.startsWith(path))) {
            readable.add(path);
        } else if (!secrets.contains(path)) {
            entries(path, Pattern.compile("(?s).*")).stream()
                    .filter(entry -> !Files.isSymbolicLink(entry))
                    .forEach(entry -> addWithout(entry, secrets, readable));
        }
    }

    private static SortedSet<Path> real(List<Path> paths) {
        SortedSet<Path> real = new TreeSet<>();
        for (Path path : paths) {
            if (path.toFile().exists()) {
                real.add(Uncheck.get(path::toRealPath));
            }
        }
        return real;
    }

    private static List<Path> entries(Path folder, Pattern names) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(names.asMatchPredicate())
                .map(folder::resolve)
                .toList();
    }
}
