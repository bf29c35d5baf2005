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

/** Builds test files for John. A pile's Grundy value is its size. */
final class PileFileBuilder extends FileBuilder<Long, Piles> {
    final Range sizes;

    PileFileBuilder(Limits limits, Dice dice) {
        super(limits, dice, John.N, John.TOTAL);
        this.sizes = limits.of(John.A);
    }

    @Override
    long value(Long pile) {
        return pile;
    }

    @Override
    long maxValue() {
        return sizes.max();
    }

    @Override
    Optional<Long> itemWithValue(long value) {
        return sizes.contains(value) ? Optional.of(value) : Optional.empty();
    }

    @Override
    Long randomItem() {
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

    /** Adds a case in which every pile is 1, except the pile at {@code index}. */
    void addAmongOnes(int length, int index, long size) {
        List<Long> piles = ones(length);
        piles.set(index, size);
        add(piles);
    }

    /** A mutable list of piles of one stone. */
    static List<Long> ones(int count) {
        return new ArrayList<>(Collections.nCopies(count, 1L));
    }
}
