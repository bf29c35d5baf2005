package cairn.exec.process;

import cairn.support.io.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;

/** The operations of a {@link ProcessGroup} that differ between Linux and macOS. */
sealed interface UnixSystem permits Linux, MacOs {
    static UnixSystem ofThisMachine() {
        return Platform.HOST == Platform.MACOS || "1".equals(System.getenv("CAIRN_AS_MACOS"))
                ? MacOs.SYSTEM
                : Linux.SYSTEM;
    }

    /** The command for a shell that leads a new process group. */
    List<String> shell();

    /** The command prefix, perhaps empty, that writes a command's peak resident memory, in KiB, to a file. */
    List<String> memoryMeter(Path file);

    ProcessTree.Snapshot snapshot(ProcessHandle shell) throws IOException;

    /** The ids of the processes that have this entry in their environment and are not older than the shell. */
    LongStream findMarked(String mark, long shell);

    /** A shell command that prints the ids of the processes with the entry {@code $mark} in their environment. */
    String findMarkedCommand();
}
