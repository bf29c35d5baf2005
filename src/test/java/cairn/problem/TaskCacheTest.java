package cairn.problem;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.Twice;
import cairn.support.cache.CacheKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TaskCacheTest {
    private record Result(String text) {}

    @Test
    void aSpecThatIsSavedDuringACommandGetsNoResultOfItsOldCode(@TempDir Path folder) throws IOException {
        Path problem = Twice.in(folder, "").path();
        Task old = Fixtures.folder(problem);
        cached(old, folder + " first", "old");
        Path spec = old.code().sources().get(0);
        Files.writeString(spec, Files.readString(spec) + "// edited\n");
        cached(old, folder + " second", "old");

        assertEquals("new", cached(Fixtures.folder(problem), folder + " second", "new"));
        assertEquals("new", cached(Fixtures.folder(problem), folder + " second", "computed again"));
    }

    private static String cached(Task task, String key, String computed) {
        return task.cache()
                .get(() -> CacheKey.of(key), Result.class, () -> new Result(computed), any -> true)
                .text();
    }
}
