package cairn.exec.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * All that is needed to start a command: its files, and limits for the kernel as a backstop. The caller must still
 * watch those limits.
 *
 * @param command starts with the path of an executable
 * @param work the working folder, which also takes the temporary files
 * @param stdin if empty, input and output are pipes, and {@code stdout} is not written
 * @param stderr an existing file, which is overwritten from its start
 * @param memoryLog a file to which the peak memory may be written
 */
public record Launch(
        List<String> command,
        Path work,
        Optional<Path> stdin,
        Path stdout,
        Path stderr,
        Path memoryLog,
        long cpuMillis,
        long memoryMib,
        long fileBytes) {}
