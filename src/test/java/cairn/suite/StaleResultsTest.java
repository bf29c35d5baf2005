package cairn.suite;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.Twice;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cache never outlives an edit, and never misses because of how a path is spelled. */
class StaleResultsTest {
    private static final String MODEL =
            "#include <stdio.h>\n#include \"k.h\"\nint main(void) { int a; scanf(\"%d\", &a); printf(\"%d\\n\", K * a); }\n";

    @TempDir
    Path folder;

    @Test
    void anEditedHeaderOfAPackagesModelGivesNewAnswers() throws IOException {
        needs("cc");
        Path old = write(folder.resolve("old/1.in"), "3\n").getParent();
        write(old.resolve("std.c"), MODEL);
        for (int factor : List.of(2, 5)) {
            write(old.resolve("k.h"), "#define K " + factor + "\n");
            Cairn.run("build", old, "-o", folder.resolve("out")).exits(0);
            assertEquals(3 * factor + "\n", Files.readString(folder.resolve("out/old/01-test-1.out")));
        }
    }

    @Test
    void anEditedHeaderOfAPackagesValidatorValidatesAgain() throws IOException {
        needs("cc");
        Path old = write(folder.resolve("old/1.in"), "3\n").getParent();
        write(old.resolve("1.out"), "6\n");
        write(
                old.resolve("validator.c"),
                "#include <stdio.h>\n#include \"k.h\"\nint main(void) { int a; scanf(\"%d\", &a); return a > K; }\n");
        write(old.resolve("k.h"), "#define K 9\n");
        assertFalse(Cairn.run("build", old, "-o", folder.resolve("out")).err().contains("is invalid"));
        write(old.resolve("k.h"), "#define K 2\n");
        Cairn.run("build", old, "-o", folder.resolve("out")).tells("the test test-1 is invalid");
    }

    @Test
    void anEditedModuleOutsideTheFolderGivesNewAnswers() throws IOException {
        needs("python3");
        Twice twice = Twice.in(folder, "").without(Twice.MODEL).with("solutions/accepted/model.py", """
                import sys
                sys.dont_write_bytecode = True
                sys.path.insert(0, "%s")
                from shared import K
                for _ in range(int(input())): print(K * int(input()))
                """.formatted(
                        folder.resolve("lib")));
        for (int factor : List.of(2, 5)) {
            write(folder.resolve("lib/shared.py"), "K = " + factor + "\n");
            assertFalse(twice.build().exits(0).err().contains("not reproducible"));
            assertTrue(twice.built("01-one.out").startsWith(factor + "\n"));
        }
    }

    @Test
    void anEditedAnswerIsNoticedThoughItsSizeAndDateAreKept() throws IOException {
        Twice twice = Twice.in(folder, "").strong().with("samples/1.in", "1\n7\n");
        twice.run("verify", "-o", twice.out()).exits(0);
        Path answer = twice.out().resolve("twice/01-sample-1.out");
        FileTime date = Files.getLastModifiedTime(answer);
        Files.setLastModifiedTime(Files.writeString(answer, "15\n"), date);
        twice.run("verify", "-o", twice.out()).exits(2).tells("01-sample-1.out");
    }

    @Test
    void anotherSpellingOfTheFolderRunsNothingAgain() throws IOException {
        Path log = folder.resolve("log");
        String logging = "fputc('x', fopen(\"" + log + "\", \"a\")); ";
        Twice twice = Twice.in(folder, "")
                .strong()
                .with("samples/1.in", "1\n7\n")
                .with(Twice.MODEL, Twice.printing(logging + "printf(\"%d\\n\", 2 * a);"))
                .with("solutions/wrong_answer/same.c", Twice.printing(logging + "printf(\"%d\\n\", a);"));
        twice.run("verify", "-o", twice.out(), "--no-sandbox").exits(0);
        long runs = Files.size(log);
        for (Path other :
                List.of(twice.path().resolve("."), Path.of("").toAbsolutePath().relativize(twice.path()))) {
            Cairn.run("build", other, "-o", twice.out(), "--no-sandbox").exits(0);
            Ran verified = Cairn.run("verify", other, "-o", twice.out(), "--no-sandbox", "--json")
                    .exits(0);
            verified.prints("\"source\": \"" + other + "\"");
            assertEquals(runs, Files.size(log), other::toString);
        }
    }
}
