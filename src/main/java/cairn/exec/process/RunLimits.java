package cairn.exec.process;

/** The time, memory and output limits of one run. */
public record RunLimits(long cpuMillis, long memoryMib, long outputBytes) {
    /** The wall-time limit: twice the CPU time limit, plus a second. */
    public long wallMillis() {
        return 2 * cpuMillis + 1000;
    }

    /** The size limit of any one file that the command writes, including standard error. */
    public long fileBytes() {
        return Math.max(64L << 20, 2 * outputBytes);
    }
}
