package cairn.exec;

/**
 * What came of one run in a fork server. Only an ordinary run can tell a verdict.
 *
 * @param finished whether it has ended by itself, with exit code 0 and within its memory
 * @param steps the basic blocks or lines that it has run, if it counts them
 */
@SuppressWarnings("ArrayRecordComponent") // Runs are never compared.
public record FastRunResult(boolean finished, long cpuMicros, long steps, byte[] output) {}
