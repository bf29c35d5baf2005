package cairn.judge;

import static java.util.Objects.requireNonNullElse;

import cairn.io.DataFile;
import cairn.io.FileNames;
import cairn.io.NaturalOrder;
import cairn.message.UsageException;
import cairn.problem.ProblemParts;
import cairn.problem.Solution;
import cairn.source.Language;
import cairn.source.Source;
import cairn.store.FolderContents;
import cairn.store.TestFiles;
import cairn.store.ZipContents;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The sources to judge, and the files among them that cannot be. Read them before closing. */
public final class Submissions implements AutoCloseable {
    /**
     * A file that is not judged. {@code judge --json} prints it as it is.
     *
     * @param program whether it is a source all the same, so that the marking is incomplete
     */
    public record Skipped(String file, String reason, boolean program) {}

    private final ProblemParts parts;
    private final @Nullable Charset zipNames;
    private final List<Solution> solutions = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<ZipContents> zips = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    /**
     * Finds the sources at these paths, in folders and in zips, all to be accepted; or with no path the problem's own.
     *
     * @param zipNames the encoding of names in a zip that does not state its own, if not UTF-8
     */
    public Submissions(List<Path> paths, ProblemParts parts, @Nullable Charset zipNames) throws IOException {
        this.parts = parts;
        this.zipNames = zipNames;
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                addFolder(path);
            } else if (DataFile.of(path).endsWith(".zip")) {
                addZip(path);
            } else {
                Source.of(DataFile.of(path)).requireUsable();
                add(DataFile.of(path));
            }
        }
        if (paths.isEmpty()) {
            parts.solutions().forEach(this::add);
        }
        if (solutions.isEmpty()) {
            close();
            throw new UsageException(whyNone(paths));
        }
    }

    private String whyNone(List<Path> paths) {
        if (paths.isEmpty() && skipped.isEmpty()) {
            return parts.id()
                    + (parts.folder().isPresent()
                            ? " has no program in solutions/accepted or beside it"
                            : " has no bundled solutions")
                    + "; name a source file to judge";
        }
        return skipped.stream()
                .filter(Skipped::program)
                .map(file -> file.file + ": " + file.reason)
                .findFirst()
                .orElseGet(() -> "there is no " + Language.titles() + " source in " + paths.get(0));
    }

    private void addFolder(Path folder) throws IOException {
        List<DataFile> files = FolderContents.files(folder, this::add);
        for (DataFile file : inOrder(files)) {
            if (file.endsWith(".zip")) {
                addZip(FileNames.resolve(folder, file.relative()));
            } else {
                add(file);
            }
        }
        for (File student : requireNonNullElse(folder.toFile().listFiles(File::isDirectory), new File[0])) {
            if (!TestFiles.isLitter(student.getName())
                    && requireNonNullElse(student.list(), new String[1]).length == 0) {
                skipped.add(new Skipped(student.toString(), "the folder is empty", false));
            }
        }
    }

    private void addZip(Path path) {
        try {
            ZipContents zip = new ZipContents(path, zipNames);
            zips.add(zip);
            inOrder(zip.files()).forEach(this::add);
        } catch (IOException e) {
            skipped.add(new Skipped(path.toString(), UsageException.reason(e), true));
        }
    }

    private static List<DataFile> inOrder(List<DataFile> files) {
        return files.stream()
                .filter(file -> Stream.of(file.relative().split("/")).noneMatch(TestFiles::isLitter))
                .sorted(Comparator.comparing(DataFile::relative, NaturalOrder::compare))
                .toList();
    }

    private void add(DataFile file) {
        add(Solution.submitted(file, parts));
    }

    private void add(Solution solution) {
        DataFile file = solution.file();
        if (!seen.add(file.name())) {
            return;
        }
        if (Language.of(file.baseName()).isEmpty()) {
            skipped.add(new Skipped(file.name(), whyNoSource(file.baseName()), false));
            return;
        }
        try {
            solution.source().requireUsable();
            solutions.add(solution);
        } catch (UsageException unusable) {
            skipped.add(new Skipped(file.name(), String.valueOf(unusable.getMessage()), true));
        }
    }

    private static String whyNoSource(String name) {
        String stem = FilenameUtils.removeExtension(name);
        return switch (FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT)) {
            case "h", "hpp" -> "it is a header";
            case "exe", "class", "o", "obj", "pyc" -> "it is compiled already, and only sources are judged";
            case "zip", "rar", "7z", "tar", "gz" -> "it is an archive; unpack it";
            default ->
                Language.of(stem).isPresent()
                        ? "its name has a second ending; if it is a program, rename it to " + stem
                        : "its name does not end in " + Language.endings();
        };
    }

    public List<Solution> solutions() {
        return List.copyOf(solutions);
    }

    public List<Skipped> skipped() {
        return List.copyOf(skipped);
    }

    @Override
    public void close() {
        zips.forEach(IOUtils::closeQuietly);
    }
}
