package cairn.problem.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.Diagnostic;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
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

/** Stores a suite in its folder. Unless forced, it replaces only files that cairn wrote and that nobody has edited since. */
public final class SuiteFolder {
    private final Path folder;
    private final boolean force;
    private final Manifest manifest;
    private final Map<String, HashedFile> files = new LinkedHashMap<>();

    /** The manifest of the suite that this one replaces, once it has been read. */
    private Optional<Manifest> earlier = Optional.empty();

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
        // Always locking in one order keeps two builds from deadlocking.
        List<SuiteFolder> sorted = new ArrayList<>(folders);
        sorted.sort(Comparator.comparing(suite -> suite.folder));
        List<FolderTransaction> transactions = new ArrayList<>();
        Path current = Path.of("");
        try (TempDir temp = new TempDir()) {
            for (SuiteFolder suite : sorted) {
                current = suite.folder;
                transactions.add(FolderTransaction.begin(suite.folder));
                suite.prepare(transactions.get(transactions.size() - 1), temp);
            }
            for (FolderTransaction transaction : transactions) {
                current = transaction.folder();
                transaction.commit();
            }
        } catch (IOException e) {
            throw UsageException.of("write", current, e);
        } finally {
            transactions.forEach(FolderTransaction::close);
        }
    }

    /** After storing, a warning if tests differ from the replaced suite's though their sources do not. */
    public List<Diagnostic> warnings() {
        List<String> changed = earlier.map(manifest::unreproducedSince).orElse(List.of());
        String message = "not reproducible: the sources and options are those of the last build, but the bytes of "
                + String.join(", ", changed)
                + " differ. Take all randomness from the Dice, not from the clock or a Random";
        return changed.isEmpty() || force ? List.of() : List.of(Diagnostic.warning("unreproducible", "", message));
    }

    /** After storing, how this suite differs from the one that it replaced, if there was one. */
    public Optional<Manifest.Changes> changes() {
        return earlier.map(manifest::changesSince);
    }

    private void prepare(FolderTransaction transaction, TempDir temp) throws IOException {
        files.put(Manifest.FILE_NAME, HashedFile.of(temp.write(".json", manifest.toBytes())));
        earlier = readEarlier();
        Map<String, String> listed = earlier.map(Manifest::hashes).orElse(Map.of());
        Set<String> replaceable = requireAddedInputs();
        replaceable.add(Manifest.FILE_NAME);
        Set<String> present = new TreeSet<>();
        try (Stream<Path> listing = Files.list(folder)) {
            listing.forEach(path -> present.add(path.getFileName().toString()));
        }
        present.removeIf(name -> !files.containsKey(name) && !listed.containsKey(name));
        // Comparing the files is most of an unchanged build.
        Set<String> unchanged = present.parallelStream()
                .filter(name -> Uncheck.apply(this::isUpToDate, name))
                .collect(Collectors.toSet());
        present.removeAll(unchanged);
        List<String> conflicts = new ArrayList<>();
        for (String name : present) {
            Path path = folder.resolve(name);
            if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
                throw new UsageException(path + " is a folder and in the way; move it");
            }
            if (!force && !replaceable.contains(name) && !hasHash(path, listed.get(name))) {
                String why = listed.containsKey(name) ? "edited since cairn wrote it" : "not written by cairn";
                conflicts.add(path + " was " + why);
            }
            transaction.remove(name);
        }
        if (!conflicts.isEmpty()) {
            throw inTheWay(String.join("; ", conflicts));
        }
        files.keySet().removeAll(unchanged);
        for (Map.Entry<String, HashedFile> file : files.entrySet()) {
            transaction.add(file.getKey(), file.getValue().path());
        }
    }

    /** Reads the manifest that is in the folder now. Unless forced, it must be this problem's and unedited. */
    private Optional<Manifest> readEarlier() {
        Path path = folder.resolve(Manifest.FILE_NAME);
        try {
            Manifest stored = Manifest.read(DataFile.of(path));
            if (!stored.problem().equals(manifest.problem())) {
                throw new IOException("it belongs to " + stored.problem());
            }
            if (!force && !stored.isUneditedIn(path)) {
                throw inTheWay(path + " was edited since cairn wrote it");
            }
            return Optional.of(stored);
        } catch (IOException e) {
            if (force || !Files.exists(path, NOFOLLOW_LINKS)) {
                return Optional.empty();
            }
            throw inTheWay(path + " is in the way: " + UsageException.reason(e));
        }
    }

    /**
     * The file names of the added inputs. The user may edit those, since the new suite was built from their content. They were
     * read before the folder was locked, so this throws if another build has added one since.
     */
    private Set<String> requireAddedInputs() {
        Set<String> names = new HashSet<>();
        for (AddedTest added : AddedTest.in(folder, manifest.problem())) {
            BuiltTest.Label label = added.label();
            if (manifest.tests().stream()
                    .noneMatch(test ->
                            test.name().equals(label.name()) && Objects.equals(test.addedFrom(), label.addedFrom()))) {
                throw new UsageException(
                        "another build has just added " + added.file() + ". Nothing was changed: build again");
            }
            names.add(added.file().getFileName().toString());
        }
        return names;
    }

    private boolean isUpToDate(String name) throws IOException {
        Path path = folder.resolve(name);
        HashedFile wanted = files.get(name);
        return wanted != null
                && Files.isRegularFile(path)
                && Files.size(path) == wanted.bytes()
                && Files.mismatch(path, wanted.path()) < 0;
    }

    private static boolean hasHash(Path path, @Nullable String hash) {
        return Files.isRegularFile(path, NOFOLLOW_LINKS)
                && HashedFile.of(path).sha256().equals(hash);
    }

    private static UsageException inTheWay(String what) {
        return new UsageException(
                what + ". Nothing was changed: move such files away, or pass --force to overwrite them");
    }
}
