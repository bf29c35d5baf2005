package cairn.exec;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import cairn.Fixtures;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.support.io.DataFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramCacheTest {
    private static final Path NOTHING = Path.of("/dev/null");
    private static final long AMPLE = 30_000;
    private static final String PRINT = "\n#include <stdio.h>\nint main(void) { printf(\"%d\", N); }\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return write(folder.resolve(name), text);
    }

    /** The linker writes its map whenever it runs. */
    private Program compile(Path file, String... flags) throws IOException {
        Source plain = Source.of(DataFile.of(file), FileAccess.ofSetter(List.of()));
        needs("cc", "c++", "javac", "python3");
        List<String> all = new ArrayList<>(List.of(flags));
        all.add("-Wl,-Map=" + folder.resolve("map"));
        Program program = Program.compile(
                new Source(
                        plain.name(),
                        plain.language(),
                        plain.file(),
                        FileAccess.ofSetter(List.of(folder.resolve("problem")))),
                RunSettings.DEFAULT
                        .withTools(Fixtures.NO_SANDBOX)
                        .withLimits(AMPLE, 512)
                        .withFlags(Syntax.C, all));
        assertEquals(Optional.empty(), program.compileError());
        return program;
    }

    private String outcome(Path file, String... flags) throws IOException {
        try (Program program = compile(file, flags)) {
            RunResult run = program.run(NOTHING, folder.resolve("out"), AMPLE, 100);
            assertEquals(List.of(), run.errors());
            return Files.readString(folder.resolve("out"))
                    + (Files.deleteIfExists(folder.resolve("map")) ? " compiled" : "");
        }
    }

    @Test
    void onlyAChangeOfSourceHeaderOrFlagsCompilesAgain() throws IOException {
        file("a b#$/outer.h", "#include \"inner.h\"");
        file("a b#$/inner.h", "#define N 1");
        Path source = file("a b#$/a.c", "#include \"outer.h\"" + PRINT);
        assertEquals("1 compiled", outcome(source));
        file("a b#$/unrelated.h", "");
        assertEquals("1", outcome(source));
        file("a b#$/inner.h", "#define N 2");
        assertEquals("2 compiled", outcome(source));
        assertEquals("2", outcome(source));
        assertEquals("2 compiled", outcome(source, "-O1"));
        assertEquals("3 compiled", outcome(write(source, "#define N 3" + PRINT)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#include \"testlib.h\"", "#include <testlib.h>", "#define H <testlib.h>\n#include H"})
    void aHeaderInAFurtherFolderIsFoundUntilANearerOneShadowsIt(String include) throws IOException {
        file("problem/testlib.h", "#define N 1");
        Path source = file("problem/generators/a.c", include + PRINT);
        assertEquals("1 compiled", outcome(source));
        assertEquals("1", outcome(source));
        file("problem/testlib.h", "#define N 2");
        assertEquals("2 compiled", outcome(source));
        file("problem/generators/testlib.h", "#define N 3");
        assertEquals("3 compiled", outcome(source));
    }

    @Test
    void twoCopiesOfASourceEachGetTheirOwnHeader() throws IOException {
        for (String copy : List.of("1", "2")) {
            file(copy + "/n.h", "#define N " + copy);
            assertEquals(copy + " compiled", outcome(file(copy + "/src/a.c", "#include \"../n.h\"" + PRINT)));
        }
        assertEquals("1", outcome(folder.resolve("1/src/a.c")));
    }

    @Test
    void aHeaderThatWasOnlyTestedForCountsWhenItAppears() throws IOException {
        Path source = file("a.c", "#if __has_include(\"local.h\")\n#define N 2\n#else\n#define N 1\n#endif" + PRINT);
        assertEquals("1 compiled", outcome(source));
        file("local.h", "");
        assertEquals("2 compiled", outcome(source));
    }

    @Test
    void theUsersHeadersAndTheSystemsDoNotHideEachOther() throws IOException {
        file("stdio.h", "not a header");
        file("search.h", "#define N 1");
        assertEquals("1 compiled", outcome(file("a.c", "#include \"search.h\"" + PRINT)));
    }

    @Test
    void aSecondSourceAmongTheFlagsIsNeverStale() throws IOException {
        Path source = file("a.c", "extern int N;" + PRINT);
        for (String n : List.of("1", "2")) {
            assertEquals(
                    n + " compiled",
                    outcome(source, file("n.c", "int N = " + n + ";").toString()));
        }
    }

    private Optional<String> fingerprint(Path file) throws IOException {
        try (Program program = compile(file)) {
            return program.fingerprint();
        }
    }

    @Test
    void everySpellingOfAPathGivesOneFingerprintAndOneCacheEntry() throws IOException {
        file("xor/n.h", "#define N 1");
        Path source = file("xor/a.c", "#include \"n.h\"" + PRINT);
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("xor"));
        String first = fingerprint(source).orElseThrow();
        Files.delete(folder.resolve("map"));
        Path relative = Path.of("").toAbsolutePath().relativize(source);
        for (Path spelling : List.of(folder.resolve("./xor/./a.c"), folder.resolve("link/a.c"), relative)) {
            assertEquals(Optional.of(first), fingerprint(spelling));
            assertFalse(Files.exists(folder.resolve("map")));
        }
        Files.move(folder.resolve("xor"), folder.resolve("moved"));
        assertEquals(Optional.of(first), fingerprint(folder.resolve("moved/a.c")));
    }

    @Test
    void aModuleThatChangesPythonsSearchPathLeavesNoFingerprint() throws IOException {
        file("setup_path.py", "import sys\nsys.path.insert(0, '" + folder.resolve("lib") + "')");
        assertEquals(Optional.empty(), fingerprint(file("a.py", "import setup_path, shared")));
    }

    @Test
    void aFileThatAHeaderEmbedsIsNeverStale() throws IOException {
        file("n.h", "asm(\".data\\nN: .incbin \\\"" + folder.resolve("n") + "\\\"\\n.text\"); extern char N;");
        Path source = file("a.c", "#include \"n.h\"" + PRINT);
        for (String n : List.of("1", "2")) {
            file("n", n);
            assertEquals((int) n.charAt(0) + " compiled", outcome(source));
        }
    }

    @Test
    void aDataFileCountsInTheFingerprint() throws IOException {
        Path source = file("a.c", "int main(void) {}");
        try (Program first = compile(source).addDataFiles(Map.of("words", file("1.txt", "a")));
                Program second = compile(source).addDataFiles(Map.of("words", file("2.txt", "b")))) {
            assertNotEquals(first.fingerprint(), second.fingerprint());
        }
    }

    @Test
    void aRestoredProgramNamesTheUsersFile() throws IOException {
        Path source = file("a.c", "#include <assert.h>\nint main(void) { assert(0); }");
        compile(source).close();
        try (Program program = compile(source)) {
            assertContains(
                    program.run(NOTHING, folder.resolve("out"), AMPLE, 100)
                            .errors()
                            .toString(),
                    source + ":2");
        }
    }

    @Test
    void pythonsSiblingModulesAreImportedAndCount() throws IOException {
        file("random.py", "raise SystemExit('a generator, not the module')");
        file("solution.py", "from parts.deep import N");
        Path source = file("a.py", "import random, solution\nprint(solution.N, end='')");
        for (String n : List.of("1", "2")) {
            file("parts/deep.py", "N = " + n);
            assertEquals(n, outcome(source));
        }
        assertFalse(Files.exists(folder.resolve("__pycache__")));
    }
}
