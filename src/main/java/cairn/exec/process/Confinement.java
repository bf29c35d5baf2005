package cairn.exec.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a program may do in the sandbox. A folder stands for all that lies in it.
 *
 * @param writable may be read too
 * @param isStrict true to count each process as it starts, and to let none hide its children's time. Such a program cannot
 *     handle SIGCHLD, which a shell needs to wait for a job in the background
 */
public record Confinement(List<Path> readable, List<Path> writable, boolean isStrict) {
    public Confinement with(List<Path> moreReadable, List<Path> moreWritable) {
        return new Confinement(both(readable, moreReadable), both(writable, moreWritable), isStrict);
    }

    private static List<Path> both(List<Path> paths, List<Path> more) {
        List<Path> all = new ArrayList<>(paths);
        more.forEach(path -> all.add(path.toAbsolutePath()));
        return all;
    }
}
