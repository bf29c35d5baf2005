package cairn;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;

import cairn.cli.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** A tiny problem folder: for each case's number a, print 2a. It has a model in C and one test, {@code tests/one.in}. */
public record Twice(Path path) {
    public static final String MODEL = "solutions/accepted/model.c";
    public static final String INPUT = "3\n1\n2\n3\n";

    /** Writes the problem as {@code parent/twice}, with these statements in its setUp. */
    public static Twice in(Path parent, String setUp) throws IOException {
        return named(parent, "Twice", setUp);
    }

    public static Twice named(Path parent, String className, String setUp) throws IOException {
        needs("cc");
        return new Twice(parent.resolve(className.toLowerCase(Locale.ROOT)))
                .with(className + ".java", """
                        import cairn.api.*;
                        public class %s extends Spec {
                            final Variable T = cases(5), A = number("a", 1, 100);
                            protected void input(Input in) { in.line(A); }
                            protected void setUp() { automaticTests(0); %s }
                        }
                        """.formatted(className, setUp))
                .with(MODEL, printing("printf(\"%d\\n\", 2 * a);"))
                .with("tests/one.in", INPUT)
                .with("statement.md", "# Twice\n\nDouble it.\n\n## Input\n\nNumbers.\n\n## Output\n\nNumbers.\n");
    }

    /** Adds tests that reach every bound, and a wrong solution that they reject. */
    public Twice strong() throws IOException {
        return with("tests/least.in", "1\n1\n")
                .with("tests/most.in", "5\n100\n7\n50\n2\n99\n")
                .with("solutions/wrong_answer/same.c", printing("printf(\"%d\\n\", a);"));
    }

    /** Adds a checker in C under testlib's protocol. Its body has the files {@code out} and {@code ans}, and two ints. */
    public Twice checkedBy(String body) throws IOException {
        return with(
                "checker.c",
                "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **v) { int jury, found; FILE *out = fopen(v[2], \"r\"), *ans = fopen(v[3], \"r\"); "
                        + body + " return 0; }\n");
    }

    public Ran audit(Object... args) {
        return run(
                "audit", Stream.concat(Stream.of("-o", out()), Stream.of(args)).toArray());
    }

    /** A C program that runs this statement for each number {@code a}. */
    public static String printing(String statement) {
        return "#include <stdio.h>\nint main(void) { int a; scanf(\"%*d\"); while (scanf(\"%d\", &a) == 1) { "
                + statement + " } }\n";
    }

    public Twice with(String name, String text) throws IOException {
        write(path.resolve(name), text);
        return this;
    }

    public Twice without(String name) throws IOException {
        Files.delete(path.resolve(name));
        return this;
    }

    /** The folder of {@code -o}. */
    public Path out() {
        return path.resolveSibling("out");
    }

    public Ran run(String command, Object... args) {
        return Cairn.run(
                Stream.concat(Stream.of(command, path), Stream.of(args)).toArray());
    }

    public Ran build() {
        return run("build", "-o", out());
    }

    /** The text of a file of the built suite. */
    public String built(String name) throws IOException {
        return Files.readString(out().resolve(path.getFileName()).resolve(name));
    }

    /** Checks an output for {@link #INPUT}. */
    public Ran check(String output, Object... args) throws IOException {
        Path file = write(path.resolveSibling("mine.out"), output);
        return run(
                "check",
                Stream.concat(Stream.of(path.resolve("tests/one.in"), file), Stream.of(args))
                        .toArray());
    }
}
