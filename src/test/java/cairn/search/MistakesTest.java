package cairn.search;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.api.Solver;
import cairn.games.Boxes;
import cairn.games.Piles;
import cairn.io.DataFile;
import cairn.plugin.KnownMistake;
import cairn.plugin.PosedProblem;
import cairn.text.CaseWriter;
import cairn.text.Tape;
import java.util.Iterator;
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
        List<PosedProblem<?>> problems = List.of(
                Fixtures.posed(JOHN),
                Fixtures.posed(JOHN, "hard"),
                Fixtures.posed(JOHN, "official", "a=0..5000"),
                Fixtures.posed(STONE),
                Fixtures.posed(STONE, "hard"));
        return problems.stream().flatMap(MistakesTest::mistakesOf);
    }

    private static <C> Stream<Arguments> mistakesOf(PosedProblem<C> posed) {
        return posed.mistakes().stream()
                .map(mistake -> Arguments.of(posed.id() + " " + posed.limits() + " " + mistake.name(), posed, mistake));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    <C> void aSmallInputShowsIt(String label, PosedProblem<C> posed, KnownMistake<C> mistake) {
        StressTarget target = StressTarget.of(posed, mistake);
        Iterator<Probe> probes =
                new ProbeFiles<>(Fixtures.jury(posed)).endless(1, false).iterator();
        Counterexample found = Stream.generate(probes::next)
                .limit(300)
                .flatMap(probe -> probe.cases().get().stream())
                .map(file -> new Counterexample(file, target.run(file), false))
                .filter(tried -> tried.outcome().failed())
                .findFirst()
                .orElseThrow();
        List<Tape> tapes =
                Shrinker.shrink(posed, target, found, numbers -> true).cases();
        List<C> cases = tapes.stream().map(posed.replay()::value).toList();
        byte[] input = CaseWriter.text(posed.format(), tapes).getBytes(UTF_8);
        String shown = label + "\n" + new String(input, UTF_8);
        assertTrue(DataFile.of("", input).read(posed::validate).isValid(), shown);
        KnownMistake.Attempt<C> attempt = mistake.start();
        Solver<C> wrong = (number, c) -> attempt.answer(number, c).orElse("a crash");
        assertNotEquals(output(posed.problem(), cases), output(wrong, cases), shown);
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
        assertTrue(Fixtures.posed(id, profile).mistakes().size() >= 15);
    }
}
