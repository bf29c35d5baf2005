package cairn.exec;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.support.io.DataFile;
import cairn.support.io.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrecompiledHeadersTest {
    private static final String PRINT =
            "// by me\n#include<iostream>\n#include \"n.h\"\nint main() { printf(\"%d\", N); }\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeAShortIostream() throws IOException {
        needs("c++");
        write(folder.resolve("include/iostream"), "#include <stdio.h>\n");
    }

    /** The linker writes its map whenever it runs. */
    private RunSettings settings() {
        return RunSettings.DEFAULT
                .withTools(Fixtures.NO_SANDBOX)
                .withLimits(30_000, 512)
                .withFlags(Syntax.CPP, List.of("-I" + folder.resolve("include"), "-Wl,-Map=" + folder.resolve("map")));
    }

    private List<Source> classOf(int students, String text) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (int i = 0; i < students; i++) {
            sources.add(
                    Source.of(DataFile.of(write(folder.resolve(i + ".cpp"), text)), FileAccess.ofSetter(List.of())));
        }
        return sources;
    }

    private long countWithFlags(PrecompiledHeaders shared, List<Source> sources) {
        return sources.stream()
                .filter(source -> !shared.flagsFor(source).isEmpty())
                .count();
    }

    private long countWithFlags(List<Source> sources) {
        try (PrecompiledHeaders shared = new PrecompiledHeaders(sources.size(), settings())) {
            return countWithFlags(shared, sources);
        }
    }

    private String outcome(Program compiled) throws IOException {
        try (Program program = compiled) {
            if (program.compileError().isPresent()) {
                return program.compileError().get().toString();
            }
            program.run(Platform.NO_INPUT, folder.resolve("out"), 30_000, 100);
            return Files.readString(folder.resolve("out"))
                    + (Files.deleteIfExists(folder.resolve("map")) ? " compiled" : "");
        }
    }

    @Test
    void onlyManySourcesThatStartWithTheHeaderShareIt() throws IOException {
        assertEquals(0, countWithFlags(classOf(7, PRINT)));
        assertEquals(0, countWithFlags(classOf(8, "#define _GLIBCXX_DEBUG\n" + PRINT)));
    }

    @Test
    void theProgramItsErrorsAndItsPlaceInTheCacheAreThoseOfAPlainCompile() throws IOException {
        List<Source> sources = classOf(8, PRINT);
        Source source = sources.get(0);
        write(folder.resolve("n.h"), "#define N 1");
        try (PrecompiledHeaders shared = new PrecompiledHeaders(sources.size(), settings())) {
            assertEquals(7, countWithFlags(shared, sources));
            assertEquals("1 compiled", outcome(Program.compile(source, settings(), () -> shared.flagsFor(source))));
            write(folder.resolve("n.h"), "#define N puts(1.5, 2.5)");
            assertEquals(
                    outcome(Program.compile(source, settings())),
                    outcome(Program.compile(source, settings(), () -> shared.flagsFor(source))));
            write(folder.resolve("n.h"), "#define N 2");
            assertEquals("2 compiled", outcome(Program.compile(source, settings(), () -> shared.flagsFor(source))));
        }
        assertEquals("2", outcome(Program.compile(source, settings())));
    }
}
