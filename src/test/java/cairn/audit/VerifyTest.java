package cairn.audit;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.Sampled;
import cairn.Specs;
import cairn.Twice;
import cairn.Volume;
import cairn.api.Spec;
import cairn.cli.Cairn;
import cairn.support.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What keeps a round from being ready, and what {@code verify} says about it. */
class VerifyTest {
    private static final String STATEMENT = "# Twice\n\n%s\n\n## Input\n\nNumbers.\n\n## Output\n\nNumbers.\n";

    @TempDir
    Path folder;

    private Twice ready(String name) throws IOException {
        return Twice.named(folder.resolve("round"), name, "").strong().with("samples/1.in", "1\n5\n");
    }

    private Ran verify(Object... args) {
        return Cairn.run(Stream.concat(
                        Stream.of("verify", folder.resolve("round"), "-o", folder.resolve("out")), Stream.of(args))
                .toArray());
    }

    @Test
    void aReadyRoundIsBuiltAndExitsWithZero() throws IOException {
        ready("First");
        Twice second = ready("Second");
        verify().exits(0).prints("A  first", "B  second", "2 of 2 as expected", "2 of 2 problems ready");
        assertTrue(verify("--json").exits(0).json().get("ready").getAsBoolean());
        Cairn.run("validate", folder.resolve("round/second"), folder.resolve("out/second"))
                .exits(0)
                .prints("4 valid");
        second.without("statement.md");
        verify().exits(1).prints("1 of 2 problems ready", "1. second: ");
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        samples/1.in                  | it has no sample
        statement.md                  | it has no statement
        tests/most.in                 | never reached: T = 5; never reached: a = 100; run `cairn audit
        solutions/wrong_answer/same.c | no wrong solution has tried its tests
        Twice.java                    | no validator says that its tests are valid
        """)
    void whatIsMissingKeepsItFromBeingReady(String file, String step) throws IOException {
        Twice twice = ready("Twice");
        verify().exits(0);
        twice.without(file);
        verify().exits(1).prints("0 of 1 problem ready", "1. twice: ", step);
    }

    @Test
    void aSolutionThatLosesItsVerdictIsNamedOnce() throws IOException {
        ready("Twice").with("solutions/accepted/second.c", Twice.printing("puts(\"2\");"));
        String out = verify().exits(1)
                .prints("1. twice: accepted/second.c gets WA on", "Either it or the model accepted/model.c is wrong")
                .out();
        assertFalse(out.contains("  2. "), out);
        assertFalse(Files.exists(folder.resolve("out/twice")));
    }

    @Test
    void aWrongSolutionThatAlsoCrashesIsReportedWithTheCrash() throws IOException {
        ready("Twice").with("solutions/wrong_answer/mixed.c", Twice.printing("if (a == 100) return 9; puts(\"0\");"));
        verify().exits(1)
                .prints("wrong_answer/mixed.c gets RE on 04-most: it ended with exit code 9", "move it to rejected/");
    }

    @ParameterizedTest
    @ValueSource(strings = {"other.rb", "two/a.c two/b.c two/b.h"})
    void anAcceptedSolutionThatCannotBeRunKeepsItFromBeingReady(String files) throws IOException {
        Twice twice = ready("Twice").with("solutions/accepted/notes.txt", "");
        verify().exits(0);
        for (String file : files.split(" ")) {
            twice.with("solutions/accepted/" + file, "\n");
        }
        verify().exits(1).prints("not ready", "1. twice: an accepted solution cannot be run");
    }

    @Test
    void aPackagesAcceptedSolutionInAnotherLanguageKeepsItFromBeingReady() throws IOException {
        write(folder.resolve("pack/problem.yaml"), "name: Twice\n");
        write(folder.resolve("pack/data/secret/1.in"), "1\n5\n");
        write(folder.resolve("pack/data/secret/1.ans"), "10\n");
        write(folder.resolve("pack/submissions/accepted/other.rb"), "puts 10\n");
        Cairn.run("verify", folder.resolve("pack"), "-o", folder.resolve("out"))
                .exits(1)
                .prints("pack: an accepted solution cannot be run", "other.rb");
    }

    @Test
    void aTokenThatWasCutOffIsNoKindOfAnswer() throws IOException {
        // The kind is taken from the first 32,768 bytes, which end inside a word.
        Twice twice = Twice.in(folder, "")
                .with(Twice.MODEL, Twice.printing("for (int i = 0; i < 4000; i++) puts(\"MISS\\nMISS\\nHIT\");"));
        twice.run("verify", "-o", twice.out(), "--html", folder.resolve("page.html"));
        twice.run("list", "-o", twice.out()).prints("  33% HIT, 67% MISS");
        assertContains(Files.readString(folder.resolve("page.html")), "<td>33% HIT, 67% MISS</td>");
    }

    @Test
    void aBrokenProblemStopsNoOther() throws IOException {
        ready("Broken").with(Twice.MODEL, "nonsense");
        ready("Twice");
        verify().exits(3).prints("broken\n", "1 of 2 problems ready", "does not compile");
    }

    @Test
    void aModelThatAnswersOtherwiseThanBeforeIsMentioned() throws IOException {
        Twice twice = ready("Twice");
        assertEquals("", verify().exits(0).err());
        twice.with(Twice.MODEL, Twice.printing("printf(\"%d\\n\", a == 100 ? 0 : 2 * a);"));
        verify().tells("twice: since the last build, 1 test changed");
    }

    @Test
    void aRuleIsGivenInTheLanguageOfItsStatement() throws IOException {
        String subtasks =
                "subtask(\"even\", 30).where(\"%s\", values -> values.get(A) %% 2 == 0); subtask(\"all\", 70);";
        Twice twice = Twice.named(folder.resolve("round"), "Twice", subtasks.formatted("a is even"))
                .strong()
                .with("tests/even.in", "1\n2\n")
                .with("statement.zh.md", STATEMENT.formatted("两倍"));
        verify().prints("(advice): the Chinese statement gives a rule in English");
        Twice.named(folder.resolve("round"), "Twice", subtasks.formatted("a is even // a 是偶数"));
        assertFalse(verify().out().contains("in English"));
        twice.run("statement", "--language", "zh").exits(0).prints("|a 是偶数|");
        twice.run("statement", "--language", "en").exits(0).prints("|a is even|");
    }

    @Test
    void aBrokenTestIsNotBlamedOnATotal() throws IOException {
        Twice twice = ready("Twice").with("tests/bad.in", "1\n101\n");
        twice.with(
                "Twice.java",
                Files.readString(twice.path().resolve("Twice.java")).replace("1, 100)", "1, 100), S = total(900, A)"));
        assertFalse(verify().exits(3).prints("a is 101").out().contains("never reads"));
    }

    @Test
    void onlyAnEditedSolutionRunsAgainAndALostTestIsBuiltAgain() throws IOException {
        Path log = folder.resolve("log");
        Function<String, String> logging =
                name -> Twice.printing("fputs(\"" + name + "\", fopen(\"" + log + "\", \"a\")); puts(\"0\");");
        Twice twice = ready("Twice")
                .with("solutions/wrong_answer/a.c", logging.apply("a"))
                .with("solutions/wrong_answer/b.c", logging.apply("b"));
        verify("--no-sandbox").exits(0);
        Files.delete(log);
        Files.delete(folder.resolve("out/twice/01-sample-1.in"));
        verify("--no-sandbox").exits(0);
        assertEquals("1\n5\n", Files.readString(folder.resolve("out/twice/01-sample-1.in")));
        twice.with("solutions/wrong_answer/b.c", logging.apply("c"));
        verify("--no-sandbox").exits(0);
        assertEquals("c".repeat(10), Files.readString(log));
    }

    @Test
    void theStatementIsProofread() throws IOException {
        ready("Twice").with("statement.md", STATEMENT.formatted("Here $1 \\le a \\le 10^3$, as in sample 2."));
        verify().exits(1)
                .prints(
                        "statement.md: it says a ≤ 1000, but the spec says a ≤ 100",
                        "it speaks of \"sample 2\", which is missing");
    }

    @Test
    void thePageHasEveryPartAndKeepsTextAsText() throws IOException {
        Twice.named(folder.resolve("round"), "Twice", "subtask(\"low\", 30).limit(A, 1, 50); subtask(\"all\", 70);")
                .strong()
                .with("samples/1.in", "1\n50\n")
                .with("solutions/wrong_answer/<b>.c", Twice.printing("puts(\"<script>\");"))
                .with(
                        "statement.md",
                        STATEMENT
                                .formatted("<script>alert(1)</script> {{title}}")
                                .replace("# Twice", "# <i>Twice"));
        verify("--html", folder.resolve("page.html"), "--mutants");
        String page = Files.readString(folder.resolve("page.html"));
        assertContains(
                page,
                "&lt;i&gt;Twice",
                "alert(1)&lt;/script&gt; {{title}}",
                "&lt;b&gt;.c, same.c",
                "Solutions by tests",
                "Running times",
                "<h3>Subtasks",
                "<pre>3\n1\n2\n3</pre>",
                "mutants of");
        assertFalse(Pattern.compile("<script|<i>Twice|<link|url\\(|https?:")
                .matcher(page)
                .find());
    }

    @Test
    void gitTakesNoBuiltTestOfANewProblem() throws Exception {
        needs("git");
        Cairn.run("new", "sum", "-o", folder).exits(0);
        write(folder.resolve("out/sum/01.in"), "1\n");
        write(folder.resolve("sum/out/sum/01.in"), "1\n");
        assertEquals(
                List.of(
                        ".gitignore",
                        "sum/.gitignore",
                        "sum/SumProblem.java",
                        "sum/samples/1.in",
                        "sum/solutions/accepted/model.cpp",
                        "sum/solutions/wrong_answer/int_sum.cpp",
                        "sum/statement.md"),
                Ran.process(folder, Map.of(), "", "sh", "-c", "git init -q && git add -A && git ls-files")
                        .out()
                        .lines()
                        .toList());
        assertContains(
                Files.readString(folder.resolve("sum/.classpath")), "path=\"" + Resources.location(Spec.class) + "\"");

        write(folder.resolve(".gitignore"), "*.o\n");
        Cairn.run("new", "other", "-o", folder).exits(0).tells("add the line out/");
        assertEquals("*.o\n", Files.readString(folder.resolve(".gitignore")));
    }

    @Test
    void largestTestsWithOneAnswerAskForADraw() throws IOException {
        Path problem = Specs.folder(
                folder, "A = number(\"a\", 1, 1_000_000)", "in.line(A);", "automaticTests(8);", "puts(\"NO\");");
        Cairn.run("verify", problem, "-o", folder.resolve("out")).exits(1).prints("plant such inputs with a draw");
    }

    /** Only a large count defeats the generator, and each attempt then takes long. */
    @Volume
    @Test
    void aPromiseThatRandomTestsCannotKeepAsksForADraw() throws IOException {
        Twice twice = ready("Twice")
                .without("tests/one.in")
                .without("tests/least.in")
                .without("tests/most.in")
                .with("samples/1.in", "1\n5\n")
                .with("Twice.java", """
        import cairn.api.*;
        public class Twice extends Spec {
            final Variable N = count("n", 1, 600), A = number("a", 1, 1_000_000);
            protected void input(Input in) {
                Values values = in.keep();
                in.line(N);
                in.row(A, N);
                java.util.Map<Long, Integer> times = new java.util.HashMap<>();
                for (long a : values.all(A)) times.merge(a, 1, Integer::sum);
                in.promise(java.util.Collections.frequency(times.values(), 1) == 1, "one is lonely");
            }
            protected void setUp() { automaticTests(24); subtask("small", 30).limit(N, 1, 50).limit(A, 1, 100); subtask("all", 70); }
        }
        """);
        verify().exits(1).prints("plant such inputs with a draw");
        String listed = twice.run("list", "-o", folder.resolve("out")).exits(0).out();
        assertFalse(
                Pattern.compile("because of ,|-largest .* n=1 ").matcher(listed).find(), listed);
    }
}
