package cairn.load;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertFalse;

import cairn.cli.Cairn;
import cairn.released.Released;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Parts of a plugin that change their case, or throw what they have not declared. */
class FreshCasesTest {
    private static final String ORACLE =
            "return Optional.of(exact.reduce(BigInteger.ZERO, BigInteger::add) + \"\\n\");";
    private static final String MISTAKE = "(int) LongStream.of(a).sum() + \"\\n\"";

    @TempDir
    Path folder;

    /** The answer is a case's first number, and every part wipes the case once it has looked. */
    private Path wiping() throws IOException {
        return Released.sum(
                folder,
                PluginCodeTest.FIELD,
                PluginCodeTest.FIELD
                        + " static long take(long[] a) { long first = a[0]; Arrays.fill(a, 0); return first; }",
                PluginCodeTest.ANSWER,
                "return take(a) + \"\\n\";",
                ORACLE,
                "return Optional.of(\"+\" + take(a) + \"\\n\");",
                MISTAKE,
                "take(a) + \" \\n\"",
                PluginCodeTest.FORMAT,
                PluginCodeTest.FORMAT + """
                        registry.checker(this, (a, r, reply) -> reply.require(reply.word("it").replace("+", "").equals("" + take(a)), "no"));
                        registry.feature(this, Feature.<long[]>of("nonzero", (a, limits) -> take(a) != 0).decidingWhen(a -> take(a) != 0));""");
    }

    @Test
    void theCheckerSeesTheCaseAsItWasRead() throws IOException {
        Path plugin = wiping();
        Path input = write(folder.resolve("a.in"), "1\n2\n7 3\n");
        Cairn.feed("7\n", "check", plugin, input, "-", write(folder.resolve("a.ans"), "7\n"))
                .exits(0);
        Cairn.feed("0\n", "check", plugin, input, "-").exits(1).prints("7 3");
    }

    @Test
    void aMistakeThatIsRightSurvivesWhateverTheOtherPartsDid() throws IOException {
        Path plugin = wiping();
        Cairn.run("build", plugin, "-o", folder.resolve("out")).exits(0).prints("0 of 1 mistake");
        String gaps = Cairn.run("audit", plugin, folder.resolve("out"), "--json", "--budget", 0.5)
                .json()
                .get("gaps")
                .toString();
        assertContains(gaps, "int-sum");
        assertFalse(gaps.contains("nonzero"), gaps);
    }

    @Test
    void aCheckedExceptionIsThePluginsFault() throws IOException {
        String sneaky = PluginCodeTest.FIELD
                + " @SuppressWarnings(\"unchecked\") static <E extends Throwable> String sneak() throws E { throw (E) new java.io.IOException(\"lost\"); }";
        Path plugin = Released.sum(folder, PluginCodeTest.FIELD, sneaky, PluginCodeTest.ANSWER, "return sneak();");
        Cairn.feed("1\n1\n5\n", "solve", plugin).refuses(3, "SumProblem.answer threw java.io.IOException: lost");
        Released.sum(folder, PluginCodeTest.FIELD, sneaky, MISTAKE, "SumProblem.<RuntimeException>sneak()");
        Cairn.run("build", plugin, "-o", folder.resolve("out")).exits(0).prints("1 of 1 mistake");
    }
}
