package cairn.exec;

import java.nio.charset.Charset;

/** The limits of one run, and the encoding of its standard error. */
record RunLimits(long cpuMillis, long memoryMib, long outputBytes, Charset messages) {
    /** The clock allows twice the CPU time and a second more. */
    long wallMillis() {
        return 2 * cpuMillis + 1000;
    }

    /** The cap on any one file that the command writes, standard error among them. */
    long fileBytes() {
        return Math.max(64L << 20, 2 * outputBytes);
    }
}
