package cairn.problem.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * The record of a built suite, stored beside it. Its components are the fields of the file: never rename one.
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
        List<Item> tests,
        String sha256) {
    public static final String FILE_NAME = "manifest.json";

    private static final int FORMAT_VERSION = 2;
    private static final int LONGEST = 1 << 24;

    /** One test, with the names of the subtasks that it satisfies. */
    public record Item(
            String name,
            String purpose,
            boolean sample,
            @Nullable String addedFrom,
            int cases,
            @Nullable List<String> subtasks,
            Hashed input,
            Hashed output) {}

    /** One file of a test. */
    public record Hashed(String file, long bytes, String sha256) {
        static Hashed of(String file, HashedFile content) {
            return new Hashed(file, content.bytes(), content.sha256());
        }
    }

    /** The manifest of these tests, each under the name of its files without the ending. */
    public static Manifest of(
            String problem, Limits limits, long seed, @Nullable String sources, Map<String, BuiltTest> tests) {
        List<Item> items = new ArrayList<>();
        tests.forEach((stem, test) -> items.add(new Item(
                test.name(),
                test.label().purpose(),
                test.sample(),
                test.label().addedFrom(),
                test.tally().cases(),
                test.subtasks(),
                Hashed.of(stem + ".in", test.input()),
                Hashed.of(stem + ".out", test.output()))));
        return new Manifest(FORMAT_VERSION, problem, limits.name(), Bounds.of(limits), seed, sources, items, "");
    }

    /** Writing the first manifest takes a tenth of a short build, and another core can do most of that meanwhile. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for it.
    public static void rehearse() {
        Hashed file = new Hashed("", 0, "");
        List<Item> tests = List.of(new Item("", "", false, null, 0, List.of(), file, file));
        Workers.inBackground(new Manifest(FORMAT_VERSION, "", "", Map.of(), 0, null, tests, "")::toBytes);
    }

    /** The file's text. Its last field is the hash of the text with that field empty, by which an edit shows. */
    byte[] toBytes() {
        String hash = DigestUtils.sha256Hex(Json.write(this).getBytes(UTF_8));
        return Json.write(new Manifest(formatVersion, problem, profile, limits, seed, sources, tests, hash))
                .getBytes(UTF_8);
    }

    /** Whether the file that this was read from is still as cairn wrote it. */
    boolean isUneditedIn(Path file) throws IOException {
        return DigestUtils.sha256Hex(
                        Files.readString(file, ISO_8859_1).replace(sha256, "").getBytes(ISO_8859_1))
                .equals(sha256);
    }

    /** The manifest of the suite of a problem in a folder, if it holds one that can be read. */
    public static Optional<Manifest> in(Path folder, String problem) {
        try {
            return Optional.of(read(DataFile.of(folder.resolve(FILE_NAME))))
                    .filter(manifest -> manifest.problem.equals(problem));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Reads a manifest. If it is not one that this release understands, the exception says why. */
    static Manifest read(DataFile file) throws IOException {
        String text;
        try (InputStream in = file.open()) {
            text = new String(BomStripper.of(in).bytes().readNBytes(LONGEST), UTF_8);
        }
        try {
            JsonObject fields = JsonParser.parseString(text).getAsJsonObject();
            int version = fields.get("formatVersion").getAsInt();
            if (version < 1 || version > FORMAT_VERSION) {
                throw new IOException(
                        "it has format version " + version + ", and this cairn reads up to " + FORMAT_VERSION);
            }
            if (version == 1) {
                fields.getAsJsonArray("tests").forEach(test -> markIfAdded(test.getAsJsonObject()));
            }
            return requireNonNull(Json.read(fields.toString(), Manifest.class)).requireWhole();
        } catch (RuntimeException malformed) {
            throw new IOException("it is damaged, or cairn did not write it", malformed);
        }
    }

    /** Version 1 told an added test only by its name and purpose. */
    private static void markIfAdded(JsonObject test) {
        String purpose = test.get("purpose").getAsString();
        if (test.get("name").getAsString().startsWith("added") && purpose.startsWith(AddedTest.PURPOSE)) {
            test.addProperty("addedFrom", purpose.substring(AddedTest.PURPOSE.length()));
        }
    }

    /** How many tests have an input and an answer that the earlier suite lacks, and how many of that suite's are gone. */
    public record Changes(long changed, long gone) {
        /** As in "3 tests changed, 1 added". */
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
        Set<String> known = other.tests.stream()
                .map(test -> test.input.sha256 + test.output.sha256)
                .collect(Collectors.toSet());
        return tests.stream()
                .filter(test -> !known.contains(test.input.sha256 + test.output.sha256))
                .count();
    }

    /** The problem's own tests whose bytes differ from an earlier build's, though nothing that goes into them does. */
    List<String> unreproducedSince(Manifest earlier) {
        if (sources == null
                || !sources.equals(earlier.sources)
                || !profile.equals(earlier.profile)
                || !limits.equals(earlier.limits)
                || seed != earlier.seed) {
            return List.of();
        }
        return tests.stream()
                .filter(test -> test.addedFrom == null
                        && earlier.tests.stream()
                                .anyMatch(old -> test.name.equals(old.name)
                                        && !(test.input.sha256.equals(old.input.sha256)
                                                && test.output.sha256.equals(old.output.sha256))))
                .map(Item::name)
                .toList();
    }

    /** The JSON reader leaves a missing field null. */
    private Manifest requireWhole() {
        requireNonNull(problem);
        requireNonNull(profile);
        requireNonNull(sha256);
        limits.values().forEach(Objects::requireNonNull);
        hashes().values().forEach(Objects::requireNonNull);
        return this;
    }

    /** The SHA-256 of each file, by name. */
    public Map<String, String> hashes() {
        Map<String, String> hashes = new TreeMap<>();
        for (Item test : tests) {
            hashes.put(test.input.file, test.input.sha256);
            hashes.put(test.output.file, test.output.sha256);
        }
        return hashes;
    }
}
