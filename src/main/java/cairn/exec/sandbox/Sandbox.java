package cairn.exec.sandbox;

import cairn.exec.linux.Kernel;
import cairn.exec.process.Confinement;
import cairn.exec.process.ProcessTree;
import cairn.exec.process.RunLimits;
import cairn.support.io.DataFile;
import cairn.support.io.Platform;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This machine's way to start programs, and whether it can confine them. Each is found out once, on first use. */
public final class Sandbox {
    /** Prints a word for each thing that it can do. In a sandbox that works, those are only the first two. */
    private static final String PROOF = """
            read -r word <"$0/given" && echo "$word"
            echo >own && echo writes-own
            read -r word <"$0/secret" && echo reads-others
            true >>"$0/given" && echo writes-others
            true >"$0/new" && echo creates-others
            kill -0 "$1" && echo signals-others
            """;

    private static final String PROVEN = "reads-given writes-own";
    private static final long PROOF_MILLIS = 60_000;

    private static @Nullable Sandbox machine;

    private final @Nullable Kernel kernel;
    private final Optional<String> lack;

    private Sandbox() {
        Kernel found = null;
        Optional<String> why =
                Optional.of("Windows has none that cairn can use").filter(any -> Platform.isWindows());
        // The tests run programs in the way of macOS on Linux.
        if (Platform.HOST == Platform.LINUX && !"1".equals(System.getenv("CAIRN_AS_MACOS"))) {
            try {
                found = new Kernel();
                why = found.whyNoSandbox();
            } catch (IOException e) {
                why = Optional.of(UsageException.reason(e));
            }
        }
        this.kernel = found;
        this.lack = why.or(this::disprove);
    }

    private static synchronized Sandbox machine() {
        machine = machine == null ? new Sandbox() : machine;
        return machine;
    }

    /** Why this machine has no sandbox, or empty if it has one that has passed its proof. */
    public static Optional<String> whyUnavailable() {
        return machine().lack;
    }

    /** True if no process can leave a run, so that all are counted and killed. */
    public static boolean hasLauncher() {
        return machine().kernel != null;
    }

    public static ProcessTree start(ProcessTree.Launch launch) throws IOException {
        return machine().startHere(launch);
    }

    private ProcessTree startHere(ProcessTree.Launch launch) throws IOException {
        return kernel == null ? ProcessTree.start(launch) : kernel.start(launch);
    }

    /** Tries the sandbox on files of cairn's own, and says how it has failed, if it has. */
    private Optional<String> disprove() {
        try (TempDir temp = new TempDir()) {
            Path given = Files.writeString(temp.folder().resolve("given"), "reads-given\n");
            Files.writeString(temp.folder().resolve("secret"), "secret\n");
            Path work = temp.newFolder();
            Path stdout = temp.write("", new byte[0]);
            Path stderr = temp.write("", new byte[0]);
            List<Path> tools = ToolFolders.withSystem(List.of(), List.of(temp.folder()));
            Optional<Confinement> rules =
                    Optional.of(new Confinement(tools, List.of(given), List.of(work, stdout, stderr), true));
            String cairn = Long.toString(ProcessHandle.current().pid());
            List<String> command = List.of("/bin/sh", "-c", PROOF, temp.folder().toString(), cairn);
            RunLimits limits = new RunLimits(PROOF_MILLIS, 64, 1 << 10);
            try (ProcessTree shell = startHere(new ProcessTree.Launch(
                    command, Map.of(), rules, work, Optional.of(Platform.NO_INPUT), stdout, stderr, limits))) {
                shell.endsWithin(PROOF_MILLIS);
            }
            String done = String.join(" ", DataFile.of(stdout).preview());
            String seen = done.isEmpty() ? String.join(" ", DataFile.of(stderr).preview()) : "it says " + done;
            return done.equals(PROVEN) ? Optional.empty() : Optional.of("a trial program in it has failed: " + seen);
        } catch (IOException e) {
            throw UsageException.of("write in the temporary folder", TempDir.systemFolder(), e);
        }
    }
}
