package cairn.support.io;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaleTempFilesTest {
    @Test
    void aFileIsClearedIfItsOwnersIdNowBelongsToALaterProcess(@TempDir Path folder) throws IOException {
        String prefix = "draft-" + Long.toHexString(ProcessHandle.current().pid());
        Path old = Files.setLastModifiedTime(Files.createFile(folder.resolve(prefix + "-1")), FileTime.fromMillis(0));
        Path notYetLocked = Files.createFile(folder.resolve(prefix + "-2"));
        StaleTempFiles.clear(folder, "draft-", "");
        assertFalse(Files.exists(old));
        assertTrue(Files.exists(notYetLocked));
    }
}
