package cairn.problem.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.cli.Cairn;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever the files are called, an input gets its own answer, or the command stops. */
class TestPairingTest {
    private static final List<String> SCHEMES = List.of(
            "@#.in @#.out",
            "@#.in @#.ans",
            "@.in# @.out#",
            "@.in# @.ou#",
            "@.in.# @.out.#",
            "@.#.in @.#.out",
            "test#/@.inp test#/@.out",
            "input/#.txt output/#.txt",
            "input/@/#.txt output/@/#.txt",
            "a/b/c/#.in a/b/c/#.out",
            "input#.txt output#.txt",
            "@_in#.txt @_out#.txt",
            "#[30].in #[30].out",
            "#/input.txt #/answer.txt",
            "in/@#.in out/@#.out",
            "@.in.#a @.out.#a",
            "#.dat #.ans");

    @TempDir
    Path folder;

    private static String inAnyCase(String name, Random random) {
        return random.nextInt(3) == 0 ? name.toUpperCase(Locale.ROOT) : name;
    }

    @Test
    void everyInputGetsItsOwnAnswerUnderAnyScheme() throws IOException {
        Random random = new Random(30);
        for (int round = 0; round < 6 * SCHEMES.size(); round++) {
            String scheme = SCHEMES.get(round % SCHEMES.size())
                    .replace(
                            "@",
                            List.of("add", "login", "main", "a.b", "p1001_").get(random.nextInt(5)));
            Path tests = folder.resolve("round" + round);
            Set<Integer> numbers = random.ints(5, 0, 120).boxed().collect(Collectors.toSet());
            int unanswered = numbers.iterator().next();
            for (int number : numbers) {
                String[] names = scheme.replace("#", Integer.toString(number)).split(" ", -1);
                Fixtures.write(tests.resolve(inAnyCase(names[0], random)), "" + number);
                if (number != unanswered) {
                    Fixtures.write(tests.resolve(inAnyCase(names[1], random)), "" + number);
                }
            }
            try (TestFiles files = new TestFiles(List.of(tests))) {
                List<TestFiles.Pair> answered = Lists.filter(files.pairs(), pair -> pair.answer() != null);
                assertEquals(numbers.size() - 1, answered.size(), scheme);
                answered.forEach(
                        pair -> assertEquals(pair.input().text(), pair.answer().text(), scheme));
                assertEquals(List.of(), files.orphans(), scheme);
            }
        }
    }

    @Test
    void noAnswerServesTwoInputsInAnyMixOfSchemes() throws IOException {
        Random random = new Random(31);
        int stopped = 0;
        for (int round = 0; round < 60; round++) {
            Path tests = Fixtures.write(folder.resolve(round + "/0.in"), "").getParent();
            for (int file = 0; file < 25; file++) {
                String scheme = SCHEMES.get(random.nextInt(SCHEMES.size()))
                        .replace("@", "add")
                        .replace("#", "" + random.nextInt(2));
                Fixtures.write(tests.resolve(inAnyCase(scheme.split(" ", -1)[random.nextInt(2)], random)), "");
            }
            try (TestFiles files = new TestFiles(List.of(tests))) {
                List<String> answers = files.pairs().stream()
                        .map(TestFiles.Pair::answer)
                        .filter(Objects::nonNull)
                        .map(DataFile::name)
                        .toList();
                assertEquals(answers.size(), Set.copyOf(answers).size(), answers.toString());
            } catch (UsageException inDoubt) {
                stopped++;
            }
        }
        assertTrue(stopped > 0 && stopped < 60, stopped + " stopped");
    }

    @Test
    void inputsThatAreNamedOutrightGetTheirOwnAnswers() throws IOException {
        for (String name : List.of("add.in1", "add.in2", "add.out", "ADD.OUT1", "add.out2")) {
            Fixtures.write(folder.resolve(name), name);
        }
        try (TestFiles files = new TestFiles(List.of(folder.resolve("add.in1"), folder.resolve("add.in2")))) {
            assertEquals(
                    List.of("ADD.OUT1", "add.out2"),
                    Lists.map(files.pairs(), pair -> pair.answer().text()));
        }
    }

    @Test
    void aDoubtStopsJudgingWithTheNamesButNotValidation() throws IOException {
        for (String name : List.of("in1.txt", "input1.txt", "out1.txt")) {
            Fixtures.write(folder.resolve(name), "1\n1\n1\n");
        }
        Cairn.run("judge", folder).refuses(2, "in1.txt", "input1.txt", "out1.txt");
        Cairn.run("validate", "bzoj1022", folder).exits(0);
    }
}
