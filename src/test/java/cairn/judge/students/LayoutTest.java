package cairn.judge.students;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Who the students are, in each layout that a class arrives in. */
class LayoutTest extends ClassFixture {
    @Test
    void inAFlatFolderNobodyIsAPartOfAClassmate() throws IOException {
        assertRows(
                classOf(
                        "ann.java=class Main { int a = Math.max(1, 2); }",
                        "max.java=class max {}",
                        "eve.py=import bob",
                        "bob.py=print(1)",
                        "grace.docx",
                        "README.txt",
                        "dan.c.txt"),
                "ann.java: ann.java",
                "bob.py: bob.py",
                "dan.c.txt: UNUSABLE",
                "eve.py: eve.py",
                "grace.docx: NOT_HANDED_IN",
                "max.java: max.java");
    }

    @Test
    void canvasGivesARowEachUnderTheFilesOwnNames() throws IOException {
        String[] files = {
            "ann_11_501_Main.java=class Main { void main() { new Calc(); } }",
            "ann_11_502_Calc-1.java=class Calc {}",
            "bob_LATE_12_503_my_sum-2.c",
            "bob_13_504_main.c",
            "cat_14_text.html",
            "dan_15_505_lab-1.c",
            "dan_15_506_lab-2.c",
            "anon_x7Kq2_507_main.c"
        };
        for (Path path : List.of(classOf(files), zipOf(files))) {
            assertRows(
                    path,
                    "ann #11: Main.java + Calc.java",
                    "anon #x7Kq2: main.c",
                    "bob (12) #12: my_sum.c",
                    "bob (13) #13: main.c",
                    "cat #14: NOT_HANDED_IN",
                    "dan #15: AMBIGUOUS");
        }
    }

    @Test
    void moodleGivesARowEachWithItsNameAndNumber() throws IOException {
        Path path = classOf(
                "Ann Lee_4711_assignsubmission_file/lab-1.c",
                "Ann Lee_4711_assignsubmission_onlinetext/onlinetext.html",
                "Bo_4712_assignsubmission_file_/a.c",
                "Bo_4712_assignsubmission_file_/b.c",
                "Cy_4713_assignsubmission_file_main.c");
        for (String ending : List.of("tar", "tar.gz", "tgz")) {
            tar(path.resolve(ending + "_1_assignsubmission_file/work." + ending), "work/main.c", "work/._main.c");
        }
        assertRows(
                path,
                "Ann Lee #4711: lab-1.c",
                "Bo #4712: AMBIGUOUS",
                "Cy #4713: main.c",
                "tar #1: work.tar/work/main.c",
                "tar.gz #1: work.tar.gz/work/main.c",
                "tgz #1: work.tgz/work/main.c");
    }

    @Test
    void aSourceBelongsToTheProblemThatNamesItOrItsFolder() throws IOException {
        problems = List.of(problem("add", "A"), problem("max", "B"));
        String[] files = {
            "r1/ann/add/add.c",
            "r1/ann/add/b.c",
            "r1/ann/usb/2019/add.c",
            "r1/ann/MAX/main.c",
            "r1/max/max/max.c",
            "r1/src/a.c",
            "r1/bob/ad.c",
            "r2/cat/t1/add.c",
            "r2/cat/t2/max.c.txt"
        };
        String[] expected = {
            "r1/ann: add/add.c, MAX/main.c",
            "r1/bob: MISNAMED, MISNAMED",
            "r1/max: NOT_HANDED_IN, max/max.c",
            "r1/src: a.c, NOT_HANDED_IN",
            "r2/cat: t1/add.c, UNUSABLE"
        };
        assertRows(classOf(files), expected);
        assertRows(zipOf(Stream.of(files).map(file -> "final/" + file).toArray(String[]::new)), expected);
        assertRows(tar(folder.resolve("all.tgz"), files), expected);
    }

    @Test
    void aLoneFolderIsTheClassUnlessItIsOneStudentsWork() throws IOException {
        assertRows(zipOf("week 3/ann.c", "week 3/bob.c"), "ann.c: ann.c", "bob.c: bob.c");
        assertRows(zipOf("week 3/ann/main.c", "week 3/src/main.c"), "ann: main.c", "src: main.c");
        assertRows(zipOf("ann/main.c", "ann/tests/check.c", "ann/util.c=int x;"), "ann: main.c");
        assertRows(zipOf("ann/project/x.c"), "ann: project/x.c");
        assertRows(
                classOf("week 3/ann/main.c", "week 3/bob/a.png", "week 3/add/x.c"),
                "add: x.c",
                "ann: main.c",
                "bob: NOT_HANDED_IN");
        assertEquals(
                6,
                rows(zipOf("w/add.c", "w/main.c", "w/ann.c", "w/bob.c", "w/cat.c", "w/dan.c"))
                        .size());
    }

