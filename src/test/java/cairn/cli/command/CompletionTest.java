package cairn.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Sampled;
import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shell completion, tested by running each script in its shell. */
class CompletionTest {
    @TempDir
    Path folder;

    private Path script(String shell) throws IOException {
        Fixtures.needs(shell);
        return Fixtures.write(
                folder.resolve("script"),
                Cairn.run("completion", shell).exits(0).out());
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            st                     | stress statement
            package --format l     | luogu lemon
            package --format = d   | domjudge dmoj
            statement --format h   | html
            audit --s              | --strengthen --seed
            judge h                | hdu1729 hill/
            build --profile h      | hard
            completion z           | zsh
            build -o h             | ''
            """)
    void bashOffersWhatFits(String typed, String offered) throws Exception {
        Files.createDirectory(folder.resolve("hill"));
        String press =
                "source $0; COMP_WORDS=(cairn $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cairn; echo ${COMPREPLY[*]}";
        String printed = Ran.process(folder, Map.of(), "", "bash", "-c", press, script("bash"), typed)
                .exits(0)
                .out();
        assertEquals(Set.of(offered.split(" ")), Set.of(printed.strip().split(" ")));
    }

    @Sampled
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pack                    | package
            package --format lu     | package --format luogu
            package --format=hy     | package --format=hydro
            audit bzoj1022 --mut    | audit bzoj1022 --mutants
            judge hdu               | judge hdu1729
            validate hdu1729 scr    | validate hdu1729 script
            """)
    void zshCompletesTheLine(String typed, String completed) throws Exception {
        // An interactive zsh on a terminal of its own gets the keys, and its cairn saves the arguments.
        String press = """
                zmodload zsh/zpty
                zpty shell zsh -f -i
                zpty -w shell "autoload compinit; compinit -u -D; source $0; cairn() { echo \\$* >got; exit; }"
                zpty -w shell "cairn $1"$'\\t'
                zpty -r shell >/dev/null
                cat got
                """;
        assertEquals(
                completed + "\n",
                Ran.process(folder, Map.of(), "", "zsh", "-c", press, script("zsh"), typed)
                        .out());
    }

    @Test
    void anotherShellIsRefused() {
        Cairn.run("completion", "fish").refuses(2, "unknown shell");
    }
}
