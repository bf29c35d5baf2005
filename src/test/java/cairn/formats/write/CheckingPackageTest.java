package cairn.formats.write;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import cairn.Volume;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where each format puts a tolerance, a checker and an interactor. */
class CheckingPackageTest {
    /** An interactor that records what it reads, and accepts anything. */
    private static final String RECORDER = """
            #include <stdio.h>
            int main(int argc, char **v) {
                int a;
                puts("3 1 2 3");
                fflush(stdout);
                if (scanf("%d", &a) != 1) return 2;
                fprintf(fopen(v[2], "w"), "%d\\n", a);
                while (scanf("%d", &a) == 1 && a != 6) {}
            }
            """;

    private static final String SOLUTION = "#include <stdio.h>\nint main(void) { scanf(\"%*d\"); puts(\"2 4 6\"); }\n";

    @TempDir
    Path folder;

    private static Ran pack(Twice twice, String format) {
        return twice.run("package", "--format", format, "-o", twice.out());
    }

    private Path unpacked(Twice twice, String format) throws IOException {
        pack(twice, format).exits(0);
        return Packages.unpack(twice.out().resolve(format + "/twice.zip"), folder.resolve(format));
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hydro  | twice/testdata/config.yaml  | checker: "checker.cpp"            | twice/testdata/checker.cpp
            luogu  | config.yml                  | timeLimit                         | checker.cpp
            dmoj   | twice/init.yml              | files: "checker.cpp"              | twice/checker.cpp
            uoj    | problem.conf                | output_limit 64\\nn_subtasks    | chk.cpp
            lemon  | twice/twice.cdf             | "specialJudge": "twice/checker"   | twice/data/twice/checker.cpp
            kattis | twice/problem.yaml          | "case_sensitive float_tolerance 0.001" |
            icpc   | twice/data/secret/test_group.yaml | - float_tolerance\\n- "0.001" |
            """)
    void aToleranceIsAFlagOrCairnsChecker(String format, String config, String entry, String checker)
            throws IOException {
        Path root = unpacked(Twice.in(folder, "tolerance(1e-3);"), format);
        assertContains(Files.readString(root.resolve(config)), entry.replace("\\n", "\n"));
        if (checker != null) {
            assertContains(Files.readString(root.resolve(checker)), "#define CAIRN_TOLERANCE 0.001\n");
        }
    }

    @Test
    void everyFormatDeclaresAnInteractor() throws Exception {
        needs("c++");
        Twice twice = Twice.in(folder, "")
                .with("interactor.c", RECORDER)
                .with(Twice.MODEL, SOLUTION)
                .without("tests/one.in")
                .with("samples/1.in", Twice.INPUT)
                .with("tests/two.in", "1\n2\n");
        assertContains(
                Files.readString(unpacked(twice, "hydro").resolve("twice/testdata/config.yaml")),
                "type: interactive\n",
                "interactor: \"interactor.c\"\n");
        assertContains(
                Files.readString(unpacked(twice, "dmoj").resolve("twice/init.yml")),
                "interactive:\n  files: \"interactor.c\"\n  lang: \"C11\"\n  type: testlib\n");
        assertContains(Files.readString(unpacked(twice, "uoj").resolve("problem.conf")), "interaction_mode on\n");
        assertEquals(0, Files.size(unpacked(twice, "luogu").resolve("interactive_lib.cpp")));
        assertContains(
                Files.readString(unpacked(twice, "domjudge").resolve("problem.yaml")),
                "validation: \"custom interactive\"\n");
        Path icpc = unpacked(twice, "icpc").resolve("twice");
        assertContains(Files.readString(icpc.resolve("problem.yaml")), "type: interactive\n");
        assertEquals("<3 1 2 3\n>2 4 6\n", Files.readString(icpc.resolve("data/sample/01-sample-1.interaction")));
        assertEquals("3 1 2 3\n", Files.readString(icpc.resolve("data/sample/01-sample-1.in.download")));
        pack(twice, "fps").exits(0).tells("Hydro and QDUOJ drop the interactor");
        assertContains(Files.readString(twice.out().resolve("fps/twice.xml")), "<interactor language=\"C\">");
        pack(twice, "lemon").refuses(2, "an interactor in C", "only links an interactor");
        pack(twice, "zip").refuses(2, "an interactor in C");
    }

    @Test
    void onlyKattisStyleJudgesRunACheckerAfterTheInteractor() throws Exception {
        Twice twice = Twice.in(folder, "")
                .with("interactor.c", RECORDER)
                .with(Twice.MODEL, SOLUTION)
                .with(
                        "checker.c",
                        "#include <stdio.h>\nint main(int c, char **v) { return fgetc(fopen(v[2], \"r\")) != '2'; }");
        pack(twice, "hydro").refuses(2, "and a checker after it", "Let the interactor give the verdict");
        Path validator = unpacked(twice, "kattis").resolve("twice/output_validators/cairn");
        Ran.process(validator, Map.of(), "", "./build").exits(0);
        Object[] run = {validator.resolve("run"), write(folder.resolve("a.in"), Twice.INPUT), "a.in", folder};
        Ran.process(folder, Map.of(), "2\n", run).exits(42).prints("3 1 2 3");
        Ran.process(folder, Map.of(), "3\n", run).exits(43);
        Ran.process(folder, Map.of(), "", run).exits(43);
    }

    @Test
    void hydroRunsAJavaCheckerBehindAScriptAndOthersRefuseIt() throws Exception {
        assertOnlyHydroRunsJava("checker", "checker((values, jury, reply) -> reply.number(\"it\", 2, 6));");
    }

    @Volume
    @Test
    void hydroRunsAJavaInteractorInTheSameWay() throws Exception {
        assertOnlyHydroRunsJava(
                "interactor", "interactor((secret, in, out) -> { out.line(1); in.number(\"it\", 2, 6); });");
    }

    private void assertOnlyHydroRunsJava(String role, String setUp) throws Exception {
        needs("bash");
        Twice twice = Twice.in(folder, setUp).with(Twice.MODEL, SOLUTION);
        pack(twice, "luogu").refuses(2, role + " in Java", "Write it as " + role + ".cpp");
        Path data = unpacked(twice, "hydro").resolve("twice/testdata");
        Map<?, ?> config = Packages.yaml(Files.readString(data.resolve("config.yaml")));
        assertTrue(((List<?>) config.get("judge_extra_files")).containsAll(List.of("run", "cairn.jar", "plugin1.jar")));
        for (Map.Entry<String, String> verdict :
                Map.of("2 3 4\n", "ok ", "2 3 9\n", "wrong answer ").entrySet()) {
            write(data.resolve("mine"), verdict.getKey());
            Ran ran = Ran.process(
                    data, Map.of(), verdict.getKey(), "bash", config.get(role), "01-one.in", "mine", "01-one.out");
            assertTrue(ran.err().startsWith(verdict.getValue()), ran.err());
        }
    }

    @Test
    void aCheckerThatNeedsANewerStandardIsNamedOrGetsIt() throws IOException {
        needs("c++");
        Twice twice = Twice.in(folder, "")
                .with(
                        "checker.cpp",
                        "#include <cstdio>\nstatic_assert(__cplusplus > 201402, \"too old\");\nint main(int, char **v) { return getc(fopen(v[2], \"r\")) != 50; }\n");
        pack(twice, "luogu").exits(0).tells("-std=c++14", "too old");
        assertTrue(Files.exists(unpacked(twice, "hydro").resolve("twice/testdata/checker.cc.cc17")));
    }
}
