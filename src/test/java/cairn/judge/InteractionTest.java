package cairn.judge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Ran;
import cairn.Sampled;
import cairn.Specs;
import cairn.Twice;
import cairn.Volume;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The interactor writes each number, and expects to read its double. */
class InteractionTest {
    private static final String JAVA = """
            interactor((secret, hear, say) -> {
                say.line(secret.get(A));
                hear.require(hear.number("the double", 0, 999) == 2 * secret.get(A), "not the double");
            });
            """;
    private static final String TALK = """
            FILE *in = fopen(argv[1], "r");
            int t, a, b;
            fscanf(in, "%d", &t);
            printf("%d\\n", t);
            while (fscanf(in, "%d", &a) == 1) {
                printf("%d\\n", a);
                fflush(stdout);
                if (scanf("%d", &b) != 1 || b != 2 * a) { fputs("not the double\\n", stderr); return WRONG; }
            }
            """;
    private static final String EACH = "int t, a; scanf(\"%d\", &t); while (t-- && scanf(\"%d\", &a) == 1) ";
    private static final String RIGHT = EACH + "{ printf(\"%d\\n\", 2 * a); fflush(stdout); }";

    @TempDir
    Path folder;

    private static String interactor(String body) {
        return "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) { " + body + " }\n";
    }

    private Twice problem(String kind) throws IOException {
        Twice twice = switch (kind) {
            case "java" -> Twice.in(folder, JAVA);
            case "testlib" ->
                Twice.in(folder, "").with("interactor.c", interactor(TALK.replace("WRONG", "1") + "return 0;"));
            default ->
                Twice.in(folder, "interactive();")
                        .with("output_validator/talk.c", interactor(TALK.replace("WRONG", "43") + "return 42;"));
        };
        Specs.program(twice.path().resolve(Twice.MODEL), RIGHT);
        return twice;
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"java", "testlib", "kattis"})
    void theVerdictIsRightHoweverTheSolutionEnds(String kind) throws IOException {
        Map<String, String> programs = new TreeMap<>(Map.of(
                "AC-right", RIGHT,
                "WA-silent", "",
                "WA-then-waits", "puts(\"7\"); fflush(stdout); for (;;) getchar();",
                "WA-then-crashes", "puts(\"7\"); fflush(stdout); abort();",
                "WA-floods", "for (;;) puts(\"7\");",
                "RE-at-once", "abort();",
                "RE-at-the-end", RIGHT + " return 1;",
                "TLE-spins", "for (volatile int i = 0; ; i = 1) {}",
                "TLE-unflushed", EACH + "printf(\"%d\\n\", 2 * a);"));
        for (Map.Entry<String, String> program : programs.entrySet()) {
            Specs.program(folder.resolve("class").resolve(program.getKey() + ".c"), program.getValue());
        }
        Ran judged = problem(kind)
                .run("judge", folder.resolve("class"), "--time-limit", "0.1", "--grid")
                .exits(1);
        programs.keySet().forEach(name -> judged.prints(name + ".c: " + name.substring(0, name.indexOf('-')) + " on"));
        judged.prints("not the double", "it must flush it, as by fflush(stdout)", "solution:   7", "interactor: 3");
    }

    @Test
    void aJavaInteractorNamesTheCaseAndWhatRunsOn() throws IOException {
        Twice twice = problem("java");
        Path wrong = Specs.program(folder.resolve("wrong.c"), RIGHT.replace("2 * a", "a + 1"));
        Path chatty = Specs.program(folder.resolve("chatty.c"), RIGHT + " puts(\"bye\");");
        twice.run("judge", wrong, chatty)
                .exits(1)
                .prints("""
                case 2: not the double
                  dialogue: interactor: 3
                            interactor: 1
                            solution:   2
                            interactor: 2
                            solution:   3
                """, "the output runs on after the last answer: found \"bye\"");
        twice.run("stress", wrong).exits(1).prints("file:     1\n            2\n  dialogue: interactor: 1");
        twice.check("2\n4\n6\n").refuses(2, "is interactive");
    }

    @Test
    void asKattissValidatorCairnIsTheInteractor() throws IOException {
        Twice twice = problem("java");
        Path input = twice.path().resolve("tests/one.in");
        assertEquals(
                "3\n1\n2\n3\n",
                Cairn.feed("2\n4\n6\n", "check", twice.path(), "--protocol", "kattis", input, input, folder)
                        .exits(42)
                        .out());
        Cairn.feed("2\n5\n", "check", twice.path(), "--protocol", "kattis", input, input, folder)
                .exits(43);
        assertEquals("case 2: not the double\n", Files.readString(folder.resolve("judgemessage.txt")));
    }

    @Test
    void aCheckerReadsWhatATestlibInteractorHasRecorded() throws IOException {
        Twice twice = problem("testlib")
                .with(
                        "interactor.c",
                        interactor(
                                "int b; puts(\"1 4\"); fflush(stdout); scanf(\"%d\", &b); fprintf(fopen(argv[2], \"w\"), \"said %d\\n\", b);"))
                .with(
                        "checker.c",
                        interactor(
                                "int a, b; fscanf(fopen(argv[2], \"r\"), \"said %d\", &a); fscanf(fopen(argv[3], \"r\"), \"said %d\", &b); fputs(\"other\", stderr); return a != b;"));
        twice.build().exits(0);
        assertEquals("said 8\n", twice.built("01-one.out"));
        twice.run("judge", Specs.program(folder.resolve("nine.c"), "puts(\"9\");"))
                .exits(1)
                .prints("WA on 01-one: other");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            abort();                              | exit code 134, which is no verdict
            return 3;                             | exit code 3, which is no verdict
            puts("1 1"); getchar(); return 0;     | so must the interactor
            """)
    void anInteractorsFailureIsTheJurys(String body, String message) throws IOException {
        problem("testlib")
                .with("interactor.c", interactor(body))
                .build()
                .exits(3)
                .tells(message, "saved as", "dialogue:");
    }

    @Volume
    @Test
    void anInteractorThatFloodsIsTheJurysFault() throws IOException {
        problem("testlib")
                .with("interactor.c", interactor("for (;;) puts(\"1 1\");"))
                .build()
                .exits(3)
                .tells("the interactor", "it wrote more than 268.4 MB of output", "earlier lines");
    }

    @Volume
    @Test
    void aJavaInteractorThatFloodsIsTheJurysFault() throws IOException {
        Twice twice = Twice.in(
                folder, "interactor((secret, hear, say) -> { for (;;) { say.line(\"1 \".repeat(1 << 16)); } });");
        Specs.program(twice.path().resolve(Twice.MODEL), RIGHT);
        twice.build().exits(3).tells("the interactor does not stop talking");
    }

    @Volume
    @Test
    void blankLinesWithoutEndAreTheSolutionsFault() throws IOException {
        Path blank = Specs.program(
                folder.resolve("blank.c"),
                "static char s[65536]; for (int i = 0; i < 65535; i++) s[i] = 10; for (;;) puts(s);");
        problem("java").run("judge", blank, "--time-limit", "20").exits(1).prints("OLE on 01-one");
    }

    @Test
    void partsThatCannotWorkTogetherAreRefused() throws IOException {
        Twice.in(folder, JAVA + "tolerance(1e-6);").build().refuses(3, "its checker or tolerance would not be used");
        Twice.in(folder, "interactive();").build().refuses(3, "has no interactor");
        Twice twice = problem("java");
        twice.run("judge", "--file-io", "x").exits(2).tells("twice is interactive, so leave out --file-io");
    }
}
