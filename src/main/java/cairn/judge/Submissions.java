package cairn.judge;

import static java.util.Objects.requireNonNull;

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
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The sources to judge, and the files among them that cannot be. Read them before closing. */
public final class Submissions implements AutoCloseable {
    private static final String OTHER_ENDING = "its name does not end in " + Language.listExtensions();

    /**
     * A file that is not judged. {@code judge --json} prints it as it is.
     *
     * @param program whether it is a student's work all the same, so that the marking is incomplete
     */
    public record Skipped(String file, String reason, boolean program) {
        private static final String EMPTY = "the folder is empty";

        static Skipped emptyFolder(String name) {
            return new Skipped(name, EMPTY, false);
        }

        /** Whether it is of no kind that belongs with a program, as a header or a compiled file does. */
        public boolean isDocument() {
            return !program && reason.equals(OTHER_ENDING);
        }

        /** Its name, with a slash after it if it is a folder. */
        public String asPath() {
            return reason.equals(EMPTY) ? file + "/" : file;
        }
    }

    private final Task task;
    private final SubmissionFolder handIns;
    private final List<Solution> solutions = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    /**
     * Finds the sources at these paths, in folders and in zips, all to be accepted; or with no path the problem's own.
     *
     * @param zipNames the encoding of names in a zip that does not state its own, if not UTF-8
     */
    public Submissions(List<Path> paths, Task task, @Nullable Charset zipNames) throws IOException {
        this.task = task;
        this.handIns = new SubmissionFolder(zipNames);
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                handIns.addFolder(path);
            } else if (DataFile.of(path).endsWith(".zip")) {
                handIns.addZip(path.toString(), path, 1);
            } else {
                DataFile file = Solution.named(path.toString(), task).orElse(DataFile.of(path));
                Source.of(file).requireUsable();
                handIns.files.add(new SubmissionFolder.HandIn(file, Optional.of(Path.of(file.name()))));
            }
        }
        addHandIns();
        if (paths.isEmpty()) {
            task.solutions().forEach(this::add);
        }
        if (solutions.isEmpty()) {
            close();
            throw new UsageException(whyNone(paths));
        }
    }

    private String whyNone(List<Path> paths) {
        if (paths.isEmpty() && skipped.isEmpty()) {
            return task.id()
                    + (task.folder().isPresent()
                            ? " has no program in solutions/accepted or beside it"
                            : " has no bundled solutions")
                    + "; name a source file to judge";
        }
        return skipped.stream()
                .filter(Skipped::program)
                .map(file -> file.file + ": " + file.reason)
                .findFirst()
                .orElseGet(() -> "there is no " + Language.listTitles() + " source in " + paths.get(0));
    }

    /** A source that another beside it needs is no program of its own. */
    private void addHandIns() {
        skipped.addAll(handIns.skipped);
        for (SubmissionFolder.HandIn handIn : handIns.files) {
            Stream<Path> home = handIn
                    .place()
                    .filter(place -> !new File(handIn.file().name()).exists())
                    .map(ProblemFolder::parentOf)
                    .stream();
            List<Path> includes = Stream.concat(home, Solution.submitted(handIn.file(), task).includes().stream())
                    .toList();
            add(new Solution(Expectation.ACCEPTED, null, handIn.file(), includes, false));
        }
        Map<Path, Source> programs = new LinkedHashMap<>();
        Map<String, Path> places = new HashMap<>();
        handIns.files.forEach(handIn ->
                handIn.place().ifPresent(place -> places.put(handIn.file().name(), place)));
        solutions.stream()
                .filter(solution -> places.containsKey(solution.file().name()))
                .forEach(solution -> programs.put(places.get(solution.file().name()), solution.source()));
        SourceDependencies.parts(programs).forEach((file, whole) -> {
            String name = requireNonNull(programs.get(file)).name();
            solutions.removeIf(solution -> solution.file().name().equals(name));
            skipped.add(new Skipped(name, "it is a part of " + whole.file().baseName(), false));
        });
    }

    private void add(Solution solution) {
        DataFile file = solution.file();
        if (!seen.add(file.name())) {
            return;
        }
        if (Language.of(file.baseName()).isEmpty()) {
            skipped.add(noSource(file));
            return;
        }
        try {
            solution.source().requireUsable();
            solutions.add(solution);
        } catch (UsageException unusable) {
            skipped.add(new Skipped(file.name(), String.valueOf(unusable.getMessage()), true));
        }
    }

    private static Skipped noSource(DataFile file) {
        String stem = FilenameUtils.removeExtension(file.baseName());

        return switch (FilenameUtils.getExtension(file.baseName()).toLowerCase(Locale.ROOT)) {
            case "h", "hpp" -> new Skipped(file.name(), "it is a header", false);
            case "exe", "class", "o", "obj", "pyc" ->
                new Skipped(file.name(), "it is compiled already, and only sources are judged", false);
            case "zip", "rar", "7z", "tar", "gz", "tgz" ->
                new Skipped(file.name(), "it is an archive; unpack it", true);
            case "cs", "kt", "js", "rb", "hs", "php", "ipynb" -> new Skipped(file.name(), OTHER_ENDING, true);
            case "bak", "orig", "swp" -> new Skipped(file.name(), "it is a backup", false);
            default ->
                Language.of(stem).isPresent()
                        ? new Skipped(
                                file.name(),
                                "its name has a second ending; if it is a program, rename it to " + stem,
                                true)
                        : new Skipped(file.name(), OTHER_ENDING, false);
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
        handIns.close();
    }
}
