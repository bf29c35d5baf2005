package cairn.formats.write;

import cairn.problem.Task;
import cairn.statement.ResourceLimits;
import cairn.support.message.UsageException;
import java.util.List;
import java.util.Optional;

/**
 * What the user asks of packages, whatever their format.
 *
 * @param languages with none named, all go in
 * @param passFail whether to leave out subtasks and points
 * @param round the name of the one file for all the problems, if they are to share one
 */
public record PackageOptions(
        Credits credits,
        List<String> languages,
        ResourceLimits.Overrides changes,
        boolean passFail,
        Optional<String> round) {
    public PackageOptions {
        if (round.isPresent() && !Task.isId(round.get())) {
            throw new UsageException("the name of a round has " + Task.ID_RULE);
        }
    }
}
