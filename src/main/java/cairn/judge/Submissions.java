package cairn.judge;

import cairn.io.DataFile;
import cairn.io.Folders;
import cairn.io.UsageException;
import cairn.plugin.Expectation;
import cairn.plugin.ProblemFolder;
import cairn.plugin.ProblemParts;
import cairn.run.Language;
import cairn.run.Source;
import cairn.store.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the sources to judge. */
public final class Submissions {
    private Submissions() {}

    /** The sources at these paths, all to be accepted, or with no path the problem's own. Each can be compiled here. */
    public static Map<Source, Expectation> at(List<Path> paths, ProblemParts<?> parts) throws IOException {
        Map<Source, Expectation> sources = new LinkedHashMap<>();
        for (Path path : paths) {
            filesAt(path).forEach(file -> sources.put(source(file, parts), Expectation.ACCEPTED));
        }
        if (paths.isEmpty()) {
            parts.solutions().forEach(solution -> sources.put(source(solution.file(), parts), solution.expectation()));
        }
        if (sources.isEmpty()) {
            throw new UsageException(parts.id()
                    + (parts.folder().isPresent()
                            ? " has no program in solutions/accepted or beside it"
                            : " has no bundled solutions")
                    + "; name a source file to judge");
        }
        sources.keySet().forEach(Source::requireUsable);
        return sources;
    }

    /** A source that may include the headers of the problem's folder. */
    public static Source source(DataFile file, ProblemParts<?> parts) {
        return Source.of(file)
                .including(parts.folder().map(ProblemFolder::path).stream().toList());
    }

    private static List<DataFile> filesAt(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(DataFile.of(path));
        }
        List<DataFile> files = Folders.filesUnder(path).values().stream()
                .filter(file -> Language.of(file.toString()).isPresent()
                        && !TestFiles.isLitter(file.getFileName().toString()))
                .map(DataFile::of)
                .toList();
        if (files.isEmpty()) {
            throw new UsageException("there is no C, C++, Java or Python source in " + path);
        }
        return files;
    }
}
