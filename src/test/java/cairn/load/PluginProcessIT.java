package cairn.load;

import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Launcher;
import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import cairn.Volume;
import cairn.formats.write.Packages;
import cairn.released.Released;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a plugin can do to the process that it runs in. */
class PluginProcessIT {
    @TempDir
    Path folder;

    private Ran cairn(String input, String line) throws Exception {
        write(folder.resolve("a.in"), "1\n1\n5\n");
        write(folder.resolve("a.out"), "6\n");
        return Launcher.shared().run(folder, input, "-Xmx128m", line + " --plugin sum");
    }

    static Stream<Arguments> exits() {
        String exit = "System.exit(0); ";
        return Stream.of(
                Arguments.of(PluginCodeTest.ANSWER, exit + PluginCodeTest.ANSWER, "build sum", "SumProblem.answer"),
                Arguments.of(
                        "return a;",
                        "Runtime.getRuntime().exit(0); return a;",
                        "validate sum a.in",
                        "the format of sum"),
                Arguments.of(PluginCodeTest.FORMAT, PluginCodeTest.FORMAT + exit, "list sum", "SumProblem.register"),
                Arguments.of(
                        PluginCodeTest.FORMAT,
                        PluginCodeTest.FORMAT + "registry.checker(this, (a, r, reply) -> System.exit(0));",
                        "check sum a.in a.out",
                        "the checker of sum"));
    }

    @Sampled
    @ParameterizedTest
    @MethodSource("exits")
    void aPartThatEndsTheProcessIsNamed(String from, String to, String line, String part) throws Exception {
        Released.sum(folder, from, to);
        cairn("", line).refuses(3, part + " called System.exit", "SumProblem.java:");
    }

    @Test
    void whatAPartPrintsIsNoResultAndItCannotEatTheInput() throws Exception {
        Released.sum(
                folder,
                PluginCodeTest.ANSWER,
                "System.out.println(\"debug\"); " + PluginCodeTest.ANSWER,
                PluginCodeTest.FORMAT,
                PluginCodeTest.FORMAT + "new Scanner(System.in).hasNext();");
        assertEquals(new Ran(0, "5\n", "debug\n"), cairn("1\n1\n5\n", "solve sum"));
        assertTrue(cairn("", "build sum --json").exits(0).json().has("suites"));
    }

    @Volume
    @Test
    void aPackagedCheckerAndValidatorRecurseAsDeepAsAtHome() throws Exception {
        Released.sum(
                folder,
                PluginCodeTest.FIELD,
                PluginCodeTest.DEEP,
                "return a;",
                "deep(200_000); return a;",
                PluginCodeTest.FORMAT,
                PluginCodeTest.FORMAT
                        + "registry.checker(this, (a, r, reply) -> { deep(200_000); reply.expect(\"it\", r); });");
        cairn("", "package sum --format kattis").exits(0);
        Path root = Packages.unpack(folder.resolve("out/kattis/sum.zip"), folder.resolve("site"))
                .resolve("sum");
        Ran.process(folder, Map.of(), "1\n1\n6\n", root.resolve("input_validators/cairn/run"))
                .exits(42);
        Object[] checker = {
            root.resolve("output_validators/cairn/run"), "a.in", write(folder.resolve("a.ans"), "5\n"), folder
        };
        Ran.process(folder, Map.of(), "5\n", checker).exits(42);
        Ran.process(folder, Map.of(), "6\n", checker).exits(43);
    }

    @Test
    void aPartThatClosesStandardOutputSilencesNothing() throws Exception {
        Released.sum(folder, PluginCodeTest.ANSWER, "System.out.close(); System.err.close(); return null;");
        cairn("", "build sum").refuses(3, "SumProblem.answer returned null");
    }

    @Test
    void waitingForInputIsNoHang() throws Exception {
        Released.sum(folder);
        // The start is more than a pipe holds, so the pause begins only once cairn is reading.
        write(
                folder.resolve("start"),
                ("20\n" + ("1000\n" + "1000000000 ".repeat(999) + "1\n").repeat(20)).replaceFirst("1\n$", ""));
        String slow = "{ cat start; sleep 2.5; echo 1; } | \"$0\" validate sum --plugin sum --plugin-timeout 1";
        Ran.process(folder, Map.of(), "", "sh", "-c", slow, Launcher.shared().script())
                .exits(0);
    }

    @Test
    void aSuiteLargerThanTheHeapIsBuilt() throws Exception {
        writePluginWithLargeTests(5);
        Launcher.shared()
                .run(folder, "", "-Xmx9m", "build sum --plugin sum")
                .exits(0)
                .prints("9 tests, 1");
    }

    /** Writes the plugin with this many extra tests of 2 MB, and compiles it, which takes more heap than running it. */
    private void writePluginWithLargeTests(int count) throws Exception {
        Released.sum(
                folder,
                "with(N, 1, 1000)",
                "with(N, 1, 10_000)",
                PluginCodeTest.FORMAT,
                PluginCodeTest.FORMAT + """
                for (int i = 0; i < %d; i++) {
                    registry.test(this, "large-" + i, "", (limits, dice) -> cases(20, 10_000, () -> dice.in(limits.of(A))));
                }""".formatted(count));
        cairn("", "list").exits(0);
    }

    @Volume
    @Test
    void aSuiteLargerThanTheHeapIsBuiltAuditedAndPackaged() throws Exception {
        writePluginWithLargeTests(15);
        Launcher.shared()
                .run(folder, "", "-Xmx24m", "build sum --plugin sum")
                .exits(0)
                .prints("19 tests, 3");
        Launcher.shared()
                .run(folder, "", "-Xmx24m", "audit sum a.in --strengthen more --plugin sum")
                .exits(1)
                .tells("no gap is left");
        Launcher.shared()
                .run(folder, "", "-Xmx24m", "package sum --format fps --plugin sum")
                .exits(0);
    }

    @Test
    void whatAPluginPrintsIsCappedAndCairnsMessageComesLast(@TempDir Path parent) throws Exception {
        Twice twice = Twice.in(
                parent, "test(\"loop\", (dice, out) -> { while (out != null) System.err.print(\"again \"); });");
        String err = Launcher.shared()
                .run(parent, "", "", "build " + twice.path() + " --plugin-timeout 1")
                .exits(3)
                .err();
        assertTrue(err.length() < 300_000, () -> err.length() + " characters");
        assertTrue(err.lines().reduce("", (earlier, last) -> last).startsWith("cairn: "));
        assertTrue(err.endsWith("raise --plugin-timeout\n"));
    }
}
