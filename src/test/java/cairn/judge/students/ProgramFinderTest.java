package cairn.judge.students;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.support.io.Folders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.junit.jupiter.api.Test;

/** Which of a student's files make up the program. */
class ProgramFinderTest extends ClassFixture {
    @Test
    void testsBuildOutputAndBackupsAreNotTheProgram() throws IOException {
        assertRows(
                classOf(
                        "ann/solution.py=print(1)",
                        "ann/test_solution.py=import solution\nsolution.f()",
                        "bob/main.c",
                        "bob/main - Copy.c",
                        "bob/old/main.c",
                        "bob/build/CMakeFiles/id.c",
                        "bob/tests/check.c",
                        "cat/test.c",
                        "dan/test/main.c",
                        "eve/build/id.c",
                        "fay/a.c=" + MAIN,
                        "fay/b.c=" + MAIN,
                        "ida/main.c=",
                        "ida/util.c=int x;",
                        "gus/sol.py=print(1)",
                        "gus/check.py=import unittest, sol\nunittest.main()",
                        "hal/add.py=print(1)",
                        "hal/try.py=import add\nadd.f()"),
                "ann: solution.py",
                "bob: main.c",
                "cat: test.c",
                "dan: test/main.c",
                "eve: NOT_HANDED_IN",
                "fay: a.c",
                "gus: sol.py",
                "hal: add.py",
                "ida: main.c");
    }

    @Test
    void severalProgramsAreAnAmbiguityUntilOneIsNamed() throws IOException {
        Path path = classOf(
                "ann/one.c", "ann/two.c", "bob/v1/main.c", "bob/v2/main.c", "cat/add.c", "cat/brute.c", "dan/x.c");
        assertRows(path, "ann: AMBIGUOUS", "bob: AMBIGUOUS", "cat: add.c", "dan: x.c");
        main = "t*.c";
        assertRows(path, "ann: two.c", "bob: AMBIGUOUS", "cat: add.c", "dan: x.c");
        main = "bob/v2/main.c";
        assertRows(path, "ann: AMBIGUOUS", "bob: v2/main.c", "cat: add.c", "dan: x.c");
    }

    @Test
    void aProgramTakesItsOwnPartsAlong() throws IOException {
        assertRows(
                classOf(
                        "ann/src/main.c=#include \"add.h\"\nint main() { add(); }",
                        "ann/include/add.h=int add(void);",
                        "ann/src/sums.c=int add(void) { return 1; }",
                        "ann/src/notes.c=not C",
                        "ann/tests/fake.c=int add(void) { return 0; }",
                        "bob/lib/io/read.py=",
                        "bob/main.py=import lib.io.read, queue\nprint('important: li')",
                        "bob/queue.py=x = 1",
                        "bob/li.py=def f(): pass",
                        "cat/src/app/Main.java=package app; import lib.*; class Main { void main() { new Calc(); } }",
                        "cat/src/lib/Calc.java=package lib; public class Calc {}",
                        "fay/Main.java=class Main { void main() { new Pair(); } }",
                        "fay/things.java=class Pair {}",
                        "fay/unused.java=class Other {}",
                        "dan/main.c=#include \"util.h\"\n#include \"util.c\"\n" + MAIN,
                        "dan/util.h=",
                        "dan/util.c=int x;",
                        "eve/main.cpp=#include \"all.h\"\n" + MAIN,
                        "eve/all.h=#include \"box.h\"\nextern int n;",
                        "eve/box.h=struct Box { int f(); };",
                        "eve/box.cpp=#include \"box.h\"\nint Box::f() { return 1; }",
                        "eve/box2.cpp=#include \"box.h\"\nint Box::f() { return 2; }",
                        "eve/globals.cc=#include \"all.h\"\nint n;"),
                "ann: src/main.c + sums.c",
                "bob: main.py + lib/io/read.py + queue.py",
                "cat: src/app/Main.java + Calc.java",
                "dan: main.c",
                "eve: main.cpp + box.cpp + globals.cc",
                "fay: Main.java + things.java");
    }

    @Test
    void aBadArchiveOrALinkCostsOnlyItsOwnStudent() throws IOException {
        needs("setsid");
        Path path = classOf("ann/main.c", "bad/work.zip", "bob.tgz", "cat/real/code.txt=" + OTHER, "eve/notes.txt");
        Files.createSymbolicLink(path.resolve("cat/main.c"), Path.of("real/code.txt"));
        Files.createSymbolicLink(path.resolve("eve/main.c"), Path.of("../ann/main.c"));
        Files.createSymbolicLink(path.resolve("fay"), Path.of("ann"));
        Fixtures.zip(path.resolve("gus.zip"), "../../main.c", MAIN);
        try (OutputStream out = Folders.open(path.resolve("hal.tar"))) {
            TarArchiveEntry huge = new TarArchiveEntry("main.c");
            huge.setSize(1L << 30);
            byte[] header = new byte[512];
            huge.writeEntryHeader(header);
            out.write(header);
        }
        assertRows(
                path,
                "ann: main.c",
                "bad: UNUSABLE",
                "bob: UNUSABLE",
                "cat: UNUSABLE",
                "eve: UNUSABLE",
                "fay: UNUSABLE",
                "gus: UNUSABLE",
                "hal: UNUSABLE");
    }

    @Test
    void aStagedProgramHasOnlyItsOwnSourcesAndIsDeletedAfterwards() throws IOException {
        Path path = classOf("ann/main.c", "ann/add.h=", "ann/1.out", "bob/bob.c");
        try (Roster roster = Roster.open(List.of(path), problems, null, null)) {
            Submission.Staged staged =
                    roster.students().get(0).read().submissions().get(0).stage();
            Path copy = staged.solution().access().readable().get(0);
            assertEquals(Set.of("add.h", "main.c"), Folders.filesUnder(copy).keySet());
            staged.close();
            assertEquals(Map.of(), Folders.filesUnder(copy));
        }
    }

    @Test
    void aZipWhoseIndexWouldFillTheHeapIsRefusedUnread() throws IOException {
        Path path = classOf("ann/main.c", "bob.zip=" + "PK\1\2".repeat(100_001));
        try (Roster roster = Roster.open(List.of(path), problems, null, null)) {
            assertContains(roster.students().get(1).read().submissions().get(0).reason(), "100,000 files");
        }
    }
}
