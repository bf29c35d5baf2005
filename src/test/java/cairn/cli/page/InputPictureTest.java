package cairn.cli.page;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputPictureTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tree(N)                         | in.edges(V)                    | 3/1 2/1 3      | a tree of 3 vertices               | M100 10h0M10 190h0M190 190h0
        tree(N)                         | in.parents(V)                  | 3/1 2          | a tree of 3 vertices               | M100 10h0M100 100h0M100 190h0
        graph(N, Variable.constant(1))  | in.edges(V)                    | 4/1 3          | a graph of 4 vertices and 1 edge   | M100 10L100 190
        grid("g", ".#", N, N)           | in.grid(V)                     | 2/##/.#        | a grid of 2 × 2                    | M0 0h50v25h-50zM25 25h25v25h-25z
        number("x", 0, 9)               | in.points(N, V, Y, Trait.CONVEX) | 3/0 0/2 0/0 2 | a polygon of 3 corners            | M10 190L190 190L10 10z
        number("x", 0, 9)               | in.lines(N, V, Y)              | 1/5 5          | 1 point                            | M100 100h0
        """)
    void aSmallInputIsDrawn(String variable, String read, String lines, String caption, String path)
            throws IOException {
        write(folder.resolve("p/solutions/accepted/model.py"), "");
        write(
                folder.resolve("p/P.java"),
                "import cairn.api.*; public class P extends Spec { final Variable N = count(\"n\", 1, 9), V = "
                        + variable + ", Y = number(\"y\", 0, 9); protected void input(Input in) { in.line(N); " + read
                        + "; } }");
        InputPicture picture = InputPicture.of(
                        Fixtures.folder(folder.resolve("p")).requireFormat(),
                        write(folder.resolve("1.in"), lines.replace('/', '\n') + "\n"))
                .orElseThrow();
        assertEquals(caption, picture.caption());
        assertContains(picture.strokes().toString(), "path=" + path + "]");
    }
}
