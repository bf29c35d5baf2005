package cairn.judge;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Specs;
import cairn.Twice;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each student gets one row, and a mark that no classmate can change. */
class ClassTest {
    private static final String RIGHT = Twice.printing("printf(\"%d\\n\", 2 * a);");
    private static final String USES_HELP =
            "import sys\nfrom helper import twice\nfor a in sys.stdin.read().split()[1:]: print(twice(int(a)))\n";

    private static final String PYTHON = "import sys\nfor a in sys.stdin.read().split()[1:]: print(2 * int(a))\n";
    private static final String JAVA =
            "public class Main { public static void main(String[] x) { var in = new java.util.Scanner(System.in); in.next(); while (in.hasNext()) System.out.println(%s); } }";

    @TempDir
    Path folder;

    private static List<String> rows(Ran ran) {
        return ran.json().getAsJsonArray("solutions").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(row ->
                        row.get("name").getAsString() + " " + row.get("verdict").getAsString())
                .sorted()
                .toList();
    }

    @Test
    void aStudentWhoEmptiesTheInputHarmsNobodyElse() throws IOException {
        Specs.program(folder.resolve("class/amy.c"), "fopen(\"/dev/stdin\", \"w\");");
        write(folder.resolve("class/bob.c"), RIGHT);
        assertEquals(
                List.of("amy.c WA", "bob.c AC"),
                rows(Twice.in(folder, "").run("judge", folder.resolve("class"), "--json")));
    }

    @Test
    void aProgramOfSeveralFilesIsOneRowFromAFolderAndFromItsZip() throws IOException {
        needs("python3", "javac");
        String[] files = {
            "amy/main.c", "#include \"util.h\"\n" + RIGHT.replace("2 * a", "twice(a)"),
            "amy/util.h", "int twice(int);\n",
            "amy/util.c", "#include \"util.h\"\nint twice(int a) { return 2 * a; }\n",
            "bob/main.py", USES_HELP,
            "bob/helper.py", "def twice(a): return 2 * a\n",
            "cat/Main.java",
                    "public class Main { public static void main(String[] x) { var in = new java.util.Scanner(System.in); in.next(); while (in.hasNext()) System.out.println(Help.twice(in.nextInt())); } }",
            "cat/Help.java", "class Help { static int twice(int a) { return 2 * a; } }"
        };
        for (int i = 0; i < files.length; i += 2) {
            write(folder.resolve("class/" + files[i]), files[i + 1]);
        }
        Twice twice = Twice.in(folder, "limits(5000, 256);");
        for (Path submitted : List.of(folder.resolve("class"), Fixtures.zip(folder.resolve("class.zip"), files))) {
            assertEquals(
                    List.of("amy/main.c AC", "bob/main.py AC", "cat/Main.java AC"),
                    rows(twice.run("judge", submitted, "--json").exits(0)));
        }
    }

