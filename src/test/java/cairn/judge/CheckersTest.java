package cairn.judge;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import cairn.Volume;
import cairn.cli.Cairn;
import cairn.formats.write.Packages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.CircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way to check an output gives one verdict everywhere: at home, under both protocols, and in a package. */
class CheckersTest {
    private static final String JAVA = """
            checker((values, jury, reply) -> {
                double found = reply.real("the number");
                jury.require(found != 98, "the contestant has done better");
                reply.require(Math.abs(found) == jury.real("the number") + 0 / (99 - (int) found), "not twice");
            });""";

    /** Accepts either sign. A first number of 98 makes it give up, 99 crash, and 97 hang. */
    private static final String C = """
            #include <stdio.h>
            #include <stdlib.h>
            #include "codes.h"
            int main(int n, char **v) {
                FILE *out = OUTPUT, *ans = fopen(v[ANSWER], "r");
                int jury, found;
                while (fscanf(ans, "%d", &jury) == 1) {
                    if (fscanf(out, "%d", &found) < 1 || found == 98) return found == 98 ? 3 : WRONG;
                    if (found == 99) abort();
                    if (found == 97) for (;;);
                    if (abs(found) != jury) return fputs("not twice", stderr), WRONG;
                }
                return RIGHT;
            }""";

    private static final String PYTHON = """
            import sys
            from sign import without
            found = open(sys.argv[2]).read().split()
            1 / (found[:1] != ["99"])
            sys.exit(3 if found[:1] == ["98"] else 0 if without(found) == open(sys.argv[3]).read().split() else "not twice")
            """;

    @TempDir
    Path folder;

    private Twice checkedBy(String way) throws IOException {
        Twice twice = Twice.in(folder, way.equals("java") ? JAVA : "");
        return switch (way) {
            case "testlib" ->
                twice.with("checker.c", C)
                        .with(
                                "codes.h",
                                "#define OUTPUT fopen(v[2], \"r\")\nenum { ANSWER = 3, RIGHT = 0, WRONG = 1 };");
            case "kattis" ->
                twice.with("output_validator/validate.c", C)
                        .with("codes.h", "#define OUTPUT stdin\nenum { ANSWER = 2, RIGHT = 42, WRONG = 43 };");
            case "python" -> {
                needs("python3");
                yield twice.with("checker.py", PYTHON)
                        .with("sign.py", "def without(a): return [x.lstrip('-') for x in a]");
            }
            default -> twice;
        };
    }

