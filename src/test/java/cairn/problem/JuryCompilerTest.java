package cairn.problem;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.exec.Program;
import cairn.support.io.HashedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JuryCompilerTest {
    @TempDir
    Path folder;

    @Test
    void onlyAFinishedRunWithTheSameArgumentsInputAndLimitsIsNotRepeated() throws IOException {
        needs("cc");
        Path log = folder.resolve("log");
        Path source = write(folder.resolve("a.c"), """
                #include <stdio.h>
                int main(int count, char **words) {
                    fputc('x', fopen(LOG, "a"));
                    fputs("note", stderr);
                    return putchar(getchar()) == '!';
                }""".replace("LOG", "\"" + log + "\""));
        JuryCompiler.Output first = run(source, List.of("a", "b"), "1", 5000);
        JuryCompiler.Output again = run(source, List.of("a", "b"), "1", 5000);
        assertEquals(first.run(), again.run());
        assertEquals("1", Files.readString(again.file()));
        assertEquals(1, Files.size(log));
        run(source, List.of("a b"), "1", 5000);
        run(source, List.of("a", "b"), "1", 5001);
        run(source, List.of("a", "b"), "2", 5000);
        assertEquals(4, Files.size(log));
        for (int runs = 5; runs <= 6; runs++) {
            JuryCompiler.Output failed = run(source, List.of("a", "b"), "!", 5000);
            assertEquals(1, failed.run().status());
            assertEquals("!", Files.readString(failed.file()));
            assertEquals(runs, Files.size(log));
        }
    }

    /** Each run loads the problem anew, as another command would. */
    private JuryCompiler.Output run(Path source, List<String> arguments, String input, long millis) throws IOException {
        Task task = Fixtures.unconfined(Fixtures.JOHN);
        Program program = task.programs().compiled("the generator", JuryProgram.of(source, CheckerProtocol.TESTLIB));
        HashedFile file = HashedFile.of(write(Files.createTempFile(folder, "", ".in"), input));
        return task.programs()
                .run(program, arguments, file, millis, task.context().temp(), true);
    }
}
