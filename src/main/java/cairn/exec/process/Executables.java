package cairn.exec.process;

import static java.util.Objects.requireNonNullElse;

import cairn.support.io.Platform;
import cairn.support.message.UsageException;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs on the PATH. */
public final class Executables {
    /** Each tool's names on Windows, best first. There, {@code python} is sometimes still Python 2. */
    private static final Map<String, List<String>> ON_WINDOWS = Map.of(
            "cc", List.of("gcc", "cc"), "c++", List.of("g++", "c++"), "python3", List.of("python3", "py", "python"));

    private static final String DEFAULT_PATHEXT = ".COM;.EXE;.BAT;.CMD";

    private Executables() {}

    /** Finds a program by its name or by an absolute path, in which Windows's ending may be left out. */
    public static Optional<Path> find(String name) {
        File file = new File(name);
        List<String> folders = file.isAbsolute()
                ? List.of(file.getParent())
                : List.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator));
        return Platform.isWindows()
                ? findOnWindows(file.getName(), folders, requireNonNullElse(System.getenv("PATHEXT"), DEFAULT_PATHEXT))
                : first(List.of(file.getName()), folders);
    }

    static Optional<Path> findOnWindows(String name, List<String> folders, String pathExt) {
        List<String> unquoted =
                folders.stream().map(folder -> folder.replace("\"", "")).toList();
        List<String> extensions = Stream.of(pathExt.toLowerCase(Locale.ROOT).split(";"))
                .filter(extension -> extension.matches("[.](com|exe|bat|cmd)"))
                .toList();
        return ON_WINDOWS.getOrDefault(name, List.of(name)).stream()
                .flatMap(each -> first(extensions.stream().map(each::concat).toList(), unquoted).stream())
                .findFirst();
    }

    private static Optional<Path> first(List<String> names, List<String> folders) {
        return folders.stream()
                .filter(folder -> !folder.isEmpty())
                .flatMap(folder -> names.stream().map(name -> new File(folder, name)))
                .filter(file -> (file.isFile() && file.canExecute() && file.length() > 0) || isStorePython(file))
                .findFirst()
                .map(file -> file.toPath().toAbsolutePath());
    }

    /**
     * True for a Python from the Microsoft Store. Its python.exe is an empty alias, like the stub that only opens the
     * store, but its package's folder lies beside it.
     */
    private static boolean isStorePython(File alias) {
        List<String> beside = List.of(requireNonNullElse(
                alias.getName().startsWith("python") ? alias.getParentFile().list() : null, new String[0]));
        return beside.contains(alias.getName())
                && beside.stream().anyMatch(name -> name.startsWith("PythonSoftwareFoundation."));
    }

    /** Returns the path of a program, or fails with a message that ends in {@code purpose}, as in "to compile a.c". */
    public static String require(String name, String purpose) {
        List<String> names = Platform.isWindows() ? ON_WINDOWS.getOrDefault(name, List.of(name)) : List.of(name);
        return find(name)
                .orElseThrow(() -> new UsageException(
                        "there is no " + String.join(" or ", names) + " on the PATH, which is needed " + purpose))
                .toString();
    }

    /** The file name of an executable on this platform. */
    public static String fileName(String program) {
        return Platform.isWindows() ? program + ".exe" : program;
    }
}
