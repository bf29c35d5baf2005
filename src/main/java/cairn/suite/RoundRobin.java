package cairn.suite;

import java.util.List;
import java.util.stream.IntStream;

/** Shares a suite's few places among several lists. */
final class RoundRobin {
    private RoundRobin() {}

    /** The first item of each list, then the second of each, and so on. */
    static <T> List<T> of(List<List<T>> lists) {
        return IntStream.range(0, lists.stream().mapToInt(List::size).max().orElse(0))
                .boxed()
                .flatMap(rank ->
                        lists.stream().filter(list -> rank < list.size()).map(list -> list.get(rank)))
                .toList();
    }
}
