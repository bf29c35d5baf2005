package cairn.load;

import static cairn.Fixtures.contents;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Ran;
import cairn.Sampled;
import cairn.cli.Cairn;
import cairn.released.Released;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plugins written like contest code, with static state, deep recursion and endless loops, run inside cairn. */
class PluginCodeTest {
    static final String ANSWER = "return Arrays.stream(a).sum() + \"\\n\";";
    static final String FORMAT = "registry.format(this, this);";
    static final String FIELD = "static final Variable T = Variable.T;";
    private static final String MISTAKE = "(k, a) -> (int) LongStream.of(a).sum() + \"\\n\"";
    private static final String ORACLE =
            "return Optional.of(exact.reduce(BigInteger.ZERO, BigInteger::add) + \"\\n\");";
    static final String DEEP =
            FIELD + " static long deep(int n) { return n == 0 ? 0 : deep(n - 1) + (n & 1) - n % 2; }";
    private static final String HANG = "for (;;) java.util.concurrent.locks.LockSupport.park();";

    @TempDir
    Path folder;

    private Path plugin;

    private void sum(String... fromAndTo) throws IOException {
        plugin = Released.sum(folder, fromAndTo);
    }

    private Ran cairn(String command, Object... args) {
        return Cairn.run(Stream.concat(Stream.of(command, "sum", "--plugin", plugin), Stream.of(args))
                .toArray());
    }

    private Ran build(Object... args) {
        return cairn(
                "build",
                Stream.concat(Stream.of("-o", folder.resolve("out")), Stream.of(args))
                        .toArray());
    }

    private String built(String name) throws IOException {
        return Files.readString(folder.resolve("out/sum").resolve(name));
    }

    @Test
    void staticStateGivesTheSameBytesWithAnyNumberOfThreads() throws IOException {
        sum(
                FIELD,
                FIELD + " static long total, calls;",
                ORACLE,
                "return Optional.empty();",
                ANSWER,
                "total = 0; for (long x : a) { total += x; } java.util.concurrent.locks.LockSupport.parkNanos(9_000_000); return total + \" \" + ++calls + \"\\n\";");
        build("-j", 1).exits(0);
        Map<String, String> alone = contents(folder.resolve("out"));
        build("-j", 8).exits(0);
        assertEquals(alone, contents(folder.resolve("out")));
    }

    @Test
    void deepRecursionIsNeitherAFaultNorACrash() throws IOException {
        sum(
                FIELD,
                DEEP,
                ANSWER,
                "return deep(200_000) + Arrays.stream(a).sum() + \"\\n\";",
                MISTAKE,
                "(k, a) -> deep(200_000) + LongStream.of(a).sum() + \"\\n\"");
        build().exits(0).prints("0 of 1 mistake rejected");
    }

    @Sampled
    @ParameterizedTest
    @ValueSource(strings = {"new AssertionError()", "new OutOfMemoryError()", "new NoClassDefFoundError()"})
    void aMistakeThatThrowsAnErrorHasCrashed(String error) throws IOException {
        sum(MISTAKE, "(k, a) -> { throw " + error + "; }");
        build().exits(0).prints("1 of 1 mistake rejected");
    }

    static Stream<Arguments> hangs() {
        return Stream.of(
                Arguments.of(ANSWER, HANG, "SumProblem.answer has not returned after 1 s on the test sample-1"),
                Arguments.of(
                        "limits.of(A)::max",
                        "() -> { " + HANG + " }",
                        "the generator of the test highest of sum has not returned"),
                Arguments.of(
                        FORMAT,
                        FORMAT + "registry.checker(this, (a, r, reply) -> { " + HANG + " });",
                        "the checker of sum has not returned after 1 s on the test sample-1"));
    }

    @Sampled
    @ParameterizedTest
    @MethodSource("hangs")
    void aPartThatNeverReturnsIsNamedWithItsTest(String from, String to, String message) throws IOException {
        sum(from, to);
        build("--plugin-timeout", 1).refuses(3, message, "(SumProblem.java:", "--plugin-timeout");
    }

    @Test
    void aRebuildWhoseBytesDifferForNoReasonSaysSo() throws IOException {
        sum(
                FIELD,
                FIELD + " static final long ONCE = new Random().nextInt(1_000_000_000);",
                "dice.in(limits.of(A))",
                "ONCE");
        assertEquals("", build().exits(0).err());
        build().exits(0).tells("not reproducible", "largest");
        assertEquals("", build("--seed", 2).exits(0).err());
    }

    @Test
    void anEditedSourceMayChangeTheBytes() throws IOException {
        sum();
        build().exits(0);
        sum("dice.in(limits.of(A))", "7");
        assertEquals("", build().exits(0).err());
    }

