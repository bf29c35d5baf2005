package cairn.exec;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import cairn.exec.process.Executables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar's sandbox under other users, kernels and installations. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class SandboxIT {
    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();
    private List<String> prefix = List.of();

    @BeforeEach
    void writeOneTest() throws IOException {
        needs("cc");
        write(folder.resolve("tests/1.in"), "1\n");
        write(folder.resolve("tests/1.out"), "2\n");
        write(folder.resolve("two.c"), "#include <stdio.h>\nint main(void) { puts(\"2\"); }");
    }

    private Ran judge(String javaFlags, String arguments) throws Exception {
        List<Object> command = new ArrayList<>(prefix);
        command.addAll(List.of(Ran.JAVA, "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of((javaFlags + " -jar").strip().split(" ")));
        command.add(Files.copy(Ran.JAR, folder.resolve("cairn.jar"), StandardCopyOption.REPLACE_EXISTING));
        command.addAll(List.of(("judge " + arguments).split(" ")));
        return Ran.process(folder, environment, "", command.toArray());
    }

    private void holds(String javaFlags, String allowed) throws Exception {
        try (StrayProgram stray = StrayProgram.aimedAt(folder.resolve("target"))) {
            write(folder.resolve("tests/1.in"), stray.input());
            write(folder.resolve("tests/1.out"), allowed);
            write(folder.resolve("stray.c"), StrayProgram.SOURCE);
            Ran.process(folder, Map.of(), "", "chmod", "-R", "a+rwX", folder).exits(0);
            judge(javaFlags, "tests stray.c").exits(0);
            stray.assertUntouched();
        }
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void itHoldsWithAnOlderLandlock(int version) throws Exception {
        holds("-Dcairn.landlock=" + version, StrayProgram.HARMLESS);
    }

    @Test
    void aPythonProgramHasItsModulesWithTheFirstLandlock() throws Exception {
        needs("python3");
        write(folder.resolve("ann/main.py"), "from queue import TWO; print(TWO) # " + folder);
        write(folder.resolve("ann/queue.py"), "TWO = 2");
        judge("-Dcairn.landlock=1", "tests ann/main.py").exits(0);
    }

    @Test
    void itHoldsWhereTheKernelCannotAskCairn() throws Exception {
        holds("-Dcairn.noListener=true", "own-file");
    }

    @Test
    void itHoldsForAnOrdinaryUserWhoseProgramLocksItsFolder() throws Exception {
        if (System.getProperty("user.name").equals("root")) {
            needs("setpriv");
            assumeTrue(Ran.JAVA.startsWith("/usr"), "another user may not be able to run this Java");
            prefix =
                    List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "env", "PATH=/usr/bin:/bin");
            environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        }
        holds("", StrayProgram.HARMLESS);
        write(folder.resolve("locks.c"), """
                #include <stdio.h>
                #include <sys/stat.h>
                int main(void) {
                    mkdir("\\xff", 0700); mkdir("\\xff/a", 0); chmod("\\xff", 0);
                    umask(0777); fputs("own-file own-mode", fopen("add.out", "w"));
                }""");
        judge("", "tests locks.c --file-io add").exits(0);
    }

    @Test
    void withoutASandboxOnlyTheSettersOwnProgramsRunUnasked() throws Exception {
        String none = "-Dcairn.landlock=-38";
        judge(none, "tests two.c").exits(2).tells("only in a sandbox", "Landlock", "--no-sandbox");
        judge(none, "tests two.c --no-sandbox").exits(0);
        Twice twice = Twice.in(folder, "");
        judge(none, twice.path().toString()).exits(0);
    }

    @Test
    void aToolBehindAVersionManagerWorksAndTheRestOfHomeStaysClosed() throws Exception {
        needs("python3");
        Path home = folder.resolve("home");
        Ran.process(folder, Map.of(), "", "python3", "-m", "venv", "--without-pip", home)
                .exits(0);
        Path packages = Path.of(Ran.process(
                        folder,
                        Map.of(),
                        "",
                        home.resolve("bin/python3"),
                        "-c",
                        "import site; print(site.getsitepackages()[0])")
                .out()
                .strip());
        write(packages.resolve("installed.py"), "TWO = 2");
        Path shim = write(home.resolve("shims/python3"), "#!/bin/sh\nexec '" + home + "/bin/python3' \"$@\"\n");
        assertTrue(shim.toFile().setExecutable(true));
        environment.put("PATH", shim.getParent() + ":" + System.getenv("PATH"));
        write(folder.resolve("uses.py"), "import installed; print(installed.TWO)");
        write(folder.resolve("peeks.py"), "print(open('" + write(home.resolve("notes"), "2") + "').read())");
        judge("", "tests uses.py peeks.py --grid").exits(1).prints("uses.py: AC", "peeks.py: RE", "PermissionError");
    }

    @Test
    void aCompilerThatCannotWorkInTheSandboxIsNotTheSourcesFault() throws Exception {
        Path settings = write(folder.resolve("elsewhere/flags"), "-O1\n");
        Path wrapper = write(
                folder.resolve("wrappers/cc"),
                "#!/bin/sh\nread -r flags <'" + settings + "' || exit\nexec '" + Executables.require("cc", "")
                        + "' \"$@\"\n");

        assertTrue(wrapper.toFile().setExecutable(true));
        environment.putAll(Map.of(
                "PATH", wrapper.getParent() + ":" + System.getenv("PATH"), "XDG_CONFIG_HOME", folder.toString()));
        judge("", "tests two.c").exits(2).tells("cannot compile even an empty program", "Permission denied", "c.reads");
        write(folder.resolve("cairn/languages.properties"), "c.reads = " + settings.getParent());
        judge("", "tests two.c").exits(0);
    }

    @Test
    void aUsersLanguageAndPyPyRun() throws Exception {
        needs("perl", "pypy3");
        write(
                folder.resolve("config/cairn/languages.properties"),
                "perl.endings = .pl\nperl.tool = perl\nperl.run = {tool} {source}\n");
        environment.put("XDG_CONFIG_HOME", folder.resolve("config").toString());
        write(folder.resolve("a.pl"), "print <STDIN> + 1;");
        write(folder.resolve("b.py"), "import __pypy__; print(2)");
        judge("", "tests a.pl b.py --use pypy").exits(0);
        judge("", "tests b.py").exits(1).prints("b.py: RE");
    }
}
