package cairn.generators;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.STONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Volume;
import cairn.cli.Cairn;
import cairn.games.Boxes;
import cairn.games.Piles;
import cairn.games.StoneGame;
import cairn.suite.Suite;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The two games' suites: their strength, order and pinned bytes. */
class SuitesTest {
    @ParameterizedTest
    @MethodSource("cairn.Fixtures#profiles")
    void theSuiteIsBalancedAndRejectsEveryMistake(String id, String profile) {
        assertBalancedAndStrong(Fixtures.suite(id, profile), profile);
    }

    @Volume
    @ParameterizedTest
    @MethodSource("cairn.Fixtures#profiles")
    void otherSeedsGiveBalancedSuitesThatRejectEveryMistake(String id, String profile) {
        for (long seed = 2; seed <= 5; seed++) {
            assertBalancedAndStrong(Fixtures.build(Fixtures.task(id, profile), seed), profile);
        }
    }

    private static void assertBalancedAndStrong(Suite suite, String profile) {
        assertEquals(List.of(), suite.survivors(), "seed " + suite.seed());
        assertEquals(List.of(), suite.notes(), "seed " + suite.seed());
        assertTrue(suite.tests().size() >= 10 && suite.tests().size() <= 30);
        double wins =
                (double) suite.tally().outcomes().get("win") / suite.tally().cases();
        assertTrue(wins >= 0.3 && wins <= 0.7, "share of wins " + wins);
        assertTrue(suite.bytes() <= (profile.equals("hard") ? 30_000_000 : 10_000_000));
    }

    @ParameterizedTest
    @MethodSource("cairn.Fixtures#profiles")
    void samplesComeFirstThenSmallBeforeLargeAndNamesSortSo(String id, String profile) {
        Suite suite = Fixtures.suite(id, profile);
        List<String> stems = List.copyOf(suite.byStem().keySet());
        assertEquals(stems.stream().sorted().toList(), stems);
        assertEquals("01-sample-1", stems.get(0));
        List<Long> sizes = suite.tests().stream()
                .skip(suite.samples().size())
                .map(test -> test.input().bytes())
                .toList();
        assertEquals(sizes.stream().sorted().toList(), sizes);
    }

    /** A change here changes users' data for the same seed, so make it on purpose. */
    @ParameterizedTest
    @CsvSource({
        "bzoj1022, official, 45b52fa71b765463",
        "bzoj1022, seerc, bd39bb73433004ba",
        "bzoj1022, hard, 351102d8b480c757",
        "hdu1729, official, e08781a66f1706e4",
        "hdu1729, hard, c64fb4a03dd7ea0c"
    })
    void theBytesArePinned(String id, String profile, String hash) {
        assertEquals(hash, fingerprint(Fixtures.suite(id, profile)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void theBytesDoNotDependOnTheThreads(int threads) {
        Suite suite = Fixtures.build(Fixtures.task(STONE), 1, threads);
        assertEquals(fingerprint(Fixtures.suite(STONE, "official")), fingerprint(suite));
    }

    private static String fingerprint(Suite suite) {
        String hashes = suite.tests().stream()
                .map(test -> test.name() + test.input().sha256() + test.output().sha256())
                .collect(Collectors.joining());
        return DigestUtils.sha256Hex(hashes.getBytes(UTF_8)).substring(0, 16);
    }

    @Test
    void everyThresholdIsTestedOnBothSidesInALoss() {
        Set<Box> tested = new HashSet<>();
        for (List<Boxes> file : stoneFiles()) {
            file.stream()
                    .filter(boxes -> StoneGame.xor(boxes) == 0)
                    .forEach(boxes -> IntStream.range(0, boxes.count())
                            .forEach(i -> tested.add(new Box(boxes.size(i), boxes.stones(i)))));
        }
        for (long t = 1; t <= 999; t++) {
            for (long stones = t - 1; stones <= t + 1; stones++) {
                assertTrue(
                        tested.containsAll(List.of(new Box(t * t + t, stones), new Box(t * t + t + 1, stones))),
                        t + " " + stones);
            }
        }
    }

    @Test
    void noFileHasMoreThan5000EmptyBoxes() {
        for (List<Boxes> file : stoneFiles()) {
            assertTrue(file.stream()
                            .mapToLong(boxes -> IntStream.range(0, boxes.count())
                                    .filter(i -> boxes.stones(i) == 0)
                                    .count())
                            .sum()
                    <= 5000);
        }
    }

    private static List<List<Boxes>> stoneFiles() {
        Suite suite = Fixtures.suite(STONE, "official");
        return suite.tests().stream()
                .map(test -> Fixtures.cases(suite.task(), test.input().path()).stream()
                        .map(Boxes.class::cast)
                        .toList())
                .toList();
    }

    @Test
    void allOnesPilesComeInEveryLength(@TempDir Path folder) {
        Cairn.run("generate", JOHN, "all-ones", "-o", folder.resolve("1.in")).exits(0);
        List<?> cases = Fixtures.cases(Fixtures.task(JOHN), folder.resolve("1.in"));
        assertEquals(
                IntStream.rangeClosed(1, 50)
                        .mapToObj(n ->
                                Piles.of(LongStream.generate(() -> 1).limit(n).toArray()))
                        .collect(Collectors.toSet()),
                Set.copyOf(cases));
    }

    @Volume
    @ParameterizedTest
    @CsvSource({
        "bzoj1022, a=0..5000",
        "bzoj1022, a=1",
        "bzoj1022, a=1000..2000",
        "bzoj1022, N=10..20",
        "bzoj1022, T=400..500",
        "bzoj1022, total=20000..25000",
        "hdu1729, s=1e18",
        "hdu1729, s=999999..1e6",
        "hdu1729, c=0",
        "hdu1729, c=7..10",
        "hdu1729, N=2",
        "hdu1729, N=50..50"
    })
    void theGeneratorsStayValidUnderLimitsThatKeepTheTestsLarge(String id, String limit) {
        theGeneratorsStayValidUnderOtherLimits(id, limit);
    }

    @ParameterizedTest
    @CsvSource({
        "bzoj1022, a=0..0",
        "bzoj1022, N=1",
        "bzoj1022, T=1",
        "bzoj1022, total=7",
        "hdu1729, s=0",
        "hdu1729, s=10"
    })
    void theGeneratorsStayValidUnderOtherLimits(String id, String limit) {
        Suite suite = Fixtures.build(Fixtures.task(id, "official", limit), 1);
        assertTrue(suite.tests().size() >= 3, suite.notes()::toString);
        suite.solved()
                .forEach(test -> assertTrue(
                        suite.task().inputs().validate(test.inputFile()).isValid()));
    }
}
