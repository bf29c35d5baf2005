package cairn.problem;

import static cairn.Fixtures.bytes;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.released.Released;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopiesTest {
    @Test
    void aUsedCopyOfACaseIsFreedBeforeTheNextCopyIsMade(@TempDir Path folder) throws IOException {
        Released.sum(folder);
        Task task = Fixtures.folder(folder.resolve("sum"));
        assertEquals(List.of(true, true), task.code().onFile("the input", () -> areFreed(task.requireFormat())));
    }

    private static <C> List<Boolean> areFreed(CaseFormat<C> format) throws IOException {
        List<Boolean> freed = new ArrayList<>();
        format.forEachCase(format.reader(new ByteArrayInputStream(bytes("2\n1\n5\n2\n6 7\n"))), copies -> {
            WeakReference<C> first = new WeakReference<>(copies.get());
            System.gc();
            freed.add(first.get() == null);
        });
        return freed;
    }
}
