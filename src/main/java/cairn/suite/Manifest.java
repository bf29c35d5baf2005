package cairn.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.text.Unmarked;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;

/** The record of a built suite, stored beside it. Its components are the fields of the file: never rename one. */
public record Manifest(
        int formatVersion,
        String problem,
        String profile,
        Map<String, Range> limits,
        long seed,
        List<Item> tests,
        String sha256) {
    public static final String FILE_NAME = "manifest.json";

    private static final int FORMAT_VERSION = 1;
    private static final int LONGEST = 1 << 24;

    /** One test. */
    public record Item(String name, String purpose, boolean sample, int cases, Hashed input, Hashed output) {}

    /** One file of a test. */
    public record Hashed(String file, long bytes, String sha256) {
        static Hashed of(String file, byte[] content) {
            return new Hashed(file, content.length, Sha256.of(content));
        }
    }

    static Manifest of(Suite<?> suite) {
        Limits limits = suite.task().limits();
        List<Item> items = new ArrayList<>();
        for (int i = 0; i < suite.tests().size(); i++) {
            TestData test = suite.tests().get(i);
            Hashed input = Hashed.of(suite.stem(i) + ".in", test.input());
            Hashed output = Hashed.of(suite.stem(i) + ".out", test.output());
            items.add(new Item(
                    test.name(), test.purpose(), test.isSample(), test.tally().cases(), input, output));
        }
        return new Manifest(FORMAT_VERSION, suite.task().id(), limits.name(), ranges(limits), suite.seed(), items, "");
    }

    /** The file's text. Its last field is the hash of the text with that field empty, by which an edit shows. */
    byte[] toBytes() {
        String hash = Sha256.of(Json.write(this).getBytes(UTF_8));
        return Json.write(new Manifest(formatVersion, problem, profile, limits, seed, tests, hash))
                .getBytes(UTF_8);
    }

    /** Whether the file that this was read from is still as cairn wrote it. */
    boolean isUneditedIn(Path file) throws IOException {
        return Sha256.of(Files.readString(file, ISO_8859_1).replace(sha256, "").getBytes(ISO_8859_1))
                .equals(sha256);
    }

    /** Each variable's range, by name. */
    public static Map<String, Range> ranges(Limits limits) {
        Map<String, Range> ranges = new LinkedHashMap<>();
        limits.variables().forEach(variable -> ranges.put(variable.name(), limits.of(variable)));
        return ranges;
    }

    /** Reads a manifest. If it is not one that this release understands, the exception says why. */
    public static Manifest read(DataFile file) throws IOException {
        String text;
        try (InputStream in = file.open()) {
            text = new String(Unmarked.of(in).bytes().readNBytes(LONGEST), UTF_8);
        }
        try {
            int version = JsonParser.parseString(text)
                    .getAsJsonObject()
                    .get("formatVersion")
                    .getAsInt();
            if (version != FORMAT_VERSION) {
                throw new IOException("it has format version " + version + ", and this cairn reads " + FORMAT_VERSION);
            }
            return requireNonNull(Json.read(text, Manifest.class)).requireWhole();
        } catch (RuntimeException malformed) {
            throw new IOException("it is damaged, or cairn did not write it", malformed);
        }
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

    /** The limits, as the changes that would set them. */
    public List<LimitChange> limitChanges() {
        List<LimitChange> changes = new ArrayList<>();
        limits.forEach((name, range) -> changes.add(new LimitChange(name, OptionalLong.of(range.min()), range.max())));
        return changes;
    }
}
