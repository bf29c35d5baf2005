package cairn.store;

import cairn.io.DataFile;
import cairn.io.FolderSwap;
import cairn.io.HashedFile;
import cairn.io.Scratch;
import cairn.io.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stores a suite in its folder, touching only files that cairn wrote and that nobody has changed since. */
public final class SuiteFolder {
    private final Path folder;
    private final boolean force;
    private final String problem;
    private final Map<String, HashedFile> files = new LinkedHashMap<>();
    private final List<String> dropped = new ArrayList<>();

    public SuiteFolder(Path folder, Manifest manifest, Map<String, BuiltTest> tests, boolean force) {
        this.folder = folder;
        this.force = force;
        this.problem = manifest.problem();
        tests.forEach((stem, test) -> {
            files.put(stem + ".in", test.input());
            files.put(stem + ".out", test.output());
        });
        files.put(
                Manifest.FILE_NAME, HashedFile.of(new Scratch().write(".json", out -> out.write(manifest.toBytes()))));
    }

    /** Stores all the suites or, if a file is in the way of any, none. */
    public static void storeAll(List<SuiteFolder> folders) {
        List<FolderSwap> swaps = new ArrayList<>();
        Path current = Path.of("");
        try {
            // Always locking in one order keeps two builds from waiting for each other.
            for (SuiteFolder suite : folders.stream()
                    .sorted(Comparator.comparing(each -> each.folder))
                    .toList()) {
                current = suite.folder;
                swaps.add(FolderSwap.begin(suite.folder));
                suite.prepare(swaps.get(swaps.size() - 1));
            }
            for (FolderSwap swap : swaps) {
                current = swap.folder();
                swap.commit();
            }
        } catch (IOException e) {
            throw UsageException.of("write", current, e);
        } finally {
            swaps.forEach(FolderSwap::close);
        }
    }

    /** After storing: a note for each test that an earlier build had from {@code --add}, and this one has not. */
    public List<String> notes() {
        return dropped.stream()
                .map(name -> problem + ": removed " + name + ", which came from an --add that was not repeated")
                .toList();
    }

    private void prepare(FolderSwap swap) throws IOException {
        Map<String, String> ours = listedFiles();
        Set<String> present = new TreeSet<>();
        try (Stream<Path> listing = Files.list(folder)) {
            listing.forEach(path -> present.add(path.getFileName().toString()));
        }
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
            if (wanted != null && holds(path, wanted)) {
                toWrite.remove(name);
                continue;
            }
            if (!force && !name.equals(Manifest.FILE_NAME) && !hasHash(path, ours.get(name))) {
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
            Manifest manifest = Manifest.read(DataFile.of(path));
            if (!manifest.problem().equals(problem)) {
                throw new IOException("it belongs to " + manifest.problem());
            }
            if (!force && !manifest.isUneditedIn(path)) {
                throw inTheWay(path + " was edited since cairn wrote it");
            }
            manifest.tests().stream()
                    .filter(test -> test.name().startsWith("added")
                            && files.keySet().stream().noneMatch(name -> name.endsWith("-" + test.name() + ".in")))
                    .forEach(test -> dropped.add(test.input().file()));
            return manifest.hashes();
        } catch (IOException e) {
            if (force) {
                return Map.of();
            }
            throw inTheWay(path + " is in the way: " + UsageException.reason(e));
        }
    }

    private static boolean holds(Path path, HashedFile content) throws IOException {
        return Files.isRegularFile(path)
                && Files.size(path) == content.bytes()
                && HashedFile.of(path).sha256().equals(content.sha256());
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
