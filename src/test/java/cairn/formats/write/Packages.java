package cairn.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.Ran;
import cairn.formats.Packager;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.statement.ResourceLimits;
import cairn.suite.Suite;
import cairn.support.io.HashedFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Reads packages back with real parsers. */
public final class Packages {
    static final PackageOptions NO_OPTIONS = new PackageOptions(
            Map.of(),
            List.of(),
            new ResourceLimits.Overrides(OptionalLong.empty(), OptionalLong.empty()),
            false,
            Optional.empty());

    private Packages() {}

    /** The files of a zip as text, in text order, read by another library than the one that wrote them. */
    public static Map<String, String> files(Path zip) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                files.put(entry.getName(), new String(in.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    /** Unpacks a zip with its run bits. */
    public static Path unpack(Path zip, Path folder) throws IOException {
        try (ZipFile file = ZipFile.builder().setPath(zip).get()) {
            for (ZipArchiveEntry entry : Collections.list(file.getEntries())) {
                File target = folder.resolve(entry.getName()).toFile();
                FileUtils.copyInputStreamToFile(file.getInputStream(entry), target);
                target.setExecutable((entry.getUnixMode() & 0100) != 0);
            }
        }
        return folder;
    }

    public static Map<?, ?> yaml(String text) {
        return (Map<?, ?>) new Load(LoadSettings.builder().build()).loadFromString(text);
    }

    static BuiltTest test(String name, HashedFile input, HashedFile output) {
        SolvedTest solved = new SolvedTest(name, input.path(), output.path(), null, 0, null, List.of());
        return new BuiltTest(
                new BuiltTest.Label(name, ""),
                solved,
                input,
                output,
                new BuiltTest.CaseCounts(1, 0, Map.of()),
                Map.of());
    }

    static Suite withTests(Suite suite, List<BuiltTest> tests) {
        Map<String, BuiltTest> byStem = new LinkedHashMap<>();
        for (BuiltTest test : tests) {

            byStem.put(String.format(Locale.ROOT, "%02d-%s", byStem.size() + 1, test.name()), test);
        }
        return new Suite(suite.task(), suite.seed(), byStem, List.of(), List.of(), List.of());
    }

    /** Packages a suite with no options. */
    static Packager.Written write(String format, Suite suite, Path folder) throws IOException {
        return new Packager(format, NO_OPTIONS)
                .write(List.of(suite), folder, file -> {})
                .get(0);
    }

    /** The elements of an FPS file's item. */
    static List<Element> fpsItem(Path xml) throws Exception {
        Element item = (Element) DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getElementsByTagName("item")
                .item(0);
        NodeList elements = item.getElementsByTagName("*");
        return IntStream.range(0, elements.getLength())
                .mapToObj(i -> (Element) elements.item(i))
                .toList();
    }

    /** The command that runs a class of the tests in a new JVM with this much heap. */
    static List<Object> java(Class<?> main, String heap, Object... arguments) {
        String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        List<Object> command = new ArrayList<>(List.of(
                Ran.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx" + heap,
                "-cp",
                classes,
                main.getName()));
        command.addAll(List.of(arguments));
        return command;
    }
}
