package cairn.problem.store;

import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.NaturalOrder;
import cairn.support.io.TempDir;
import cairn.support.message.Diagnostic;
import cairn.support.message.UsageException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Finds and pairs the inputs and answers under some paths: single files, folders, zips and FPS files. Read them before closing. */
public final class TestFiles implements AutoCloseable {
    private static final Comparator<DataFile> BY_NAME = (a, b) -> NaturalOrder.compare(a.relative(), b.relative());

    /** An input and its answer file, under the name that both share. */
    public record Pair(
            String name, DataFile input, @Nullable DataFile answer) {}

    private final List<DataFile> inputs = new ArrayList<>();
    private final List<DataFile> others = new ArrayList<>();
    private final List<DataFile> orphans = new ArrayList<>();
    private final TestPairing pairing = new TestPairing();
    /** The inputs that were named directly, and whose answers have not been looked for yet, by folder and name. */
    private final Map<Path, Map<String, DataFile>> unpaired = new LinkedHashMap<>();

    private final List<Diagnostic> skipped = new ArrayList<>();
    private final List<Closeable> opened = new ArrayList<>();

    /** Finds the inputs by the names that judges give them. A file that is named directly is an input whatever its name. */
    public TestFiles(List<Path> paths) {
        this(paths, List.of(".in"));
    }

    /** Finds the tests at these paths. Files with these extensions count as inputs too, unless they are named like an answer or a README. */
    public TestFiles(List<Path> paths, List<String> extensions) {
        this(paths, extensions, any -> true);
    }

    /** Finds the tests among those files of each folder or zip that are {@code wanted}. */
    public TestFiles(List<Path> paths, List<String> extensions, Predicate<DataFile> wanted) {
        for (Path path : paths) {
            try {
                if (isCollection(path)) {
                    addCollection(path, extensions, wanted);
                } else if (FolderTransaction.isUnfinishedIn(path.resolveSibling(""))) {
                    throw FolderContents.unfinishedSwap("its folder");
                } else {
                    DataFile file = DataFile.of(path);
                    inputs.add(unpaired.computeIfAbsent(path.resolveSibling(""), any -> new HashMap<>())
                            .computeIfAbsent(file.relative(), any -> file));
                }
            } catch (IOException e) {
                inputs.add(DataFile.unreadable(path, e));
            }
        }
    }

    /** True if the path is a folder, a zip or an FPS file, and so stands for the tests in it. */
    public static boolean isCollection(Path path) {
        DataFile file = DataFile.of(path);
        return Files.isDirectory(path) || file.endsWith(".zip") || file.endsWith(".xml");
    }

    private void addCollection(Path path, List<String> extensions, Predicate<DataFile> wanted) throws IOException {
        int before = inputs.size();
        List<DataFile> files = contents(path).stream()
                .filter(TestName::mayBeTest)
                .filter(wanted)
                .sorted(BY_NAME)
                .toList();
        IdentityHashMap<DataFile, TestName> names = new IdentityHashMap<>();
        files.forEach(file -> TestName.of(file, extensions).ifPresent(name -> names.put(file, name)));
        List<TestName> unmatched = pairing.add(
                files.stream().map(names::get).filter(Objects::nonNull).toList());
        // Beside .in files, a lone input.txt or output.txt is more likely a program's leftover than a test.
        boolean hasDotIn = names.values().stream().anyMatch(name -> name.isInput() && name.byExtension());
        List<DataFile> rest = new ArrayList<>();
        List<Diagnostic> notes = new ArrayList<>();
        for (DataFile file : files) {
            boolean isInput = names.containsKey(file) && names.get(file).isInput();
            boolean isCertain =
                    pairing.candidate(file).isPresent() || extensions.stream().anyMatch(file::endsWith);
            boolean taken = isInput && (isCertain || !hasDotIn);
            (taken ? inputs : rest).add(file);
            if (!taken && (isInput || TestName.isArchive(file))) {
                String what = isInput
                        ? file.name() + ", which has no answer file and does not end in .in"
                        : "the archive " + file.name() + "; unpack it to read its tests";
                notes.add(Diagnostic.note("tests", file.name(), "skipped " + what));
            }
        }
        if (inputs.size() == before) {
            throw new IOException("there is no " + String.join(" or ", extensions)
                    + " file in it, nor another that is named like an input"
                    + (notes.isEmpty() ? "" : "; " + notes.get(0).message()));
        }
        others.addAll(rest);
        skipped.addAll(notes);
        unmatched.stream()
                .filter(name -> !hasDotIn || name.byExtension())
                .map(TestName::file)
                .sorted(BY_NAME)
                .forEach(orphans::add);
    }

