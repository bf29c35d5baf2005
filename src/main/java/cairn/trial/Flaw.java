package cairn.trial;

/**
 * What a trial has found wrong with the jury's own work.
 *
 * @param kind "checker", "model", "tolerance", "solution" or "validator"
 */
public record Flaw(Severity severity, String kind, String message) {
    /** What follows from a flaw. */
    public enum Severity {
        /** It may be meant. */
        WARNING,
        /** Some solutions would get a wrong verdict. A build warns of it, and an audit fails. */
        FAULT,
        /** The answers cannot be trusted, or the setter's own test has failed. A build stops too. */
        FATAL
    }

    static Flaw warning(String kind, String message) {
        return new Flaw(Severity.WARNING, kind, message);
    }

    static Flaw fault(String kind, String message) {
        return new Flaw(Severity.FAULT, kind, message);
    }

    static Flaw fatal(String kind, String message) {
        return new Flaw(Severity.FATAL, kind, message);
    }
}
