package cairn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cairn.exec.ToolOptions;
import cairn.exec.sandbox.SandboxOptions;
import cairn.load.ProblemCatalog;
import cairn.problem.Context;
import cairn.problem.LimitChange;
import cairn.problem.Task;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import cairn.support.cache.ResultCache;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import cairn.support.work.Workers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.params.provider.Arguments;

/** The bundled problems under their profiles, and their suites, each built once. */
public final class Fixtures {
    public static final String JOHN = "bzoj1022";
    public static final String STONE = "hdu1729";

    /** For programs that report to a test through its files. */
    public static final ToolOptions NO_SANDBOX =
            new ToolOptions(Map.of(), List.of(), new SandboxOptions(false, List.of()));

    private static final ProblemCatalog CATALOG = catalog(2);
    private static final Map<String, Suite> SUITES = new HashMap<>();

    private Fixtures() {}

    private static ProblemCatalog catalog(int threads) {
        return catalog(threads, ToolOptions.DEFAULT);
    }

    /** A bundled problem whose programs run without a sandbox. */
    public static Task unconfined(String id) {
        return catalog(1, NO_SANDBOX).find(id);
    }

    private static ProblemCatalog catalog(int threads, ToolOptions tools) {
        return new ProblemCatalog(
                new Context.Options(
                        tools, Path.of("target"), Context.Options.DEFAULT_TIMEOUT_MILLIS, new ResultCache(false)),
                new Workers(threads),
                fault -> {});
    }

    public static Task task(String id, String profile, String... limits) {
        return CATALOG.find(id)
                .withProfile(profile, Stream.of(limits).map(LimitChange::parse).toList());
    }

    public static Task task(String id) {
        return task(id, "official");
    }

    public static Suite suite(String id, String profile) {
        return SUITES.computeIfAbsent(id + profile, key -> build(task(id, profile), SuiteBuilder.Request.DEFAULT_SEED));
    }

    public static Suite build(Task task, long seed) {
        return SuiteBuilder.build(
                task, new SuiteBuilder.Request(seed, task.context().temp().newFolder(), List.of(), false));
    }

    /** Builds a bundled problem's suite with this many threads. */
    public static Suite build(Task task, long seed, int threads) {
        return build(catalog(threads).find(task.id()).withLimits(task.limits()), seed);
    }

    /** cairn's own kind of temporary folder, whose class has the same name as JUnit's annotation. */
    public static TempDir tempDir() {
        return new TempDir();
    }

    /** A problem by its folder, under its usual limits. */
    public static Task folder(Path folder) {
        return catalog(2).find(folder.toString());
    }

    /** The cases of a valid input, as the problem's own Java sees them. */
    public static List<?> cases(Task task, Path input) {
        return task.requireFormat().casesIn(input).stream()
                .map(task.requireFormat().replayer()::toObject)
                .toList();
    }

    /** The id and the name of every bundled profile. */
    public static Stream<Arguments> profiles() {
        return CATALOG.all().stream()
                .flatMap(parts ->
                        parts.scope().profiles().stream().map(limits -> Arguments.of(parts.id(), limits.name())));
    }

    /** One byte for each character, so that any bytes can be spelled. */
    public static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }

    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** The text of every file under a folder, by relative path. */
    public static Map<String, String> contents(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (Map.Entry<String, Path> file : Folders.filesUnder(folder).entrySet()) {
            contents.put(file.getKey(), Files.readString(file.getValue(), ISO_8859_1));
        }
        return contents;
    }

    /** Writes a zip from alternating names and texts. */
    public static Path zip(Path file, String... namesAndTexts) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return file;
    }

    /** Skips the test, visibly, unless these programs are on the PATH. In CI a missing one fails instead. */
    public static void needs(String... programs) {
        for (String program : programs) {
            boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
            assertTrue(found || System.getenv("CI") == null, program + " must be installed in CI");
            assumeTrue(found, program + " is not on the PATH");
        }
    }
}
