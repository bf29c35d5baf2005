package cairn.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.DataFile;
import cairn.io.Folders;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the user's modules that a Python program imports. One too many does no harm. */
public final class PythonModules {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

    private PythonModules() {}

    /** Their texts, by their paths within the first of the folders that has them. */
    public static SortedMap<String, byte[]> importedBy(byte[] program, List<Path> folders) throws IOException {
        SortedMap<String, byte[]> modules = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        Deque<String> names = new ArrayDeque<>(namesIn(program));
        while (!names.isEmpty()) {
            String name = names.pop();
            if (seen.add(name)) {
                filesOf(name, folders).forEach((relative, file) -> {
                    byte[] text = DataFile.of(file).read(InputStream::readAllBytes);
                    modules.put(relative, text);
                    names.addAll(namesIn(text));
                });
            }
        }
        return modules;
    }

    private static List<String> namesIn(byte[] text) {
        return new String(text, UTF_8)
                .replaceAll("\\\\\\R", " ")
                .lines()
                .filter(line -> line.contains("import"))
                .flatMap(line -> WORD.matcher(line).results().map(MatchResult::group))
                .toList();
    }

    private static Map<String, Path> filesOf(String name, List<Path> folders) throws IOException {
        Map<String, Path> files = new TreeMap<>();
        for (Path folder : folders) {
            if (new File(folder.toFile(), name + ".py").isFile()) {
                files.put(name + ".py", folder.resolve(name + ".py"));
            }
            if (isPackage(new File(folder.toFile(), name))) {
                Folders.filesUnder(folder.resolve(name)).forEach((path, file) -> files.put(name + "/" + path, file));
                files.keySet().removeIf(path -> !path.endsWith(".py"));
            }
            if (!files.isEmpty()) {
                break;
            }
        }
        return files;
    }

    /** A word such as "sys" must not start a walk through just any folder of that name. */
    private static boolean isPackage(File folder) {
        String[] modules = folder.list((parent, name) -> name.endsWith(".py"));
        return modules != null && modules.length > 0;
    }
}
