package cairn.exec.process;

/** The time, memory and output limits of one run. */
public record RunLimits(long cpuMillis, long memoryMib, long outputBytes) {
    public static final RunLimits COMPILER = new RunLimits(60_000, 4096, 1 << 28);

    /** The most processes and threads that a run may have at one time. */
    public static final int MAX_THREADS = 1024;

    /** The kernel's own limit on CPU time. On a busy machine it counts more time than it reports, so this is generous. */
    public long backstopSeconds() {
        return cpuMillis / 500 + 10;
    }

    /** The wall-time limit: twice the CPU time limit, plus a second. */
    public long wallMillis() {
        return 2 * cpuMillis + 1000;
    }

    /** The size limit of any one file that the command writes, including standard error. */
    public long fileBytes() {
        return Math.max(64L << 20, 2 * outputBytes);
    }
}
