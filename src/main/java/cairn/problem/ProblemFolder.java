package cairn.problem;

import static java.util.Objects.requireNonNullElse;

import cairn.io.DataFile;
import cairn.io.NaturalOrder;
import cairn.message.UsageException;
import cairn.source.Language;
import cairn.store.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The folder of a spec.
 *
 * @param files those of its files that are parts of the problem
 * @param generators the programs that its tests call
 * @param notes what in it is not used, and why
 */
public record ProblemFolder(Path path, List<Path> files, List<Path> generators, List<String> notes) {
    /** The program of {@code generators} that a command starts with. */
    Optional<Path> generator(String command) {
        return generators.stream().filter(file -> calls(command, file)).findFirst();
    }

    public static boolean calls(String command, Path program) {
        String first = FilenameUtils.getName(command.strip().split("\\s+", 2)[0]);
        return first.equals(nameOf(program)) || first.equals(FilenameUtils.getBaseName(nameOf(program)));
    }

    public static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !TestFiles.isLitter(nameOf(entry)))
                    .sorted(Comparator.comparing(ProblemFolder::nameOf, NaturalOrder::compare))
                    .toList();
        } catch (IOException e) {
            throw UsageException.of("read", folder, e);
        }
    }

    public static String nameOf(Path path) {
        return path.getFileName().toString();
    }

    public static Path parentOf(Path path) {
        return requireNonNullElse(path.getParent(), Path.of("."));
    }

    public static boolean isSource(Path file) {
        return Language.of(nameOf(file)).isPresent();
    }

    public static boolean isHeader(Path file) {
        return nameOf(file).matches("(?i).*[.](h|hh|hpp|inc)") && Files.isRegularFile(file);
    }

    /** Whether this is a Python module that a file beside it imports. */
    public static boolean isImported(Path file) {
        if (!nameOf(file).endsWith(".py")) {
            return false;
        }
        String module = Pattern.quote(FilenameUtils.getBaseName(nameOf(file)));
        Pattern line = Pattern.compile("(?m)^[ \\t]*(from +|import +([\\w. ,]*, *)?)" + module + "\\b");
        return list(parentOf(file)).stream()
                .anyMatch(other -> nameOf(other).endsWith(".py")
                        && !nameOf(other).equals(nameOf(file))
                        && line.matcher(DataFile.of(other).text()).find());
    }
}
