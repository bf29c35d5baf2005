package cairn.support;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Single operations on a collection, which need no stream pipeline. The lists that they return are unmodifiable. */
public final class Lists {
    private Lists() {}

    public static <T, R> List<R> map(Collection<T> items, Function<T, R> mapper) {
        return items.stream().map(mapper).toList();
    }

    public static <T, R> List<R> flatMap(Collection<T> items, Function<T, List<R>> mapper) {
        return items.stream().map(mapper).flatMap(List::stream).toList();
    }

    /** Makes an item for each index from 0 to {@code count - 1}, in that order. */
    public static <T> List<T> indexed(int count, IntFunction<T> item) {
        return IntStream.range(0, count).mapToObj(item).toList();
    }

    public static <T> List<T> filter(Collection<T> items, Predicate<T> wanted) {
        return items.stream().filter(wanted).toList();
    }

    public static <T> Optional<T> first(Collection<T> items, Predicate<T> wanted) {
        return items.stream().filter(wanted).findFirst();
    }

    public static <T> long count(Collection<T> items, Predicate<T> wanted) {
        return items.stream().filter(wanted).count();
    }

    public static <T> List<T> sorted(Collection<T> items, Comparator<T> order) {
        return items.stream().sorted(order).toList();
    }

    public static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Splits a list into consecutive views of this size. The last may be shorter. */
    public static <T> List<List<T>> chunks(List<T> items, int size) {
        return IntStream.iterate(0, from -> from < items.size(), from -> from + size)
                .mapToObj(from -> items.subList(from, Math.min(items.size(), from + size)))
                .toList();
    }

    public static <T> String join(Collection<T> items, Function<T, String> text, String separator) {
        return items.stream().map(text).collect(Collectors.joining(separator));
    }
}
