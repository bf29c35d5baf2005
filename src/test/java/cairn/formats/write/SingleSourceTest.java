package cairn.formats.write;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.problem.Checking;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.OutputReader;
import cairn.problem.output.Rejection;
import cairn.suite.Suite;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles what a package holds for a judge that takes one source, and calls it as that judge does. */
class SingleSourceTest {
    private static final String ANSWER = "2\n4\n6\n";

    /** A checker that prints to stderr first, has a global to initialize, and ends without a return. */
    private static final String CHECKER = """
            #include <stdio.h>
            #include <stdlib.h>
            #include "include/codes.h"
            /* #include "include/codes.h" */
            #define int long long
            int dup = 1, link;
            signed main(signed argc, char **v) {
                int a = 0, b = 0, cases = 0;
                FILE *notes = NOTES;
                fputs("reading\\n", notes);
                if (argc != 4 || fscanf(fopen(v[1], "r"), "%lld", &cases) != 1 || cases != 3) return 5;
                if (fscanf(fopen(v[ANSWER], "r"), "%lld", &b) != 1 || b != 2) return 5;
                ASK
                if (fscanf(OUTPUT, "%lld", &a) != 1) exit(WRONG);
                if (a == 97) { for (b = 0; b < 500; b++) fputs("debugging\\n", notes); fputs("partially correct (0) no\\n", notes); return 0; }
                if (a == 98) return 9;
                if (a == 99) abort();
                if (a != b && a != -b) exit(WRONG);
                if (RIGHT) return RIGHT;
            }
            """;

    private static final String TESTLIB =
            "#pragma once\n#define NOTES stderr\nenum { ANSWER = 3, RIGHT = 0, WRONG = 2 };\n";
    private static final String KATTIS = """
            static char name[999];
            #define NOTES (sprintf(name, "%sjudgemessage.txt", v[3]), fopen(name, "w"))
            enum { ANSWER = 2, RIGHT = 42, WRONG = 43 };
            """;

    private static final String PYTHON = """
            import sys, sign
            print("it's \\\\ reading", file=sys.stderr)
            found = OUTPUT.read().split()
            assert found != ["99"] and open(sys.argv[1]).read()[0] == "3"
            sys.exit(9 if found == ["98"] else RIGHT if sign.without(found) == [open(sys.argv[ANSWER]).read()[0]] else WRONG)
            """;

    @TempDir
    Path folder;

    /** A problem whose checker or interactor accepts 2 and -2, ends with no verdict on 98, and crashes on 99. */
    private Twice problem(String role, String protocol, String extension) throws IOException {
        boolean kattis = protocol.equals("kattis");
        boolean interacts = role.equals("interactor");
        String home = kattis ? "output_validator/" : "";
        String file = home + (kattis ? "validate" : role) + extension;
        Twice twice = Twice.in(folder, kattis && interacts ? "interactive();" : "");
        if (extension.equals(".py")) {
            needs("python3");
            return twice.with(home + "sign.py", "def without(a): return [x.lstrip('-') for x in a]")
                    .with(
                            file,
                            (kattis ? "ANSWER, RIGHT, WRONG = 2, 42, 43\n" : "ANSWER, RIGHT, WRONG = 3, 0, 1\n")
                                    + PYTHON.replace(
                                            "OUTPUT", kattis || interacts ? "sys.stdin" : "open(sys.argv[2])"));
        }
        return twice.with(home + "include/codes.h", kattis ? KATTIS : TESTLIB)
                .with(
                        file,
                        CHECKER.replace("OUTPUT", kattis || interacts ? "stdin" : "fopen(v[2], \"r\")")
                                .replace("ASK", interacts ? "puts(\"ask\"); fflush(stdout);" : ""));
    }

    /** Builds the single source in an otherwise empty folder, and returns the folder. */
    private Path built(Twice twice, TargetJudge judge) throws Exception {
        needs("c++");
        Task task = Fixtures.folder(twice.path());
        Checking checking = task.checking();
        SingleSource source = new SingleSource(new Suite(task, 0, Map.of(), List.of(), List.of(), List.of()), judge);
        Path site = write(folder.resolve("site/1.in"), Twice.INPUT).getParent();
        write(site.resolve("1.out"), ANSWER);
        Files.write(site.resolve(source.name()), source.bytes());
        String command = switch (source.syntax()) {
            case C -> "cc -O2 -std=c99 -o program ";
            case CPP -> "c++ " + (checking.isOwnCode() ? "-O2" : "-O0") + " -std=c++14 -fno-asm -o program ";
            default -> "install -T ";
        };
        Ran.process(
                        site,
                        Map.of(),
                        "",
                        "sh",
                        "-c",
                        command + source.name() + (command.startsWith("install") ? " program" : ""))
                .exits(0);
        return site;
    }

    private static Ran call(Path site, String arguments, String output) throws Exception {
        write(site.resolve("mine"), output);
        return Ran.process(site, Map.of(), arguments.contains("mine") ? "" : output, (Object[])
                ("./program " + arguments).split(" ", -1));
    }

