package cairn.problem.scoring;

import static cairn.api.Aggregation.ALL;
import static cairn.api.Aggregation.MAX;
import static cairn.api.Aggregation.MIN;
import static cairn.api.Aggregation.SUM;
import static cairn.api.Aggregation.SUM_UNTIL_ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.Twice;
import cairn.api.Aggregation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tree of scoring, by itself and as a spec says it. */
class ScoringTest {
    @TempDir
    Path folder;

    private static Group tests(String name, Aggregation aggregation, double points, String... tests) {
        return Group.ofTests(name, aggregation, Points.of(points), List.of(tests));
    }

    /** The total if these tests earn these shares, and the others pass. */
    private static String earned(Map<String, Double> shares, Group... groups) {
        return Group.of("", SUM, List.of(groups))
                .earned(test -> shares.getOrDefault(test.name(), 1.0))
                .toPlainString();
    }

    @ParameterizedTest
    @CsvSource({
        "MIN, 0.5, 30",
        "MIN, 0, 0",
        "MAX, 0, 60",
        "SUM, 0.5, 50",
        "SUM, 0, 40",
        "SUM_UNTIL_ZERO, 0.5, 50",
        "SUM_UNTIL_ZERO, 0, 20",
        "ALL, 0.5, 0",
        "ALL, 1, 60"
    })
    void eachAggregationScoresTheSecondOfThreeTestsInItsOwnWay(Aggregation aggregation, double share, String points) {
        assertEquals(points, earned(Map.of("b", share), tests("g", aggregation, 60, "a", "b", "c")));
    }

    @Test
    void halvesAndThirdsAddUpExactly() {
        assertEquals("50", earned(Map.of(), tests("x", MIN, 12.5, "a"), tests("y", ALL, 37.5, "b")));
        assertEquals("100", earned(Map.of(), tests("x", SUM, 100, "a", "b", "c").roundingDown(true)));
        assertEquals("0.3", earned(Map.of(), tests("x", MAX, 0.1, "a"), tests("y", SUM_UNTIL_ZERO, 0.2, "b")));
    }

    @Test
    void aGroupNeedsALaterOneAndAllThatThisNeeds() {
        Group first = tests("x", SUM, 60, "a", "b").needing(List.of("y"));
        Group second = tests("y", MIN, 30, "c").needing(List.of("z"));
        assertEquals("5", earned(Map.of("d", 0.5), first, second, tests("z", MIN, 10, "d")));
    }

    @Test
    void extraTestsCostOnlyASolutionThatHasAllElse() {
        Group extra = tests("extra", Aggregation.EXTRA, 0, "x");
        assertEquals("97", earned(Map.of("x", 0.0), tests("main", SUM, 100, "a", "b"), extra));
        assertEquals("50", earned(Map.of("x", 0.0, "a", 0.0), tests("main", SUM, 100, "a", "b"), extra));
    }

    @Test
    void onlyPartialPointsAreRoundedDown() {
        Group group = tests("x", SUM, 25, "a", "b").roundingDown(true);
        assertEquals("18.5", earned(Map.of("a", 0.5), group));
    }

    /** A problem with the tests one, t1, t2 and t3, of which tK holds 10K. */
    private Twice problem(String setUp) throws IOException {
        return Twice.in(folder, setUp)
                .with("tests/t1.in", "1\n10\n")
                .with("tests/t2.in", "1\n20\n")
                .with("tests/t3.in", "1\n30\n");
    }

    private Path failingOn(int number) throws IOException {
        return Fixtures.write(
                folder.resolve("s.c"), Twice.printing("printf(\"%d\\n\", a == " + number + " ? 0 : 2 * a);"));
    }

    @Test
    void testsEarnTheirOwnPointsAndAFurtherTestNone() throws IOException {
        Twice twice = problem("subtask(\"all\", 100).tests(\"t1..t3\").byTest().testPoints(10, 20, 70);");
        twice.run("judge", failingOn(30)).prints("30 of 100 points");
        twice.run("judge", failingOn(2)).prints("100 of 100 points");
    }

    @Test
    void aNestedSubtaskShowsItsPartsAndABlockedOneTheTestThatBlocksIt() throws IOException {
        Twice twice = problem("""
                subtask("last", 37.5).tests("one").needs("a");
                subtask("either", 12.5).of("a", "b").scoredBy(Aggregation.MAX);
                subtask("a", 12.5).tests("t1");
                subtask("b", 5).tests("t2", "t3");
                expectPoints("s.c", 5);
                """).with("solutions/partially_accepted/s.c", Files.readString(failingOn(10)));
        twice.run("judge").exits(0);
        twice.run("judge", failingOn(10))
                .prints("5 of 50 points: last 0 (WA on 01-t1), either 5 [a 0 (WA on 01-t1), b 5]");
    }

    @Test
    void equalTestsAreJudgedUnderTheFlagsOfEachOnesSubtask() throws IOException {
        Twice twice = Twice.in(folder, """
                subtask("rough", 40).tests("copy").checkerFlags("float_absolute_tolerance", "0.5");
                subtask("fine", 60).tests("one").checkerFlags("float_absolute_tolerance", "0.01");
                """).with("tests/copy.in", Twice.INPUT);
        Path near = Fixtures.write(folder.resolve("near.c"), Twice.printing("printf(\"%d.25\\n\", 2 * a);"));
        twice.run("judge", near).prints("40 of 100 points");
    }

    @Test
    void aLimitEndsNoGroupThatCanStillEarn() throws IOException {
        Path flood = Fixtures.write(
                folder.resolve("s.c"), Twice.printing("while (a == 1) puts(\"1\"); printf(\"%d\\n\", 2 * a);"));
        problem("subtask(\"any\", 100).scoredBy(Aggregation.MAX);")
                .run("judge", flood)
                .prints("100 of 100 points");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            subtask("a", 1).needs("b"); subtask("b", 1).needs("a");                   | a depends on itself: a > b > a
            subtask("a", 1).of("b"); subtask("b", 1).needs("a");                      | a depends on itself: a > b > a
            subtask("a", 1).needs("c");                                               | names c, which is no subtask
            subtask("a", 1).of("c"); subtask("b", 1).of("c"); subtask("c", 1);        | c, which is a part already
            subtask("a", 3).of("b"); subtask("b", 2);                                 | has 3 points, but the MIN of its parts is 2
            subtask("a", 2).of("b").limit(A, 1, 5); subtask("b", 2);                  | consists of subtasks
            subtask("a", 3).tests("t1..t3").byTest().testPoints(1, 2);                | lists 3 tests, and its testPoints are for 2
            subtask("a", 4).tests("t1..t2").byTest().testPoints(1, 2);                | the SUM of its parts is 3
            subtask("a", Double.NaN);                                                 | 0 to 1,000,000 points
            subtask("a", 1).checkerFlags("float_tolerence", "1");                     | float_tolerence is unknown
            subtask("a", 1).checkerFlags("float_tolerance");                          | followed by a number
            subtask("a", 1).checkerFlags("float_tolerance", "1"); subtask("b", 1);    | whose checker flags differ
            """)
    void subtasksThatMakeNoTreeAreRefused(String setUp, String reason) throws IOException {
        problem(setUp).build().refuses(3, reason);
    }
}
