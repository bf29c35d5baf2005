package cairn.judge;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.contents;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.cli.Cairn;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Marking every student on every problem of a round. */
class ContestTest {
    private static final String ADD = printing("a + b");
    private static final String MUL = printing("a * b");

    @TempDir
    Path folder;

    private static String printing(String value) {
        return "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", " + value
                + "); }\n";
    }

    /** Both operations give 4 on the first test, so the wrong one earns a part of the points. */
    @BeforeEach
    void writeRound() throws IOException {
        needs("cc");
        put("round/add/1.in", "2 2\n", "round/add/1.out", "4\n", "round/add/2.in", "3 4\n", "round/add/2.out", "7\n");
        put("round/mul/1.in", "2 2\n", "round/mul/1.out", "4\n", "round/mul/2.in", "3 5\n", "round/mul/2.out", "15\n");
        put("round/mul/3.in", "1 9\n", "round/mul/3.out", "9\n");
    }

    private void put(String... namesAndTexts) throws IOException {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            // The comment keeps each test's results apart in the cache.
            String comment = namesAndTexts[i].endsWith(".c") ? "\n// " + folder.getFileName() + "\n" : "";
            write(folder.resolve(namesAndTexts[i]), namesAndTexts[i + 1] + comment);
        }
    }

    private Ran judge(String round, Object... options) {
        Stream<Object> start = Stream.of(
                "judge",
                folder.resolve(round),
                folder.resolve("class"),
                "--csv",
                folder.resolve("marks.csv"),
                "-o",
                folder.resolve("out"));
        return Cairn.run(Stream.concat(start, Stream.of(options)).toArray());
    }

    /** The rows of the sheet, up to the column of the last problem. */
    private List<String> sheet() throws IOException {
        return Files.readAllLines(folder.resolve("marks.csv")).stream()
                .map(row -> String.join(",", List.of(row.split(",", -1)).subList(0, 5)))
                .toList();
    }

    /** The files of the programs that were compiled or run, and not taken from the cache. */
    private static List<String> ranAgain(Ran ran) {
        return ran.json().getAsJsonArray("students").asList().stream()
                .flatMap(student -> student.getAsJsonObject().getAsJsonArray("marks").asList().stream())
                .map(JsonElement::getAsJsonObject)
                .filter(mark -> mark.get("result").isJsonObject())
                .filter(mark ->
                        !mark.getAsJsonObject("result").get("remembered").getAsBoolean())
                .map(mark -> mark.get("file").getAsString())
                .sorted()
                .toList();
    }

    @Test
    void tiesShareARankAndNotHandedInIsNoZero() throws IOException {
        put("class/ann/add.c", ADD, "class/ann/MUL/main.c", ADD, "class/bob/a.c", ADD, "class/bob/B.c", ADD);
        put("class/cat/add.c", "int main(void) { return x; }", "class/dan/mul.c", MUL, "class/eve/notes.docx", "");
        Ran ran = judge("round").exits(1).tells("/5] ann: add 100, mul 33.33 WA");
        assertEquals(
                List.of(
                        "\uFEFFrank,student,total,add,mul",
                        "1,ann,133.33,100,33.33",
                        "1,bob,133.33,100,33.33",
                        "3,dan,100,,100",
                        "4,cat,0,0,",
                        "5,eve,,,"),
                sheet());
        assertContains(
                ran.out().replaceAll(" +", " "),
                "round: 5 students, 2 problems, 200 points",
                "\n4 cat 0 0 CE -\n",
                "\n5 eve - - -\n",
                "cat: add gets CE: line 1");
    }

    @Test
    void aMisnamedSourceIsNamedAndPointsAreAsStated() throws IOException {
        put("class/ann/add.c", ADD, "class/ann/mull.c", MUL, "class/bob/mul.c", MUL);
        judge("round", "--points", 30).exits(2).prints("mull.c");
        assertEquals(List.of("1,ann,30,30,", "1,bob,30,,30"), sheet().subList(1, 3));
        assertContains(Files.readString(folder.resolve("marks.csv")), "mull.c");
    }

    @Test
    void aBrokenProblemCostsNoOtherMarkAndIsNoZero() throws IOException {
        put("round/add/checker.c", "not C", "class/ann/add.c", ADD, "class/ann/mul.c", MUL, "class/bob/add.c", ADD);
        Ran ran = judge("round").exits(3).prints("add is not judged, and is in no total", "100+?");
        assertEquals(List.of("1,ann,100,not judged,100", "2,bob,,not judged,"), sheet().subList(1, 3));
        assertEquals(1, ran.out().split("does not compile", -1).length - 1);
    }

    @Test
    void aCheckerThatFailsOnOneOutputLeavesOneMarkOpenAndIsTriedAgain() throws IOException {
        put("round/add/checker.c", """
                #include <stdio.h>
                int main(int n, char **v) {
                    int found = 0, wanted = 0;
                    fscanf(fopen(v[2], "r"), "%d", &found);
                    fscanf(fopen(v[3], "r"), "%d", &wanted);
                    return found == 12 ? 3 : found != wanted;
                }
                """);
        put("class/ann/add.c", MUL, "class/ann/mul.c", MUL, "class/bob/add.c", ADD, "class/bob/mul.c", MUL);
        judge("round").exits(3);
        assertEquals(List.of("1,bob,200,100,100", "2,ann,100,not judged,100"), sheet().subList(1, 3));
        assertEquals(List.of("ann/add.c"), ranAgain(judge("round", "--json").exits(3)));
    }

    @Test
    void onlyWhatAChangeConcernsRunsAgain() throws IOException {
        put(
                "class/ann/add.c",
                MUL,
                "class/ann/mul.c",
                "int main(void) { return x; }",
                "class/bob/add.c",
                ADD,
                "class/bob/mul.c",
                MUL);
        assertEquals(4, ranAgain(judge("round", "--json")).size());
        assertEquals(List.of(), ranAgain(judge("round", "--json")));
        put("class/ann/mul.c", MUL);
        assertEquals(List.of("ann/mul.c"), ranAgain(judge("round", "--json")));
        put("round/add/2.out", "12\n");
        assertEquals(List.of("ann/add.c", "bob/add.c"), ranAgain(judge("round", "--json")));
        assertEquals(List.of("1,ann,200,100,100", "2,bob,150,50,100"), sheet().subList(1, 3));
        assertEquals(4, ranAgain(judge("round", "--json", "--time-limit", 3)).size());
        assertEquals(4, ranAgain(judge("round", "--json", "--force")).size());
    }

    @Test
    void aSourceOnTheCommandLineAlwaysRuns() throws IOException {
        put("add.c", ADD);
        for (int run = 0; run < 2; run++) {
            Ran ran = Cairn.run("judge", folder.resolve("round/add"), folder.resolve("add.c"), "--json");
            assertContains(ran.exits(0).out(), "\"remembered\": false");
        }
    }

    @Test
    void aCellLeadsToTheFailingTestAndAStudentsPageShowsNobodyElse() throws IOException {
        put("class/张三/add.c", MUL, "class/<b>x/add.c", printing("777"), "class/(b)x/mul.c", MUL);
        judge("round", "--html", folder.resolve("marks.html"), "--student-pages", folder.resolve("pages"))
                .exits(1);
        String page = Files.readString(folder.resolve("marks.html"));
        Matcher link = Pattern.compile("<a href=\"#(\\w+)\">50 WA</a>").matcher(page);
        assertTrue(link.find());
        assertContains(page.split("id=\"" + link.group(1) + "\"")[1].split("</section>")[0], "张三, add", "test-2", "12");
        assertFalse(page.contains("<b>x"));
        assertEquals(3, contents(folder.resolve("pages")).size());
        String own = Files.readString(folder.resolve("pages/张三.html"));
        assertContains(own, "张三 in round: 50 points", "test-2", "not handed in");
        assertFalse(own.matches("(?s).*(b&gt;x|b\\)x|777|>rank<).*"));
    }

    @Test
    void answersInAnotherEncodingAreNamedOnceAboveTheTable() throws IOException {
        Files.write(folder.resolve("round/add/1.out"), "你好世界\n".getBytes(Charset.forName("GBK")));
        String greeting = "#include <stdio.h>\nint main(void) { puts(\"你好世界\"); }";
        put("class/ann/add.c", greeting, "class/bob/add.c", greeting);
        String table =
                judge("round", "--html", folder.resolve("marks.html")).exits(1).out();
        assertContains(table.lines().toList().get(1), "2 programs", "GBK", "UTF-8");
        assertEquals(1, table.lines().filter(line -> line.contains("GBK")).count());
        assertContains(
                Files.readString(folder.resolve("marks.html")), "<p class=\"note\">an encoding costs 2 programs");
    }

    @Test
    void aProgramOfSeveralFilesRunsAgainOnlyIfOneOfThemChanges() throws IOException {
        put(
                "class/ann/add/main.c",
                "#include \"op.h\"\n" + printing("op(a, b)"),
                "class/ann/add/op.h",
                "int op(int, int);\n");
        put("class/ann/add/op.c", "int op(int a, int b) { return a * b; }", "class/ann/mul.c", MUL);
        judge("round").exits(1);
        assertEquals(List.of(), ranAgain(judge("round", "--json")));
        put("class/ann/add/op.c", "int op(int a, int b) { return a + b; }");
        assertEquals(
                List.of("ann/add/main.c"), ranAgain(judge("round", "--json").exits(0)));
    }

    @Test
    void eachProblemHasFilesOfItsOwnName() throws IOException {
        String opening = "int a, b; freopen(\"add.in\", \"r\", stdin); freopen(\"add.out\", \"w\", stdout);";
        put("class/ann/add.c", ADD.replace("int a, b;", opening), "class/ann/mul.c", MUL);
        judge("round", "--file-io", "{id}").exits(1);
        assertEquals("1,ann,100,100,0", sheet().get(1));
    }

    @Test
    void aProgramThatCannotBeChosenOrCompiledHereIsNoZero() throws IOException {
        put(
                "class/ann/add/x.c",
                ADD,
                "class/ann/add/y.c",
                MUL,
                "class/ann/mul.c",
                MUL,
                "class/bob/add.kt",
                "fun main() {}");
        judge("round").exits(2).prints("--main");
        assertEquals(List.of("1,ann,100,not judged,100", "2,bob,,not judged,"), sheet().subList(1, 3));
        judge("round", "--main", "x.c").exits(2);
        assertEquals("1,ann,200,100,100", sheet().get(1));
    }

    @Test
    void oneProblemKeepsItsColumnsAndAddsTheStudents() throws IOException {
        put("class/Ann Lee_4711_assignsubmission_file/a.c", MUL, "class/Bob_4712_assignsubmission_file/a.pdf", "");
        Ran ran = judge("round/add", "--points", 10, "--json", "--student-pages", folder.resolve("pages"))
                .exits(1);
        List<String> rows = Files.readAllLines(folder.resolve("marks.csv"));
        assertTrue(rows.get(0).matches(".solution,verdict,passed,tests,points,.*,student,student id"), rows.get(0));
        assertTrue(rows.get(1).matches("Ann Lee/a.c,WA,1,2,5,.*,AC,WA,Ann Lee,4711"), rows.get(1));
        assertTrue(rows.get(2).matches("Bob,not judged,,,,.*,Bob,4712"), rows.get(2));
        assertContains(ran.json().get("solutions").toString(), "\"studentId\":\"4711\"");
        assertContains(ran.json().get("withoutMark").toString(), "Bob", "NOT_HANDED_IN");
        assertEquals(
                Set.of("Ann-Lee-4711.html", "Bob-4712.html"),
                contents(folder.resolve("pages")).keySet());
    }

    @Test
    void aRoundNeedsAClassThatExists() {
        judge("round").exits(2).tells("cannot read");
        Cairn.run("judge", folder.resolve("round")).refuses(2, "holds 2 problems", "name a class");
    }

    @Test
    void anFpsFileOfSeveralProblemsIsARound() throws IOException {
        String item = "<item><title>%s</title><time_limit>1</time_limit><memory_limit>64</memory_limit>"
                + "<test_input>3 4</test_input><test_output>%d</test_output></item>";
        put("round.xml", "<fps>" + item.formatted("sum", 7) + item.formatted("product", 12) + "</fps>");
        put("class/ann/A.c", ADD, "class/ann/b.c", ADD, "class/bob/b.c", MUL);
        judge("round.xml").exits(1);
        assertEquals(List.of("1,ann,100,100,0", "1,bob,100,,100"), sheet().subList(1, 3));
    }
}
