package cairn.exec;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files that a problem makes its solutions use. Where one is empty, they use the standard stream.
 *
 * @param input a file name without a folder, as {@code output} is
 */
public record FileIo(Optional<String> input, Optional<String> output) {
    public static final FileIo STREAMS = new FileIo(Optional.empty(), Optional.empty());

    /** Solutions read NAME.in and write NAME.out. */
    public static FileIo named(String name) {
        return new FileIo(Optional.of(name + ".in"), Optional.of(name + ".out"));
    }

    public boolean usesFiles() {
        return input.isPresent() || output.isPresent();
    }

    /** The files for messages, as in "add.in and add.out". */
    @Override
    public String toString() {
        return Stream.concat(input.stream(), output.stream()).collect(Collectors.joining(" and "));
    }
}
