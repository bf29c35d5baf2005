package cairn.suite;

import static cairn.Fixtures.needs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Volume;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Pins the bytes of some of the manual's examples under small limits; {@link ExampleSuitesIT} pins all of them at full
 * size. The bytes depend only on the folder and the seed. A better generator changes these hashes on purpose.
 */
class ExampleSuitesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            window, n=40 total=100 T=5, c7abbaf19b199ce28859ed0f4cdb1b17018259d8d27bba49b5c38615c8ea7e45
            """)
    void anExampleKeepsItsBytes(String name, String limits, String hash, @TempDir Path out) throws IOException {
        needs("c++");
        Cairn.run(Stream.concat(
                                Stream.of("build", Path.of("docs/examples", name), "-o", out),
                                Stream.of(limits.split(" ")).flatMap(limit -> Stream.of("--limit", limit)))
                        .toArray())
                .exits(0);
        assertHash(hash, out.resolve(name));
    }

    @Volume
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            bag, q=30, de325b2979c56b75912b9156fb150ac22759a138832dfcd1a120f0540315faa3
            pairs, n=1100, 9c08a626b1659ea492e2b85a0068ab081346295e15525eac7de0ed25688dae04
            shelf, n=20 q=20, 5581a1a76a050cf50b6161a1b5f3f64369f161f6206c8593db37cc15dcbe2068
            """)
    void aSlowerExampleKeepsItsBytes(String name, String limits, String hash, @TempDir Path out) throws IOException {
        anExampleKeepsItsBytes(name, limits, hash, out);
    }

    /** Asserts the SHA-256 of what {@code sha256sum} prints for a suite's inputs and answers, in order of name. */
    static void assertHash(String expected, Path suite) throws IOException {
        StringBuilder sums = new StringBuilder();
        try (Stream<Path> files = Files.list(suite)) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().matches(".*[.](in|out)")) {
                    sums.append(DigestUtils.sha256Hex(Files.readAllBytes(file)) + "  " + file.getFileName() + "\n");
                }
            }
        }
        assertEquals(expected, DigestUtils.sha256Hex(sums.toString().getBytes(UTF_8)), sums::toString);
    }
}
