package cairn.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Interleaves lists, so that each gets a fair share of a suite's limited number of tests. */
public final class RoundRobin {
    private RoundRobin() {}

    /** The first item of each list, then the second of each, and so on. */
    public static <T> List<T> of(List<List<T>> lists) {
        return IntStream.range(0, lists.stream().mapToInt(List::size).max().orElse(0))
                .boxed()
                .flatMap(rank ->
                        lists.stream().filter(list -> rank < list.size()).map(list -> list.get(rank)))
                .toList();
    }

    /** Interleaves two lists, with two items of the first for each item of the other. */
    public static <T> List<T> twoForOne(List<T> first, List<T> other) {
        List<T> merged = new ArrayList<>(first);
        for (int i = 0; i < other.size(); i++) {
            merged.add(Math.min(3 * i + 1, merged.size()), other.get(i));
        }
        return merged;
    }
}
