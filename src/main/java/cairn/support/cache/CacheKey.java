package cairn.support.cache;

import cairn.support.io.DataFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A hash of everything that a cached result depends on.
 *
 * @param hash empty if some dependency cannot be determined, so that the result must not be cached
 */
public record CacheKey(Optional<String> hash) {
    public static final CacheKey UNKNOWN = new CacheKey(Optional.empty());

    /**
     * Combines the parts into one key. A {@link Path} or {@link DataFile} counts by its content, and never by its name.
     * Collections, maps and optionals count by their elements, and anything else by its {@code toString}.
     */
    public static CacheKey of(Object... parts) {
        List<String> texts = new ArrayList<>();
        return add(List.of(parts), texts) ? new CacheKey(Optional.of(Fingerprint.of(texts))) : UNKNOWN;
    }

    /** Returns false if the part is, or contains, an unknown key. */
    private static boolean add(Object part, List<String> texts) {
        if (part instanceof CacheKey key) {
            return key.hash.map(texts::add).orElse(false);
        } else if (part instanceof Path file) {
            return texts.add(Fingerprint.ofContent(file));
        } else if (part instanceof DataFile file) {
            return texts.add(Fingerprint.ofContent(file));
        } else if (part instanceof Optional<?> optional) {
            return add(optional.stream().toList(), texts);
        } else if (part instanceof Map<?, ?> map) {
            return add(List.of(map.keySet(), map.values()), texts);
        } else if (part instanceof Collection<?> elements) {
            texts.add(elements.size() + " elements");
            return elements.stream().allMatch(element -> add(element, texts));
        }
        return texts.add(part.toString());
    }
}
