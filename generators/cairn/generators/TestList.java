package cairn.generators;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.api.Problem;
import cairn.api.Registry;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Registers a game's tests. Each test fills a new {@link FileBuilder} of type {@code K}. */
record TestList<K, C>(Registry registry, Problem<C> problem, BiFunction<Limits, Dice, K> newBuilder) {
    void add(String name, String purpose, Function<K, List<C>> test) {
        registry.test(problem, name, purpose, (limits, dice) -> test.apply(newBuilder.apply(limits, dice)));
    }
}
