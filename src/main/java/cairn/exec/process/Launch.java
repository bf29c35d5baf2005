package cairn.exec.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A command, with its files and the limits that the system may hold it to. The caller must still watch them.
 *
 * @param command starts with the path of a program
 * @param work the folder that it runs in, which also takes its temporary files
 * @param stdin if empty, it talks through pipes, and {@code stdout} is not written
 * @param stderr exists, and is written over from its start
 * @param notes a file for whatever measures it
 */
public record Launch(
        List<String> command,
        Path work,
        Optional<Path> stdin,
        Path stdout,
        Path stderr,
        Path notes,
        long cpuMillis,
        long memoryMib,
        long fileBytes) {}
