package cairn.judge;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.api.Mistake;
import cairn.api.Solver;
import cairn.games.Boxes;
import cairn.games.Piles;
import cairn.suite.DataFile;
import cairn.suite.Task;
import cairn.text.CaseWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Proves each mistake wrong by finding, through the stress search, a small valid input on which it is. */
class MistakesTest {
    /** The mistakes that no single case of four items shows, with the most cases and items that their input may have. */
    private static final Map<String, List<Integer>> LARGER = Map.of(
            "xor-not-reset", List.of(2, 2),
            "flag-not-reset", List.of(2, 2),
            "stale-pile", List.of(2, 3),
            "array-of-46", List.of(1, 47),
            "array-of-49", List.of(1, 50),
            "first-473-cases", List.of(474, 474),
            "case-number-byte", List.of(256, 256));

    static Stream<Arguments> mistakes() {
        List<Task<?>> tasks = List.of(
                Fixtures.task(JOHN),
                Fixtures.task(JOHN, "hard"),
                Fixtures.task(JOHN, "official", "a=0..5000"),
                Fixtures.task(STONE),
                Fixtures.task(STONE, "hard"));
        return tasks.stream().flatMap(MistakesTest::mistakesOf);
    }

    private static <C> Stream<Arguments> mistakesOf(Task<C> task) {
        return task.mistakes().stream()
                .map(mistake -> Arguments.of(task.id() + " " + task.limits() + " " + mistake.name(), task, mistake));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    <C> void aSmallInputShowsIt(String label, Task<C> task, Mistake<C> mistake) {
        Subject<C> subject = Subject.of(task, mistake);
        Counterexample<C> found = new Probes<>(task)
                .endless(1)
                .limit(200)
                .map(file -> new Counterexample<>(file, subject.run(file), false))
                .filter(tried -> tried.outcome().failed())
                .findFirst()
                .orElseThrow();
        List<C> cases = Shrinker.shrink(task, subject, found, numbers -> true).cases();

        byte[] input = CaseWriter.file(task.format(), cases);
        String shown = label + "\n" + new String(input, UTF_8);
        assertTrue(DataFile.of("", input).read(task::validate).isValid(), shown);
        Solver<C> wrong = mistake.start();
        assertNotEquals(output(task.problem(), cases), output(wrong, cases), shown);
        int items = cases.stream()
                .mapToInt(c -> c instanceof Piles piles ? piles.count() : ((Boxes) c).count())
                .sum();
        List<Integer> most = LARGER.getOrDefault(mistake.name(), List.of(4, 4));
        assertTrue(cases.size() <= most.get(0) && items <= most.get(1), shown);
    }

    private static <C> List<String> output(Solver<C> solver, List<C> cases) {
        return IntStream.range(0, cases.size())
                .mapToObj(i -> solver.answer(i + 1, cases.get(i)))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("cairn.Fixtures#profiles")
    void thereAreAtLeastFifteen(String id, String profile) {
        assertTrue(Fixtures.task(id, profile).mistakes().size() >= 15);
    }
}
