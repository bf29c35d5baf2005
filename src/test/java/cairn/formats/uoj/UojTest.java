package cairn.formats.uoj;

import static cairn.Fixtures.needs;
import static cairn.formats.ListedPackage.CHECKER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.formats.ListedPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** UOJ's data, read and written. The points are those that UOJ's own judger gives. */
class UojTest {
    private static final String USUAL = "use_builtin_judger on input_pre d input_suf in output_pre d output_suf out ";
    private static final String TOKENS = "use_builtin_checker ncmp ";
    private static final String SUBTASKS =
            "n_tests 4 n_subtasks 3 subtask_end_1 1 subtask_end_2 2 subtask_end_3 4 subtask_score_1 15 subtask_score_2 30 subtask_score_3 55 ";
    private static final String ALL_MIN = "subtask_type_1 min subtask_type_2 min subtask_type_3 min ";

    @TempDir
    Path folder;

    private ListedPackage uoj(String conf) throws IOException {
        return new ListedPackage(folder.resolve("sum"))
                .tests("d", 4)
                .with("problem.conf", (USUAL + conf).replaceAll("(\\S+ \\S+) ", "$1\r\n"));
    }

    @Test
    void eachTestEarnsItsOwnPointsUnderTheStatedLimits() throws IOException {
        ListedPackage uoj =
                uoj(TOKENS + "n_tests 4 point_score 10 point_score_4 70 time_limit 2 memory_limit 64 show_in off");
        assertEquals(List.of(2000, 64), uoj.limits());
        uoj.failing(4).prints("30 of 100");
        uoj.failing(1).prints("90 of 100");
    }

    @Test
    void passingEveryTestGivesWhatTheDivisionLeavesOver() throws IOException {
        ListedPackage uoj = uoj(TOKENS + "n_tests 3");
        uoj.failing(2).prints("66 of 100").tells("not used: d4.in, d4.out");
        uoj.failing(0).exits(0).prints("100 of 100");
    }

    @Test
    void aLoneSubtaskIsWorthEverythingWhateverItSays() throws IOException {
        uoj(TOKENS + "n_tests 4 n_subtasks 1 subtask_end_1 2 subtask_score_1 40")
                .failing(4)
                .prints(" 0 of 100");
    }

    @Test
    void anExtraTestCostsThreePointsOnlyOfFullMarks() throws IOException {
        ListedPackage uoj = uoj(TOKENS + "n_tests 4 n_ex_tests 2 n_sample_tests 1")
                .with("ex_d1.in", "8\n", "ex_d1.out", "100\n", "ex_d2.in", "9\n", "ex_d2.out", "100\n");
        uoj.failing(8).exits(1).prints("97 of 100");
        uoj.judged("a < 4 ? 100 : 0").prints("75 of 100");
        uoj.convertedTo("uoj").failing(9).prints("97 of 100");
        uoj.pack("dmoj").tells("97");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        subtask_dependence_3 1                                                               | 30
        subtask_dependence_2 1 subtask_dependence_3 2                                        | 0
        subtask_dependence_3 many subtask_dependence_3_1 2 subtask_dependence_3_2 1          | 30
        subtask_type_3 min subtask_dependence_3 1                                            | 85
        subtask_type_1 min subtask_type_2 min subtask_dependence_2 1 subtask_dependence_3 2  | 55
        """)
    void aDependencyCountsAsItsTypesSay(String dependencies, int points) throws IOException {
        uoj(TOKENS + SUBTASKS + dependencies).failing(1).prints(" " + points + " of 100");
    }

    @Test
    void aMinSubtaskInheritsItsDependencysShareAndRoundsDown() throws IOException {
        needs("c++");
        ListedPackage uoj = uoj(SUBTASKS + ALL_MIN + "subtask_dependence_3 1").with("chk.cpp", CHECKER);
        uoj.judged("a == 1 ? 50 : 100").prints("64 of 100");
        ListedPackage written = uoj.convertedTo("uoj");
        assertTrue(written.files().get("problem.conf").contains("subtask_type_3 min\n"));
        written.judged("a == 1 ? 50 : 100").prints("64 of 100");
    }

    @Test
    void aCheckersWordsDecideAndNotItsExitCode() throws IOException {
        needs("c++");
        uoj(SUBTASKS)
                .with(
                        "chk.cpp",
                        CHECKER.replace("return percent != 100", "return 0").replace("exit(7)", "exit(0)"))
                .judged("a == 1 ? 0 : a == 2 ? 50 : 100")
                .prints("55 of 100");
    }

    @Test
    void aBuiltInCheckerIsHonouredAndWrittenAgain() throws IOException {
        uoj("n_tests 4 use_builtin_checker rcmp4").printing("\"100.001\"").exits(0);
        ListedPackage lines = uoj("n_tests 4 use_builtin_checker lcmp");
        lines.printing("\"\\n100\"").exits(1);
        assertTrue(lines.convertedTo("uoj").files().get("problem.conf").contains("use_builtin_checker lcmp\n"));
    }

    @Test
    void itsOwnPackageKeepsTheLimitsTheProgramsTheDownloadsAndTheKeys() throws IOException {
        needs("c++");
        ListedPackage written = uoj(TOKENS + SUBTASKS + "time_limit 3 memory_limit 64 show_res off")
                .with(
                        "download/tool.txt",
                        "a tool",
                        "val.cpp",
                        "int main() {}",
                        "std.cpp",
                        "#include <stdio.h>\nint main() { puts(\"100\"); }")
                .convertedTo("uoj");
        assertEquals(List.of(3000, 64), written.limits());
        assertTrue(written.files().keySet().containsAll(List.of("download/tool.txt", "val.cpp", "std.cpp")));
        assertTrue(written.files().get("problem.conf").contains("show_res off\n"));
        written.failing(4).prints("45 of 100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        n_tests 4 with_implementer on            | has a grader
        n_tests 4 submit_answer on               | takes only outputs
        n_tests 4 token secret                   | does not honour token
        n_tests 4 time_limit_2 5                 | different time limits
        n_tests 2000000000                       | n_tests must be a whole number from 0 to 100000
        n_tests 5                                | d5.in, is missing
        n_tests 4 n_tests 4                      | n_tests must stand once
        n_tests 4 n_subtasks 2 subtask_end_1 2   | subtask_end_2 is missing
        n_tests 4 n_subtasks 2 subtask_end_1 2 subtask_end_2 4 subtask_dependence_1 2 subtask_dependence_2 1 | earlier subtask
        """)
    void whatCannotBeHonouredIsRefusedByName(String conf, String reason) throws IOException {
        uoj(TOKENS + conf).failing(1).refuses(2, reason);
    }

    @Test
    void aJudgerOfItsOwnIsRefused() throws IOException {
        uoj("").with("problem.conf", "n_tests 4").failing(1).refuses(2, "judger of its own");
    }
}
