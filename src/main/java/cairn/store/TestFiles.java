package cairn.store;

import cairn.io.DataFile;
import cairn.io.NaturalOrder;
import cairn.io.UsageException;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The test data under some paths: single files, folders at any depth, zips and FPS files. Nothing is unpacked. */
public final class TestFiles implements AutoCloseable {
    /** Where a problem package keeps files that are broken on purpose, or are not tests. */
    private static final List<String> NOT_TESTS =
            List.of("invalid_input", "invalid_answer", "invalid_output", "valid_output");

    /** An input and its answer file, under the name that both share. */
    public record Pair(
            String name, DataFile input, @Nullable DataFile answer) {}

    private final List<DataFile> inputs = new ArrayList<>();
    private final List<DataFile> others = new ArrayList<>();
    private final List<Closeable> zips = new ArrayList<>();
    private final List<String> inputEndings;

    /** Finds the {@code .in} files. A file named outright is an input whatever its ending. */
    public TestFiles(List<Path> paths) {
        this(paths, List.of(".in"));
    }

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

    private void add(Path path) throws IOException {
        DataFile file = DataFile.of(path);
        List<DataFile> found;
        if (Files.isDirectory(path)) {
            found = walk(path);
        } else if (file.endsWith(".zip")) {
            ZipContents zip = new ZipContents(path);
            zips.add(zip);
            found = zip.files();
        } else if (file.endsWith(".xml")) {
            found = FpsContents.files(path);
        } else {
            inputs.add(file);
            for (String ending : List.of(".ans", ".out")) {
                Path answer = path.resolveSibling(stem(file.baseName()) + ending);
                if (Files.isRegularFile(answer) && !answer.equals(path)) {
                    others.add(DataFile.of(answer));
                }
            }
            return;
        }
        int before = inputs.size();
        found.sort((a, b) -> NaturalOrder.compare(a.relative(), b.relative()));
        for (DataFile each : found) {
            if (isData(each.relative())) {
                (inputEndings.stream().anyMatch(each::endsWith) ? inputs : others).add(each);
            }
        }
        if (inputs.size() == before) {
            throw new IOException("there is no " + String.join(" or ", inputEndings) + " file in it");
        }
    }

    private List<DataFile> walk(Path folder) throws IOException {
        List<DataFile> found = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                boolean skip =
                        !inner.equals(folder) && isLitter(inner.getFileName().toString());
                return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                // Opening a pipe would wait for ever.
                found.add(
                        attributes.isOther()
                                ? DataFile.unreadable(file, new IOException("it is not a regular file"))
                                : DataFile.of(
                                        file, folder.relativize(file).toString().replace(File.separatorChar, '/')));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                if (!(e instanceof FileSystemLoopException)) {
                    inputs.add(DataFile.unreadable(file, e));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return found;
    }

    private static boolean isData(String relative) {
        String parent = "";
        for (String part : relative.split("/", -1)) {
            if (isLitter(part) || (parent.equals("data") && NOT_TESTS.contains(part))) {
                return false;
            }
            parent = part;
        }
        return true;
    }

    /** Whether a file or folder is hidden, or is what an operating system leaves in archives. */
    public static boolean isLitter(String name) {
        return name.equals("__MACOSX") || (name.startsWith(".") && !name.equals(".") && !name.equals(".."));
    }

    public List<DataFile> inputs() {
        return List.copyOf(inputs);
    }

    /** Everything found, inputs or not. */
    public List<DataFile> all() {
        return Stream.concat(inputs.stream(), others.stream()).toList();
    }

    /** Each input with its {@code .ans} file or else its {@code .out} file, if it has one. */
    public List<Pair> pairs() {
        Map<String, DataFile> answers = new HashMap<>();
        for (DataFile file : others) {
            if (file.endsWith(".ans") || (file.endsWith(".out") && !answers.containsKey(stem(file.name())))) {
                answers.put(stem(file.name()), file);
            }
        }
        boolean distinct =
                inputs.stream().map(file -> stem(file.relative())).distinct().count() == inputs.size();
        return inputs.stream()
                .map(input -> new Pair(
                        stem(distinct ? input.relative() : input.name()), input, answers.get(stem(input.name()))))
                .toList();
    }

    /** Answer files without an input. */
    public List<DataFile> orphans() {
        Set<String> stems = inputs.stream().map(input -> stem(input.name())).collect(Collectors.toSet());
        return others.stream()
                .filter(file -> (file.endsWith(".ans") || file.endsWith(".out")) && !stems.contains(stem(file.name())))
                .toList();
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
                if (inputs.isEmpty()) {
                    throw new UsageException("by its manifest, " + folder + " holds tests of " + manifest.problem()
                            + ", not " + problem);
                }
            }
        });
        return this;
    }

    private static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') ? name.substring(0, dot) : name;
    }

    @Override
    public void close() {
        zips.forEach(IOUtils::closeQuietly);
    }
}