    @Sampled
    @ParameterizedTest
    @CsvSource({
        "HYDRO, checker, testlib, .c, 1.in mine 1.out, ''",
        "HYDRO, checker, kattis, .py, 1.in mine 1.out, ''",
        "HYDRO, interactor, kattis, .cpp, 1.in tout 1.out, ''",
        "UOJ, checker, kattis, .cpp, 1.in mine 1.out, ''",
        "UOJ, interactor, testlib, .c, 1.in /dev/stdin 1.out, ''",
        "DMOJ, checker, testlib, .py, 1.in mine 1.out, FAIL",
        "DMOJ, interactor, kattis, .py, 1.in /dev/null 1.out, FAIL",
        "LUOGU, checker, testlib, .cpp, 1.in mine 1.out, FAIL",
        "LEMON, checker, kattis, .c, 1.in mine 1.out, FAIL",
        "HUSTOJ, checker, testlib, .cpp, 1.in 1.out mine, FAIL",
        "HUSTOJ, checker, kattis, .c, 1.in 1.out mine, FAIL",
        "HUSTOJ, interactor, kattis, .c, 1.in user.out, FAIL"
    })
    void aWrappedProgramGivesVerdictsAsItsJudgeReadsThem(
            TargetJudge judge, String role, String protocol, String extension, String arguments, String failure)
            throws Exception {
        Path site = built(problem(role, protocol, extension), judge);
        Ran right = call(site, arguments, "-2\n").exits(0);
        assertTrue(right.err().startsWith("ok "), right.err());
        assertEquals(role.equals("interactor") && !extension.equals(".py") ? "ask\n" : "", right.out());
        for (String wrong : List.of("3\n", "")) {
            assertTrue(call(site, arguments, wrong).exits(1).err().startsWith("wrong answer "));
        }
        for (String failing : List.of("98\n", "99\n")) {
            assertEquals(failure, call(site, arguments, failing).exits(3).err().split(" ", -1)[0]);
        }
        assertFalse(Files.exists(site.resolve("judgemessage.txt")));
    }

    @Test
    void noPointsAfterLongDebuggingOutputAreAWrongAnswer() throws Exception {
        Path site = built(problem("checker", "testlib", ".c"), TargetJudge.HUSTOJ);
        assertTrue(call(site, "1.in 1.out mine", "97\n").exits(1).err().startsWith("wrong answer "));
    }

    @Test
    void onQduojTheAnswerIsFoundBesideTheInput() throws Exception {
        Path site = built(Twice.in(folder, "tolerance(0.01);"), TargetJudge.HUSTOJ);
        call(site, "1.in mine", "2.01 4 6").exits(0);
        call(site, "1.in mine", "2.03 4 6").exits(1);
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"tolerance(1e-3);", "ignoreCase();"})
    void cairnsCheckerAgreesWithCairn(String setUp) throws Exception {
        Twice twice = Twice.in(folder, setUp);
        Path site = built(twice, TargetJudge.LUOGU);
        Task task = Fixtures.folder(twice.path());
        List<String> answers = List.of("0", "1000", "-2.5", "Yes", "nan", "inf", "1 2", "");
        List<String> outputs = List.of(
                "0",
                "-0",
                "1e-3",
                "1.1e-3",
                ".0005",
                "0.",
                "+0",
                "0x0",
                "0e00000",
                "0e",
                "1001",
                "1001.01",
                "1E+3",
                "-2.502",
                "-2.503",
                "1e999",
                "Yes",
                "YES",
                "nan",
                "inf",
                "1\r\n\t2 ",
                "1\f2",
                "1 2 3",
                "\uFEFF0",
                "");
        int accepted = 0;
        for (String answer : answers) {
            write(site.resolve("1.out"), answer);
            for (String output : outputs) {
                boolean right = accepts(task.checking().lenient(Comparison.TOKENS), answer, output);
                assertEquals(
                        right ? 0 : 1, call(site, "1.in mine 1.out", output).exit(), output + " for " + answer);
                accepted += right ? 1 : 0;
            }
        }
        assertEquals(setUp.startsWith("tolerance") ? 13 : 7, accepted);
    }

    @ParameterizedTest
    @CsvSource({"compareLines();, 0 0 1 1 1", "compareTokensByLine();, 0 0 0 1 1"})
    void cairnsCheckerComparesLinesAsCairnDoes(String setUp, String exits) throws Exception {
        Twice twice = Twice.in(folder, setUp);
        Path site = built(twice, TargetJudge.UOJ);
        List<String> outputs = List.of("2\r\n4\r\n6", "2 \n4\n6\n\n", " 2\n4\n6\n", "2 4\n6\n", "2\n\n4\n6\n");
        for (int i = 0; i < outputs.size(); i++) {
            int exit = exits.charAt(2 * i) - '0';
            call(site, "1.in mine 1.out", outputs.get(i)).exits(exit);
            twice.check(outputs.get(i)).exits(exit);
        }
    }

    private static boolean accepts(Comparison comparison, String answer, String output) {
        try {
            new OutputReader(new ByteArrayInputStream(output.getBytes(UTF_8)), comparison)
                    .expectAllOf(new OutputReader(new ByteArrayInputStream(answer.getBytes(UTF_8)), comparison));
            return true;
        } catch (Rejection wrong) {
            return false;
        }
    }
}
