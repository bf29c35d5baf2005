package cairn.cli;

import cairn.cli.view.Terminal;
import cairn.plugin.Catalogue;
import cairn.plugin.PluginThread;
import cairn.plugin.ProblemParts;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Runs the common commands once, so that the launcher can record which classes to keep in its class-data archive. */
final class Rehearsal {
    private Rehearsal() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        run("build", "-o", folder.toString());
        for (ProblemParts<?> parts :
                new Catalogue(() -> new PluginThread(PluginThread.DEFAULT_TIMEOUT_MILLIS, fault -> {})).all()) {
            String id = parts.id();
            String input = folder.resolve(id + ".in").toString();
            String output = folder.resolve(id + ".out").toString();
            run("generate", id, parts.recipes().get(0).name(), "-o", input);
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
        Main.main(new String[] {"--version"});
    }

    private static void run(String... args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Main.run(List.of(args), new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false, false));
    }
}
