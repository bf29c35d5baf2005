package cairn.judge;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Ran;
import cairn.Twice;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Marking a class: its rows, its sheet and page, and the causes that are named for a failure. */
class MarkingTest {
    private static final String RIGHT = Twice.printing("printf(\"%d\\n\", 2 * a);");
    private static final String WRONG = Twice.printing("printf(\"%d\\n\", a == 50 ? 0 : 2 * a);");

    @TempDir
    Path folder;

    private Twice twice;
    private Path students;

    @BeforeEach
    void setUp() throws IOException {
        twice = Twice.in(folder, "").with("tests/two.in", "3\n50\n60\n70\n");
        students = folder.resolve("class");
    }

    private void submit(String name, String source) throws IOException {
        write(students.resolve(name), source);
    }

    private Map<String, JsonObject> marks(Ran ran) {
        Map<String, JsonObject> rows = new TreeMap<>();
        ran.json()
                .getAsJsonArray("solutions")
                .forEach(row -> rows.put(row.getAsJsonObject().get("name").getAsString(), row.getAsJsonObject()));
        return rows;
    }

    private Map<String, String> verdicts(Ran ran) {
        Map<String, String> verdicts = new TreeMap<>();
        marks(ran).forEach((name, row) -> verdicts.put(name, row.get("verdict").getAsString()));
        return verdicts;
    }

    @Test
    void aClassGetsARankedRowEachAndEveryOtherFileIsNamed() throws IOException {
        submit("ann/john.c", WRONG);
        submit("bob/john.c", RIGHT);
        submit("cat/john.c", "int main(void) {\n return x; }");
        submit("dan/john.c.txt", RIGHT);
        submit("dan/john.exe", "");
        submit("dan/.DS_Store", "");
        Files.createDirectory(students.resolve("eve"));
        Ran ran = twice.run("judge", students).exits(2);
        assertEquals(
                List.of(
                        "solution verdict passed slowest first failure",
                        "bob/john.c AC 2/2",
                        "ann/john.c WA 1/2 02-two",
                        "cat/john.c CE 0/2 -",
                        "dan not judged"),
                ran.out()
                        .lines()
                        .skip(2)
                        .limit(5)
                        .map(line -> line.replaceAll(" +[0-9.]+ s", "").replaceAll(" +", " "))
                        .toList());
        ran.prints(
                "1 of 3 accepted",
                "rename it to john.c",
                "john.exe: it is compiled already",
                "eve: the folder is empty");
        assertFalse(ran.out().contains("DS_Store"));
        twice.run("judge", students, "--grid").prints("ann/john.c", "\n01-one  AC");
    }

    @Test
    void theSheetAndThePageKeepNamesAsText() throws IOException {
        submit("张三.c", RIGHT);
        submit("=1+1,\"<b>.c", WRONG);
        Path sheet = folder.resolve("marks.csv");
        Path page = folder.resolve("marks.html");
        twice.run("judge", students, "--csv", sheet, "--html", page).exits(1);
        assertEquals("""
                \uFEFFsolution,verdict,passed,tests,points,slowest (s),first failure,remarks,01-one,02-two\r
                张三.c,AC,2,2,,,,,AC,AC\r
                "'=1+1,""<b>.c",WA,1,2,,,02-two,"case 1: expected ""100"" as the answer, found ""0\""",AC,WA\r
                """, Files.readString(sheet).replaceAll("[0-9]+[.][0-9]{2}", ""));
        assertContains(Files.readString(page), "<h3>=1+1,&quot;&lt;b&gt;.c", "input:    50", "张三.c");
        twice.run("judge", students, "--csv", students.resolve("张三.c")).refuses(2, "would replace the file being read");
    }

    @Test
    void aZipIsReadWithTheEncodingOfItsNames() throws IOException {
        Path zip = folder.resolve("class.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), Charset.forName("GBK"))) {
            for (String name : List.of("张三/a.c", "李四/a.c", "__MACOSX/._a.c")) {
                out.putNextEntry(new ZipEntry(name));
                out.write(RIGHT.getBytes(UTF_8));
            }
        }
        assertEquals(
                Map.of("张三/a.c", "AC", "李四/a.c", "AC"),
                verdicts(twice.run("judge", zip, "--zip-encoding", "GBK", "--json")
                        .exits(0)));
        twice.run("judge", zip).exits(0).tells("pass --zip-encoding GBK");
    }

