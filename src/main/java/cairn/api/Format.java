package cairn.api;

/** The input format of one case. Reading a case also validates it. */
public interface Format<C> {
    /** How a file's cases are delimited. */
    Framing framing();

    /** Reads one case, up to and including its last line end. */
    C read(Input in);

    /** Writes the same numbers and line ends that {@link #read} reads. */
    void write(C c, Output out);

    /** With {@link Framing#ENDED_BY_ZERO}, the line that follows the last case. If it is empty, the file just ends. */
    default String closingLine() {
        return "0";
    }
}
