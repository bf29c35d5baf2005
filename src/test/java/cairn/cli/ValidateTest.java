package cairn.cli;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.Ran;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command validate. */
class ValidateTest {
    private static final String VALID = "1\n1\n1\n";
    private static final String INVALID = "1\n1\n0\n";

    @TempDir
    Path folder;

    @Test
    void filesFoldersAndZipsAreReportedInOrderAndABadOneStopsNothing() throws IOException {
        write(folder.resolve("a b/10.in"), INVALID);
        write(folder.resolve("a b/2.in"), INVALID);
        write(folder.resolve("a b/2.out"), "John\n");
        write(folder.resolve("a b/deep/3.in"), VALID);
        Path zip = Fixtures.zip(
                folder.resolve("c.zip"), "../../数据.in", INVALID, "__MACOSX/._1.in", "litter", "1.in", VALID);
        Path broken = write(folder.resolve("broken.zip"), "no zip");
        Ran ran = Cairn.run("validate", JOHN, folder.resolve("missing.in"), broken, folder.resolve("a b"), zip, "-j", 4)
                .exits(2)
                .prints("7 files: 2 valid, 3 invalid, 2 unreadable")
                .tells("missing.in: no such file", "broken.zip: it is not a zip");
        assertEquals(
                List.of("/a b/2.in", "/a b/10.in", "/c.zip/../../数据.in"),
                ran.out()
                        .lines()
                        .filter(line -> line.contains(":3:1: "))
                        .map(line -> line.substring(folder.toString().length(), line.indexOf(":3:1")))
                        .toList());
    }

    @Test
    void jsonCarriesThePlaceTheVariableAndItsRange() {
        JsonObject file = Cairn.feed(INVALID, "validate", JOHN, "--json")
                .exits(1)
                .json()
                .getAsJsonArray("files")
                .get(0)
                .getAsJsonObject();
        JsonObject finding = file.getAsJsonArray("findings").get(0).getAsJsonObject();
        finding.remove("advice");
        String expected = """
                {"kind": "value", "line": 3, "column": 1, "caseNumber": 1, "message": "a is 0, allowed 1..5000",
                 "variable": "a", "allowed": {"min": 1, "max": 5000}, "text": "0", "times": 1}""";
        assertEquals(JsonParser.parseString(expected), finding);
    }

    @Test
    void aFolderWithoutInputsIsNotCalledValid() {
        Cairn.run("validate", JOHN, folder).exits(2).tells("there is no .in file");
    }

    @ParameterizedTest
    @CsvSource({"2000000000, unpacks past the limit of 1 GiB", "6, does not match"})
    void aZipIsHeldToTheSizeThatItDeclares(int declared, String message) throws IOException {
        Path zip = Fixtures.zip(folder.resolve("a.zip"), "1.in", VALID + "\n".repeat(100_000));
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(zip)).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(new String(bytes.array(), ISO_8859_1).lastIndexOf("PK\1\2") + 24, declared);
        Cairn.run("validate", JOHN, Files.write(zip, bytes.array())).exits(2).tells(message);
    }
}
