package cairn.audit.selftest;

/**
 * What a trial has found wrong with the jury's own work.
 *
 * @param kind "checker", "model", "tolerance", "solution" or "validator"
 */
public record SelfTestFailure(Severity severity, String kind, String message) {
    /** What follows from a flaw. */
    public enum Severity {
        /** It may be meant. */
        WARNING,
        /** Some solutions would get a wrong verdict. A build warns of it, and an audit fails. */
        FAULT,
        /** The answers cannot be trusted, or the setter's own test has failed. A build stops too. */
        FATAL
    }

    static SelfTestFailure warning(String kind, String message) {
        return new SelfTestFailure(Severity.WARNING, kind, message);
    }

    static SelfTestFailure fault(String kind, String message) {
        return new SelfTestFailure(Severity.FAULT, kind, message);
    }

    static SelfTestFailure fatal(String kind, String message) {
        return new SelfTestFailure(Severity.FATAL, kind, message);
    }
}
