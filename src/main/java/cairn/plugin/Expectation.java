package cairn.plugin;

import cairn.api.Expected;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the tests must make of a solution.
 *
 * @param verdict how it must fail, or null if it is partial and may fail in any way
 * @param points what it must get, if the setter has said
 */
public record Expectation(@Nullable Expected verdict, OptionalInt points) {
    public static final Expectation ACCEPTED = of(Expected.ACCEPTED);

    static Expectation of(@Nullable Expected verdict) {
        return new Expectation(verdict, OptionalInt.empty());
    }

    /** The expectation that a folder of solutions stands for. */
    static Optional<Expectation> ofFolder(String name) {
        return Stream.concat(Stream.of(Expected.values()).map(Expectation::of), Stream.of(of(null)))
                .filter(expectation -> expectation.folder().equals(name))
                .findFirst();
    }

    public String folder() {
        return verdict == null ? "partially_accepted" : verdict.name().toLowerCase(Locale.ROOT);
    }
}
