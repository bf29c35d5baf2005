package cairn.search;

import cairn.api.Dice;
import cairn.api.Range;
import cairn.io.Scratch;
import cairn.judge.Jury;
import cairn.plugin.PosedProblem;
import cairn.plugin.TestRecipe;
import cairn.suite.TestMaker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Files to try a solution on. Small cases come first: most bugs show in them, and they need little shrinking. */
public final class ProbeFiles<C> {
    /** The stages of a round: the most items in a case, and the most bits in a number. */
    private static final int[][] STAGES = {
        {1, 2}, {2, 2}, {3, 3}, {4, 4}, {2, 7}, {3, 12}, {2, 20}, {3, 34}, {3, 62}, {10, 3}
    };

    private static final int DRAWS = 40;
    private static final int VARIATIONS = 12;
    private static final int FILES_A_STAGE = 8;

    private final PosedProblem<C> posed;
    private final Replay<C> replay;

    public ProbeFiles(PosedProblem<C> posed) {
        this.posed = posed;
        this.replay = new Replay<>(posed);
    }

    /** Round after round of small files and of the problem's own tests, each round from a new seed. */
    Stream<List<C>> endless(long seed) {
        Dice dice = Dice.named(seed, "stress");
        return Stream.generate(dice::next).flatMap(roundSeed -> {
            Stream<List<C>> own = posed.parts().recipes().stream().flatMap(recipe -> built(recipe, roundSeed).stream());
            return Stream.concat(small(roundSeed).stream(), own);
        });
    }

    private Optional<List<C>> built(TestRecipe<C> recipe, long seed) {
        try (Scratch scratch = new Scratch()) {
            return new TestMaker<>(new Jury<>(posed), seed, List.of(), scratch)
                    .make(recipe, note -> {})
                    .map(test -> posed.cases(test.solved().input()));
        }
    }

    /** Files of random cases, from tiny to few but large, with the problem's own variations on them. */
    public List<List<C>> small(long seed) {
        Dice dice = new Dice(seed);
        List<List<C>> files = new ArrayList<>();
        for (int[] stage : STAGES) {
            List<C> drawn = Stream.generate(() -> draw(dice, stage[0], stage[1]))
                    .limit(DRAWS)
                    .flatMap(Optional::stream)
                    .map(c -> c.value)
                    .toList();
            List<C> cases = new ArrayList<>(drawn);
            drawn.forEach(c -> posed.problem().smaller(c, posed.limits()).stream()
                    .limit(VARIATIONS)
                    .forEach(cases::add));
            Set<String> seen = new HashSet<>();
            List<C> simplestFirst = cases.stream()
                    .flatMap(c -> replay.of(c).stream())
                    .filter(c -> seen.add(Arrays.toString(c.numbers)))
                    .sorted(Replay.Case::bySimplicity)
                    .map(c -> c.value)
                    .toList();
            dice.shuffled(replay.pack(simplestFirst)).stream()
                    .limit(FILES_A_STAGE)
                    .forEach(file -> replay.asFile(file).ifPresent(files::add));
        }
        return files;
    }

    private Optional<Replay.Case<C>> draw(Dice dice, int items, int bits) {
        return replay.choose((index, variable, range) -> {
            if (variable.items().isPresent()) {
                return range.clamp(dice.between(range.min(), range.clamp(items)));
            }
            Range near = new Range(range.clamp(-(1L << bits)), range.clamp(1L << bits));
            return dice.flip() ? dice.in(near) : dice.skewed(near);
        });
    }
}