    private Path submit(String... pathsAndTexts) throws IOException {
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            write(folder.resolve("class/" + pathsAndTexts[i]), pathsAndTexts[i + 1]);
        }
        return folder.resolve("class");
    }

    @Test
    void aClassmateIsNeitherSwallowedNorImported() throws IOException {
        needs("python3");
        Path students = submit(
                "ann.py", "# Thanks to li for an important hint\n'import li'\n" + PYTHON, "eve.py", "import bob\n");
        Twice twice = Twice.in(folder, "limits(5000, 256);");
        assertEquals(List.of("ann.py AC", "eve.py RE"), rows(twice.run("judge", students, "--json")));
        submit("bob.py", PYTHON, "li.py", PYTHON);
        List<String> expected = List.of("ann.py AC", "bob.py AC", "eve.py RE", "li.py AC");
        assertEquals(expected, rows(twice.run("judge", students, "--json")));
        Object[] each = Stream.of("ann.py", "bob.py", "eve.py", "li.py")
                .map(students::resolve)
                .toArray();
        assertEquals(
                expected,
                rows(twice.run(
                        "judge",
                        Stream.concat(Stream.of(each), Stream.of("--json")).toArray())));
    }

    @Test
    void aJavaProgramNeedsNoClassmateAndMayHavePackages() throws IOException {
        needs("javac");
        Path students = submit(
                "ann.java",
                JAVA.formatted("2 * Math.max(in.nextInt(), 0)"),
                "max.java",
                JAVA.formatted("2 * in.nextInt()"),
                "cat_11_501_Main.java",
                JAVA.formatted("Calc.twice(in.nextInt())"),
                "cat_11_502_Calc-1.java",
                "public class Calc { static int twice(int a) { return 2 * a; } }",
                "dan/src/app/Main.java",
                "package app; import lib.Calc; " + JAVA.formatted("Calc.twice(in.nextInt())"),
                "dan/src/lib/Calc.java",
                "package lib; public class Calc { public static int twice(int a) { return 2 * a; } }");
        assertEquals(
                List.of("ann.java AC", "cat/Main.java AC", "dan/src/app/Main.java AC", "max.java AC"),
                rows(Twice.in(folder, "limits(5000, 256);").run("judge", students, "--json")));
    }

    @Test
    void aRepositoryIsMarkedByItsProgramAndNotByItsTests() throws IOException {
        needs("python3");
        Path students = submit(
                "hw-ann/src/main.c", "#include \"add.h\"\n" + RIGHT.replace("2 * a", "add(a, a)"),
                "hw-ann/src/sums.c", "#include \"../include/add.h\"\nint add(int a, int b) { return a + b; }\n",
                "hw-ann/include/add.h", "int add(int, int);\n",
                "hw-ann/tests/test_add.c", "int main(void) { return 1; }\n",
                "hw-ann/build/CMakeCCompilerId.c", "int main(void) { return 1; }\n",
                "hw-bob/solution.py", USES_HELP.replace("helper", "queue"),
                "hw-bob/queue.py", "def twice(a): return 2 * a\n",
                "hw-bob/test_solution.py", "import solution\nprint('ok')\n");
        assertEquals(
                List.of("hw-ann/src/main.c AC", "hw-bob/solution.py AC"),
                rows(Twice.in(folder, "limits(5000, 256);")
                        .run("judge", students, "--json")
                        .exits(0)));
    }

    @Test
    void twoUploadsAreOneRowAndAnOptionSaysWhichCounts() throws IOException {
        Path students = submit(
                "Ann Lee_4711_assignsubmission_file/draft.c",
                "int main(void) {}",
                "Ann Lee_4711_assignsubmission_file/final.c",
                RIGHT);
        Twice twice = Twice.in(folder, "");
        twice.run("judge", students).exits(2).prints("Ann Lee", "draft.c and final.c", "--main");
        assertEquals(
                List.of("Ann Lee/final.c AC"),
                rows(twice.run("judge", students, "--main", "final.*", "--json").exits(0)));
    }

    @Test
    void aStudentGetsNothingOfTheProblemsFolder() throws IOException {
        needs("python3");
        Twice twice = Twice.in(folder, "limits(5000, 256);")
                .with("std.h", RIGHT)
                .with("std.py", PYTHON)
                .with("class/ann.c", "#include \"std.h\"\n")
                .with("class/bob.py", "import std\n")
                .with("class/cat.c", "#include \"../solutions/accepted/model.c\"\n");
        Path students = twice.path().resolve("class");
        List<String> expected = List.of("ann.c CE", "bob.py RE", "cat.c CE");
        assertEquals(expected, rows(twice.run("judge", students, "--json")));
        assertEquals(
                expected,
                rows(twice.run(
                        "judge",
                        students.resolve("ann.c"),
                        students.resolve("bob.py"),
                        students.resolve("cat.c"),
                        "--json")));
    }

    @Test
    void aClassUnderTheSolutionsFolderHasNoneOfTheSettersRights() throws IOException {
        Twice twice = Twice.in(folder, "").with("std.h", RIGHT).with("solutions/2a/ann.c", "#include \"std.h\"\n");
        Path students = twice.path().resolve("solutions/2a");
        assertEquals(List.of("ann.c CE"), rows(twice.run("judge", students, "--json")));
        assertEquals(List.of("ann.c CE"), rows(twice.run("judge", students.resolve("ann.c"), "--json")));
    }

    @Test
    void aNamedSourceTakesAlongWhatItUsesFromBesideIt() throws IOException {
        Path own = submit(
                "main.c",
                "#include \"lib/util.h\"\n" + RIGHT.replace("2 * a", "twice(a)"),
                "lib/util.h",
                "int twice(int);\n",
                "lib/util.c",
                "#include \"util.h\"\nint twice(int a) { return 2 * a; }\n",
                "peek.c",
                "#include \"answer.txt\"\n",
                "answer.txt",
                RIGHT);
        assertEquals(
                List.of("main.c AC", "peek.c CE"),
                rows(Twice.in(folder, "").run("judge", own.resolve("main.c"), own.resolve("peek.c"), "--json")));
    }

    @Test
    void aStudentWhoIsNamedLikeAModuleKeepsARow() throws IOException {
        needs("python3");
        String program = "import sys, math as ma\nfor a in sys.stdin.read().split()[1:]: print(2 * int(a))\n";
        for (String name : List.of("ma.py", "math.py")) {
            write(folder.resolve("class/" + name), program);
        }
        assertEquals(
                List.of("ma.py AC", "math.py AC"),
                rows(Twice.in(folder, "limits(5000, 256);").run("judge", folder.resolve("class"), "--json")));
    }

    @Test
    void aZipInAZipIsMarkedAndAMisnamedSourceHasARow() throws IOException {
        Path inner = Fixtures.zip(folder.resolve("amy.zip"), "main.c", RIGHT);
        Path zip = folder.resolve("class.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("amy.zip"));
            Files.copy(inner, out);
            for (String name : List.of("bob.c", "dan.c.txt", "eve.rar")) {
                out.putNextEntry(new ZipEntry(name));
                out.write(RIGHT.getBytes(UTF_8));
            }
        }
        Path sheet = folder.resolve("marks.csv");
        Twice.in(folder, "")
                .run("judge", zip, "--csv", sheet)
                .exits(2)
                .prints("amy/main.c  AC", "dan.c.txt   not judged");
        assertContains(
                Files.readString(sheet),
                "amy/main.c,AC",
                "dan.c.txt,not judged",
                "rename it to dan.c",
                "eve.rar,not judged");
    }

    @Test
    void aCheckerThatFailsOnOneOutputCostsTheOthersNothing() throws IOException {
        Twice twice = Twice.in(folder, """
                checker((values, jury, reply) -> reply.require(Long.parseLong(reply.word("it")) == 2 * values.get(A), "no"));""");
        Specs.program(folder.resolve("class/amy.c"), "puts(\"Enter n:\");");
        write(folder.resolve("class/bob.c"), RIGHT);
        Path sheet = folder.resolve("marks.csv");
        twice.with("tests/two.in", "1\n7\n")
                .run("judge", folder.resolve("class"), "--csv", sheet, "-o", twice.out())
                .exits(3)
                .prints("bob.c     AC", "1 of 2 accepted; 1 JE, with no mark; --grid shows every test\n")
                .tells("amy.c has no mark", "the output is saved as");
        assertContains(Files.readString(sheet), "bob.c,AC", "amy.c,JE", "the checker of twice threw");
        assertTrue(contents(twice.out().resolve("failed")).containsValue("Enter n:\n"));
    }

    @Test
    void theSystemsOwnLimitOfTimeLiesFarBeyondCairns() throws IOException {
        Path source = write(
                folder.resolve("limit.c"),
                "#include <sys/resource.h>\n"
                        + Twice.printing(
                                "struct rlimit l; getrlimit(RLIMIT_CPU, &l); printf(\"%d\\n\", l.rlim_cur > 2 * 9 ? 2 * a : 0);"));
        Twice.in(folder, "").run("judge", source, "--time-limit", 9).exits(0);
    }

    @Test
    void aSolutionOfTheFolderIsFoundByItsName() throws IOException {
        Twice twice = Twice.in(folder, "").strong();
        twice.run("stress", "same.c").exits(1).prints("wrong_answer/same.c: WA");
        twice.run("judge", "accepted/model.c").exits(0);
        twice.with("solutions/accepted/same.c", RIGHT)
                .run("judge", "same.c")
                .refuses(2, "accepted/same.c or wrong_answer/same.c");
    }

    @Test
    void theProblemsOwnSolutionsKeepARowEachAndItsHeaders() throws IOException {
        Twice twice = Twice.in(folder, "")
                .strong()
                .with("shared.h", RIGHT)
                .with("solutions/accepted/short.c", "#include \"shared.h\"\n")
                .with("solutions/accepted/util.h", "")
                .with("solutions/accepted/util.c", "int x;\n")
                .with("solutions/accepted/long.c", "#include \"util.h\"\n" + RIGHT);
        assertEquals(
                List.of("accepted/long.c AC", "accepted/model.c AC", "accepted/short.c AC", "wrong_answer/same.c WA"),
                rows(twice.run("judge", twice.path().resolve("solutions"), "--json")));
    }
}
