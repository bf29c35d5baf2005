package cairn.load;

import static cairn.Fixtures.contents;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Launcher;
import cairn.Ran;
import cairn.Twice;
import cairn.released.Released;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a problem folder needs of its process: the current folder, and the PATH. */
class FolderIT {
    @TempDir
    Path folder;

    private static Ran cairn(Path inside, String line) throws Exception {
        return Launcher.shared().run(inside, "", "-Xmx128m", line);
    }

    @Test
    void theFolderIsNamedFromBesideItAndFromInside() throws Exception {
        Twice twice = Twice.in(folder, "");
        cairn(folder, "build twice").exits(0).prints("in out/twice");
        cairn(twice.path(), "build Twice.java").exits(0);
        assertEquals("", cairn(twice.path(), "judge .").exits(0).err());
        assertEquals(
                contents(twice.out().resolve("twice")), contents(twice.path().resolve("out/twice")));
    }

    @Test
    void withoutACompilerTheMessageSaysWhatToDo() throws Exception {
        cairn(folder, "new sum").exits(0);
        Ran.process(
                        folder,
                        Map.of("PATH", folder.toString()),
                        "",
                        Ran.JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        Ran.JAR,
                        "build",
                        "./sum")
                .refuses(2, "install g++ or clang", "in Java", "model.java");
    }

    @Test
    void anExitThroughAMethodReferenceHasNoMadeUpPlace() throws Exception {
        Released.sum(folder, PluginCodeTest.FORMAT, PluginCodeTest.FORMAT + "IntStream.of(0).forEach(System::exit);");
        cairn(folder, "list sum").refuses(3, "called System.exit (SumProblem.java:");
    }
}
