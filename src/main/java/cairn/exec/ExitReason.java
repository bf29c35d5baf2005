package cairn.exec;

/** How a run of a program ended. */
public enum ExitReason {
    /** With exit code 0, within its limits. */
    FINISHED,
    /** With a signal or another exit code. */
    CRASHED,
    OUT_OF_TIME,
    /** Asleep, as its partner in a dialogue was. */
    SILENT,
    OUT_OF_MEMORY,
    TOO_MUCH_OUTPUT
}
