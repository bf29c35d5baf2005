package cairn.formats.hydro;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Ran;
import cairn.cli.Cairn;
import cairn.formats.write.Packages;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A package whose tests each hold a number, which is also the answer. */
public record TinyProblem(Path path) {
    public TinyProblem {
        needs("setsid", "cc");
    }

    /** Writes files, given as alternating names and texts. */
    public TinyProblem with(String... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            write(path.resolve(files[i]), files[i + 1]);
        }
        return this;
    }

    public Ran run(String command, Object... args) {
        Stream<Object> usual = Stream.of(command, path, "-o", path.resolveSibling("out"));
        return Cairn.run(Stream.concat(usual, Stream.of(args)).toArray());
    }

    /** Judges a program that prints the value of a C expression in the test's number {@code a}. */
    public Ran judge(String expression, Object... args) throws IOException {
        String source = "#include <stdio.h>\nint main(void) { int a = 0; scanf(\"%d\", &a); printf(\"%d\\n\", "
                + expression + "); }\n";
        Stream<Object> usual = Stream.of(write(path.resolveSibling("solution.c"), source), "--keep-going", "--json");
        return run("judge", Stream.concat(usual, Stream.of(args)).toArray());
    }

    public double points(String expression) throws IOException {
        Ran ran = judge(expression);
        assertTrue(ran.exit() < 2, ran.err());
        return ran.json()
                .getAsJsonArray("solutions")
                .get(0)
                .getAsJsonObject()
                .get("points")
                .getAsDouble();
    }

    /** The points of a program that fails only the test with this number. */
    public double pointsWithout(int test) throws IOException {
        return points("a == " + test + " ? 0 : a");
    }

    /** The description of the package that cairn makes of this problem. */
    public JsonObject pack(String format) {
        return run("package", "--format", format, "--json")
                .exits(0)
                .json()
                .getAsJsonArray("packages")
                .get(0)
                .getAsJsonObject();
    }

    public TinyProblem convertedTo(String format) {
        return new TinyProblem(Path.of(pack(format).get("file").getAsString()));
    }

    /** The files of a zip of one problem, without the folder that holds them all. */
    public Map<String, String> files() throws IOException {
        Map<String, String> files = new TreeMap<>();
        Packages.files(path).forEach((name, text) -> files.put(name.substring(name.indexOf('/') + 1), text));
        return files;
    }
}
