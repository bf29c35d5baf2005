package cairn.search;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.games.Boxes;
import cairn.games.Piles;
import cairn.io.DataFile;
import cairn.problem.Cases;
import cairn.problem.KnownMistake;
import cairn.problem.PosedProblem;
import cairn.text.Tape;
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

    static Stream<Arguments> mistakes() {
        List<PosedProblem> problems = List.of(
                Fixtures.posed(JOHN),
                Fixtures.posed(JOHN, "hard"),
                Fixtures.posed(JOHN, "official", "a=0..5000"),
                Fixtures.posed(STONE),
                Fixtures.posed(STONE, "hard"));
        return problems.stream().flatMap(MistakesTest::mistakesOf);
    }

    private static Stream<Arguments> mistakesOf(PosedProblem posed) {
        // All mistakes of a problem get the same files, so each is drawn once.
        ProbeFiles source = new ProbeFiles(posed);
        Iterator<Probe> probes = Stream.concat(
                        LongStream.of(1, 2)
                                .boxed()
                                .flatMap(seed -> source.small(seed).stream())
                                .map(Probe::drawn),
                        source.large(1))
                .iterator();
        Map<Integer, Optional<List<Tape>>> drawn = new HashMap<>();
        IntFunction<Optional<List<Tape>>> files =
                i -> drawn.computeIfAbsent(i, next -> probes.next().cases().get());
        return posed.answers().mistakes().stream()
                .map(mistake ->
                        Arguments.of(posed.id() + " " + posed.limits() + " " + mistake.name(), posed, mistake, files));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    void aSmallInputShowsIt(
            String label, PosedProblem posed, KnownMistake mistake, IntFunction<Optional<List<Tape>>> files) {
        Counterexample found = IntStream.range(0, 300)
                .mapToObj(files)
                .flatMap(Optional::stream)
                .map(file -> new Counterexample(file, mistake.run().apply(file), false))
                .filter(tried -> tried.outcome().failed())
                .findFirst()
                .orElseThrow();
        List<Tape> tapes =
                Shrinker.shrink(posed, mistake.run(), found, numbers -> true).cases();
        List<?> cases = tapes.stream().map(posed.cases().replay()::value).toList();
        byte[] input = posed.cases().text(tapes).getBytes(UTF_8);
        String shown = label + "\n" + new String(input, UTF_8);
        assertTrue(posed.inputs().validate(DataFile.of("", input)).isValid(), shown);
        assertNotEquals(
                Optional.of(answer(posed.cases(), tapes)), mistake.output().apply(tapes), shown);
        int items = cases.stream()
                .mapToInt(c -> c instanceof Piles piles ? piles.count() : ((Boxes) c).count())
                .sum();
        List<Integer> most = LARGER.getOrDefault(mistake.name(), List.of(4, 4));
        assertTrue(cases.size() <= most.get(0) && items <= most.get(1), shown);
    }

    private static <C> String answer(Cases<C> cases, List<Tape> file) {
        return IntStream.range(0, file.size())
                .mapToObj(i -> cases.problem().answer(i + 1, cases.replay().value(file.get(i))))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @MethodSource("cairn.Fixtures#profiles")
    void thereAreAtLeastFifteen(String id, String profile) {
        assertTrue(Fixtures.posed(id, profile).answers().mistakes().size() >= 15);
    }
}
