package cairn.exec.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a program may do in the sandbox. A folder stands for all that lies in it.
 *
 * @param tools what all programs of a language may read, and what never changes while cairn runs
 * @param writable may be read too
 * @param isStrict true to count each process as it starts, and to let none hide its children's time. Such a program cannot
 *     handle SIGCHLD, which a shell needs to wait for a job in the background
 */
public record Confinement(List<Path> tools, List<Path> readable, List<Path> writable, boolean isStrict) {
    public Confinement with(List<Path> moreReadable, List<Path> moreWritable) {
        return new Confinement(tools, both(readable, moreReadable), both(writable, moreWritable), isStrict);
    }

    /** All that may be read. */
    public List<Path> all() {
        return both(tools, both(readable, writable));
    }

    private static List<Path> both(List<Path> paths, List<Path> more) {
        List<Path> all = new ArrayList<>(paths);
        more.forEach(path -> all.add(path.toAbsolutePath()));
        return all;
    }
}
