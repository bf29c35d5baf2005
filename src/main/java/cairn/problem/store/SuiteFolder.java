package cairn.problem.store;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Stores a suite in its folder, touching only files that cairn wrote and that nobody has changed since. */
public final class SuiteFolder {
    private final Path folder;
    private final boolean force;
    private final Manifest manifest;
    private final Map<String, HashedFile> files = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();
    private Optional<Manifest.Changes> changes = Optional.empty();

    /** The inputs of added tests, which are the user's to edit: the new suite holds whatever they held. */
    private final Set<String> addedInputs = new HashSet<>();

    public SuiteFolder(Path folder, Manifest manifest, Map<String, BuiltTest> tests, boolean force) {
        this.folder = folder;
        this.force = force;
        this.manifest = manifest;
        tests.forEach((stem, test) -> {
            files.put(stem + ".in", test.input());
            files.put(stem + ".out", test.output());
        });
    }

    /** Stores all the suites or, if a file is in the way of any, none. */
    public static void storeAll(List<SuiteFolder> folders) {
        List<FolderTransaction> swaps = new ArrayList<>();
        Path current = Path.of("");
        try (TempDir temp = new TempDir()) {
            // Always locking in one order keeps two builds from waiting for each other.
            for (SuiteFolder suite : folders.stream()
                    .sorted(Comparator.comparing(each -> each.folder))
                    .toList()) {
                current = suite.folder;
                swaps.add(FolderTransaction.begin(suite.folder));
                suite.files.put(Manifest.FILE_NAME, HashedFile.of(temp.write(".json", suite.manifest.toBytes())));
                suite.prepare(swaps.get(swaps.size() - 1));
            }
            for (FolderTransaction swap : swaps) {
                current = swap.folder();
                swap.commit();
            }
        } catch (IOException e) {
            throw UsageException.of("write", current, e);
        } finally {
            swaps.forEach(FolderTransaction::close);
        }
    }

    /** After storing: what the user should know of the suite that was replaced. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** After storing: how it differs from the suite that it has replaced, if there was one. */
    public Optional<Manifest.Changes> changes() {
        return changes;
    }

    private void prepare(FolderTransaction swap) throws IOException {
        Map<String, String> ours = listedFiles();
        Set<String> present = new TreeSet<>();
        try (Stream<Path> listing = Files.list(folder)) {
            listing.forEach(path -> present.add(path.getFileName().toString()));
        }
        // Comparing the files is most of an unchanged build.
        Set<String> unchanged = present.parallelStream()
                .filter(name -> files.containsKey(name)
                        && Uncheck.apply(SuiteFolder::holds, folder.resolve(name), files.get(name)))
                .collect(Collectors.toSet());
        List<String> conflicts = new ArrayList<>();
        Map<String, HashedFile> toWrite = new LinkedHashMap<>(files);
        for (String name : present) {
            HashedFile wanted = files.get(name);
            if (wanted == null && !ours.containsKey(name)) {
                continue;
            }
            Path path = folder.resolve(name);
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                throw new UsageException(path + " is a folder and in the way; move it");
            }
            if (unchanged.contains(name)) {
                toWrite.remove(name);
                continue;
            }
            if (!force
                    && !name.equals(Manifest.FILE_NAME)
                    && !addedInputs.contains(name)
                    && !hasHash(path, ours.get(name))) {
                conflicts.add(path
                        + (ours.containsKey(name) ? " was edited since cairn wrote it" : " was not written by cairn"));
            }
            swap.remove(name);
        }
        if (!conflicts.isEmpty()) {
            throw inTheWay(String.join("; ", conflicts));
        }
        for (Map.Entry<String, HashedFile> file : toWrite.entrySet()) {
            swap.add(file.getKey(), file.getValue().path());
        }
    }

    private Map<String, String> listedFiles() {
        Path path = folder.resolve(Manifest.FILE_NAME);
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return Map.of();
        }
        try {
            Manifest earlier = Manifest.read(DataFile.of(path));
            if (!earlier.problem().equals(manifest.problem())) {
                throw new IOException("it belongs to " + earlier.problem());
            }
            if (!force && !earlier.isUneditedIn(path)) {
                throw inTheWay(path + " was edited since cairn wrote it");
            }
            requireAddedTests();
            changes = Optional.of(manifest.changesSince(earlier));
            List<String> changed = manifest.unreproducedSince(earlier);
            if (!changed.isEmpty() && !force) {
                notes.add(manifest.problem()
                        + ": warning: not reproducible: the sources and options are those of the last build, but the bytes of "
                        + String.join(", ", changed)
                        + " differ. Take all chance from the Dice, and none from the clock or a Random");
            }
            return earlier.hashes();
        } catch (IOException e) {
            if (force) {
                return Map.of();
            }
            throw inTheWay(path + " is in the way: " + UsageException.reason(e));
        }
    }

    /** They were read before this build had the folder to itself. */
    private void requireAddedTests() {
        for (AddedTest added : AddedTest.in(folder, manifest.problem())) {
            if (manifest.tests().stream()
                    .noneMatch(test -> test.name().equals(added.label().name())
                            && Objects.equals(test.addedFrom(), added.label().addedFrom()))) {
                throw new UsageException(
                        "another build has just added " + added.file() + ". Nothing was changed: build again");
            }
            addedInputs.add(added.file().getFileName().toString());
        }
    }

    private static boolean holds(Path path, HashedFile content) throws IOException {
        return Files.isRegularFile(path)
                && Files.size(path) == content.bytes()
                && Files.mismatch(path, content.path()) < 0;
    }

    private static boolean hasHash(Path path, @Nullable String hash) throws IOException {
        return Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
                && HashedFile.of(path).sha256().equals(hash);
    }

    private static UsageException inTheWay(String what) {
        return new UsageException(
                what + ". Nothing was changed: move such files away, or pass --force to overwrite them");
    }
}
