package cairn.problem;

import cairn.input.CaseValues;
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
        Function<List<CaseValues>, TestResult> run,
        Function<List<CaseValues>, Optional<String>> output) {}
