package cairn.exec.process;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Launcher;
import cairn.Ran;
import cairn.Specs;
import cairn.Twice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs programs in macOS's way on Linux, which lacks its sandbox. */
@Timeout(120)
class MacOsIT {
    @TempDir
    Path folder;

    @BeforeEach
    void writeOneTest() throws IOException {
        needs("cc", "perl", "ps", "bash");

        write(folder.resolve("tests/1.in"), "1\n1\n2\n");
    }

    private Map<String, String> environment() {
        return Map.of("CAIRN_AS_MACOS", "1", "CAIRN_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    }

    private static String[] judge(String arguments) throws Exception {
        return Stream.concat(
                        Stream.of(Launcher.shared().script().toString(), "judge", "--no-sandbox"),
                        Stream.of(arguments.split(" ")))
                .toArray(String[]::new);
    }

    private Ran run(String arguments) throws Exception {
        return Ran.process(folder, environment(), "", (Object[]) judge(arguments));
    }

    private void program(String name, String body) throws IOException {
        write(
                folder.resolve("class/" + name + ".c"),
                "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(void) { " + body
                        + " return 0; }\n");
    }

    /** Leaves a child asleep outside its process group, whose id is in the file "pid". */
    private String stray() {
        return "int ready[2]; pipe(ready); if (!fork()) { setsid(); FILE *f = fopen(\"" + folder.resolve("pid")
                + "\", \"w\"); fprintf(f, \"%d\", getpid()); fclose(f); close(ready[1]); sleep(900); } close(ready[1]); read(ready[0], ready, 1);";
    }

    /** A process that has ended but is not yet reaped has no command. */
    private Optional<ProcessHandle> livingStray() throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("pid"))))
                .filter(process -> process.info().command().isPresent());
    }

    @Test
    void eachProgramGetsItsVerdictAndNoProcessIsLeft() throws Exception {
        program("right", stray() + "puts(\"John\");");
        program("wrong", "puts(\"Brother\");");
        program("spins", "for (volatile int i = 0; ; i = 1) {}");
        program("sleeps", "sleep(900);");
        program("crashes", "*(volatile int *) 0 = 1;");
        program(
                "hog",
                "volatile char *all = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 4096) all[i] = 1; sleep(900);");
        run("bzoj1022 class --tests tests --time-limit 0.5 --memory-limit 16 -j 3 --grid")
                .exits(1)
                .prints("right.c: AC", "wrong.c: WA", "spins.c: TLE", "of CPU time", "sleeps.c: TLE", "on the clock")
                .prints("crashes.c: RE", "segmentation fault", "hog.c: MLE");
        assertEquals(Optional.empty(), livingStray());
    }

    @Test
    void aKilledCairnLeavesNoProcess() throws Exception {
        Path started = folder.resolve("started");
        program("sleeps", stray() + "fopen(\"" + started + "\", \"w\"); sleep(900);");
        ProcessBuilder builder =
                new ProcessBuilder(judge("bzoj1022 class --tests tests --time-limit 400")).directory(folder.toFile());
        builder.environment().putAll(environment());
        Process cairn = builder.start();
        while (!Files.exists(started) && cairn.isAlive()) {
            Thread.sleep(20);
        }
        List<ProcessHandle> children = cairn.descendants().toList();
        try {
            assertTrue(children.contains(livingStray().orElseThrow()));
            cairn.toHandle().destroyForcibly();
            while (children.stream().anyMatch(child -> child.info().command().isPresent())) {
                Thread.sleep(20);
            }
        } finally {
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Test
    void anInteractionIsJudged() throws Exception {
        Twice twice = Twice.in(
                folder,
                "interactor((secret, hear, say) -> { say.line(secret.get(A)); hear.number(\"the double\", 0, 999); });");
        String each = "int t, a; scanf(\"%d\", &t); while (t-- && scanf(\"%d\", &a) == 1) { printf(\"%d\\n\", 2 * a); ";
        Specs.program(twice.path().resolve(Twice.MODEL), each + "fflush(stdout); }");
        program("flushes", each + "fflush(stdout); }");
        program("unflushed", each + "}");
        run(folder.relativize(twice.path()) + "/. class --grid")
                .exits(1)
                .prints("flushes.c: AC", "unflushed.c: TLE", "both sides wait for each other");
    }
}
