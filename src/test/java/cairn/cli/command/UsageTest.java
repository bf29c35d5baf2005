package cairn.cli.command;

import static cairn.Claims.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Twice;
import cairn.cli.Cairn;
import cairn.cli.view.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Help, and the errors for a wrong command line. */
class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            biuld                                   | did you mean build?
            build bzoj1023                          | did you mean bzoj1022?
            generate bzoj1022 all-one               | did you mean all-ones?
            build --profil hard                     | did you mean --profile?
            build --profile harder                  | did you mean hard?
            list hdu1729 --profile seerc            | choose from official, hard
            build --limit N=0                       | impossible limits for N
            build --limit N=0..5                    | impossible limits for N
            build bzoj1022 --limit a=-1..5          | within 0..1000000000000000000
            build hdu1729 --limit s=3 --limit c=4..9 | impossible limits for c
            build --limit N=9..9 --limit total=8    | impossible limits for total
            build --limit x=1                       | unknown limit
            build --limit N                         | NAME=MAX
            build --limit N=1.5                     | takes a 64-bit integer
            build --seed                            | --seed needs a value
            build -j 0                              | allowed 1..1024
            build --add a.in                        | one problem
            solve                                   | usage: cairn solve PROBLEM
            solve bzoj1022 a b                      | unexpected argument
            solve bzoj1022 no-such-file             | cannot read no-such-file: no such file
            package                                 | --format is missing
            package --format kattis --license mit   | unknown licence
            judge bzoj1022 a.hs                     | cannot tell the language
            stress bzoj1022 a.c --budget soon       | number of seconds
            audit bzoj1022 no-such-folder           | cannot read no-such-folder
            new ../up                               | cannot name a problem
            new hdu1729                             | is a bundled problem
            """)
    void wrongUsageIsOneClearLine(String line, String message) {
        Cairn.run((Object[]) line.split(" ")).refuses(2, message);
    }

    @Test
    void everyCommandHasHelpWithAnExampleThatParses() {
        for (String name : Command.NAMES) {
            Cairn.run("--help").exits(0).prints("  " + name + " ");
            String example = Command.named(name).example();
            Cairn.run(name, "--help").exits(0).prints("usage: cairn " + name, "example: cairn " + name + " " + example);
            assertFalse(Command.named(name)
                    .parse(List.of(example.split(" ")))
                    .getArgList()
                    .isEmpty());
        }
    }

    @Test
    void theManualNamesEveryCommandAndOption() throws IOException {
        String manual = Files.readString(Path.of("docs/commands.md"));
        Command.NAMES.forEach(name -> assertContains(manual, "`" + name + " "));
        Stream.of(Flag.values()).forEach(flag -> assertContains(manual, flag.toString()));
    }

    @ParameterizedTest
    @CsvSource({
        "Broken pipe, ''",
        "No space left on device, cairn: cannot write standard output: No space left on device"
    })
    void onlyAClosedPipeFailsSilently(String reason, String message) {
        assertEquals(
                message,
                Cairn.printingTo(new BrokenOutputStream(method -> new IOException(reason)), "list")
                        .exits(2)
                        .err()
                        .strip());
    }

    @Test
    void eachBrokenProblemOfARoundIsNamed(@TempDir Path round) throws IOException {
        Twice.named(round, "Early", "nonsense");
        Twice.named(round, "Late", "").with(Twice.MODEL, "nonsense");
        Cairn.run("verify", round, "-o", round.resolve("out"))
                .exits(3)
                .tells("cairn: " + round.resolve("early") + ": it does not compile", "cairn: late: ");
    }

    @Test
    void aStackTraceIsShownOnlyOnRequest() {
        Cairn.run("build", "nothing", "--trace").exits(2).tells(" at cairn.load.");
    }

    @Test
    void listShowsLimitsAndPurposes(@TempDir Path out) {
        Cairn.run("list").exits(0).prints("bzoj1022  John", "hdu1729   Stone Game");
        Cairn.run("build", "hdu1729", "-o", out).exits(0);
        Cairn.run("list", "hdu1729", "--limit", "s=9", "-o", out)
                .exits(0)
                .prints(
                        "s=0..9 c=0..9",
                        "thresholds",
                        "every threshold t",
                        "plain-nim",
                        "no suite is built for these limits");
        Cairn.run("list", "hdu1729", "--profile", "official", "-o", out)
                .exits(0)
                .prints("tests, as built in");
    }

    @Test
    void explainGivesAReasonAndAMove() {
        Cairn.feed("1\n3\n3 5 1\n", "solve", "bzoj1022", "--explain")
                .exits(0)
                .prints("John\n", "xor of the piles is 7", "take 3 from pile 2");
    }

    @Test
    void progressAppearsOnATerminalAndIsWipedAtTheEnd() throws InterruptedException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false, true);
        CountDownLatch askedTwice = new CountDownLatch(2);
        terminal.showProgress(() -> {
            askedTwice.countDown();
            return "3 of 9";
        });
        askedTwice.await();
        terminal.finish();
        assertTrue(err.toString(UTF_8).matches("(?s)\r3 of 9 \\(\\d+ s\\).*\r\033\\[K"), err.toString(UTF_8));
    }

    @Test
    void anUnknownProblemMayBeOnesOwn() {
        Cairn.run("build", "window").refuses(2, "unknown problem", "--plugin DIR");
    }
}
