package cairn.exec;

import cairn.support.message.Phrases;

/** The time, memory and output limits of one run. */
record RunLimits(long cpuMillis, long memoryMib, long outputBytes) {
    /** The wall-time limit: twice the CPU time limit, plus a second. */
    long wallMillis() {
        return 2 * cpuMillis + 1000;
    }

    /** The size limit of any one file that the command writes, including standard error. */
    long fileBytes() {
        return Math.max(64L << 20, 2 * outputBytes);
    }

    /** The message for a run that broke one of these limits. */
    String describe(ExitReason exceeded, long usedCpuMillis) {
        if (exceeded == ExitReason.TOO_MUCH_OUTPUT) {
            return "it wrote more than " + Phrases.size(outputBytes) + " of output, or " + Phrases.size(fileBytes())
                    + " of errors or other files";
        }
        if (exceeded == ExitReason.OUT_OF_MEMORY) {
            return "it used more than " + memoryMib + " MiB";
        }
        return usedCpuMillis > cpuMillis
                ? "it used more than " + Phrases.seconds(cpuMillis) + " s of CPU time"
                : "it had not ended after " + Phrases.seconds(wallMillis())
                        + " s on the clock; it may be asleep or waiting";
    }
}
