package cairn.formats.write;

import cairn.problem.Task;
import cairn.statement.ResourceLimits;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.List;
import java.util.Locale;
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

    /** A problem's author, licence and rights owner. They come only from the user's options; cairn invents none. */
    public record Credits(Optional<String> author, Optional<String> license, Optional<String> rightsOwner) {
        /** The licences that a Kattis-style package can name. */
        private static final List<String> LICENSES =
                List.of("unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission");

        public Credits {
            license = license.map(name -> name.toLowerCase(Locale.ROOT));
            if (license.isPresent() && !LICENSES.contains(license.get())) {
                throw new UsageException(Phrases.unknown("licence", license.get(), LICENSES));
            }
            if (license.equals(Optional.of("public domain")) && rightsOwner.isPresent()) {
                throw new UsageException("a problem in the public domain has no rights owner");
            }
            boolean needsOwner = !license.orElse("unknown").matches("unknown|public domain");
            if (needsOwner && author.isEmpty() && rightsOwner.isEmpty()) {
                throw new UsageException("the licence " + license.get() + " needs --rights-owner or --author");
            }
        }
    }
}
