package cairn.problem.store;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The test data under some paths: single files, folders at any depth, zips and FPS files. Read it before closing. */
public final class TestFiles implements AutoCloseable {
    /** An input and its answer file, under the name that both share. */
    public record Pair(
            String name, DataFile input, @Nullable DataFile answer) {}

    private final List<DataFile> inputs = new ArrayList<>();
    private final List<DataFile> others = new ArrayList<>();
    private final List<DataFile> orphans = new ArrayList<>();
    private final IdentityHashMap<DataFile, DataFile> answers = new IdentityHashMap<>();
    private final List<Map.Entry<DataFile, Path>> unpaired = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<Closeable> opened = new ArrayList<>();
    private final List<String> inputEndings;

    /** Finds the inputs by the names that judges give them. A file named outright is an input whatever its name. */
    public TestFiles(List<Path> paths) {
        this(paths, List.of(".in"));
    }

    /** Also takes the files with these endings, unless they are named like answers or like a README. */
    public TestFiles(List<Path> paths, List<String> inputEndings) {
        this.inputEndings = inputEndings;
        for (Path path : paths) {
            try {
                add(path);
            } catch (IOException e) {
                inputs.add(DataFile.unreadable(path, e));
            }
        }
    }

    /** Whether the path stands for the tests in it, rather than for one input. */
    public static boolean isCollection(Path path) {
        DataFile file = DataFile.of(path);
        return Files.isDirectory(path) || file.endsWith(".zip") || file.endsWith(".xml");
    }

    private void add(Path path) throws IOException {
        if (!isCollection(path)) {
            addFile(path);
            return;
        }
        int before = inputs.size();
        Pairing found = new Pairing(contents(path), inputEndings);
        inputs.addAll(found.inputs);
        if (inputs.size() == before) {
            throw new IOException("there is no " + String.join(" or ", inputEndings)
                    + " file in it, nor another that is named like an input"
                    + found.notes.stream().limit(1).map(note -> "; " + note).collect(Collectors.joining()));
        }
        others.addAll(found.others);
        orphans.addAll(found.orphans);
        answers.putAll(found.answers);
        notes.addAll(found.notes);
    }

    private void addFile(Path path) throws IOException {
        if (FolderTransaction.isUnfinishedIn(path.resolveSibling(""))) {
            throw FolderContents.unfinishedSwap("its folder");
        }
        DataFile input = DataFile.of(path);
        inputs.add(input);
        unpaired.add(Map.entry(input, path));
    }

    /** Looks beside the files that were named outright. A command that wants no answers starts sooner without. */
    private void findAnswers() {
        for (Map.Entry<DataFile, Path> input : unpaired) {
            for (String name : TestNames.answersTo(input.getKey().baseName())) {
                Path beside = input.getValue().resolveSibling(name);
                if (Files.isRegularFile(beside)) {
                    DataFile answer = DataFile.of(beside);
                    others.add(answer);
                    answers.putIfAbsent(input.getKey(), answer);
                }
            }
        }
        unpaired.clear();
    }

    private List<DataFile> contents(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            return FolderContents.files(path, inputs::add);
        }
        if (DataFile.of(path).endsWith(".zip")) {
            ZipContents zip = new ZipContents(path, null);
            opened.add(zip);
            return zip.files();
        }
        TempDir temp = new TempDir();
        opened.add(temp::close);
        return FpsContents.files(path, temp);
    }

    /** Whether a file or folder is hidden, or is what an operating system leaves in archives. */
    public static boolean isLitter(String name) {
        return TestNames.isLitter(name);
    }

    /** Whether a file's name is one that judges give to inputs. */
    public static boolean isInputName(String name) {
        return TestNames.meaning(name)
                .filter(meaning -> meaning.role() == TestNames.Role.INPUT)
                .isPresent();
    }

    /** What was passed over though it may hold tests, a line each. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    public List<DataFile> inputs() {
        return List.copyOf(inputs);
    }

    /** Everything found, inputs or not. */
    public List<DataFile> all() {
        findAnswers();
        return Stream.concat(inputs.stream(), others.stream()).toList();
    }

    /** Each input with its answer file, if it has one, under the shortest kind of name that tells all apart. */
    public List<Pair> pairs() {
        findAnswers();
        Function<DataFile, String> naming = Stream.<Function<DataFile, String>>of(
                        file -> TestNames.stem(file.relative()), file -> TestNames.stem(file.name()))
                .filter(kind -> inputs.stream().map(kind).distinct().count() == inputs.size())
                .findFirst()
                .orElse(DataFile::name);
        return inputs.stream()
                .map(input -> new Pair(naming.apply(input), input, answers.get(input)))
                .toList();
    }

    /** Answer files without an input. */
    public List<DataFile> orphans() {
        return List.copyOf(orphans);
    }

    /** The manifests that can be read, by the start of the names of the files beside them. */
    public Map<String, Manifest> manifests(BiConsumer<DataFile, IOException> unreadable) {
        Map<String, Manifest> manifests = new LinkedHashMap<>();
        for (DataFile file : others) {
            if (file.baseName().equals(Manifest.FILE_NAME)) {
                try {
                    manifests.put(
                            file.name().substring(0, file.name().length() - Manifest.FILE_NAME.length()),
                            Manifest.read(file));
                } catch (IOException e) {
                    unreadable.accept(file, e);
                }
            }
        }
        return manifests;
    }

    /** Leaves out the folders that, by their manifests, hold another problem's suite, unless nothing else is there. */
    public TestFiles only(String problem) {
        manifests((file, e) -> {}).forEach((folder, manifest) -> {
            Predicate<DataFile> beside = file -> file.name().equals(folder + file.baseName());
            if (!manifest.problem().equals(problem)) {
                inputs.removeIf(beside);
                others.removeIf(beside);
                orphans.removeIf(beside);
                if (inputs.isEmpty()) {
                    throw new UsageException("by its manifest, " + folder + " holds tests of " + manifest.problem()
                            + ", not " + problem);
                }
            }
        });
        return this;
    }

    @Override
    public void close() {
        opened.forEach(IOUtils::closeQuietly);
    }
}
