package cairn.problem;

import static cairn.problem.ProblemFolder.isSource;
import static cairn.problem.ProblemFolder.list;
import static cairn.problem.ProblemFolder.nameOf;

import cairn.io.DataFile;
import cairn.io.Folders;
import cairn.source.Language;
import cairn.source.Source;
import cairn.store.TestFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * A setter's checker or interactor that is a program.
 *
 * @param kattis whether it follows Kattis's convention, rather than testlib's
 * @param files what a package must carry with it, by the names that it knows them by
 */
public record CheckerProgram(Path source, boolean kattis, SortedMap<String, Path> files) {
    public static CheckerProgram testlib(Path source) {
        return new CheckerProgram(source, false, neededBy(source, ProblemFolder.parentOf(source)));
    }

    /** The program may lie in the folder itself, or in the one folder inside it. */
    public static CheckerProgram kattis(Path folder, Origin origin) {
        List<Path> inside = list(folder);
        Path home = inside.size() == 1 && Files.isDirectory(inside.get(0)) ? inside.get(0) : folder;
        List<Path> sources = list(home).stream()
                .filter(file -> isSource(file) && !ProblemFolder.isImported(file))
                .toList();
        List<Path> mains = sources.size() == 1
                ? sources
                : sources.stream()
                        .filter(file -> nameOf(file).matches("(?i)(_*main_*|validat\\w*|output_validator)[.].*"))
                        .toList();
        if (mains.size() != 1) {
            throw origin.fault(home + " must hold one program in " + Language.titles()
                    + "; if it has several sources, name the first main");
        }
        SortedMap<String, Path> files = neededBy(mains.get(0), ProblemFolder.parentOf(folder));
        files.putAll(Uncheck.apply(Folders::filesUnder, home));
        files.keySet()
                .removeIf(name -> name.contains("__pycache__/") || TestFiles.isLitter(FilenameUtils.getName(name)));
        return new CheckerProgram(mains.get(0), true, files);
    }

    /** The modules or headers of the problem's folder. Headers may also lie in a folder such as {@code include}. */
    private static SortedMap<String, Path> neededBy(Path source, Path problem) {
        SortedMap<String, Path> files = new TreeMap<>();
        String language = FilenameUtils.getExtension(nameOf(source)).toLowerCase(Locale.ROOT);
        for (Path entry : list(problem)) {
            if (language.equals("py")
                    ? ProblemFolder.isImported(entry)
                    : language.startsWith("c") && ProblemFolder.isHeader(entry)) {
                files.put(nameOf(entry), entry);
            } else if (language.startsWith("c")
                    && Files.isDirectory(entry)
                    && list(entry).stream().allMatch(ProblemFolder::isHeader)) {
                list(entry).forEach(header -> files.put(nameOf(entry) + "/" + nameOf(header), header));
            }
        }
        return files;
    }

    public Language language() {
        return Source.of(DataFile.of(source)).language();
    }
}
