package cairn.support.cache;

import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheKeyTest {
    @Test
    void aFileCountsByItsContentAndNotByItsPath(@TempDir Path folder) throws IOException {
        CacheKey key = CacheKey.of(write(folder.resolve("a"), "1"));
        assertEquals(key, CacheKey.of(write(folder.resolve("b"), "1")));
        assertNotEquals(key, CacheKey.of(write(folder.resolve("a"), "2")));
    }

    @Test
    void partsDoNotRunTogether() {
        assertNotEquals(CacheKey.of("a", "b"), CacheKey.of("ab"));
        assertNotEquals(CacheKey.of(List.of("a"), List.of()), CacheKey.of(List.of(), List.of("a")));
    }

    @Test
    void anUnknownPartAtAnyDepthMakesTheKeyUnknown() {
        assertEquals(CacheKey.UNKNOWN, CacheKey.of("a", List.of(Optional.of(CacheKey.UNKNOWN))));
        assertNotEquals(CacheKey.UNKNOWN, CacheKey.of("a", List.of(Optional.empty())));
    }
}
