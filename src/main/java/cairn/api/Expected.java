package cairn.api;

/** What the suite must make of a bundled solution. */
public enum Expected {
    ACCEPTED,
    WRONG_ANSWER,
    TIME_LIMIT_EXCEEDED,
    RUN_TIME_ERROR
}
