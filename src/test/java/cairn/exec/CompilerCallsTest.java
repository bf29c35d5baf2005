package cairn.exec;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.exec.process.Executables;
import cairn.released.Released;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A second cairn process reuses what the first has compiled. */
class CompilerCallsTest {
    @TempDir
    Path folder;

    /** Runs cairn in a new process, and returns true if that loaded javac. */
    private boolean cairn(String line, String expected) throws Exception {
        Map<String, String> environment = Map.of(
                "XDG_CACHE_HOME",
                folder.resolve("cache").toString(),
                "PATH",
                folder.resolve("bin") + ":" + System.getenv("PATH"));
        String classPath = Stream.of(System.getProperty("java.class.path").split(":"))
                .map(part -> Path.of(part).toAbsolutePath().toString())
                .collect(Collectors.joining(":"));
        Stream<Object> java = Stream.of(
                Ran.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-Xlog:class+load:file=loaded",
                "-cp",
                classPath,
                "cairn.cli.Main");
        Ran.process(
                        folder,
                        environment,
                        "1\n1\n5\n",
                        Stream.concat(java, Stream.of(line.split(" "))).toArray())
                .exits(0)
                .prints(expected);
        return Files.readString(folder.resolve("loaded")).contains("com.sun.tools.javac");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cc      | a.c    | int puts(const char *); int main(void) { puts("John"); }
            javac   | a.java | class B { public static void main(String[] a) { System.out.println("John"); } }
            """)
    void aProgramIsCompiledAgainOnlyByAnotherCompiler(String compiler, String name, String text) throws Exception {
        needs("setsid", compiler);
        write(folder.resolve("tests/1.in"), "1\n1\n2\n");
        write(folder.resolve(name), text);
        Path calls = folder.resolve("calls");
        String script =
                "#!/bin/sh\nprintf x >>'" + calls + "'\nexec '" + Executables.require(compiler, "") + "' \"$@\"\n";
        Path wrapper = write(folder.resolve("bin/" + compiler), script);
        assertTrue(wrapper.toFile().setExecutable(true));
        String judge = "judge " + JOHN + " " + name + " --tests tests --time-limit 30";
        cairn(judge, "AC");
        assertFalse(cairn(judge, "AC"));
        assertEquals(1, Files.size(calls));
        write(wrapper, script + "# a new release\n");
        cairn(judge, "AC");
        assertEquals(2, Files.size(calls));
    }

    @Test
    void aPluginLoadsJavacOnlyAfterAnEditToItOrToAnEarlierOne() throws Exception {
        String base = "public class Base implements cairn.api.Plugin { public static final int N = %d;"
                + " public void register(cairn.api.Registry registry) {} }";
        write(folder.resolve("Base.java"), base.formatted(70));
        Released.sum(folder, "return a;", "a[0] = Base.N; return a;");
        String solve = "solve sum --plugin Base.java --plugin sum";
        assertTrue(cairn(solve, "70"));
        assertFalse(cairn(solve, "70"));
        write(folder.resolve("Base.java"), base.formatted(80));
        assertTrue(cairn(solve, "80"));
    }
}
