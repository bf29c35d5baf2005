package cairn.suite;

import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Specs;
import cairn.Twice;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A suite is rebuilt when any of its sources changes, and belongs to one problem folder. */
class SourcesTest {
    @TempDir
    Path folder;

    @Test
    void forceUsesNoCachedRunAndReplacesIt() throws IOException {
        Path factor = write(folder.resolve("factor"), "2");
        Twice twice = Twice.in(folder, "")
                .with(
                        Twice.MODEL,
                        Twice.printing("printf(\"%d\\n\", a * (getc(fopen(\"" + factor + "\", \"r\")) - '0'));"));
        twice.build().exits(0);
        write(factor, "3");
        assertEquals(
                "", twice.run("build", "-o", twice.out(), "--force").exits(0).err());
        twice.build().exits(0);
        assertEquals("3\n6\n9\n", twice.built("01-one.out"));
    }

    @Test
    void aGeneratorReadsAFileBesideItWhichCountsAsASource() throws IOException {
        Twice twice = Twice.in(folder, "test(\"read\", \"gen\");");
        Specs.program(
                twice.path().resolve("generators/gen.c"),
                "printf(\"1\\n%c\\n\", getc(fopen(\"data/digit.txt\", \"r\")));");
        for (String digit : List.of("4", "5")) {
            assertEquals(
                    "",
                    twice.with("generators/data/digit.txt", digit)
                            .build()
                            .exits(0)
                            .err());
            assertEquals("1\n" + digit + "\n", twice.built("01-read.in"));
        }
    }

    @Test
    void theAnswerFileOfAnInteractiveProblemIsIgnored() throws IOException {
        Twice twice = Twice.in(folder, "").with("tests/one.out", "not what a solution prints\n");
        Specs.program(twice.path().resolve("interactor.c"), "int a; return scanf(\"%d\", &a) != 1 || a != 7;");
        Specs.program(twice.path().resolve(Twice.MODEL), "puts(\"7\");");
        twice.build().exits(0);
    }

    @Test
    void aFileThatTheSpecReadsCountsAsASource() throws IOException {
        Twice twice = Twice.in(
                folder,
                "test(\"read\", (dice, out) -> { out.line(1); out.line(new java.io.File(\"" + folder
                        + "/twice/size.txt\").length()); });");
        for (String text : List.of("x", "xx")) {
            assertEquals("", twice.with("size.txt", text).build().exits(0).err());
            assertEquals("1\n" + text.length() + "\n", twice.built("01-read.in"));
        }
    }

    @Test
    void aHeaderAnywhereIsASourceAndIsUsed() throws IOException {
        Twice twice = Twice.in(folder, "")
                .with("lib/maths/zero.h", "#define ZERO 0\n")
                .with(
                        Twice.MODEL,
                        "#include \"../../../factor.h\"\n#include \"lib/maths/zero.h\"\n"
                                + Twice.printing("printf(\"%d\\n\", FACTOR * a + ZERO);"));
        for (int factor = 2; factor <= 3; factor++) {
            write(folder.resolve("factor.h"), "#define FACTOR " + factor + "\n");
            assertEquals("", twice.build().exits(0).err());
            assertTrue(twice.built("01-one.out").startsWith(factor + "\n"));
        }
    }

    @Test
    void aCopyOfAFolderNeitherAdoptsNorLosesTheOriginalsAddedTest() throws IOException {
        Twice original = Twice.in(folder, "");
        Twice copy = Twice.in(folder.resolve("copy"), "");
        original.build().exits(0);
        copy.run("build", "-o", original.out()).exits(0).tells("was built from " + original.path(), "is now replaced");
        original.run("build", "-o", original.out(), "--add", write(folder.resolve("hack.in"), "1\n9\n"))
                .exits(0);
        Map<String, String> before = contents(original.out());
        copy.run("build", "-o", original.out())
                .refuses(2, "holds its added test 01-added-hack.in", "Nothing was changed");
        assertEquals(before, contents(original.out()));
        copy.run("package", "--format", "zip", "-o", original.out())
                .exits(0)
                .prints("twice: 1 test")
                .tells("its added tests are left out");
    }

    @Test
    void aFolderThatWasMovedKeepsItsAddedTest() throws IOException {
        Twice twice = Twice.in(folder, "");
        twice.run("build", "-o", twice.out(), "--add", write(folder.resolve("hack.in"), "1\n9\n"))
                .exits(0);
        Twice moved = new Twice(Files.move(twice.path(), folder.resolve("moved")));
        assertEquals("", moved.build().exits(0).prints("2 tests").err());
    }

    @Test
    void aBoundIsExactHoweverLargeItsSteps() throws IOException {
        Path problem = Specs.folder(
                folder,
                "A = number(\"a\", 1, 4_000_000_000L), B = number(\"b\", 1, 4_000_000_000L), C = number(\"c\", 0, A.times(B).dividedBy(4))",
                "in.line(A, B, C);",
                "",
                "");
        Cairn.feed("4000000000 4000000000 4000000000000000000\n", "validate", problem)
                .exits(0);
        Cairn.feed("4000000000 3999999999 4000000000000000000\n", "validate", problem)
                .exits(1)
                .prints("3999999999000000000");
    }

    @Test
    void tagsThatAreSignsAreSpelledOut() throws IOException {
        Path problem = Specs.folder(
                folder,
                "N = count(\"n\", 99, 99), OP = tag(\"op\", \"+\", \"?\")",
                "in.line(N); in.lines(N, OP);",
                "automaticTests(24);",
                "int c, k = 0; while ((c = getchar()) > 0) k += c == '+'; printf(\"%d\\n\", k);");
        String plus =
                Cairn.run("generate", problem, "op-mostly-plus-sign").exits(0).out();
        assertTrue(plus.chars().filter(c -> c == '+').count() > 90, plus);
        Cairn.run("generate", problem, "op-mostly-question-mark").exits(0);
    }
}
