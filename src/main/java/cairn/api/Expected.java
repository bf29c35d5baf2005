package cairn.api;

/** The verdict that a bundled solution must get on the tests. */
public enum Expected {
    ACCEPTED,
    WRONG_ANSWER,
    TIME_LIMIT_EXCEEDED,
    RUN_TIME_ERROR
}
