package cairn.exec.linux;

import cairn.exec.process.Confinement;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The Landlock rules of one run, which say what it may read and write. The kernel documents them in landlock(7). */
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

    private record Rule(Launcher.Call opening, long rights) {}

    private final Launcher launcher;
    private final long handled;
    private final Launcher.Call ruleset;
    private final List<Rule> rules = new ArrayList<>();

    /** Queues the opening of all paths. That must happen in the program's own process, for which /proc/self stands. */
    Landlock(Kernel kernel, Launcher launcher, Confinement confinement) {
        this.launcher = launcher;
        // Version 1 has 13 rights. Version 2 adds moving between folders, and version 3 truncating.
        this.handled = (1L << (12 + Math.min(kernel.landlockAbi, 3))) - 1;
        ByteBuffer attributes =
                Launcher.struct(24).putLong(handled).putLong(0).putLong(kernel.scopesSignals() ? SCOPE_SIGNAL : 0);
        this.ruleset = launcher.call(SystemCall.LANDLOCK_CREATE_RULESET, attributes, attributes.capacity(), 0);
        confinement.readable().forEach(path -> allow(path, READING));
        confinement.writable().forEach(path -> allow(path, WRITING));
    }

    private void allow(Path path, long rights) {
        Launcher.Call opening = launcher.call(SystemCall.OPENAT, Launcher.AT_FDCWD, path, O_PATH | Launcher.O_CLOEXEC);
        rules.add(new Rule(opening, rights & handled));
    }

    /** Queues the calls that bind the calling process, all of which must succeed. A path that does not exist gets no rule. */
    List<Launcher.Call> enforce() throws IOException {
        List<Launcher.Call> calls = new ArrayList<>();
        long fd = ruleset.require();
        for (Rule rule : rules) {
            if (rule.opening.result() >= 0) {
                calls.add(addRule(fd, rule, ON_FILE));
                // This one fails unless the path is a folder, which is quicker than asking.
                addRule(fd, rule, -1);
            }
        }
        calls.add(launcher.call(SystemCall.LANDLOCK_RESTRICT_SELF, fd, 0));
        return calls;
    }

    private Launcher.Call addRule(long fd, Rule rule, long mask) {
        ByteBuffer beneath = Launcher.struct(12).putLong(rule.rights & mask).putInt((int) rule.opening.result());
        return launcher.call(SystemCall.LANDLOCK_ADD_RULE, fd, RULE_PATH_BENEATH, beneath, 0);
    }

    /** The descriptors to close after the run. Until then they keep /proc from dropping the folders that the rules name. */
    List<Long> descriptors() {
        List<Long> descriptors = new ArrayList<>(List.of(ruleset.result()));
        for (Rule rule : rules) {
            descriptors.add(rule.opening.result());
        }
        return descriptors;
    }
}
