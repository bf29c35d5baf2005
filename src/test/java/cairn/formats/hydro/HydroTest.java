package cairn.formats.hydro;

import static cairn.Claims.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.formats.write.Packages;
import cairn.support.io.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hydro's packages are judged as its own code judges them, and lose nothing on their way back to it. */
class HydroTest {
    /** Gives the share in percent that the output states, unless that is the answer. It speaks as testlib does. */
    private static final String PARTIAL = """
        #include <stdio.h>
        int main(int n, char **v) {
          int out = 0, answer = 0;
          fscanf(fopen(v[2], "r"), "%d", &out);
          fscanf(fopen(v[3], "r"), "%d", &answer);
          if (out == answer) return fputs("ok fine", stderr), 0;
          if (out != 50) return fputs("wrong answer no", stderr), 1;
          return fputs("points 0.5 half", stderr), 7;
        }
        """;

    @TempDir
    Path folder;

    /** A problem with the tests 1.in to 3.in. In {@code config}, #2 stands for the files of the second. */
    private TinyProblem problem(String config) throws IOException {
        TinyProblem problem = named("1.in 1.out 2.in 2.out 3.in 3.out");
        return problem.with("testdata/config.yaml", config.replaceAll("#([0-9])", "input: $1.in, output: $1.out"));
    }

    /** Hydro would not import a package without a title, so cairn writes its configuration anew. */
    private static TinyProblem untitled(TinyProblem problem) throws IOException {
        return problem.with("problem.yaml", "");
    }

    private TinyProblem named(String files) throws IOException {
        TinyProblem problem =
                new TinyProblem(folder.resolve("p")).with("problem.yaml", "title: Echo\n", "problem.md", "Print it.\n");
        String[] names = files.split(" ");
        for (int i = 0; i < names.length; i++) {
            problem.with("testdata/" + names[i], i / 2 + 1 + "\n");
        }
        return problem;
    }

