package cairn.exec.process;

import cairn.support.io.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;

/** What Linux and macOS do differently around a {@link ProcessGroup}. */
sealed interface Unix permits Linux, MacOs {
    static Unix ofThisMachine() {
        return Platform.HOST == Platform.MACOS || "1".equals(System.getenv("CAIRN_AS_MACOS"))
                ? MacOs.SYSTEM
                : Linux.SYSTEM;
    }

    /** The command for a shell that leads a new process group. */
    List<String> shell();

    /** What to put before a command so that its peak resident memory, in KiB, is written to a file. It may be nothing. */
    List<String> memoryMeter(Path file);

    ProcessTree.Snapshot snapshot(ProcessHandle shell) throws IOException;

    /** The processes, none older than the shell, with this entry in their environment. */
    LongStream marked(String mark, long shell);

    /** The same as a line of shell, which prints their ids. The entry is {@code $mark}. */
    String markedInShell();
}
