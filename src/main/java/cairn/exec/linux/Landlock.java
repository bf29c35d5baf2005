package cairn.exec.linux;

import cairn.exec.process.Confinement;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the Landlock rules of a launcher's runs, which say what each may read and write. The kernel documents them in landlock(7). */
final class Landlock {
    private static final long EXECUTE = 1;
    private static final long WRITE_FILE = 1 << 1;
    private static final long READ_FILE = 1 << 2;
    private static final long READ_DIR = 1 << 3;
    private static final long MAKE_CHAR = 1 << 6;
    private static final long MAKE_SOCK = 1 << 9;
    private static final long MAKE_BLOCK = 1 << 11;
    private static final long MAKE_SYM = 1 << 12;
    private static final long TRUNCATE = 1 << 14;

    private static final long READING = EXECUTE | READ_FILE | READ_DIR;

    /** cairn would follow a symbolic link with its own rights, so an output that is a link could show it the answer. */
    private static final long WRITING = ~(MAKE_CHAR | MAKE_SOCK | MAKE_BLOCK | MAKE_SYM);

    /** The rights that a rule for anything but a folder may have. */
    private static final long ON_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;

    private static final long SCOPE_SIGNAL = 1 << 1;
    private static final int RULE_PATH_BENEATH = 1;
    private static final int O_PATH = 0x200000;

    /** Stands for each program's own folder there, when the program's process opens it. */
    private static final Path OWN_PROCESS = Path.of("/proc/self");

    private record Rule(Launcher.Call opening, long rights) {}

    private final Launcher launcher;
    private final long handled;
    private final long scoped;

    /** The rules for the system's and the languages' files, which stay open from run to run. */
    private final Map<Path, Rule> tools = new HashMap<>();

    Landlock(Kernel kernel, Launcher launcher) {
        this.launcher = launcher;
        // Version 1 has 13 rights. Version 2 adds moving between folders, and version 3 truncating.
        this.handled = (1L << (12 + Math.min(kernel.landlockAbi, 3))) - 1;
        this.scoped = kernel.scopesSignals() ? SCOPE_SIGNAL : 0;
    }

    /** Queues the opening of a ruleset and of its paths, which must happen in the program's own process. */
    Ruleset open(Confinement confinement) {
        Ruleset ruleset = new Ruleset();
        confinement
                .tools()
                .forEach(path -> ruleset.lasting.add(tools.computeIfAbsent(path, first -> rule(path, READING))));
        ruleset.own.add(rule(OWN_PROCESS, READING));
        confinement.readable().forEach(path -> ruleset.own.add(rule(path, READING)));
        confinement.writable().forEach(path -> ruleset.own.add(rule(path, WRITING)));
        return ruleset;
    }

    private Rule rule(Path path, long rights) {
        Launcher.Call opening = launcher.call(SystemCall.OPENAT, Launcher.AT_FDCWD, path, O_PATH | Launcher.O_CLOEXEC);
        return new Rule(opening, rights & handled & (path.toFile().isDirectory() ? -1 : ON_FILE));
    }

    /** The rules of one run. */
    final class Ruleset {
        private final Launcher.Call creation = launcher.call(
                SystemCall.LANDLOCK_CREATE_RULESET,
                Launcher.struct(24).putLong(handled).putLong(0).putLong(scoped),
                24,
                0);
        private final List<Rule> lasting = new ArrayList<>();
        private final List<Rule> own = new ArrayList<>();

        /** Queues the calls that bind the calling process, all of which must succeed. A path that does not exist gets no rule. */
        List<Launcher.Call> enforce() throws IOException {
            List<Launcher.Call> calls = new ArrayList<>();
            long fd = creation.require();
            for (List<Rule> rules : List.of(lasting, own)) {
                for (Rule rule : rules) {
                    if (rule.opening.result() >= 0) {
                        ByteBuffer beneath =
                                Launcher.struct(12).putLong(rule.rights).putInt((int) rule.opening.result());
                        calls.add(launcher.call(SystemCall.LANDLOCK_ADD_RULE, fd, RULE_PATH_BENEATH, beneath, 0));
                    }
                }
            }
            calls.add(launcher.call(SystemCall.LANDLOCK_RESTRICT_SELF, fd, 0));
            return calls;
        }

        /** The descriptors to close after the run. Until then they keep /proc from dropping the folder that a rule names. */
        List<Long> descriptors() {
            List<Long> descriptors = new ArrayList<>(List.of(creation.result()));
            own.forEach(rule -> descriptors.add(rule.opening.result()));
            return descriptors;
        }
    }
}