    @ParameterizedTest
    @CsvSource({
        "1-1.in 1-1.out 1-2.in 1-2.out 2-1.in 2-1.out 2-2.in 2-2.out, 4, 50",
        "a8.in a8.ans a9.in a9.ans a10.in a10.ans, 3, 66",
        "add.in1 add.out1 add.in2 add.out2 add.in3 add.ou3, 1, 67",
        "input1.txt output1.txt input2.txt output2.txt, 1, 50",
        "t-1.in t-1.out t-2.in t-2.out, 1, 50",
        "1-a.in 1-a.out 2-b.in 2-b.out big.in big.out, 3, 100"
    })
    void withoutAListTheNamesOfFilesMakeTheSubtasks(String files, int failed, double points) throws IOException {
        assertEquals(points, named(files).pointsWithout(failed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        'cases: [{#1, score: 10}, {#2, score: 20}, {#3, score: 70}]'                                       | 3 | 30
        'subtasks: [{score: 100, type: sum, cases: [{#1, score: 10}, {#2}]}]'                              | 2 | 10
        'subtasks: [{cases: [{#1}]}, {cases: [{#2}]}, {cases: [{#3}]}]'                                    | 3 | 66
        'subtasks: [{id: 1, score: 60, if: [2], cases: [{#1}]}, {id: 2, score: 40, cases: [{#2}]}]'        | 2 | 0
        'subtasks: [{score: 40, cases: [{#1}]}, {score: 60, type: sum, if: [1], cases: [{#2}, {#3}]}]'     | 1 | 0
        'subtasks: [{score: 100, type: max, cases: [{#1, score: 30}, {#2}]}]'                              | 2 | 30
        'subtasks: [{id: 0, score: 0, cases: [{#1}]}, {id: 1, score: 100, if: [0, 9], cases: [{#2}]}]'     | 1 | 100
        'subtasks: [{score: 12.5, cases: [{#1}]}, {score: 87.5, cases: [{#2}]}]'                           | 2 | 12.5
        '{type: DEFAULT, cases: [{#1}, {#3}], subtasks: [{score: 5, cases: [{#2}]}]}'                             | 2 | 100
        """)
    void aConfigurationGivesHydrosPointsBeforeAndAfterWriting(String config, int failed, double points)
            throws IOException {
        TinyProblem problem = problem(config);
        assertEquals(points, problem.pointsWithout(failed));
        assertEquals(points, untitled(problem).convertedTo("hydro").pointsWithout(failed));
    }

    @Test
    void partialPointsAreRoundedDownAndFailADependency() throws IOException {
        TinyProblem problem = problem("""
            checker_type: testlib
            checker: check.c
            subtasks: [{score: 35, cases: [{#1}]}, {score: 65, if: [1], cases: [{#2}]}]
            """).with("testdata/check.c", PARTIAL);
        assertEquals(17, problem.points("a == 1 ? 50 : a"));
    }

    @Test
    void aLemonCheckerPrintsItsTestsRealPoints() throws IOException {
        String checker = """
            #include <stdio.h>
            int main(int n, char **v) {
              int out = 0, answer = 0;
              fscanf(fopen(v[2], "r"), "%d", &out);
              fscanf(fopen(v[3], "r"), "%d", &answer);
              return fputs(out == answer ? "10" : "0", fopen(v[5], "w")) < 0;
            }
            """;
        TinyProblem problem = problem("{checker_type: lemon, checker: c.c, cases: [{#1, score: 10}, {#2, score: 10}]}");
        assertEquals(20, problem.with("testdata/c.c", checker).points("a"));
    }

    @Test
    void nestedSubtasksWithPartialPointsRepeatTheirTests() throws IOException {
        TinyProblem problem = problem("""
            checker_type: testlib
            checker: check.c
            subtasks: [{score: 30, cases: [{#1}]}, {score: 70, cases: [{#1}, {#2}]}]
            """).with("testdata/check.c", PARTIAL);
        TinyProblem written = untitled(problem).convertedTo("hydro");
        assertFalse(written.files().get("testdata/config.yaml").contains("if:"));
        assertEquals(50, written.points("a == 1 ? 50 : a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        'multi_pass: 2'                                       | multi_pass
        'type: communication'                                 | communication
        'type: submit_answer'                                 | submit_answer
        'user_extra_files: [1.in]'                            | user_extra_files
        'time_limit_rate: {c: 3}'                             | time_limit_rate
        'cases: [{#1, time: 2s}, {#2}]'                       | different limits
        'subtasks: [{memory: 64m, cases: [{#1, memory: 1g}, {#2}]}]' | different limits
        """)
    void whatChangesAVerdictAndIsNotHonouredStopsByName(String config, String name) throws IOException {
        problem(config).judge("a").exits(2).tells(name);
        problem(config).run("package", "--format", "hydro").exits(2).tells(name);
    }

    @Test
    void oneLimitForAllTestsIsTheUsersToGive() throws IOException {
        problem("cases: [{#1, time: 2s}, {#2}]").judge("a", "--time-limit", "2").exits(0);
    }

    @Test
    void aConfigurationMayBeNamedYml() throws IOException {
        String config = "cases: [{input: 1.in, output: 1.out, score: 10}, {input: 2.in, output: 2.out}]";
        TinyProblem data = new TinyProblem(named("1.in 1.out 2.in 2.out").path().resolve("testdata"));
        assertEquals(10, data.with("config.yml", config).pointsWithout(2));
    }

    @Test
    void aSampleInTheStatementIsNoTest() throws IOException {
        String statement = "Print it.\n\n```input1\n7\n```\n\n```output1\n  *\n ***\n```\n";
        TinyProblem problem = problem("").with("problem.md", statement);
        assertEquals(100, problem.points("a"));
        assertEquals(statement, problem.convertedTo("hydro").files().get("problem.md"));
    }

    @Test
    void hydroToHydroLosesNoFileAndNoKey() throws IOException {
        String config = """
            filename: echo
            checker_type: testlib
            checker: {file: check.c, lang: c}
            judge_extra_files: [more.h]
            langs: [c, cc]
            detail: false
            """;
        String[] files = {
            "problem.md", "See [the tool](file://tool.py).\n",
            "additional_file/tool.py", "print(1)\n",
            "solution/by-ann.txt", "Just <b>print</b> it.\n",
            "testdata/check.c", PARTIAL,
            "testdata/more.h", "\n",
            "testdata/notes.txt", "None.\n"
        };
        String yaml = "{pid: 12-x, title: Echo, tag: [easy, '2021'], difficulty: 3, owner: 2}";
        TinyProblem problem = problem(config).with(files).with("problem.yaml", yaml);
        assertFalse(problem.pack("hydro").get("warnings").toString().contains("left behind"));
        Map<String, String> written = problem.convertedTo("hydro").files();
        assertEquals(Folders.filesUnder(problem.path()).keySet(), written.keySet());
        for (int i = 0; i < files.length; i += 2) {
            assertEquals(files[i + 1], written.get(files[i]));
        }
        assertEquals(Packages.yaml(yaml), Packages.yaml(written.get("problem.yaml")));
        assertTrue(Packages.yaml(written.get("testdata/config.yaml"))
                .entrySet()
                .containsAll(Packages.yaml(config).entrySet()));
    }

    @Test
    void aChangedProblemKeepsItsFileIoAndItsHarmlessKeys() throws IOException {
        TinyProblem problem = problem("{filename: echo, langs: [c]}")
                .with("problem.yaml", "{title: Echo, tag: [easy], owner: 2}", "solution/a.md", "Print.");
        for (String option : List.of("--time-limit=3", "--pass-fail")) {
            problem.run("package", "--format", "hydro", option).exits(0);
            Map<String, String> written = new TinyProblem(folder.resolve("out/hydro/p.zip")).files();
            assertContains(written.get("testdata/config.yaml"), "filename: echo", "langs:");
            assertContains(written.get("problem.yaml"), "easy", "owner: 2");
            assertEquals(10, written.size(), written.keySet().toString());
        }
    }

    @Test
    void needingAMaxSubtaskIsWarnedOf() throws IOException {
        TinyProblem problem = problem("subtasks: [{type: max, cases: [{#1}, {#2}]}, {if: [1], cases: [{#3}]}]");
        String warnings = untitled(problem).pack("hydro").get("warnings").toString();
        assertContains(warnings, "Hydro may overlook a failure in the subtask group-1");
    }

    @Test
    void aStatementThatOnlyEmbedsAPdfIsThatPdf() throws IOException {
        TinyProblem problem =
                problem("").with("problem.md", "@[pdf](file://a.pdf)\n", "additional_file/a.pdf", "%PDF-1.1\n");
        assertEquals("%PDF-1.1\n", problem.convertedTo("hydro").files().get("additional_file/a.pdf"));
        assertContains(problem.pack("fps").get("warnings").toString(), "PDF statement (a.pdf)");
    }

    @Test
    void aPdfFromElsewhereIsEmbedded() throws IOException {
        TinyProblem problem = new TinyProblem(folder.resolve("k"))
                .with(
                        "problem.yaml",
                        "name: Echo\n",
                        "domjudge-problem.ini",
                        "timelimit=1\n",
                        "problem.pdf",
                        "%PDF-1.1\n",
                        "data/secret/1.in",
                        "1\n",
                        "data/secret/1.ans",
                        "1\n");
        Map<String, String> written = problem.convertedTo("hydro").files();
        assertContains(written.get("problem_en.md"), "@[pdf](file://problem.pdf)");
        assertEquals("%PDF-1.1\n", written.get("additional_file/problem.pdf"));
    }
}
