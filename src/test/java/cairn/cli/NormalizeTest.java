package cairn.cli;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command normalize. */
class NormalizeTest {
    private static final String VALID = "1\n1\n1\n";
    private static final String UNTIDY = "1\r\n1\r\n1";

    @TempDir
    Path folder;

    @Test
    void aZipIsRepairedIntoAFolderAndABadInputStopsNoOther() throws IOException {
        Path zip = Fixtures.zip(
                folder.resolve("old.zip"),
                "1.in",
                "1\n1\n0\n",
                "1.out",
                "John\n",
                "a/2.in",
                UNTIDY,
                "a/2.out",
                "Brother\r\n");
        Path fixed = folder.resolve("fixed");
        for (int run = 0; run < 2; run++) {
            Cairn.run("normalize", JOHN, zip, "-o", fixed)
                    .exits(1)
                    .tells("old.zip/1.in:3:1", "a is 0")
                    .prints("1 repaired");
            assertEquals(Map.of("a/2.in", VALID, "a/2.out", "Brother\r\n"), contents(fixed));
        }
    }

    @Test
    void aZipWhereOneFileBelongsIsToldWhatToDo() throws IOException {
        Path zip = Fixtures.zip(folder.resolve("old.zip"), "1.in", VALID);
        Cairn.run("normalize", JOHN, zip).refuses(2, "pass -o DIR");
        Cairn.run("normalize", JOHN, zip, "-o", zip).refuses(2, "into a folder");
        Cairn.run("solve", JOHN, zip).exits(1).tells("is a zip");
        Cairn.feed("Brother\n", "check", JOHN, zip, "-").refuses(3, "is a zip");
    }

    @Test
    void noEntryIsWrittenOutsideTheFolder() throws IOException {
        Path fixed = Files.createDirectories(folder.resolve("fixed"));
        Files.createSymbolicLink(fixed.resolve("link"), Files.createDirectory(folder.resolve("elsewhere")));
        Path zip = Fixtures.zip(
                folder.resolve("old.zip"),
                "../1.in",
                VALID,
                folder + "/2.in",
                VALID,
                "link/3.in",
                VALID,
                "4.in",
                VALID);
        Cairn.run("normalize", JOHN, zip, "-o", fixed)
                .exits(2)
                .tells("leads outside")
                .prints("3 not written");
        assertEquals(Set.of("old.zip", "fixed/4.in"), contents(folder).keySet());
    }

    @Test
    void aDifferentFileInTheFolderIsKeptAndGetsNoHalfOfAPair() throws IOException {
        Path zip = Fixtures.zip(folder.resolve("old.zip"), "1.in", VALID, "1.out", "Brother\n");
        write(folder.resolve("fixed/1.in"), "mine");
        Cairn.run("normalize", JOHN, zip, "-o", folder.resolve("fixed"))
                .exits(2)
                .tells("a different 1.in");
        assertEquals(Map.of("1.in", "mine"), contents(folder.resolve("fixed")));
    }

    @Test
    void aFolderIsChangedOnlyIfItIsNamedAsTheDestination() throws IOException {
        Path input = write(folder.resolve("1.in"), UNTIDY);
        for (int run = 0; run < 2; run++) {
            Cairn.run("normalize", JOHN, folder, "-o", folder.resolve("fixed")).exits(0);
            assertEquals(Map.of("1.in", UNTIDY, "fixed/1.in", VALID), contents(folder));
        }
        Cairn.run("normalize", JOHN, folder, "-o", folder.resolve(".")).exits(0);
        assertEquals(VALID, Files.readString(input));
    }
}
