package cairn.formats.write;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.JOHN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Volume;
import cairn.formats.Formats;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import cairn.support.io.HashedFile;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Packages stream their tests, so that no test has to fit in memory. */
class LargePackageTest {
    private static final int BYTES = 22 << 20;

    @TempDir
    Path folder;

    /** Packages one test, a file, in the formats that follow the file and the output folder. */
    static final class SmallHeap {
        private SmallHeap() {}

        public static void main(String[] args) throws IOException {
            HashedFile file = HashedFile.of(Path.of(args[0]));
            for (String format : List.of(args).subList(2, args.length)) {
                Packages.write(format, suiteOf(file), Path.of(args[1]));
            }
        }
    }

    private static Suite suiteOf(HashedFile file) {
        return Packages.withTests(
                SuiteBuilder.buildSamples(Fixtures.task(JOHN)), List.of(Packages.test("only", file, file)));
    }

    @Test
    void aTestLargerThanTheHeapGoesIntoAZip() throws Exception {
        assertStreamed(List.of("zip"));
    }

    @Volume
    @Test
    void aTestLargerThanTheHeapGoesIntoEveryFormat() throws Exception {
        assertStreamed(Formats.names());
        assertTrue(Files.size(folder.resolve("fps/bzoj1022.xml")) > 2L * BYTES);
    }

    private void assertStreamed(List<String> formats) throws Exception {
        Path input = Files.writeString(folder.resolve("large"), "1 2 3 4\n".repeat(BYTES / 8));
        List<Object> command = Packages.java(SmallHeap.class, "20m", input, folder);
        command.addAll(formats);
        Ran.process(folder, Map.of(), "", command.toArray()).exits(0);
        for (String format :
                formats.stream().filter(name -> !name.equals("fps")).toList()) {
            try (ZipFile zip =
                    new ZipFile(folder.resolve(format + "/bzoj1022.zip").toFile())) {
                assertEquals(
                        2,
                        zip.stream().filter(entry -> entry.getSize() == BYTES).count(),
                        format);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"]]>😀", "]]]>>😀\n"})
    void fpsCarriesDataExactlyAcrossItsPieces(String unit) throws Exception {
        String data = unit.repeat(100_000);
        Packages.write("fps", suiteOf(HashedFile.of(Files.writeString(folder.resolve("data"), data))), folder);
        assertEquals(
                List.of(data, data),
                Packages.fpsItem(folder.resolve("fps/bzoj1022.xml")).stream()
                        .filter(element -> element.getTagName().startsWith("test_"))
                        .map(element -> element.getTextContent())
                        .toList());
    }

    @Test
    void fpsRefusesDataThatXmlWouldChange() throws IOException {
        Suite suite = suiteOf(HashedFile.of(Files.writeString(folder.resolve("data"), "a\fb\n")));
        UsageException refusal = assertThrows(UsageException.class, () -> Packages.write("fps", suite, folder));
        assertContains(refusal.getMessage(), "the test only", "U+000C");
        assertFalse(Files.exists(folder.resolve("fps")));
    }
}
