package cairn.formats.write;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.formats.FolderImport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An import that is cut short leaves nothing behind. */
class FolderImportTest {
    private static final String SOLUTION = "old/submissions/accepted/a.c";

    @TempDir
    Path folder;

    private Path parent;

    /** Imports {@code old} as {@code site/deep/new}, with the solution read from a device, which never ends. */
    static final class EndlessImport {
        private EndlessImport() {}

        public static void main(String[] args) throws IOException {
            FolderImport copy = new FolderImport(Fixtures.folder(Path.of("old")));
            Files.delete(Path.of(SOLUTION));
            Files.createSymbolicLink(Path.of(SOLUTION), Path.of(args[0]));
            copy.write(Path.of("site/deep/new"), "New");
        }
    }

    @BeforeEach
    void writePackage() throws IOException {
        needs("sh");
        write(folder.resolve("old/problem.yaml"), "name: Old\n");
        write(folder.resolve("old/data/secret/1.in"), "1\n");
        write(folder.resolve("old/data/secret/1.ans"), "1\n");
        write(folder.resolve(SOLUTION), "int main() {}\n");
        parent = Files.createDirectory(folder.resolve("site"));
    }

    @AfterEach
    void deleteLink() throws IOException {
        Files.delete(folder.resolve(SOLUTION));
    }

    @Test
    void aFailedWriteNamesItsFile() throws Exception {
        List<Object> command = Packages.java(EndlessImport.class, "64m", "/dev/zero");
        command.addAll(0, List.of("sh", "-c", "ulimit -f 1000; exec \"$@\"", "sh"));
        Ran.process(folder, Map.of(), "", command.toArray())
                .tells("cannot write site/deep/new/solutions/accepted/model.c");
        assertTrue(PathUtils.isEmptyDirectory(parent));
    }

    @Test
    void aSignalLeavesNoHiddenFolder() throws Exception {
        List<Object> command = Packages.java(EndlessImport.class, "64m", "/dev/stdin");
        Process process = new ProcessBuilder(
                        command.stream().map(Object::toString).toList())
                .directory(folder.toFile())
                .start();
        try {
            while (process.isAlive() && PathUtils.isEmptyDirectory(parent)) {
                Thread.sleep(10);
            }
            assertTrue(process.isAlive());
            // Unlike the process's own method, this leaves its input open.
            process.toHandle().destroy();
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }
        assertTrue(PathUtils.isEmptyDirectory(parent));
    }
}
