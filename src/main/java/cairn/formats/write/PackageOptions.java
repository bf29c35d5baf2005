package cairn.formats.write;

import cairn.problem.Extras.Credit;
import cairn.problem.Task;
import cairn.statement.ResourceLimits;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The user's options for packaging, in any format.
 *
 * @param credits replace the problem's own
 * @param languages the languages of the statements to include; empty for all
 * @param passFail true to leave out subtasks and points
 * @param round the name of the one package that holds all the problems; empty for a package each
 */
public record PackageOptions(
        Map<Credit, String> credits,
        List<String> languages,
        ResourceLimits.Overrides overrides,
        boolean passFail,
        Optional<String> round) {
    /** The licences that a Kattis-style package can name. */
    private static final List<String> LICENSES =
            List.of("unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission");

    public PackageOptions {
        String license = credits.getOrDefault(Credit.LICENSE, "unknown");
        if (round.isPresent() && !Task.isId(round.get())) {
            throw new UsageException("the name of a round has " + Task.ID_RULE);
        } else if (!LICENSES.contains(license)) {
            throw new UsageException(Phrases.unknown("licence", license, LICENSES));
        } else if (license.equals("public domain") && credits.containsKey(Credit.RIGHTS_OWNER)) {
            throw new UsageException("a problem in the public domain has no rights owner");
        }
    }

    /** Throws if the licence that the user has chosen needs an owner, and neither the user nor the problem names one. */
    public void requireOwner(Task task) {
        String license = credits.getOrDefault(Credit.LICENSE, "unknown");
        boolean hasOwner = Stream.of(credits, task.extras().credits())
                .anyMatch(named -> named.containsKey(Credit.AUTHOR) || named.containsKey(Credit.RIGHTS_OWNER));
        if (!hasOwner && !license.matches("unknown|public domain")) {
            throw new UsageException("the licence " + license + " needs --rights-owner or --author");
        }
    }
}
