package cairn.judge;

import static java.util.Objects.requireNonNull;

import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Sorts submitted files into the solutions to judge and the files to skip. Those from a zip can be read only until it is closed. */
public final class Submissions implements AutoCloseable {
    private static final String UNKNOWN_EXTENSION = "its name does not end in " + Language.listExtensions();

    /** What a skipped file is. An auxiliary file belongs with a program, as a header, a binary or a backup does. */
    public enum Kind {
        PROGRAM,
        AUXILIARY,
        DOCUMENT,
        EMPTY_FOLDER
    }

    /**
     * A file that is not judged. {@code judge --json} prints it as it is.
     *
     * @param program true if the file is a student's solution all the same, so that the marking is incomplete
     */
    public record Skipped(String file, String reason, boolean program, Kind kind) {
        Skipped(String file, Kind kind, String reason) {
            this(file, reason, kind == Kind.PROGRAM, kind);
        }

        /** The name, with a trailing slash for a folder. */
        public String asPath() {
            return kind == Kind.EMPTY_FOLDER ? file + "/" : file;
        }
    }

    private final Task task;
    private final SubmissionFolder folder;
    private final List<Solution> solutions = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    /**
     * Finds the sources in these files, folders and zips. With no path, it takes the problem's own solutions.
     *
     * @param zipNames the encoding of names in a zip that does not state its own, if not UTF-8
     */
    public Submissions(List<Path> paths, Task task, @Nullable Charset zipNames) throws IOException {
        this.task = task;
        this.folder = new SubmissionFolder(zipNames);
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                folder.addFolder(path);
            } else if (DataFile.of(path).endsWith(".zip")) {
                folder.addZip(path.toString(), path, 1);
            } else {
                DataFile file = Solution.findFile(path.toString(), task).orElse(DataFile.of(path));
                Source.of(file).requireUsable();
                folder.addFile(file, Optional.of(Path.of(file.name())));
            }
        }
        addFound();
        if (paths.isEmpty()) {
            task.solutions().forEach(this::add);
        }
        if (solutions.isEmpty()) {
            close();
            throw new UsageException(whyNoSolutions(paths));
        }
    }

    private String whyNoSolutions(List<Path> paths) {
        if (paths.isEmpty() && skipped.isEmpty()) {
            String lack =
                    task.folder().isPresent() ? "program in solutions/accepted or beside it" : "bundled solutions";
            return task.id() + " has no " + lack + "; name a source file to judge";
        }
        return skipped.stream()
                .filter(Skipped::program)
                .map(file -> file.file + ": " + file.reason)
                .findFirst()
                .orElseGet(() -> "there is no " + Language.listTitles() + " source in " + paths.get(0));
    }

    /** Adds the files that were found. A source that another one beside it needs is not a solution of its own. */
    private void addFound() {
        skipped.addAll(folder.skipped());
        Map<Path, Source> sources = new LinkedHashMap<>();
        for (SubmissionFolder.Entry entry : folder.entries()) {
            List<Path> includes = new ArrayList<>(
                    Solution.submitted(entry.file(), task).access().includes());
            if (entry.path().isPresent() && !new File(entry.file().name()).exists()) {
                includes.add(0, ProblemFolder.parentOf(entry.path().get()));
            }
            Solution solution =
                    new Solution(Expectation.ACCEPTED, null, entry.file(), FileAccess.ofSetter(includes), false);
            if (add(solution)) {
                entry.path().ifPresent(path -> sources.put(path, solution.source()));
            }
        }
        SourceDependencies.parts(sources).forEach((part, whole) -> {
            String name = requireNonNull(sources.get(part)).name();
            solutions.removeIf(solution -> solution.file().name().equals(name));
            skipped.add(new Skipped(
                    name, Kind.AUXILIARY, "it is a part of " + whole.file().baseName()));
        });
    }

    /** Adds a solution and returns true, unless it was added before or must be skipped. */
    private boolean add(Solution solution) {
        DataFile file = solution.file();
        if (!seen.add(file.name())) {
            return false;
        }
        if (Language.of(file.baseName()).isEmpty()) {
            skipped.add(notASource(file));
            return false;
        }
        try {
            solution.source().requireUsable();
            return solutions.add(solution);
        } catch (UsageException unusable) {
            skipped.add(new Skipped(file.name(), Kind.PROGRAM, String.valueOf(unusable.getMessage())));
            return false;
        }
    }

    private static Skipped notASource(DataFile file) {
        String name = file.name();
        String stem = FilenameUtils.removeExtension(file.baseName());
        String rename = "its name has a second extension; if it is a program, rename it to " + stem;
        return switch (FilenameUtils.getExtension(file.baseName()).toLowerCase(Locale.ROOT)) {
            case "h", "hpp" -> new Skipped(name, Kind.AUXILIARY, "it is a header");
            case "exe", "class", "o", "obj", "pyc" ->
                new Skipped(name, Kind.AUXILIARY, "it is compiled already, and only sources are judged");
            case "zip", "rar", "7z", "tar", "gz", "tgz" ->
                new Skipped(name, Kind.PROGRAM, "it is an archive; unpack it");
            case "cs", "kt", "js", "rb", "hs", "php", "ipynb" -> new Skipped(name, Kind.PROGRAM, UNKNOWN_EXTENSION);
            case "bak", "orig", "swp" -> new Skipped(name, Kind.AUXILIARY, "it is a backup");
            default ->
                Language.of(stem).isPresent()
                        ? new Skipped(name, Kind.PROGRAM, rename)
                        : new Skipped(name, Kind.DOCUMENT, UNKNOWN_EXTENSION);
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
        folder.close();
    }
}
