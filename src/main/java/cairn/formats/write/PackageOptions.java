package cairn.formats.write;

import cairn.problem.Task;
import cairn.statement.ResourceLimits;
import cairn.support.message.UsageException;
import java.util.List;
import java.util.Optional;

/**
 * The user's options for packaging, in any format.
 *
 * @param languages the languages of the statements to include; empty for all
 * @param passFail true to leave out subtasks and points
 * @param round the name of the one package that holds all the problems; empty for a package each
 */
public record PackageOptions(
        Credits credits,
        List<String> languages,
        ResourceLimits.Overrides overrides,
        boolean passFail,
        Optional<String> round) {
    public PackageOptions {
        if (round.isPresent() && !Task.isId(round.get())) {
            throw new UsageException("the name of a round has " + Task.ID_RULE);
        }
    }
}
