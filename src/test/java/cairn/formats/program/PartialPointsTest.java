package cairn.formats.program;

import static cairn.Fixtures.needs;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.Fixtures;
import cairn.Ran;
import cairn.Sampled;
import cairn.Twice;
import cairn.cli.Cairn;
import cairn.formats.file.ZipWriter;
import cairn.formats.write.Packages;
import cairn.suite.Suite;
import cairn.suite.SuiteBuilder;
import cairn.support.io.AtomicFile;
import cairn.support.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A checker's partial points arrive on each judge in that judge's own words. The output is the number that the checker gives. */
class PartialPointsTest {
    private static final String C = """
        #include <stdio.h>
        #include <string.h>
        char x[99], path[999];
        int main(int count, char **v) { fscanf(strchr("/", v[3][strlen(v[3]) - 1]) ? stdin : fopen(v[2], "r"), "%%s", x); %s }
        """;

    private static final Map<String, String> CHECKERS = Map.of(
            "checker.c",
            C.formatted("fprintf(stderr, \"debug\\npoints %s\\n\", x); return 7;"),
            "checker.cpp",
            "#include <iostream>\n" + C.formatted("std::cerr << \"points \" << x << std::endl;"),
            "checker.py",
            "import sys\nprint('points', open(sys.argv[2]).read().strip(), file=sys.stderr)\nsys.exit(7)\n",
            "output_validator/a.c",
            C.formatted("sprintf(path, \"%s/score.txt\", v[3]); fputs(x, fopen(path, \"a\")); return 42;"),
            "output_validator/a.cpp",
            "#include <fstream>\n"
                    + C.formatted(
                            "std::ofstream(std::string(v[3]) + \"score_multiplier.txt\") << x << '\\n'; return 42;"),
            "output_validator/a.py",
            "import sys\nwith open(sys.argv[3] + 'score_multiplier.txt', 'w') as f: f.write(input())\nsys.exit(42)\n");

    @TempDir
    Path folder;

    /** The test one is worth 40 points, and the other 60. */
    private Suite suite(String checker, String setUp) throws IOException {
        needs(checker.endsWith(".py") ? "python3" : "c++");
        Twice twice = Twice.in(folder, setUp + "subtask(\"a\", 40).tests(\"one\"); subtask(\"b\", 60).tests(\"two\");")
                .with("tests/two.in", "1\n5\n")
                .with("tests/one.ans", "1")
                .with("tests/two.ans", "1")
                .without(Twice.MODEL)
                .with(checker, CHECKERS.get(checker));
        write(folder.resolve("site/in"), Twice.INPUT);
        Files.createDirectories(folder.resolve("site/feedback"));
        return SuiteBuilder.build(
                Fixtures.folder(twice.path()), new SuiteBuilder.Request(0, twice.out(), List.of(), true));
    }

    private Ran shell(String command) throws Exception {
        return Ran.process(folder.resolve("site"), Map.of(), "", "sh", "-c", command);
    }

    @Sampled
    @ParameterizedTest(name = "{0} {1} on {2}")
    @CsvSource(delimiter = '#', textBlock = """
        checker.c              # checkerScale("points");   # HYDRO   # 10   # 40  # 7 # points 0.2500000010 |
        checker.c              # checkerScale("percent");  # UOJ     # 25   # 100 # 0 # points 0.2500000010 |
        checker.c              # ;                         # DMOJ    # 0.25 # 1   # 7 # partial 250000/1000000
        checker.c              # ;                         # POLYGON # 0.25 # 1   # 7 # points 25.0
        checker.cpp            # checkerProtocol("hydro"); # LEMON   # 25   # 1   # 7 # points 0.25
        checker.py             # checkerScale("points");   # HYDRO   # 10   # 40  # 7 # points 0.25
        output_validator/a.c   # ;                         # HYDRO   # 10   # 40  # 7 # points 0.25
        output_validator/a.cpp # ;                         # UOJ     # 0.25 # 1   # 0 # points 0.25
        output_validator/a.py  # ;                         # DMOJ    # 0.25 # 1   # 7 # partial 250000/1000000
        """)
    void aSingleSourceGivesAQuarter(
            String checker, String setUp, TargetJudge judge, String quarter, String all, int exit, String words)
            throws Exception {
        SingleSource source = new SingleSource(suite(checker, setUp), judge);
        Files.write(folder.resolve("site").resolve(source.name()), source.bytes());
        shell((checker.endsWith(".py") ? "install -T %s program" : "cc -O2 %s -o program -lstdc++")
                        .formatted(source.name()))
                .exits(0);
        String call = "echo %s >mine; ./program in mine in";
        shell(call.formatted(quarter)).exits(exit).tells(words);
        assertTrue(shell(call.formatted(all)).exits(0).err().startsWith("ok "));
        assertTrue(shell(call.formatted("0")).exits(1).err().startsWith("wrong answer "));
        shell(call.formatted("-1")).exits(3);
    }

