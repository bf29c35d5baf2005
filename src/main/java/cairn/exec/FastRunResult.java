package cairn.exec;

/**
 * The result of one run in a fork server. It is only a hint: a verdict needs an ordinary run.
 *
 * @param finished true if the program exited with code 0, within its limits
 * @param steps the number of basic blocks or Python lines that were run, if they were counted
 */
@SuppressWarnings("ArrayRecordComponent") // Runs are never compared.
public record FastRunResult(boolean finished, long cpuMicros, long steps, byte[] output) {}
