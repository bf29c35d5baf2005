package cairn.api;

/** How a file's cases are delimited. With several cases, the limits give the range of {@link Variable#T}. */
public enum Framing {
    /** The file is one case. */
    ONE_CASE,
    /** A line with the number of cases comes first. */
    COUNTED,
    /** A line {@code 0} follows the last case, so no case may start with 0. {@link Format#closingLine} can change it. */
    ENDED_BY_ZERO
}
