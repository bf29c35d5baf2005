package cairn.exec;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.cli.Cairn;
import cairn.exec.process.Executables;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Source;
import cairn.released.Released;
import cairn.support.io.DataFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A second cairn process reuses what the first has compiled. */
class CompilerCallsTest {
    private static final String INPUT = "1\n1\n5\n";

    @TempDir
    Path folder;

    /** Compiles the sources that its arguments name. A test cannot change its own PATH. */
    static final class Compile {
        public static void main(String[] arguments) throws IOException {
            RunSettings settings = RunSettings.DEFAULT.withLimits(1000, 256).withTools(Fixtures.NO_SANDBOX);
            for (String name : arguments) {
                try (Program program = Program.compile(
                        Source.of(DataFile.of(Path.of(name)), FileAccess.ofSetter(List.of())), settings)) {
                    program.compileError().ifPresent(error -> {
                        throw new AssertionError(error);
                    });
                }
            }
            System.out.println("compiled");
        }
    }

    /** Runs a main class in a new process, and returns true if that loaded javac. */
    private boolean loadsJavac(String expected, Object... mainAndArguments) throws Exception {
        Map<String, String> environment = Map.of("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        Path log = folder.resolve("loaded");
        String classPath = System.getProperty("java.class.path");
        Stream<Object> java = Stream.of(
                Ran.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xlog:class+load:file=" + log,
                "-cp",
                classPath);
        Ran.process(
                        Path.of("."),
                        environment,
                        INPUT,
                        Stream.concat(java, Stream.of(mainAndArguments)).toArray())
                .exits(0)
                .prints(expected);
        return Files.readString(log).contains("com.sun.tools.javac");
    }

    /** Puts a compiler on the PATH that logs its name and then runs this script. */
    private void install(String compiler, String script) throws IOException {
        String log = "#!/bin/sh\necho " + compiler + " >>'" + folder.resolve("calls") + "'\n";
        assertTrue(
                write(folder.resolve("bin/" + compiler), log + script).toFile().setExecutable(true));
    }

    @Test
    void aProgramIsCompiledAgainOnlyByAnotherCompiler() throws Exception {
        needs("cc");
        Path c = write(folder.resolve("a.c"), "int main(void) {}");
        Path java = write(folder.resolve("a.java"), "class B {}");
        // Nothing is run, so javac need not really compile. Of cc, cairn needs the list of headers.
        String realCc = "exec '" + Executables.require("cc", "") + "' \"$@\"\n";
        install("cc", realCc);
        install("javac", "");
        write(folder.resolve("lib/modules"), "");
        assertTrue(loadsJavac("compiled", Compile.class.getName(), c, java));
        install("cc", realCc + "# a new release\n");
        assertFalse(loadsJavac("compiled", Compile.class.getName(), c, java));
        install("javac", "# a new release\n");
        assertTrue(loadsJavac("compiled", Compile.class.getName(), c, java));
        assertEquals(List.of("cc", "javac", "cc", "javac"), Files.readAllLines(folder.resolve("calls")));
    }

    @Test
    void aPluginLoadsJavacOnlyAfterAnEditToItOrToAnEarlierOne() throws Exception {
        String base = "public class Base implements cairn.api.Plugin { public static final int N = %d;"
                + " public void register(cairn.api.Registry registry) {} }";
        Path first = write(folder.resolve("Base.java"), base.formatted(70));
        Path second = Released.sum(folder, "return a;", "a[0] = Base.N; return a;");
        Object[] solve = {"solve", "sum", "--plugin", first, "--plugin", second};
        Cairn.feed(INPUT, solve).exits(0).prints("70");
        assertFalse(loadsJavac(
                "70",
                Stream.concat(Stream.of("cairn.cli.Main"), Stream.of(solve)).toArray()));
        write(first, base.formatted(80));
        Cairn.feed(INPUT, solve).exits(0).prints("80");
    }
}
