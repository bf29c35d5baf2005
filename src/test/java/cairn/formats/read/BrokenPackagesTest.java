package cairn.formats.read;

import static cairn.Fixtures.write;
import static cairn.Fixtures.zip;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Volume;
import cairn.api.Dice;
import cairn.cli.Cairn;
import cairn.formats.PackageFinder;
import cairn.support.io.Folders;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A broken or hostile package is refused with a message that names the cause. */
class BrokenPackagesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <problem short   | <!DOCTYPE p [<!ENTITY e SYSTEM "file:secret">]><problem short | has a DOCTYPE
        </problem>       | ''                       | not well-formed XML at line
        files/val.c      | ../val.c                 | ../val.c leads outside the package
        files/val.c      | /val.c                   | /val.c leads outside the package
        files/val.c      | files/gone.c             | the validator, files/gone.c, is missing
        tests/%02d<      | tests/%s%n<              | is not a path pattern
        tests/%02d<      | other/%02d<              | the test other/01 is missing
        >2000<           | >soon<                   | the time limit is "soon"
        <judging         | <judging run-count="2"   | runs a solution twice
        """)
    void anErrorInProblemXmlIsNamed(String good, String bad, String cause) throws IOException {
        ForeignPackage.polygon(folder)
                .with("problem.xml", ForeignPackage.PROBLEM_XML.replace(good, bad))
                .run("list")
                .refuses(2, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        problem.yaml       | type: multi-pass     | is of the type multi-pass
        problem.yaml       | limits: 3            | limits must be a mapping
        problem.yaml       | name: [a             | problem.yaml is not YAML
        problem.yaml       | validation: custom   | it has no output_validators
        include/c/grader.c | int x;               | to link with each solution
        .timelimit         | soon                 | must be a number
        """)
    void anErrorInAKattisPackageIsNamed(String file, String text, String cause) throws IOException {
        ForeignPackage.kattis(folder).with(file, text).run("list").refuses(2, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        type: submit_answer                       | is of the type submit_answer
        time: fast                                | "fast" is not a limit
        cases: [{input: 9.in, output: 9.out}]     | testdata/9.in, is missing
        cases: [{input: ../../x, output: 1.out}]  | leads outside the package
        {checker_type: testlib, checker: nosuch}  | the standard checker "nosuch"
        """)
    void anErrorInHydrosConfigIsNamed(String config, String cause) throws IOException {
        ForeignPackage.hydro(folder, config).run("list").refuses(2, cause);
    }

    @Test
    void nothingIsReadOrWrittenOutsideAPackage() throws IOException {
        ForeignPackage pairs = ForeignPackage.pairs(folder, "1001");
        Files.createSymbolicLink(pairs.path().resolve("3.in"), write(folder.resolve("secret"), "5\n"));
        pairs.run("list").refuses(2, "3.in leads outside the package");
        Cairn.run("list", zip(folder.resolve("slip.zip"), "../1.in", "1\n", "../1.out", "2\n"))
                .refuses(2, "leads outside");
        Cairn.run(
                        "list",
                        write(
                                folder.resolve("entity.xml"),
                                "<!DOCTYPE fps [<!ENTITY e SYSTEM \"secret\">]><fps><item><title>&e;</title></item></fps>"))
                .exits(2);
    }

    @Test
    void aTextPastTheLimitOrAnAliasBombIsRefused() throws IOException {
        ForeignPackage.hydro(folder, "#" + "x".repeat(4 << 20)).run("list").refuses(2, "past the limit of 4 MiB");
        String bomb = IntStream.range(1, 40)
                .mapToObj(i -> "a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1))
                .collect(Collectors.joining("", "a0: &a0 [x]\n", ""));
        ForeignPackage.hydro(folder, bomb).run("list").refuses(2, "is not YAML");
    }

    @Test
    void aTruncatedZipIsNamed() throws IOException {
        Path zip = zip(folder.resolve("cut.zip"), "1.in", "1\n".repeat(999), "1.out", "2\n");
        Files.write(zip, Arrays.copyOf(Files.readAllBytes(zip), 60));
        Cairn.run("list", zip).refuses(2, "cut.zip");
    }

    @Test
    void corruptedDescriptionsAreReadOrRefused() throws IOException {
        corruptAndOpen(25);
    }

    @Volume
    @Test
    void manyCorruptedDescriptionsAreReadOrRefused() throws IOException {
        corruptAndOpen(400);
    }

    /** Corrupts a package of each format this many times. Any exception other than a refusal fails the test. */
    private void corruptAndOpen(int times) throws IOException {
        ForeignPackage hydro = ForeignPackage.hydro(
                folder,
                "time: 1s\nmemory: 64m\nsubtasks:\n- {id: 1, score: 30, cases: [{input: 1.in, output: 1.out}]}\n- id: 2\n  if: [1]\n  type: sum\n  cases:\n  - {input: 2.in, output: 2.out, score: 5}\n");
        Path fps = ForeignPackage.pairs(folder, "1001").convertedTo("fps").path();
        Dice dice = new Dice(1);
        Set<Boolean> opened = new HashSet<>();
        for (Path pack : List.of(
                ForeignPackage.polygon(folder).path(),
                ForeignPackage.kattis(folder).path(),
                hydro.path(),
                fps)) {
            List<Path> files = Files.isDirectory(pack)
                    ? Folders.filesUnder(pack).values().stream()
                            .filter(file -> file.toString().matches(".*[.](xml|yaml|tex|md)"))
                            .toList()
                    : List.of(pack);
            for (int i = 0; i < times; i++) {
                Path file = files.get(i % files.size());
                String whole = Files.readString(file);
                write(file, corrupted(whole, dice));
                opened.add(opens(pack));
                write(file, whole);
            }
        }
        assertEquals(Set.of(true, false), opened);
    }

    private static String corrupted(String text, Dice dice) {
        List<String> scraps = List.of(
                "",
                "0",
                "-1",
                "1e999",
                "NaN",
                "[",
                "{",
                "}",
                "\"",
                "\n",
                ": ",
                "..",
                "/",
                "\\",
                "$",
                "\\begin{tabular}",
                "\\item",
                "&",
                "\0",
                "%",
                "99999999999999999999",
                "null");
        StringBuilder copy = new StringBuilder(text);
        for (long edits = dice.between(1, 3); edits > 0; edits--) {
            int at = (int) dice.between(0, copy.length());
            copy.replace(at, at + (int) dice.between(0, 6), scraps.get((int) dice.between(0, scraps.size() - 1)));
        }
        return copy.toString();
    }

    private static boolean opens(Path pack) {
        try {
            return new PackageFinder(any -> false)
                    .find(pack).stream()
                            .allMatch(entry ->
                                    !entry.reader().get().task().tests().isEmpty());
        } catch (UsageException refused) {
            return false;
        }
    }
}