    @Test
    void answersAndSamplesGetLfLineEnds() throws IOException {
        sum(ANSWER, "return Arrays.stream(a).sum() + \"\\r\\n\";", "2\\n3\\n1 2 3\\n", "2\\r\\n3\\r\\n1 2 3\\r\\n");
        build().exits(0).tells("repaired the layout of sample-1.in:1:2: CRLF");
        assertEquals(
                List.of("2\n3\n1 2 3\n1\n-5\n", "6\n-5\n"), List.of(built("01-sample-1.in"), built("01-sample-1.out")));
    }

    @Test
    void anEmptyAnswerIsAllowedWithAWarning() throws IOException {
        sum(ANSWER, "return \"\";", ORACLE, "return Optional.empty();");
        build().exits(0).tells("warning: the answer is empty in sample-1");
        assertEquals("", built("01-sample-1.out"));
    }

    @Test
    void aFormatThatReturnsNullValidatesNothing() throws IOException {
        sum("return a;", "return null;");
        cairn("validate", write(folder.resolve("a.in"), "3\n1\n1\ngarbage"))
                .refuses(3, "the format of sum returned null");
    }

    @Test
    void aCheckerCannotSwallowARejection() throws IOException {
        sum(
                FORMAT,
                FORMAT
                        + "registry.checker(this, (a, r, reply) -> { try { reply.expect(\"it\", r); } catch (Exception e) {} });");
        cairn("check", write(folder.resolve("a.in"), "1\n1\n5\n"), write(folder.resolve("a.out"), "6\n"))
                .exits(1)
                .prints("WA");
    }

    @Test
    void aSourceOrResourceInGbkIsRefusedByName() throws IOException {
        sum(FORMAT, FORMAT + "registry.editorial(this, resource(\"/why.md\"));");
        Files.write(plugin.resolve("why.md"), "题解".getBytes(Charset.forName("GBK")));
        build().refuses(3, "why.md is not UTF-8");
        Files.write(plugin.resolve("More.java"), "// 题解".getBytes(Charset.forName("GBK")));
        build().refuses(3, "More.java is not UTF-8");
    }

    @Test
    void theReferenceRunsOnceATestHoweverManySolutionsAreJudged() throws IOException {
        needs("setsid", "python3");
        String property = "calls" + folder.getFileName();
        sum(
                ANSWER,
                "System.setProperty(\"" + property + "\", System.getProperty(\"" + property + "\", \"\") + \"x\"); "
                        + ANSWER);
        write(folder.resolve("tests/1.in"), "1\n1\n5\n");
        write(folder.resolve("tests/1.out"), "5\n");
        cairn(
                        "judge",
                        write(folder.resolve("a.py"), "print(5)"),
                        write(folder.resolve("b.py"), "print(+5)"),
                        "--tests",
                        folder.resolve("tests"),
                        "--time-limit",
                        20)
                .exits(0);
        assertEquals("x", System.clearProperty(property));
    }

    @Test
    void anOwnCheckerMayAcceptAnOutputFarLongerThanTheReferences() throws IOException {
        needs("setsid", "python3");
        sum(FORMAT, FORMAT + "registry.checker(this, (a, r, reply) -> reply.word(\"anything\"));");
        write(folder.resolve("tests/1.in"), "1\n1\n5\n");
        cairn(
                        "judge",
                        write(folder.resolve("a.py"), "print('x' * 400000)"),
                        "--tests",
                        folder.resolve("tests"),
                        "--time-limit",
                        20)
                .exits(0);
    }

    @Test
    void aWrongProgramThatPassesEveryTestMakesThemWeak() throws IOException {
        needs("setsid", "python3");
        sum("Expected.ACCEPTED", "Expected.WRONG_ANSWER");
        cairn("audit")
                .exits(1)
                .prints(": weak", "no test rejects wrong_answer/sum.py", "0 of 1 wrong or slow program rejected");
        sum("Expected.ACCEPTED", "Expected.WRONG_ANSWER", "print(sum(", "print(max(");
        cairn("audit").exits(0).prints("1 of 1 wrong or slow program rejected");
    }

    @Test
    void aPackageNamesAnAcceptedProgramThatFailsOrCannotBeRun() throws IOException {
        needs("setsid", "python3");
        sum(
                "print(sum(",
                "print(max(",
                FORMAT,
                FORMAT + "registry.solution(this, Expected.ACCEPTED, \"sum.cobol\", \"\");");
        cairn("package", "--format", "zip", "-o", folder)
                .exits(0)
                .tells("accepted/sum.py gets WA on 01-sample-1", "accepted/sum.cobol was not run");
    }

    @Test
    void noCommandWritesOverAPluginsOwnFile() throws IOException {
        sum();
        Map<String, String> before = contents(plugin);
        cairn("statement", "-o", plugin.resolve("SumProblem.java")).refuses(2, "would replace the file being read");
        cairn("generate", "largest", "-o", plugin.resolve("SumProblem.java"))
                .refuses(2, "would replace the file being read");
        assertEquals(before, contents(plugin));
    }
}
