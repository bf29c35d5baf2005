package cairn.run;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a run used, and how it ended.
 *
 * @param status its exit code, which may stand for a signal or a crash
 * @param exceeded the limit that it broke
 */
record Measurement(int status, long cpuMillis, OptionalLong memoryKib, Optional<Ending> exceeded, ErrorText stderr) {
    boolean succeeded() {
        return status == 0 && exceeded.isEmpty();
    }
}