    /** The package compiles cairn's own classes, and starts a JVM for each output. */
    @Volume
    @Test
    void aJavaCheckerGivesTheSameVerdictsInAPackage() throws Exception {
        aCheckersVerdictIsTheContestantsAndItsFailureTheJurys("java");
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"testlib", "kattis", "python"})
    void aCheckersVerdictIsTheContestantsAndItsFailureTheJurys(String way) throws Exception {
        Twice twice = checkedBy(way);
        Path input = twice.path().resolve("tests/one.in");
        Path answer = write(folder.resolve("one.ans"), "2\n4\n6\n");
        assertEquals(
                "",
                twice.run("package", "--format", "icpc", "-o", twice.out())
                        .exits(0)
                        .err());
        Path packaged = Packages.unpack(twice.out().resolve("icpc/twice.zip"), folder.resolve("site"))
                .resolve("twice/output_validator");
        Object[] build =
                way.equals("kattis") ? new Object[] {"cc", "-o", "run", "validate.c"} : new Object[] {"./build"};
        Ran.process(packaged, Map.of(), "", build).exits(0);
        Map.of("-2 4 -6", 0, "2 5 6", 1, "98 4 6", 3, "99 4 6", 3)
                .forEach((output, exit) -> Uncheck.run(() -> {
                    twice.check(output).exits(exit);
                    twice.check(output, answer, "--protocol", "testlib").exits(exit);
                    Cairn.feed(output, "check", twice.path(), "--protocol", "kattis", input, answer, folder)
                            .exits(exit == 3 ? 3 : 42 + exit);
                }));
        Object[] run = {packaged.resolve("run"), input, answer, folder};
        Ran.process(folder, Map.of(), "-2 4 -6", run).exits(42);
        Ran.process(folder, Map.of(), "2 5 6", run).exits(43);
        for (String failing : List.of("98 4 6", "99 4 6")) {
            assertFalse(
                    Set.of(42, 43)
                            .contains(
                                    Ran.process(folder, Map.of(), failing, run).exit()),
                    failing);
        }
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"java", "testlib", "kattis"})
    void judgeGivesTheCheckersReasonOrSavesTheInputThatBrokeIt(String way) throws IOException {
        Twice twice = checkedBy(way);
        Path source = write(folder.resolve("mine.c"), Twice.printing("printf(\"%d\\n\", a + 1);"));
        twice.run("judge", source).exits(1).prints("WA", "not twice");
        write(source, Twice.printing("puts(\"99\");"));
        twice.run("judge", source, "-o", twice.out()).exits(3).prints("JE on 01-one", "the checker", "saved as");
        assertEquals(Twice.INPUT, Files.readString(twice.out().resolve("failed/twice-01-one.in")));
    }

    @Test
    void aCheckerThatHangsIsTheJurysFault() throws IOException {
        checkedBy("testlib").check("97", "--plugin-timeout", 0.5).exits(3).tells("--plugin-timeout");
    }

    @Test
    void aCheckerMustAcceptTheModel() throws IOException {
        checkedBy("testlib")
                .with(Twice.MODEL, Twice.printing("printf(\"%d\\n\", -a);"))
                .build()
                .refuses(3, "the checker rejects the model's own answer", "not twice");
    }

    @Test
    void aJavaCheckerNeedNotReadTheJurysAnswer() throws IOException {
        Twice twice = Twice.in(folder, "checker((v, jury, reply) -> reply.number(\"it\", v.get(A), 200));");
        twice.check("1 2 3").exits(0);
        twice.check("1 2\n2").exits(1).prints("mine.out:2:1: WA: case 3");
        twice.check("1 2 3 4").exits(1).prints("runs on");
    }

    @Test
    void aToleranceIsAbsoluteOrRelativeToTheJurysNumber() throws IOException {
        Twice twice = Twice.in(folder, "tolerance(0.01);")
                .with(Twice.MODEL, Twice.printing("puts(a == 1 ? \"0\" : a == 2 ? \"1000\" : \"NO\");"));
        for (String right : List.of("0.009 1009.9 NO", "-.009 990.05 NO", "+0. 1E+3 NO")) {
            twice.check(right).exits(0);
        }
        for (String wrong : List.of("0.011 1000 NO", "0 1010.05 NO", "0 1000 0", "0 1000", "0 1000 no")) {
            twice.check(wrong).exits(1);
        }
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"tolerance(1e-6);", JAVA})
    void whatOnlyAProgrammingLanguageTakesForANumberIsWrong(String setUp) throws IOException {
        Twice twice = Twice.in(folder, setUp);
        for (String token :
                List.of("nan", "NaN", "inf", "Infinity", "2d", "2f", "0x1p1", "2e", "1e999", "2,0", "\uFF12")) {
            twice.check(token + " 4 6").exits(1).prints("case 1");
        }
        InputStream endless = new SequenceInputStream(
                new ByteArrayInputStream("2.".getBytes(UTF_8)), new CircularInputStream(new byte[] {'0'}, -1));
        Cairn.feed(endless, "check", twice.path(), twice.path().resolve("tests/one.in"), "-")
                .exits(1);
    }

    @Test
    void aModelThatPrintsNanIsTheJurysFault() throws IOException {
        Twice.in(folder, "tolerance(1e-6);")
                .with(Twice.MODEL, Twice.printing("puts(\"-nan\");"))
                .build()
                .refuses(3, "the model's own answer", "-nan");
    }

    @Test
    void theLineStandsInForACaseThatCannotBeTold() throws IOException {
        Twice twice = Twice.in(folder, "");
        twice.check("2\n5\n6\n").exits(1).prints("mine.out:2:1: WA: case 2");
        twice.with(Twice.MODEL, Twice.printing("printf(\"%d\\n%d\\n\", a, a);"));
        twice.check("1\n1\n2\n5\n").exits(1).prints("mine.out:4:1: WA: line 4");
        twice.run("judge", write(folder.resolve("a.c"), Twice.printing("puts(\"1\");")))
                .exits(1)
                .prints("line 3");
    }

    @Test
    void aMissingTestlibIsExplained() throws IOException {
        Twice.in(folder, "")
                .with("checker.c", "#include \"testlib.h\"\n")
                .build()
                .exits(3)
                .tells("put your copy into the problem's folder");
    }

    @Test
    void letterCaseIsIgnoredOnlyIfTheSpecSaysSo(@TempDir Path parent) throws IOException {
        for (String setUp : List.of("ignoreCase();", "")) {
            Twice folder = Twice.in(parent, setUp).with(Twice.MODEL, Twice.printing("puts(\"Yes\");"));
            assertEquals(setUp.isEmpty() ? 1 : 0, folder.check("YES yes Yes\n").exit());
            assertEquals(1, folder.check("YES no Yes\n").exit());
        }
    }
}