    /** Looks for answers beside the inputs that were named directly. This is lazy, so that validation starts sooner. */
    private void findAnswers() {
        unpaired.forEach((folder, named) -> {
            List<TestName> names = new ArrayList<>(Lists.map(named.values(), TestName::ofInput));
            for (Path beside : siblings(folder)) {
                DataFile file = DataFile.of(folder.resolve(beside.getFileName()));
                TestName.of(file, List.of())
                        .filter(any -> !named.containsKey(file.relative()) && Files.isRegularFile(beside))
                        .ifPresent(names::add);
            }
            pairing.add(names);
            named.values().forEach(input -> pairing.candidate(input).ifPresent(others::add));
        });
        unpaired.clear();
    }

    /** An input in a folder that cannot be listed has no answer. */
    private static List<Path> siblings(Path folder) {
        try (Stream<Path> all = Files.list(folder.toAbsolutePath())) {
            return all.toList();
        } catch (IOException unlisted) {
            return List.of();
        }
    }

    private List<DataFile> contents(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            List<DataFile> files = new ArrayList<>();
            for (FileTree.Entry entry : FolderContents.of(path, Set.of(FileVisitOption.FOLLOW_LINKS))) {
                if (entry.kind() != FileTree.Kind.FOLDER) {
                    (entry.kind() == FileTree.Kind.UNREADABLE ? inputs : files).add(entry.file());
                }
            }
            return files;
        }
        if (DataFile.of(path).endsWith(".zip")) {
            FileTree zip = FileTree.open(path, path.toString(), null, 1 << 30);
            opened.add(zip);
            return zip.files(1 << 30).stream().map(FileTree.Entry::file).toList();
        }
        TempDir temp = new TempDir();
        opened.add(temp::close);
        return FpsContents.files(path, temp);
    }

    /** True if a file or folder is hidden, or is what macOS leaves in archives. */
    public static boolean isJunk(String name) {
        return name.equals("__MACOSX") || (name.startsWith(".") && !name.equals(".") && !name.equals(".."));
    }

    /** True if a relative path is one that judges give to inputs. */
    public static boolean isInputName(String path) {
        return TestName.of(DataFile.of(Path.of(""), path), List.of())
                .filter(TestName::isInput)
                .isPresent();
    }

    /** A note for each file that was skipped though it may hold tests. */
    public List<Diagnostic> skipped() {
        return List.copyOf(skipped);
    }

    public List<DataFile> inputs() {
        return List.copyOf(inputs);
    }

    /** All the files found, inputs or not. */
    public List<DataFile> all() {
        findAnswers();
        return Stream.concat(inputs.stream(), others.stream()).toList();
    }

    /** Each input with its answer file, if it has one. Pairs are named by the shortest kind of path that tells them all apart. Throws if an answer is in doubt. */
    public List<Pair> pairs() {
        findAnswers();
        Function<DataFile, String> relative = file -> TestName.stem(file.relative());
        Function<DataFile, String> naming = Stream.of(relative, file -> TestName.stem(file.name()))
                .filter(kind -> inputs.stream().map(kind).distinct().count() == inputs.size())
                .findFirst()
                .orElse(DataFile::name);
        return inputs.stream()
                .map(input -> new Pair(naming.apply(input), input, pairing.answerOf(input)))
                .toList();
    }

    /** The answer files that have no input. */
    public List<DataFile> orphans() {
        return List.copyOf(orphans);
    }

    /** The readable manifests, each keyed by its folder, which is a prefix of the names of the files beside it. */
    public Map<String, Manifest> manifests(BiConsumer<DataFile, IOException> unreadable) {
        Map<String, Manifest> manifests = new LinkedHashMap<>();
        for (DataFile file : others) {
            try {
                if (file.baseName().equals(Manifest.FILE_NAME)) {
                    int end = file.name().length() - Manifest.FILE_NAME.length();
                    manifests.put(file.name().substring(0, end), Manifest.read(file));
                }
            } catch (IOException e) {
                unreadable.accept(file, e);
            }
        }
        return manifests;
    }

    /** Drops the folders whose manifests name another problem. Throws if that leaves no input. */
    public TestFiles onlyOfProblem(String problem) {
        manifests((file, e) -> {}).forEach((folder, manifest) -> {
            if (!manifest.problem().equals(problem)) {
                Predicate<DataFile> beside = file -> file.name().equals(folder + file.baseName());
                Stream.of(inputs, others, orphans).forEach(files -> files.removeIf(beside));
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
