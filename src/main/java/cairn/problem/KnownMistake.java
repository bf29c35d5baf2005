package cairn.problem;

import cairn.text.Tape;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A wrong solution that runs inside cairn, on the cases of a valid file.
 *
 * @param output what it prints, or nothing if it crashes
 */
public record KnownMistake(
        String name,
        String description,
        Function<List<Tape>, TestResult> run,
        Function<List<Tape>, Optional<String>> output) {}
