package cairn.input;

import static cairn.Fixtures.bytes;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.api.Dice;
import cairn.problem.CaseFormat;
import cairn.support.io.DataFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fast path for lines of reals must accept exactly what a naive check does. */
class RealLinesTest {
    @Test
    void aRealAmongManyIsValidExactlyIfItIsPlainAndInRange(@TempDir Path folder) throws IOException {
        write(folder.resolve("solutions/accepted/model.py"), "");
        write(
                folder.resolve("P.java"),
                "import cairn.api.*; public class P extends Spec { final Variable N = count(\"n\", 1, 9), X = real(\"x\", -10.5, 11, 2);"
                        + " protected void input(Input in) { in.line(N); in.lines(N, X, X); } }");
        CaseFormat<?> cases = Fixtures.folder(folder).requireFormat();
        Dice dice = new Dice(1);
        Set<Boolean> outcomes = new HashSet<>();
        for (int i = 0; i < Rounds.of(20_000); i++) {
            String token = dice.pick(List.of("", "-"))
                    + Stream.generate(() -> dice.pick(List.of("0", "1", "1", "5", "9", ".", ".", "e")))
                            .limit(dice.between(1, 6))
                            .collect(Collectors.joining());
            boolean valid = token.matches("(?!-0([.]0*)?$)-?(0|[1-9][0-9]*)([.][0-9]{1,2})?")
                    && Double.parseDouble(token) >= -10.5
                    && Double.parseDouble(token) <= 11;
            assertEquals(
                    valid,
                    cases.validate(DataFile.of("in", bytes("6\n1 1\n1 1\n" + token + " 1\n1 1\n1 1\n1 1\n")))
                            .isValid(),
                    token);
            outcomes.add(valid);
        }
        assertEquals(Set.of(true, false), outcomes);
    }
}
