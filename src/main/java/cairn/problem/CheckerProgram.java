package cairn.problem;

import static cairn.problem.ProblemFolder.isSource;
import static cairn.problem.ProblemFolder.list;
import static cairn.problem.ProblemFolder.nameOf;

import cairn.io.DataFile;
import cairn.io.Folders;
import cairn.source.Companions;
import cairn.source.Language;
import cairn.source.Source;
import cairn.store.TestFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
        Set<Path> parts = ProblemFolder.partsIn(home);
        List<Path> sources = list(home).stream()
                .filter(file -> isSource(file) && !parts.contains(file))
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

    /** Its modules, or the headers of the problem's folder. Those may also lie in a folder such as {@code include}. */
    private static SortedMap<String, Path> neededBy(Path file, Path problem) {
        Source source = Source.of(DataFile.of(file), List.of(problem));
        SortedMap<String, Path> files = Companions.of(source);
        for (Path entry : source.language().isCFamily() ? list(problem) : List.<Path>of()) {
            if (ProblemFolder.isHeader(entry)) {
                files.put(nameOf(entry), entry);
            } else if (Files.isDirectory(entry) && list(entry).stream().allMatch(ProblemFolder::isHeader)) {
                list(entry).forEach(header -> files.put(nameOf(entry) + "/" + nameOf(header), header));
            }
        }
        return files;
    }

    /** Whether its source names one of the ways in which testlib and Kattis give a share of a test's points. */
    public Optional<String> partialPoints() {
        String text = Source.of(DataFile.of(source)).text().withStrings;
        return Pattern.compile(
                        "\\bquitp(?= *[(])|\\b_pc(?= *[(](?! *0 *[)]))|\\bscore(_multiplier)?[.]txt|\\baccept_with_score")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .findFirst();
    }

    public Language language() {
        return Source.of(DataFile.of(source)).language();
    }
}
