package cairn.exec;

/** How a run of a program ended. */
public enum ExitReason {
    /** The program exited with code 0, within its limits. */
    FINISHED,
    /** The program died of a signal, or exited with a code other than 0. */
    CRASHED,
    OUT_OF_TIME,
    /** Both sides of an interaction slept, waiting for each other. */
    DEADLOCKED,
    OUT_OF_MEMORY,
    TOO_MANY_THREADS,
    TOO_MUCH_OUTPUT
}
