package cairn.problem.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.Json;
import cairn.support.message.Phrases;
import cairn.support.work.Workers;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * The manifest.json of a stored suite. The components of these records are the fields of the file: never rename one.
 *
 * @param sources a hash of the user's code that made the tests, or null if none did
 */
public record Manifest(
        int formatVersion,
        String problem,
        String profile,
        Map<String, Bounds> limits,
        long seed,
        @Nullable String sources,
        List<TestEntry> tests,
        String sha256) {
    public static final String FILE_NAME = "manifest.json";

    private static final int FORMAT_VERSION = 2;
    private static final int MAX_BYTES = 1 << 24;

    /** One test, with the names of the subtasks that it satisfies. */
    public record TestEntry(
            String name,
            String purpose,
            boolean sample,
            @Nullable String addedFrom,
            int cases,
            @Nullable List<String> subtasks,
            FileEntry input,
            FileEntry output) {
        private String hashes() {
            return input.sha256 + output.sha256;
        }
    }

    /** One file of a test. */
    public record FileEntry(String file, long bytes, String sha256) {}

    /** The manifest of these tests, each keyed by the name of its files without the extension. */
    public static Manifest of(
            String problem, Limits limits, long seed, @Nullable String sources, Map<String, BuiltTest> tests) {
        List<TestEntry> items = new ArrayList<>();
        tests.forEach((stem, test) -> items.add(new TestEntry(
                test.name(),
                test.label().purpose(),
                test.sample(),
                test.label().addedFrom(),
                test.tally().cases(),
                test.subtasks(),
                new FileEntry(stem + ".in", test.input().bytes(), test.input().sha256()),
                new FileEntry(
                        stem + ".out", test.output().bytes(), test.output().sha256()))));
        return new Manifest(FORMAT_VERSION, problem, limits.name(), Bounds.of(limits), seed, sources, items, "");
    }

    /** Warms up the JSON writer on another core, since its first use takes a tenth of a short build. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for it.
    public static void warmUp() {
        FileEntry file = new FileEntry("", 0, "");
        List<TestEntry> tests = List.of(new TestEntry("", "", false, null, 0, List.of(), file, file));
        Workers.inBackground(new Manifest(FORMAT_VERSION, "", "", Map.of(), 0, null, tests, "")::toBytes);
    }

    /** The file's text. Its last field is the hash of the text with that field empty, which reveals any edit. */
    byte[] toBytes() {
        String hash = DigestUtils.sha256Hex(Json.write(this).getBytes(UTF_8));
        Manifest signed = new Manifest(formatVersion, problem, profile, limits, seed, sources, tests, hash);
        return Json.write(signed).getBytes(UTF_8);
    }

    /** True if the file that this manifest was read from is still as cairn wrote it. */
    boolean isUneditedIn(Path file) throws IOException {
        String withoutHash = Files.readString(file, ISO_8859_1).replace(sha256, "");
        return DigestUtils.sha256Hex(withoutHash.getBytes(ISO_8859_1)).equals(sha256);
    }

    /** The manifest in a folder. Empty if it is missing, unreadable or another problem's. */
    public static Optional<Manifest> in(Path folder, String problem) {
        return at(folder.resolve(FILE_NAME), problem);
    }

    static Optional<Manifest> at(Path file, String problem) {
        try {
            return Optional.of(read(DataFile.of(file))).filter(manifest -> manifest.problem.equals(problem));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Reads a manifest. If it is not one that this release understands, the exception says why. */
    static Manifest read(DataFile file) throws IOException {
        try (InputStream in = file.open()) {
            String text = new String(BomStripper.of(in).bytes().readNBytes(MAX_BYTES), UTF_8);
            JsonObject fields = JsonParser.parseString(text).getAsJsonObject();
            int version = fields.get("formatVersion").getAsInt();
            if (version < 1 || version > FORMAT_VERSION) {
                throw new IOException(
                        "it has format version " + version + ", and this cairn reads up to " + FORMAT_VERSION);
            }
            if (version == 1) {
                fields.getAsJsonArray("tests").forEach(test -> markIfAdded(test.getAsJsonObject()));
            }
            Manifest manifest = requireNonNull(Json.read(fields.toString(), Manifest.class));
            // The JSON reader leaves a missing field null.
            Stream.of(manifest.problem, manifest.profile, manifest.sha256).forEach(Objects::requireNonNull);
            manifest.limits.values().forEach(Objects::requireNonNull);
            manifest.hashes().values().forEach(Objects::requireNonNull);
            return manifest;
        } catch (RuntimeException malformed) {
            throw new IOException("it is damaged, or cairn did not write it", malformed);
        }
    }

    /** Upgrades a test of version 1, which marked an added test only by its name and purpose. */
    private static void markIfAdded(JsonObject test) {
        String purpose = test.get("purpose").getAsString();
        if (test.get("name").getAsString().startsWith("added") && purpose.startsWith(AddedTest.PURPOSE)) {
            test.addProperty("addedFrom", purpose.substring(AddedTest.PURPOSE.length()));
        }
    }

    /** The difference from an earlier suite, by content: how many tests are new, and how many of the earlier ones are gone. */
    public record Changes(long changed, long gone) {
        /** The changes on one line, as in "3 tests changed, 1 added". */
        public String summary() {
            long more = changed - gone;
            return (more == 0 && changed == 0 ? "no test" : Phrases.count(Math.min(changed, gone), "test")) + " changed"
                    + (more == 0 ? "" : ", " + Math.abs(more) + (more > 0 ? " added" : " dropped"));
        }
    }

    Changes changesSince(Manifest earlier) {
        return new Changes(testsNotIn(earlier), earlier.testsNotIn(this));
    }

    private long testsNotIn(Manifest other) {
        Set<String> known = other.tests.stream().map(TestEntry::hashes).collect(Collectors.toSet());
        return tests.stream().filter(test -> !known.contains(test.hashes())).count();
    }

    /** The names of the tests that differ from an earlier build's, though the sources, limits and seed are the same. */
    List<String> unreproducedSince(Manifest earlier) {
        boolean sameOptions = profile.equals(earlier.profile) && limits.equals(earlier.limits) && seed == earlier.seed;
        if (!sameOptions || sources == null || !sources.equals(earlier.sources)) {
            return List.of();
        }
        Map<String, String> before = new HashMap<>();
        earlier.tests.forEach(test -> before.put(test.name, test.hashes()));
        return tests.stream()
                .filter(test ->
                        test.addedFrom == null && !test.hashes().equals(before.getOrDefault(test.name, test.hashes())))
                .map(TestEntry::name)
                .toList();
    }

    /** The SHA-256 of each file, by name. */
    public Map<String, String> hashes() {
        Map<String, String> hashes = new TreeMap<>();
        for (TestEntry test : tests) {
            hashes.put(test.input.file, test.input.sha256);
            hashes.put(test.output.file, test.output.sha256);
        }
        return hashes;
    }
}
