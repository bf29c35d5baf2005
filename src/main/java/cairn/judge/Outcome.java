package cairn.judge;

import java.util.List;
import java.util.OptionalLong;

/**
 * How a solution did on one file.
 *
 * @param caseNumber the first wrong case, or 0 if no case can be named
 * @param memoryKib the peak resident memory, if it could be measured
 * @param details lines that show the fault: the wrong case, or the end of standard error
 */
public record Outcome(
        Verdict verdict, int caseNumber, long cpuMillis, OptionalLong memoryKib, String message, List<String> details) {
    public boolean failed() {
        return verdict != Verdict.AC;
    }
}