    @Test
    void whereNamesCannotTellAStudentFromAClassNoProgramIsPicked() throws IOException {
        assertRows(classOf("w/ann.c", "w/bob.c"), "w: AMBIGUOUS");
        assertRows(classOf("w/ann.c", "w/bob.c", "w/main.c"), "ann.c: ann.c", "bob.c: bob.c", "main.c: main.c");
        assertRows(zipOf("w/ann.c", "w/add.c"), "add.c: add.c", "ann.c: ann.c");
        assertRows(classOf("r1/add.c", "r1/ann/add.c", "r2/bob/add.c"), "r1: AMBIGUOUS", "r2/bob: add.c");
        assertRows(classOf("r1/x.c", "r1/ann/add.c", "r2/bob/add.c"), "r1/ann: add.c", "r1/x.c: x.c", "r2/bob: add.c");
    }

    @Test
    void aContestantsCopyInAnotherFolderDoesNotCountAndIsNoted() throws IOException {
        problems = List.of(problem("add", "A"), problem("max", "B"));
        Path path = classOf("ann/add.c", "ann/mock/add.c", "bob/max.c");
        assertRows(path, "ann: add.c, NOT_HANDED_IN", "bob: NOT_HANDED_IN, max.c");
        try (Roster roster = Roster.open(List.of(path), problems, null, null)) {
            assertContains(roster.notes().toString(), "ann is read as one student");
        }
    }

    @Test
    void aContestantWhomTheShellListsKeepsOneRow() throws IOException {
        problems = List.of(problem("add", "A"), problem("max", "B"));
        Path path = classOf("ann/add.c", "ann/max.c", "ann/usb/x.c", "bob/essay.pdf");
        assertEquals(
                List.of("ann: add.c, max.c", "bob: NOT_HANDED_IN, NOT_HANDED_IN"),
                rows(path.resolve("ann"), path.resolve("bob")));
    }

    @Test
    void aLoneStudentOfManySourcesStaysOneStudent() throws IOException {
        String[] files = {"ann/calc.py=import a, b\nprint(1)", "ann/a.py=def f(): pass", "ann/b.py=print(2)"};
        assertRows(classOf(files), "ann: calc.py + a.py + b.py");
        assertRows(zipOf(files), "ann: calc.py + a.py + b.py");
    }

    @Test
    void foldersThatTheShellListsAreStudentsToo() throws IOException {
        Path path = classOf("ann/main.c", "ann/util.c=int x;", "bob/src/x.c", "cat.c");
        assertEquals(
                List.of("ann: main.c", "bob: src/x.c", "cat.c: cat.c"),
                rows(path.resolve("ann"), path.resolve("bob"), path.resolve("cat.c")));
        assertRows(
                classOf("main.c=#include \"util.h\"\n" + MAIN, "util.h=", "util.c=int x;"), "class: main.c + util.c");
    }

    /** Random classes of awkward names and layouts, on disk and zipped. Each row must be the one that its student gets alone. */
    @Test
    void noClassmateChangesAnyonesProgram() throws IOException {
        List<String> names = List.of(
                "ann", "src", "max", "tests", "main", "build", "add", "util", "include", "old", "a", "solution");
        List<List<String>> works = List.of(
                List.of(".c"),
                List.of(".py=import util, max, ann\nprint(1)"),
                List.of("/main.c"),
                List.of("/add.c"),
                List.of("/add/add.c", "/max/max.c"),
                List.of("/project/main.c"),
                List.of("/one.c", "/two.c"),
                List.of("/v1/main.c", "/v2/main.c"),
                List.of("/essay.pdf"),
                List.of("/main.c=#include \"util.h\"\n" + MAIN, "/util.h=", "/util.c=int x;"),
                List.of("/src/main.c", "/tests/check.c", "/.git/HEAD"),
                List.of("_7_assignsubmission_file/add.c"),
                List.of("_7_701_add.c", "_7_702_notes.pdf"),
                List.of("/work.zip"));
        Random random = new Random(29);
        for (int round = 0; round < 60; round++) {
            problems = round % 2 == 0 ? List.of(problem("add")) : List.of(problem("add", "A"), problem("max", "B"));
            List<String> shuffled = new ArrayList<>(names);
            Collections.shuffle(shuffled, random);
            List<String> files = new ArrayList<>();
            Set<String> alone = new TreeSet<>();
            for (String name : shuffled.subList(0, 2 + random.nextInt(4))) {
                String[] own = works.get(random.nextInt(works.size())).stream()
                        .map(file -> name + file)
                        .toArray(String[]::new);
                files.addAll(List.of(own));
                alone.addAll(rows(classOf(own)));
            }
            String[] all = files.toArray(String[]::new);
            assertEquals(alone, new TreeSet<>(rows(classOf(all))), files.toString());
            assertEquals(alone, new TreeSet<>(rows(zipOf(all))), files.toString());
            assertEquals(
                    alone,
                    new TreeSet<>(rows(zipOf(
                            files.stream().map(file -> "submissions/" + file).toArray(String[]::new)))),
                    files.toString());
        }
    }
}
