package cairn;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;

import java.io.IOException;
import java.nio.file.Path;

/** Problem folders for tests, each from a few lines. */
public final class Specs {
    private static final String HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

    private Specs() {}

    /** Writes a folder with a spec of these variables, this {@code input} and {@code setUp}, and a model in C. */
    public static Path folder(Path parent, String variables, String input, String setUp, String model)
            throws IOException {
        needs("cc");
        write(
                parent.resolve("p/P.java"),
                "import cairn.api.*;\npublic class P extends Spec {\nfinal Variable " + variables
                        + ";\nprotected void input(Input in) { " + input
                        + " }\nprotected void setUp() { limits(5000, 256); " + setUp + " }\n}\n");
        program(parent.resolve("p/solutions/accepted/model.c"), model);
        return parent.resolve("p");
    }

    /** Writes a C program from the body of its {@code main}. */
    public static Path program(Path file, String body) throws IOException {
        return write(file, HEADERS + "int main(void) { " + body + " return 0; }\n");
    }
}
