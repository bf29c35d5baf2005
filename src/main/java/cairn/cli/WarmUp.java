package cairn.cli;

import cairn.cli.view.Terminal;
import cairn.support.io.Folders;
import cairn.support.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the common commands once, so that the launcher can record which classes to keep in its class-data archive. */
final class WarmUp {
    private WarmUp() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        run("build", "-o", folder.toString());
        for (String id : List.of("bzoj1022", "hdu1729")) {
            String input = folder.resolve(id + ".in").toString();
            String output = folder.resolve(id + ".out").toString();
            run("generate", id, "sample-1", "-o", input);
            run("solve", id, input, "-o", output);
            run("solve", id, input, "--explain");
            run("normalize", id, input);
            run("check", id, input, output, output);
            run("check", id, input, input);
            run("check", id, input, output, output, "--protocol", "testlib");
            run("validate", id, input, output, folder.resolve(id).toString());
            run("validate", id, output, "--json");
            run("validate", id, "--protocol", "testlib");
            run("validate", id, "--protocol", "kattis", "--limit", "T=1e3");
            run("list", id);
        }
        runOnProblemFolder(folder);
        markAClass(folder);
        validateEveryKindOfValue(folder.resolve("kinds"));
        Main.main(new String[] {"--version"});
    }

    /** Runs the common commands on a new problem, to load their classes. Without a C++ compiler some fail, which does no harm. */
    private static void runOnProblemFolder(Path parent) {
        String problem = parent.resolve("warm-up").toString();
        String sample = problem + "/samples/1.in";
        run("new", "warm-up", "-o", parent.toString());
        run("validate", problem, sample);
        run("validate", problem, sample, "--limit", "N=1e3");
        // The second time, all comes from the cache.
        for (String command : List.of("build", "judge", "build", "judge")) {
            run(command, problem, "--limit=N=5", "--limit=T=1..200", "--cpp-flags=-O0", "-o", parent.toString());
        }
    }

    private static void markAClass(Path parent) throws IOException {
        Path tests = Files.createDirectory(parent.resolve("tests"));
        Files.writeString(tests.resolve("1.in"), "1\n");
        Files.writeString(tests.resolve("1.out"), "1\n");
        Path student = Files.createDirectories(parent.resolve("class/ann"));
        Files.writeString(student.resolve("a.c"), "int main(void) { return 0; }");
        run("judge", tests.toString(), parent.resolve("class").toString());
        run("judge", tests.toString(), student.resolve("a.c").toString());
    }

    private static void validateEveryKindOfValue(Path problem) throws IOException {
        Folders.create(problem.resolve("solutions/accepted"));
        Files.writeString(problem.resolve("solutions/accepted/model.py"), "");
        Files.writeString(problem.resolve("Kinds.java"), Resources.resource("cairn/cli/every-kind.txt"));
        Path input = Files.writeString(problem.resolve("1.in"), "2\n1 2 1\n1 2\n2 1\nab 0.5\nb 1\nab\nba\nput 1\n");
        run("validate", problem.toString(), input.toString());
    }

    private static void run(String... args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Main.run(List.of(args), new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false, false));
    }
}
