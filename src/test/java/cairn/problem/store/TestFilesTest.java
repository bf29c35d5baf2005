package cairn.problem.store;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cairn.Fixtures;
import cairn.cli.Cairn;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestFilesTest {
    private static final String VALID = "1\n1\n1\n";

    @TempDir
    Path folder;

    private static String text(@Nullable DataFile file) {
        return file == null ? "none" : file.read(in -> new String(in.readAllBytes(), UTF_8));
    }

    /** The text of each input and of its answer. */
    private static List<String> pairs(Path path, String... extensions) {
        try (TestFiles files =
                new TestFiles(List.of(path), extensions.length == 0 ? List.of(".in") : List.of(extensions))) {
            assertEquals(
                    files.inputs().size(),
                    files.pairs().stream().map(TestFiles.Pair::name).distinct().count());
            return files.pairs().stream()
                    .map(pair -> text(pair.input()) + " " + text(pair.answer()))
                    .toList();
        }
    }

    /** Writes files that hold their own names. */
    private void files(String... names) throws IOException {
        for (String name : names) {
            write(folder.resolve(name), name);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "#.in, #.out",
        "#.IN, #.out",
        "#.in, #.OUT",
        "input#.txt, output#.txt",
        "input#.txt, answer#.txt",
        "in#.txt, out#.txt",
        "john.in.#, john.out.#",
        "#.in.txt, #.out.txt",
        "input.#, output.#",
        "#_input.txt, #_output.txt",
        "input/#.txt, output/#.txt",
        "in/#.in, out/#.out",
        "input#.in, output#.out",
        "input/input0#.txt, output/output0#.txt",
        "tests/0#, tests/0#.a",
        "00#.dat, 00#.ans",
        "#/input.txt, #/output.txt",
        "INPUT#.TXT, OUTPUT#.TXT"
    })
    void theNamingsOfJudgesArePaired(String input, String answer) throws IOException {
        List<String> expected = new ArrayList<>();
        for (String number : List.of("1", "2", "10")) {
            files(input.replace("#", number), answer.replace("#", number));
            expected.add((input + " " + answer).replace("#", number));
        }
        files("README.txt", "input/README.txt", "main.cpp");
        assertEquals(expected, pairs(folder));
        assertEquals(expected, pairs(folder, ".in", ".txt"));
    }

    @ParameterizedTest
    @CsvSource({"1.in, 1.OUT", "input1.txt, output1.txt", "john.in.1, john.out.1", "01, 01.a"})
    void aFileNamedOutrightFindsTheAnswerBesideIt(String input, String answer) throws IOException {
        files(input, answer);
        assertEquals(List.of(input + " " + answer), pairs(folder.resolve(input)));
    }

    @Test
    void anAnswerThatFitsTwoInputsGoesToTheOneWithItsStem() throws IOException {
        files("2.in", "2.out", "2.ans", "in/2.in");
        assertEquals(List.of("2.in 2.ans", "in/2.in none"), pairs(folder, ".in", ".txt"));
    }

    @Test
    void whatMayHoldTestsIsNotedWhenItIsPassedOver() throws IOException {
        Path zip = Fixtures.zip(folder.resolve("a.zip"), "1.in", VALID, "more.zip", "PK", "input.txt", "left over");
        Cairn.run("validate", JOHN, zip).exits(0).prints("1 file: 1 valid").tells("a.zip/more.zip", "a.zip/input.txt");
        Cairn.run("audit", JOHN, folder).refuses(2, "no .in file", "the archive " + zip);
    }

    @Test
    void namesThatAreNotUtf8ArePairedByTheirBytes() throws IOException {
        Path zip = folder.resolve("a.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), Charset.forName("GBK"))) {
            for (String name : List.of("样例.in", "测试.in", "测试.out", "样例.out")) {
                out.putNextEntry(new ZipEntry(name));
                out.write(name.getBytes(UTF_8));
            }
        }
        assertEquals(List.of("测试.in 测试.out", "样例.in 样例.out"), pairs(zip));
        Cairn.run("validate", JOHN, zip).exits(1).prints("a.zip/<0xB2><0xE2><0xCA><0xD4>.in:1:1");
    }

    @Test
    void aFolderKeepsSuchNamesApartAndSoDoesItsRepair(@TempDir Path fixed) throws IOException {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "other systems refuse such names");
        for (String name : List.of("%B2%E2", "%B3%E2", "%3C0xB2%3E%3C0xE2%3E")) {
            Files.writeString(Path.of(URI.create(folder.toUri() + name + ".in")), VALID);
            Files.writeString(Path.of(URI.create(folder.toUri() + name + ".out")), name);
        }
        assertEquals(3, Set.copyOf(pairs(folder)).size());
        assertEquals(6, Folders.filesUnder(folder).size());
        Cairn.run("normalize", JOHN, folder, "-o", fixed).exits(0);
        assertEquals(contents(folder), contents(fixed));
    }

    @Test
    void zipEntriesOfOneNameAreRefusedIfTheyDiffer() throws IOException {
        Path zip =
                Fixtures.zip(folder.resolve("a.zip"), "1.in", VALID, "2.in", "1\n1\n2\n", "3.in", VALID, "4.in", VALID);
        Files.writeString(
                zip, Files.readString(zip, ISO_8859_1).replace("2.in", "1.in").replace("4.in", "3.in"), ISO_8859_1);
        Cairn.run("validate", JOHN, zip)
                .exits(2)
                .tells("1.in: the zip has 2 entries")
                .prints("1 valid, 1 unreadable");
    }

    @Test
    void anUnfinishedSwapIsNamedHoweverTheFolderIsRead() throws IOException {
        Path input = write(folder.resolve("out/p/1.in"), VALID);
        write(folder.resolve("out/p/.cairn-swap/journal"), "1.in\n2.in\n");
        Path zip = Fixtures.zip(folder.resolve("a.zip"), "p/1.in", VALID, "p/.cairn-swap/journal", "");
        for (Path path : List.of(folder.resolve("out"), folder.resolve("out/p"), input, zip)) {
            Cairn.run("validate", JOHN, path).exits(2).tells("unfinished swap", "`cairn build` restores it");
        }
        Cairn.run("audit", JOHN, folder.resolve("out")).exits(1).prints("unfinished swap");
    }

    @Test
    void anFpsTestIsReadWholeAcrossChunksAndEscapes() throws IOException {
        String big = "1 😀]\n".repeat(50_000);
        Path fps = write(
                folder.resolve("a.xml"),
                "<!DOCTYPE fps SYSTEM \"absent.dtd\"><fps><item><test_input><![CDATA[" + big
                        + "]]></test_input><test_output>a&lt;b</test_output></item></fps>");
        assertEquals(List.of(big + " a<b"), pairs(fps));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <fps><title>²âÊÔ</title></fps>                  | not in the encoding that it declares
            <?xml version="1.0" encoding="what"?><fps/>     | unknown encoding what
            <fps><item></fps>                               | not well-formed XML at line 1
            <!DOCTYPE fps [                                 | ends inside its DOCTYPE
            <fps><item/><item/></fps>                       | several problems
            <!DOCTYPE fps [<!ENTITY a "1">]><fps>&a;</fps>  | an entity of its own
            <!DOCTYPE fps SYSTEM "a.dtd"><fps>&a;</fps>     | an entity of its own
            """)
    void aBrokenFpsFileIsOneLineWithTheCause(String xml, String cause) throws IOException {
        Path fps = Files.write(folder.resolve("a.xml"), Fixtures.bytes(xml));
        Cairn.run("audit", JOHN, fps).refuses(2, fps.toString(), cause);
    }
}
