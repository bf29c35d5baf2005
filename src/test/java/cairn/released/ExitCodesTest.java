package cairn.released;

import static cairn.Fixtures.needs;

import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands exit with the codes that they had in the release. */
class ExitCodesTest {
    @TempDir
    Path folder;

    @Test
    void noCommandIsWrongUsage() {
        Cairn.run().exits(2);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(textBlock = """
            0, list
            2, lsit
            2, list nowhere
            2, list --nothing
            3, list --plugin @broken
            0, build bzoj1022 --limit T=2 -o @out
            2, build bzoj1022 --limit N=0 -o @out
            2, build bzoj1022 --limit T=2 -o @good.in
            0, generate bzoj1022 sample-1
            2, generate bzoj1022 nothing
            0, validate bzoj1022 @good.in
            1, validate bzoj1022 @bad.in
            2, validate bzoj1022 @missing.in
            0, normalize bzoj1022 @good.in
            1, normalize bzoj1022 @bad.in
            0, solve bzoj1022 - < @good.in
            1, solve bzoj1022 @bad.in
            2, solve bzoj1022 @missing.in
            0, check bzoj1022 @good.in @good.out
            1, check bzoj1022 @good.in @bad.out
            2, check bzoj1022 @good.in
            3, check bzoj1022 @bad.in @good.out
            3, check bzoj1022 @good.in @good.out @bad.out
            2, judge bzoj1022 @missing.py
            2, stress bzoj1022 @missing.py
            0, audit bzoj1022 --limit T=3 --limit N=3 --limit a=4
            1, audit bzoj1022 @bzoj1022
            2, audit bzoj1022 @missing
            0, package bzoj1022 --limit T=2 --format zip -o @out
            2, package bzoj1022 --format nothing -o @out
            0, statement bzoj1022 --format md
            0, statement bzoj1022 --format html
            0, statement bzoj1022 --format tex
            2, statement bzoj1022 --format nothing
            0, new sum -o @out
            2, new
            0, validate bzoj1022 --protocol testlib --testset tests --group 1 < @good.in
            3, validate bzoj1022 --protocol testlib < @bad.in
            0, check bzoj1022 --protocol testlib @good.in @good.out @good.out @result -appes
            1, check bzoj1022 --protocol testlib @good.in @bad.out @good.out
            2, check bzoj1022 --protocol testlib @good.in @missing.out @good.out
            3, check bzoj1022 --protocol testlib @good.in
            42, validate bzoj1022 --protocol kattis < @good.in
            43, validate bzoj1022 --protocol kattis < @bad.in
            42, check bzoj1022 --protocol kattis @good.in @good.out @. < @good.out
            43, check bzoj1022 --protocol kattis @good.in @good.out @. < @bad.out
            3, check bzoj1022 --protocol kattis @bad.in @good.out @. < @good.out
            """)
    void aCommandEndsAsItDid(int exit, String line) throws IOException {
        Workspace.in(folder).run(line).exits(exit);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(textBlock = """
            0, judge bzoj1022 @good.py --tests @bzoj1022
            1, judge bzoj1022 @bad.py --tests @bzoj1022
            1, judge bzoj1022 @broken.py --tests @bzoj1022
            0, stress bzoj1022 @good.py --budget 0.1
            1, stress bzoj1022 @bad.py --limit T=1 --limit N=2
            """)
    void aCommandThatRunsASolutionEndsAsItDid(int exit, String line) throws IOException {
        needs("python3");
        Workspace.in(folder).run(line).exits(exit);
    }
}
