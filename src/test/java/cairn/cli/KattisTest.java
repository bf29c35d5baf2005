package cairn.cli;

import static cairn.Fixtures.JOHN;
import static cairn.Fixtures.write;

import cairn.Ran;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KattisTest {
    private static final String INPUT = "2\n1\n1\n1\n2\n";
    private static final String ANSWER = "Brother\nJohn\n";

    @TempDir
    Path folder;

    private Ran check(String output, String... more) throws IOException {
        Stream<Object> own = Stream.of(
                "check",
                JOHN,
                "--protocol",
                "kattis",
                write(folder.resolve("1.in"), INPUT),
                write(folder.resolve("1.ans"), ANSWER),
                folder);
        return Cairn.feed(output, Stream.concat(own, Stream.of(more)).toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--max_n 10", "--max_n=10", "-max_n 10", "-n=10", "-height 3", "-h 3", "-j x", "--min -5"})
    void argumentsForOtherValidatorsPass(String foreign) throws IOException {
        String validate = "validate " + JOHN + " --protocol kattis " + foreign;
        Cairn.feed(INPUT, (Object[]) validate.split(" ")).exits(42);
        Cairn.feed(INPUT, (Object[]) (validate + " --limit a=1").split(" ")).exits(43);
        check(ANSWER, foreign.split(" ")).exits(42);
        check("John\nJohn\n", foreign.split(" ")).exits(43);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Brother\fJohn\n", "Brother\013John\f"})
    void formFeedsAndVerticalTabsSplitTokensOnlyForKattis(String output) throws IOException {
        check(output).exits(42);
        check(output, "space_change_sensitive").exits(43);
        Cairn.feed(output, "check", JOHN, folder.resolve("1.in"), "-").exits(1);
    }
}
