package cairn.stress;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Volume;
import cairn.games.Boxes;
import cairn.games.Piles;
import cairn.input.CaseValues;
import cairn.problem.CaseFormat;
import cairn.problem.Mistakes;
import cairn.problem.Task;
import cairn.support.io.DataFile;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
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

    /** Under the official limits: three mistakes of each game, and one that needs two cases. */
    static Stream<Arguments> someMistakes() {
        return Stream.concat(
                Stream.of(JOHN, STONE)
                        .flatMap(id -> mistakesOf(Fixtures.task(id)).limit(3)),
                mistakesOf(Fixtures.task(JOHN))
                        .filter(each -> each.get()[0].toString().endsWith("xor-not-reset")));
    }

    static Stream<Arguments> allMistakes() {
        List<Task> problems = List.of(
                Fixtures.task(JOHN),
                Fixtures.task(JOHN, "hard"),
                Fixtures.task(JOHN, "official", "a=0..5000"),
                Fixtures.task(STONE),
                Fixtures.task(STONE, "hard"));
        return problems.stream().flatMap(MistakesTest::mistakesOf);
    }

    private static Stream<Arguments> mistakesOf(Task task) {
        // All mistakes of a problem get the same files, so each is drawn once.
        CandidateInputs source = new CandidateInputs(task);
        Iterator<CandidateInput> candidates = Stream.concat(
                        LongStream.of(1, 2)
                                .boxed()
                                .flatMap(seed -> source.small(seed).stream())
                                .map(CandidateInput::small),
                        source.large(1))
                .iterator();
        Map<Integer, Optional<List<CaseValues>>> drawn = new HashMap<>();
        IntFunction<Optional<List<CaseValues>>> files =
                i -> drawn.computeIfAbsent(i, next -> candidates.next().cases().get());
        return task.mistakes().known().stream()
                .map(mistake ->
                        Arguments.of(task.id() + " " + task.limits() + " " + mistake.name(), task, mistake, files));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("allMistakes")
    @Volume
    void aSmallInputShowsEveryMistake(
            String label, Task task, Mistakes.Known mistake, IntFunction<Optional<List<CaseValues>>> files) {
        aSmallInputShowsAMistake(label, task, mistake, files);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("someMistakes")
    void aSmallInputShowsAMistake(
            String label, Task task, Mistakes.Known mistake, IntFunction<Optional<List<CaseValues>>> files) {
        Counterexample found = IntStream.range(0, 300)
                .mapToObj(files)
                .flatMap(Optional::stream)
                .map(file -> new Counterexample(file, mistake.run().apply(file), false))
                .filter(tried -> tried.result().failed())
                .findFirst()
                .orElseThrow();
        List<CaseValues> shrunk = new Shrinker(task, mistake.run(), found, numbers -> true)
                .shrink()
                .cases();
        List<?> cases =
                shrunk.stream().map(task.requireFormat().replayer()::toObject).toList();
        byte[] input = task.requireFormat().text(shrunk).getBytes(UTF_8);
        String shown = label + "\n" + new String(input, UTF_8);
        assertTrue(task.inputs().validate(DataFile.of("", input)).isValid(), shown);
        assertNotEquals(
                Optional.of(answer(task.requireFormat(), shrunk)),
                mistake.output().apply(shrunk),
                shown);
        int items = cases.stream()
                .mapToInt(c -> c instanceof Piles piles ? piles.count() : ((Boxes) c).count())
                .sum();
        List<Integer> most = LARGER.getOrDefault(mistake.name(), List.of(4, 4));
        assertTrue(cases.size() <= most.get(0) && items <= most.get(1), shown);
    }

    private static <C> String answer(CaseFormat<C> cases, List<CaseValues> file) {
        return IntStream.range(0, file.size())
                .mapToObj(i -> cases.problem().answer(i + 1, cases.replayer().toObject(file.get(i))))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @MethodSource("cairn.Fixtures#profiles")
    void thereAreAtLeastFifteen(String id, String profile) {
        assertTrue(Fixtures.task(id, profile).mistakes().known().size() >= 15);
    }
}
