package cairn.formats;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;

import cairn.Fixtures;
import cairn.Ran;
import cairn.api.Limits;
import cairn.cli.Cairn;
import cairn.formats.write.Packages;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A package of a tiny problem: the input is a number, and the answer is 100. A test is known by its input. */
public record ListedPackage(Path path) {
    /** A checker with testlib's words and exit codes, which gives the percentage that the solution prints. */
    public static final String CHECKER = """
        #include <stdio.h>
        #include <stdlib.h>
        void quitp(double share) { fprintf(stderr, "points %g\\n", share); exit(7); }
        int main(int n, char **args) {
            int percent = 0;
            if (fscanf(fopen(args[2], "r"), "%d", &percent) == 1 && percent > 0 && percent < 100) quitp(percent / 100.0);
            fputs(percent == 100 ? "ok fine\\n" : "wrong answer\\n", stderr);
            return percent != 100;
        }
        """;

    /** Writes files, given as alternating names and texts. */
    public ListedPackage with(String... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            write(path.resolve(files[i]), files[i + 1]);
        }
        return this;
    }

    /** Writes tests whose inputs are the numbers, as PREFIX1.in and PREFIX1.out. */
    public ListedPackage tests(String prefix, int count) throws IOException {
        for (int number = 1; number <= count; number++) {
            with(prefix + number + ".in", number + "\n", prefix + number + ".out", "100\n");
        }
        return this;
    }

    public Ran run(String command, Object... args) {
        return Cairn.run(
                Stream.concat(Stream.of(command, path), Stream.of(args)).toArray());
    }

    /** Judges a C program that reads the input a, and prints by these arguments of printf. */
    public Ran printing(String arguments, Object... options) throws IOException {
        needs("cc");
        Path source = write(
                path.resolveSibling("try.c"),
                "#include <stdio.h>\nint main(void) { int a = 0; scanf(\"%d\", &a); printf(" + arguments + "); }");
        return run(
                "judge",
                Stream.concat(Stream.of(source, "--keep-going"), Stream.of(options))
                        .toArray());
    }

    /** Judges a solution that prints the value of a C expression in the input a. */
    public Ran judged(String answer, Object... options) throws IOException {
        return printing("\"%d\\n\", " + answer, options);
    }

    /** Judges a solution that is wrong on one input. */
    public Ran failing(int input) throws IOException {
        return judged("a == " + input + " ? 0 : 100");
    }

    /** The time limit in milliseconds, and the memory limit in MiB. */
    public List<Integer> limits() {
        Limits limits = Fixtures.folder(path).limits();
        return List.of(limits.timeMillis(), limits.memoryMib());
    }

    public Ran pack(String format) {
        return run("package", "--format", format, "-o", path.resolveSibling("out"), "--json")
                .exits(0);
    }

    /** The package that cairn makes of this problem. */
    public ListedPackage convertedTo(String format) {
        JsonObject written =
                pack(format).json().getAsJsonArray("packages").get(0).getAsJsonObject();
        return new ListedPackage(Path.of(written.get("file").getAsString()));
    }

    /** The texts in a zip, by their paths. */
    public Map<String, String> files() throws IOException {
        return Packages.files(path);
    }
}
