package cairn.formats.kattis;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;

import cairn.Ran;
import cairn.cli.Cairn;
import cairn.formats.write.Packages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A package whose tests are single numbers, each of which is its own answer. */
public record Written(Path path) {
    /** A Kattis validator whose output is a share of the test's points. It writes {@code FILE} as {@code SCORE}. */
    static final String SCORER = """
        #include <stdio.h>
        #include <stdlib.h>
        int main(int n, char **v) {
            double answer, share;
            char path[4096];
            if (fscanf(fopen(v[2], "r"), "%lf", &answer) != 1) return 1;
            if (scanf("%lf", &share) != 1 || (share /= answer) <= 0 || share > 1) return 43;
            sprintf(path, "%s/NAME", v[3]);
            fprintf(fopen(path, "w"), "%f", SCORE);
            return 42;
        }
        """;

    public static String printing(String number) {
        return "#include <stdio.h>\nint main(void) { int a; scanf(\"%d\", &a); printf(\"%g\\n\", (double) (" + number
                + ")); }\n";
    }

    public static Written in(Path parent) throws IOException {
        needs("setsid", "cc");
        return new Written(parent.resolve("echo"));
    }

    /** Writes files, given as alternating names and texts. */
    public Written with(String... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            write(path.resolve(files[i]), files[i + 1]);
        }
        return this;
    }

    /** Adds Kattis tests by their paths under data, such as "secret/a/2". The last part is the number. */
    Written tests(String paths) throws IOException {
        for (String test : paths.split(" +")) {
            String number = test.replaceFirst(".*/", "") + "\n";
            with("data/" + test + ".in", number, "data/" + test + ".ans", number);
        }
        return this;
    }

    public Ran run(String command, Object... args) {
        return Cairn.run(Stream.concat(Stream.of(command, path, "-o", path.resolveSibling("out")), Stream.of(args))
                .toArray());
    }

    /** Judges a solution that prints an expression of the test's number, a. */
    public Ran judge(String number) throws IOException {
        return run(
                "judge",
                write(path.resolveSibling("mine.c"), printing(number)),
                "--time-limit",
                5,
                "--keep-going",
                "--json");
    }

    public String result(String number, String field) throws IOException {
        return judge(number)
                .json()
                .getAsJsonArray("solutions")
                .get(0)
                .getAsJsonObject()
                .get(field)
                .getAsString();
    }

    public double points(String number) throws IOException {
        return Double.parseDouble(result(number, "points"));
    }

    public Ran pack(String format) {
        return run("package", "--format", format, "--time-limit", 5);
    }

    /** The package that cairn makes of this problem, unpacked. */
    public Written convertedTo(String format) throws IOException {
        pack(format).exits(0);
        Path site = Packages.unpack(
                path.resolveSibling("out").resolve(format + "/echo.zip"), path.resolveSibling(format + "/echo"));
        return new Written(Files.isDirectory(site.resolve("echo")) ? site.resolve("echo") : site);
    }

    public String text(String file) throws IOException {
        return Files.readString(path.resolve(file));
    }
}
