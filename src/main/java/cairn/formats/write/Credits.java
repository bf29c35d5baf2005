package cairn.formats.write;

import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Who made a problem and under what licence. cairn claims none of these; the user supplies them. */
public record Credits(Optional<String> author, Optional<String> license, Optional<String> rightsOwner) {
    /** The licences that a Kattis-style package can name. */
    private static final List<String> LICENSES =
            List.of("unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission");

    public Credits {
        license = license.map(name -> name.toLowerCase(Locale.ROOT));
        if (license.isPresent() && !LICENSES.contains(license.get())) {
            throw new UsageException(Phrases.unknown("licence", license.get(), LICENSES));
        }
        boolean ownerless = license.equals(Optional.of("public domain"));
        if (ownerless && rightsOwner.isPresent()) {
            throw new UsageException("a problem in the public domain has no rights owner");
        }
        if (license.isPresent()
                && !ownerless
                && !license.get().equals("unknown")
                && author.isEmpty()
                && rightsOwner.isEmpty()) {
            throw new UsageException("the licence " + license.get() + " needs --rights-owner or --author");
        }
    }
}
