package cairn.exec;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A run's standard error, as lines that are safe to print. If it is short, both parts hold all of it.
 *
 * @param start the first 12 lines, where a compiler or a checker prints its message
 * @param end the lines of the last 128 KiB, where a crashing program prints its stack trace
 */
public record ErrorText(List<String> start, List<String> end) {
    boolean mentions(String... phrases) {
        return Stream.concat(start.stream(), end.stream())
                .anyMatch(line -> Stream.of(phrases).anyMatch(line::contains));
    }

    ErrorText map(UnaryOperator<String> change) {
        return new ErrorText(
                start.stream().map(change).toList(), end.stream().map(change).toList());
    }
}
