package cairn.support.cache;

import static cairn.Fixtures.contents;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.support.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    private static final long CAPACITY = 64 * 4096;

    @TempDir
    Path folder;

    private Cache cache(String build) {
        return new Cache(folder.resolve("cache"), build, CAPACITY);
    }

    private void keep(String key, String text) throws IOException {
        Path files = Files.createTempDirectory(folder, "kept");
        write(files.resolve("a/b"), text);
        cache("1").storeFolder(key, files);
    }

    private Optional<String> restored(String key) throws IOException {
        Path files = Files.createTempDirectory(folder, "restored");
        if (cache("1").restore(key, files)) {
            return Optional.of(Files.readString(files.resolve("a/b")));
        }
        assertEquals(Map.of(), contents(files));
        return Optional.empty();
    }

    private List<Path> entries() throws IOException {
        return Folders.filesUnder(folder.resolve("cache")).values().stream()
                .filter(file -> !file.endsWith("tally"))
                .toList();
    }

    @Test
    void anEntryServesOnlyItsKeyAndItsBuild() throws IOException {
        keep("k", "text");
        assertEquals(Optional.of("text"), restored("k"));
        assertEquals(Optional.empty(), restored("other"));
        assertFalse(cache("2").restore("k", Files.createDirectory(folder.resolve("empty"))));
    }

    @Test
    void aChangedClassMakesAnotherBuild() throws IOException {
        Path file = write(folder.resolve("a/A.class"), "1");
        List<String> before = List.of(Cache.buildId(folder), Cache.buildId(file));
        write(file, "12");
        assertNotEquals(before.get(0), Cache.buildId(folder));
        assertNotEquals(before.get(1), Cache.buildId(file));
    }

    @Test
    void anEntryCutOrChangedAtAnyByteIsAMissAndIsReplaced() throws IOException {
        keep("k", "text");
        Path entry = entries().get(0);
        byte[] whole = Files.readAllBytes(entry);
        for (int at = 0; at < whole.length; at++) {
            Files.write(entry, Arrays.copyOf(whole, at));
            assertEquals(Optional.empty(), restored("k"));
            for (int bits : new int[] {1, 0x80}) {
                byte[] changed = whole.clone();
                changed[at] ^= (byte) bits;
                Files.write(entry, changed);
                assertEquals(Optional.empty(), restored("k"), "byte " + at);
            }
        }
        keep("k", "text");
        assertEquals(Optional.of("text"), restored("k"));
    }

    @Test
    void aCacheThatIsDeletedOrCannotBeWrittenOnlyMisses() throws IOException {
        keep("k", "text");
        PathUtils.deleteDirectory(folder.resolve("cache"));
        assertEquals(Optional.empty(), restored("k"));
        write(folder.resolve("cache"), "a file is in the way");
        keep("k", "text");
        assertEquals(Optional.empty(), restored("k"));
    }

    @Test
    void theLeastRecentlyUsedMakeRoom() throws IOException {
        keep("used", "text");
        keep("unused", "text");
        for (int i = 0; i < 90; i++) {
            keep("filler " + i, "text");
            for (Path entry : entries()) {
                assertTrue(entry.toFile().setLastModified(entry.toFile().lastModified() - 10_000));
            }
            assertEquals(Optional.of("text"), restored("used"));
            assertTrue(entries().size() <= 64);
        }
        assertEquals(Optional.empty(), restored("unused"));
        assertEquals(Optional.of("text"), restored("filler 70"));
    }

    @Test
    void rivalWritersLeaveAWholeEntryAtEveryMoment() throws IOException {
        keep("k", "0".repeat(20_000));
        IntStream.range(0, 30).parallel().forEach(i -> {
            Uncheck.run(() -> keep("k", Integer.toString(i % 10).repeat(20_000)));
            String text = Uncheck.get(() -> restored("k")).orElseThrow();
            assertEquals(text.substring(0, 1).repeat(20_000), text);
        });
    }
}