    @ParameterizedTest
    @CsvSource({"class/week 1", "class.zip"})
    void aStudentWithoutAProgramHasARow(String name) throws IOException {
        Map<String, String> files = Map.of(
                "week 1/ann/a.c", RIGHT, "week 1/ann/report/a.docx", "", "week 1/bob/a.png", "", "week 1/list.txt", "");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve("class.zip")))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                submit(file.getKey(), file.getValue());
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
            for (String each : List.of("week 1/", "week 1/ann/", "week 1/eve/")) {
                Files.createDirectories(students.resolve(each));
                out.putNextEntry(new ZipEntry(each));
            }
        }
        Path sheet = folder.resolve("marks.csv");
        twice.run("judge", folder.resolve(name), "--csv", sheet).exits(0);
        assertEquals(
                List.of("ann/a.c,AC", "bob,not judged", "eve,not judged"),
                Files.readAllLines(sheet).stream()
                        .skip(1)
                        .map(row -> row.replaceFirst("^([^,]*,[^,]*).*", "$1"))
                        .sorted()
                        .toList());
    }

    @Test
    void aCrashIsShownWithItsInput() throws IOException {
        submit("crash.c", Twice.printing("if (a == 60) return 9; printf(\"%d\\n\", 2 * a);"));
        twice.run("judge", students).exits(1).prints("RE on 02-two", "input:    3\n", "  70\n");
    }

    @Test
    void aDocumentInPlaceOfAProgramHasARow() throws IOException {
        submit("ann.c", RIGHT);
        submit("ann.docx", "");
        submit("bob.docx", "");
        Path page = folder.resolve("marks.html");
        twice.run("judge", students, "--html", page).exits(0);
        assertContains(Files.readString(page), "1 of 1 accepted, and 1 not judged", ">bob.docx</a>");
    }

    private static String opening(String statements) {
        return RIGHT.replace("int a;", "int a;\n" + statements + "\n");
    }

    @Test
    void programsThatOpenTheirOwnFilesAreServedBesideTheOthers() throws IOException {
        submit("both.c", opening("freopen(\"john.in\", \"r\", stdin); freopen(\"john.out\", \"w\", stdout);"));
        submit("text.c", opening("freopen(\"data.txt\", \"r\", stdin); freopen(\"result.txt\", \"w\", stdout);"));
        submit(
                "local.c",
                opening(
                        "#ifndef ONLINE_JUDGE\nfreopen(\"a.in\", \"r\", stdin); freopen(\"a.out\", \"w\", stdout);\n#endif"));
        submit("log.c", opening("fputs(\"hello\", fopen(\"log.out\", \"w\"));"));
        submit("built.c", opening("char s[9]; sprintf(s, \"%s.%s\", \"john\", \"in\"); freopen(s, \"r\", stdin);"));
        Ran ran = twice.run("judge", students, "--json").exits(1);
        assertEquals(
                Map.of("both.c", "AC", "text.c", "AC", "local.c", "AC", "log.c", "AC", "built.c", "WA"), verdicts(ran));
        assertContains(marks(ran).get("built.c").get("notes").toString(), "pass --file-io NAME");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a.c   | /* 说明，*/ int\u00A0main(void) {}       | line 1 has a no-break space (U+00A0)
            a.c   | int main(void) { return 0； }           | the character ； (U+FF1B)
            a.cpp | unsigned __int64 a; int main() {}       | __int64 is Microsoft's; write long long
            a.cpp | int main() { scanf_s("%d", 0); }        | --cpp-flags=-Dscanf_s=scanf
            a.cpp | int main() { char s[9]; gets(s); }      | use fgets, or compile with --cpp-flags=-std=c++11
            a.cpp | void main() {}                          | main must return int
            a.c   | #include <conio.h>                      | conio.h is only on Windows
            a.c   | int main(void) { printf("%I64d", 1LL); } | %I64d works only on Windows; write %lld
            a.py  | print "hello"                           | Python 2
            """)
    void whatPastingOrAnOldDialectLeavesIsNamed(String name, String source, String cause) throws IOException {
        needs("c++", "python3");
        submit(name, source + "\n");
        twice.run("judge", students.resolve(name)).exits(1).prints(cause);
    }

    @Test
    void whatCairnToleratesIsNoted() throws IOException {
        needs("python3");
        Path source = Files.write(
                folder.resolve("gbk.py"),
                "# 两倍\nfor _ in range(int(input())): print(2 * int(input()))\n".getBytes(Charset.forName("GBK")));
        twice.run("judge", source).exits(0).prints("note: it is not UTF-8, which python3 itself would refuse");
    }

    @Test
    void pascalRustAndGoAreJudged() throws IOException {
        needs("fpc", "rustc", "go");
        submit("files.pas", """
                var t, a: longint;
                begin
                  assign(input, 'john.in'); reset(input); assign(output, 'john.out'); rewrite(output);
                  readln(t); while not eof do begin readln(a); writeln(2 * a) end; close(output)
                end.
                """);
        submit("broken.pas", "begin\n  wrietln(1)\nend.\n");
        submit("a.rs", """
                fn main() {
                    for line in std::io::BufRead::lines(std::io::stdin().lock()).skip(1) {
                        println!("{}", 2 * line.unwrap().parse::<i32>().unwrap());
                    }
                }
                """);
        submit("a.go", """
                package main
                import "fmt"
                func main() { var t, a int; for fmt.Scan(&t); t > 0; t-- { fmt.Scan(&a); fmt.Println(2 * a) } }
                """);
        Ran ran = twice.run("judge", students, "--json").exits(1);
        assertEquals(Map.of("files.pas", "AC", "broken.pas", "CE", "a.rs", "AC", "a.go", "AC"), verdicts(ran));
        assertContains(marks(ran).get("broken.pas").get("firstFailure").toString(), "wrietln");
    }
}
