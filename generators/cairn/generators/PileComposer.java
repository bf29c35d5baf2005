package cairn.generators;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.games.John;
import cairn.games.Piles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Composes files of John. A pile is worth its size. */
final class PileComposer extends Composer<Long, Piles> {
    final Range sizes;

    PileComposer(Limits limits, Dice dice) {
        super(limits, dice, John.N, John.TOTAL);
        this.sizes = limits.of(John.A);
    }

    @Override
    long worth(Long pile) {
        return pile;
    }

    @Override
    long highestWorth() {
        return sizes.max();
    }

    @Override
    Optional<Long> itemWorth(long worth) {
        return sizes.contains(worth) ? Optional.of(worth) : Optional.empty();
    }

    @Override
    Long anyItem() {
        return dice.flip() ? dice.in(sizes) : dice.skewed(sizes);
    }

    @Override
    boolean allows(Long pile) {
        return sizes.contains(pile);
    }

    @Override
    Piles toCase(List<Long> piles) {
        long[] array = new long[piles.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = piles.get(i);
        }
        return Piles.of(array);
    }

    /** Adds a case of ones but for one pile. */
    void addAmongOnes(int length, int index, long size) {
        List<Long> piles = ones(length);
        piles.set(index, size);
        add(piles);
    }

    /** Piles of one stone, in a list that can be changed. */
    static List<Long> ones(int count) {
        return new ArrayList<>(Collections.nCopies(count, 1L));
    }
}
