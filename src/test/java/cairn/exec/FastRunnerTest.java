package cairn.exec;

import static cairn.Fixtures.needs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cairn.Fixtures;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Source;
import cairn.support.io.DataFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class FastRunnerTest {
    /** Each source prints its count of runs and its input plus one, but crashes on 1, hangs on 2, and floods on 3. */
    private static final Map<String, String> SOURCES = Map.of("a.cpp", """
            #include <cstdio>
            int runs;
            int main() {
                volatile int n;
                std::scanf("%d", (int *) &n);
                while (n == 2) {}
                while (n == 3) std::printf("%999s", "flood");
                for (volatile int i = 0; i < n; i = i + 1) {}
                std::printf("%d %d", ++runs, n + 1);
                return n == 1;
            }""", "a.py", """
            import sys, threading
            sys.runs = getattr(sys, 'runs', 0) + 1
            n = int(open(0).read())
            while n == 2: pass
            while n == 3: print('flood' * 999)
            for i in range(n): pass
            if n >= 1000:  # How many lines it takes to start a thread is up to the scheduler.
                print(sys.runs, n + 1, end='')
            elif __name__ == '__main__':
                threading.Thread(target=lambda: print(sys.runs, n + 1, end='')).start()
            sys.exit(n == 1)""");

    /** Each source leaves a sleeping child, which on input 1 asks for a process group of its own, and records its id. */
    private static final Map<String, String> FORKERS = Map.of("a.c", """
            #include <stdio.h>
            #include <unistd.h>
            int main(void) {
                int child = fork();
                if (child == 0) return sleep(60);
                if (getchar() == '1') setpgid(child, child);
                fprintf(fopen("PID_FILE", "w"), "%d", child);
            }""", "a.py", """
            import os, time
            child = os.fork()
            if child == 0: time.sleep(60)
            if input() == '1': os.setpgid(child, child)
            with open('PID_FILE', 'w') as file: file.write(str(child))""");

    private static Program compile(String name, String text, String... flags) throws IOException {
        return compile(ToolOptions.DEFAULT, name, text, flags);
    }

    private static Program compile(ToolOptions tools, String name, String text, String... flags) throws IOException {
        needs("cc", "c++", "python3");
        Source source = Source.of(DataFile.of(name, text.getBytes(UTF_8)), FileAccess.ofSetter(List.of()));
        return Program.compile(
                source,
                RunSettings.DEFAULT
                        .withTools(tools)
                        .withLimits(1000, 256)
                        .withMoreFlags(source.language(), List.of(flags)));
    }

    private static FastRunner.Result run(FastRunner runner, int input) {
        return runner.run((input + "\n").getBytes(UTF_8), input == 2 ? 50 : 20_000)
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.cpp", "a.py"})
    void eachRunStartsAfreshWhateverTheLastOneDid(String name) throws IOException {
        try (Program program = compile(name, SOURCES.get(name));
                FastRunner runner = FastRunner.of(program)) {
            for (int bad = 1; bad <= 3; bad++) {
                assertFalse(run(runner, bad).finished());
                FastRunner.Result good = run(runner, 1000 / bad / bad / bad);
                assertTrue(good.finished());
                assertEquals("1 " + (1000 / bad / bad / bad + 1), new String(good.output(), UTF_8));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.cpp", "a.py"})
    void stepsGrowWithTheWorkAndAreTheSameEachTime(String name) throws IOException {
        try (Program program = compile(name, SOURCES.get(name));
                FastRunner runner = FastRunner.countingSteps(program)) {
            assumeTrue(runner.run(new byte[] {'9'}, 20_000).isPresent(), "the compiler cannot count steps");
            long few = run(runner, 1000).steps();
            assertTrue(run(runner, 9000).steps() >= few + 8000);
            assertEquals(few, run(runner, 1000).steps());
        }
    }

    @Test
    void aProgramThatOpensFilesOrIsLinkedStaticallyNeedsAnOrdinaryRun() throws IOException {
        try (Program opens = compile("a.c", "#include <stdio.h>\nint main() { freopen(\"a.in\", \"r\", stdin); }");
                Program linked = compile("b.c", "int main() {}", "--static");
                FastRunner first = FastRunner.of(opens);
                FastRunner second = FastRunner.of(linked)) {
            assertEquals(Optional.empty(), first.run(new byte[1], 1000));
            assertEquals(Optional.empty(), second.run(new byte[1], 1000));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.c", "a.py"})
    @Timeout(30)
    void aRunThatLeavesAChildEndsTheServerAndTheChild(String name, @TempDir Path folder) throws IOException {
        Path pidFile = folder.resolve("pid");
        try (Program program =
                compile(Fixtures.NO_SANDBOX, name, FORKERS.get(name).replace("PID_FILE", pidFile.toString()))) {
            for (String leavesGroup : List.of("0\n", "1\n")) {
                try (FastRunner runner = FastRunner.of(program)) {
                    assertEquals(Optional.empty(), runner.run(leavesGroup.getBytes(UTF_8), 20_000));
                    assertEquals(Optional.empty(), ProcessHandle.of(Long.parseLong(Files.readString(pidFile))));
                }
            }
        }
    }

    @Test
    void closingEndsTheServer() throws IOException {
        long server;
        try (Program program = compile(
                        "a.c", "#include <stdio.h>\n#include <unistd.h>\nint main() { printf(\"%d\", getppid()); }");
                FastRunner runner = FastRunner.of(program)) {
            server = Long.parseLong(new String(run(runner, 0).output(), UTF_8));
            assertTrue(ProcessHandle.of(server)
                    .flatMap(process -> process.info().command())
                    .isPresent());
        }
        assertEquals(
                Optional.empty(),
                ProcessHandle.of(server).flatMap(process -> process.info().command()));
    }
}
