package cairn.generators;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.games.Boxes;
import cairn.games.Grundy;
import cairn.games.StoneGame;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Builds test files for Stone Game. */
final class BoxFileBuilder extends FileBuilder<Box, Boxes> {
    final Range sizes;
    final Range stones;

    BoxFileBuilder(Limits limits, Dice dice) {
        super(limits, dice, StoneGame.N, StoneGame.TOTAL);
        this.stones = limits.of(StoneGame.C);
        this.sizes = new Range(
                limits.of(StoneGame.S).clamp(stones.min()),
                limits.of(StoneGame.S).max());
    }

    @Override
    long value(Box box) {
        return Grundy.value(box.size(), box.stones());
    }

    @Override
    long maxValue() {
        long fewest = stones.clamp(Grundy.threshold(sizes.max()) + 1);
        return Math.max(
                0, Math.min(sizes.max() - fewest, fewest > Integer.MAX_VALUE ? Long.MAX_VALUE : fewest * fewest));
    }

    /** A box above its threshold, which is a Nim pile of its free room. */
    @Override
    Optional<Box> itemWithValue(long value) {
        if (value > sizes.max()) {
            return Optional.empty();
        }
        long least = Math.max(Math.max(Grundy.fewestStonesToFill(value), stones.min()), sizes.min() - value);
        long most = Math.min(stones.max(), sizes.max() - value);
        if (least > most) {
            return Optional.empty();
        }
        long held = dice.skewed(new Range(least, most));
        return Optional.of(new Box(held + value, held));
    }

    /** A random box that is rarely empty: many solutions are slow on empty boxes, and an empty box tests little. */
    @Override
    Box randomItem() {
        long size = sizes.clamp(Math.max(1, dice.flip() ? dice.in(sizes) : dice.skewed(sizes)));
        long most = Math.min(stones.max(), size);
        return new Box(size, dice.skewed(new Range(Math.min(most, stones.clamp(1)), most)));
    }

    /** A box of this size with a uniformly random number of stones. */
    Box uniform(long size) {
        return new Box(size, dice.between(stones.min(), Math.min(stones.max(), size)));
    }

    @Override
    boolean allows(Box box) {
        return sizes.contains(box.size()) && stones.contains(box.stones()) && box.stones() <= box.size();
    }

    @Override
    Boxes toCase(List<Box> boxes) {
        Boxes.Builder builder = new Boxes.Builder(boxes.size());
        boxes.forEach(box -> builder.add(box.size(), box.stones()));
        return builder.build();
    }

    /** Some allowed size whose threshold is {@code t}: the least, the greatest or one between. */
    OptionalLong sizeWithThreshold(long t) {
        if (t > Grundy.threshold(sizes.max())) {
            return OptionalLong.empty();
        }
        long least = t * t + t + 1;
        long most = Math.min(sizes.max(), (t + 1) * (t + 2));
        return OptionalLong.of(dice.flip() ? dice.between(least, most) : dice.flip() ? least : most);
    }
}