    @Sampled
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '#', textBlock = """
        checker.py            # ;                         # 0.25 # 1
        checker.c             # checkerScale("points");   # 10   # 40
        checker.cpp           # checkerProtocol("hydro"); # 25   # 1
        output_validator/a.py # ;                         # 0.25 # 1
        output_validator/a.c  # ;                         # 10   # 40
        """)
    void scriptsGiveAQuarterAsTheirFlagAsks(String checker, String setUp, String quarter, String all) throws Exception {
        unpack(ProgramFolder.outputValidator(suite(checker, setUp), false));
        String call = "rm -f feedback/*; echo %s | ./run in in feedback/ %s; echo $? $(cat feedback/score*)";
        shell("./build").exits(0);
        shell(call.formatted(quarter, "score=20")).prints("42 5.0");
        shell(call.formatted(all, "score=20")).prints("42 20.0");
        shell(call.formatted(quarter, "score=share")).prints("42 0.25");
        shell(call.formatted(quarter, "")).prints("43\n");
        shell(call.formatted(all, "")).prints("42\n");
        shell(call.formatted("0", "score=20")).prints("43\n");
    }

    @Test
    void onHydroAScriptIsBuiltFirst() throws Exception {
        unpack(ProgramFolder.outputValidator(suite("output_validator/a.c", ""), false));
        write(folder.resolve("site/checker.bash"), Resources.resource("cairn/formats/hydro.sh"));
        assertTrue(shell("echo 10 >mine; bash checker.bash in mine in").err().startsWith("points 0.25"));
        assertTrue(shell("rm feedback/*; echo 40 >mine; bash checker.bash in mine in")
                .err()
                .startsWith("ok "));
    }

    @Test
    void aHustojCheckerRejectsByAnyExitCode() throws Exception {
        Twice twice = Twice.in(folder, "")
                .with(
                        "spj.c",
                        "#include <stdio.h>\nint main(int n, char **v) { return getc(fopen(v[3], \"r\")) - '2'; }");
        Files.createDirectories(folder.resolve("site/feedback"));
        unpack(ProgramFolder.outputValidator(
                SuiteBuilder.build(
                        Fixtures.folder(twice.path()), new SuiteBuilder.Request(0, twice.out(), List.of(), true)),
                false));
        shell("./build; for a in 2 3 5 9 1; do echo $a | ./run run run feedback/; echo $?; done")
                .prints("42\n43\n43\n43\n43\n");
    }

    @Test
    void aHydroPackageNeedsTestlibOnlyForAJudgeThatLacksIt() throws IOException {
        Path hydro = write(folder.resolve("p/problem.yaml"), "title: P\n").getParent();
        write(hydro.resolve("testdata/config.yaml"), "checker_type: testlib\nchecker: chk.cpp\n");
        write(
                hydro.resolve("testdata/chk.cpp"),
                "#include \"testlib.h\"\nint main(int n, char **v) { registerTestlibCmd(n, v); quitp(0.5); }\n");
        write(hydro.resolve("std/model.c"), "int main() {}");
        write(hydro.resolve("testdata/1.in"), "1\n");
        write(hydro.resolve("testdata/1.out"), "1\n");
        for (String format : List.of("hydro", "uoj", "luogu", "polygon")) {
            Cairn.run("package", hydro, "--format", format, "-o", folder.resolve("out"))
                    .exits(0)
                    .tells("was not tried");
        }
        Cairn.run("package", hydro, "--format", "dmoj", "-o", folder.resolve("out"))
                .exits(2)
                .tells(Path.of("testdata", "testlib.h").toString());
    }

    private void unpack(ProgramFolder program) throws Exception {
        Path zip = folder.resolve("program.zip");
        AtomicFile.write(zip, out -> ZipWriter.write(out, files -> program.addTo(files, "")));
        Packages.unpack(zip, folder.resolve("site"));
        shell("chmod +x build run").exits(0);
    }
}
