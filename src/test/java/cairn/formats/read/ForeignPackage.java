package cairn.formats.read;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;

import cairn.Ran;
import cairn.cli.Cairn;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One tiny problem as other judges keep it: print twice a number. {@code half.c} is right up to 50. */
record ForeignPackage(Path path) {
    static final String MODEL = program("2 * a");
    static final String HALF = program("a > 50 ? 0 : 2 * a");
    static final String VALIDATOR =
            "#include <stdio.h>\nint main(void) { int a; if (scanf(\"%d\", &a) != 1 || a < 1 || a > 100) return fputs(\"a is out of range\", stderr), 3; return OK; }\n";
    static final String PROBLEM_XML = """
        <?xml version="1.0" encoding="utf-8"?>
        <problem short-name="twice">
          <names><name language="english" value="Twice"/></names>
          <judging input-file="" output-file=""><testset name="tests">
            <time-limit>2000</time-limit><memory-limit>67108864</memory-limit>
            <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
            <tests>
              <test method="manual" sample="true" group="0" points="0.0"/>
              <test method="generated" cmd="gen 7" group="1" points="30.0"/>
              <test method="generated" cmd="gen 20" group="2" points="35.0"/>
              <test method="generated" cmd="gen 90" group="2" points="35.0"/>
            </tests>
            <groups>
              <group name="0" points="0.0" points-policy="complete-group"/>
              <group name="1" points="30.0" points-policy="complete-group"><dependencies><dependency group="0"/></dependencies></group>
              <group name="2" points-policy="each-test"/>
            </groups>
          </testset></judging>
          <files><executables><executable><source path="files/gen.c"/></executable></executables></files>
          <assets>
            <checker name="std::ncmp.cpp" type="testlib"/>
            <validators><validator><source path="files/val.c"/></validator></validators>
            <solutions>
              <solution tag="rejected"><source path="solutions/half.c"/></solution>
              <solution tag="main"><source path="solutions/main.c"/></solution>
            </solutions>
          </assets>
        </problem>
        """;

    static String program(String answer) {
        return "#include <stdio.h>\nint main(void) { int a; scanf(\"%d\", &a); printf(\"%d\\n\", " + answer + "); }\n";
    }

    static ForeignPackage in(Path parent, String name) {
        needs("setsid", "cc");
        return new ForeignPackage(parent.resolve(name));
    }

    static ForeignPackage polygon(Path parent) throws IOException {
        return in(parent, "polygon")
                .with(
                        "problem.xml",
                        PROBLEM_XML,
                        "tests/01",
                        "3\r\n",
                        "files/val.c",
                        VALIDATOR.replace("OK", "0"),
                        "files/gen.c",
                        "#include <stdio.h>\nint main(int n, char **v) { puts(v[1]); }\n",
                        "solutions/main.c",
                        MODEL,
                        "solutions/half.c",
                        HALF,
                        "statement-sections/english/legend.tex",
                        "Double \\textbf{it}.",
                        "statement-sections/english/input.tex",
                        "One number $a \\le 100$.",
                        "statement-sections/english/output.tex",
                        "$2a$.");
    }

    static ForeignPackage kattis(Path parent) throws IOException {
        return in(parent, "kattis")
                .with(
                        "problem.yaml",
                        "name: Twice\ntype: scoring\n",
                        ".timelimit",
                        "2\n",
                        "data/testdata.yaml",
                        "on_reject: continue\ngrader_flags: ignore_sample\n",
                        "data/secret/testdata.yaml",
                        "grader_flags: sum\naccept_score: 30\n",
                        "data/secret/g1/testdata.yaml",
                        "grader_flags: min\n",
                        "data/secret/g2/testdata.yaml",
                        "grader_flags: min\naccept_score: 70\n",
                        "input_validators/val.c",
                        VALIDATOR.replace("OK", "42"),
                        "submissions/accepted/main.c",
                        MODEL,
                        "submissions/wrong_answer/half.c",
                        HALF,
                        "problem_statement/problem.en.tex",
                        "\\problemname{Twice}\nDouble it.\n\\section*{Input}\n$a$\n\\section*{Output}\n$2a$\n")
                .test("data/sample/1", ".ans", 3)
                .test("data/secret/g1/1", ".ans", 7)
                .test("data/secret/g2/1", ".ans", 7)
                .test("data/secret/g2/2", ".ans", 90);
    }

    static ForeignPackage hydro(Path parent, String config) throws IOException {
        return in(parent, "hydro")
                .with("problem.yaml", "title: Twice\n", "testdata/config.yaml", config, "problem_en.md", "Double it.\n")
                .test("testdata/1", ".out", 7)
                .test("testdata/2", ".out", 20)
                .test("testdata/3", ".out", 90);
    }

    static ForeignPackage pairs(Path parent, String name) throws IOException {
        return in(parent, name)
                .with("std.c", MODEL)
                .test("1", ".out", 1)
                .test("2", ".out", 7)
                .test("10", ".out", 40);
    }

    static ForeignPackage of(String format, Path parent) throws IOException {
        return switch (format) {
            case "polygon" -> polygon(parent);
            case "kattis" -> kattis(parent);
            case "hydro" -> hydro(parent, "time: 2s\n");
            default -> pairs(parent, format);
        };
    }

    /** Writes files, given as alternating names and texts. */
    ForeignPackage with(String... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            write(path.resolve(files[i]), files[i + 1]);
        }
        return this;
    }

    ForeignPackage test(String stem, String extension, int a) throws IOException {
        return with(stem + ".in", a + "\n", stem + extension, 2 * a + "\n");
    }

    Path out() {
        return path.resolveSibling("out");
    }

    Ran run(String command, Object... args) {
        return Cairn.run(
                Stream.concat(Stream.of(command, path), Stream.of(args)).toArray());
    }

    /** The JSON of judging one source. */
    JsonObject judged(String source) throws IOException {
        return run("judge", write(path.resolveSibling("submission.c"), source), "-o", out(), "--keep-going", "--json")
                .json();
    }

    /** The verdict and points of a source, such as "WA 65". */
    String mark(String source) throws IOException {
        JsonObject row = judged(source).getAsJsonArray("solutions").get(0).getAsJsonObject();
        return row.get("verdict").getAsString()
                + (row.has("points") && !row.get("points").isJsonNull() ? " " + row.get("points") : "");
    }

    /** The package that cairn makes of this problem. */
    ForeignPackage convertedTo(String format) {
        JsonObject written = run("package", "--format", format, "-o", out().resolve(format), "--json")
                .exits(0)
                .json();
        return new ForeignPackage(Path.of(written.getAsJsonArray("packages")
                .get(0)
                .getAsJsonObject()
                .get("file")
                .getAsString()));
    }
}
