package cairn.support.message;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A note, warning or error for the user. Code decides by its severity and kind, and never by its message.
 *
 * @param kind what it is about, as in "checker" or "unused-file"
 * @param subject the test, file or program that it is about, as the message names it; or empty
 */
public record Diagnostic(Severity severity, String kind, String subject, String message) {
    /** At least this many diagnostics that differ only in their subject are printed as one line. */
    private static final int MIN_MERGED = 3;

    /** How much a diagnostic matters. */
    public enum Severity {
        /** Reports what cairn has done. */
        NOTE,
        /** Something may be wrong, but may also be intended. */
        WARNING,
        /** Some solutions would get a wrong verdict. A build warns of it, and an audit fails. */
        ERROR,
        /** The answers cannot be trusted, or the setter's own test has failed. A build stops too. */
        FATAL
    }

    public static Diagnostic note(String kind, String subject, String message) {
        return new Diagnostic(Severity.NOTE, kind, subject, message);
    }

    public static Diagnostic warning(String kind, String subject, String message) {
        return new Diagnostic(Severity.WARNING, kind, subject, message);
    }

    public static Diagnostic error(String kind, String subject, String message) {
        return new Diagnostic(Severity.ERROR, kind, subject, message);
    }

    public static Diagnostic fatal(String kind, String subject, String message) {
        return new Diagnostic(Severity.FATAL, kind, subject, message);
    }

    public Diagnostic withMessage(String other) {
        return new Diagnostic(severity, kind, subject, other);
    }

    /** Merges the diagnostics that differ only in their subject into the first of them, which then lists the other subjects. */
    public static List<Diagnostic> merged(List<Diagnostic> diagnostics) {
        Map<Diagnostic, List<Diagnostic>> alike = diagnostics.stream()
                .distinct()
                .collect(Collectors.groupingBy(Diagnostic::withoutSubject, LinkedHashMap::new, Collectors.toList()));
        return alike.values().stream().flatMap(Diagnostic::merge).toList();
    }

    private Diagnostic withoutSubject() {
        return new Diagnostic(
                severity, kind, "", subject.isEmpty() ? message : message.replaceFirst(Pattern.quote(subject), ""));
    }

    private static Stream<Diagnostic> merge(List<Diagnostic> group) {
        String others = group.stream().skip(1).map(Diagnostic::subject).collect(Collectors.joining(", "));
        Diagnostic merged = group.get(0).withMessage(group.get(0).message + " (likewise " + others + ")");
        return group.size() < MIN_MERGED ? group.stream() : Stream.of(merged);
    }

    /** The line that a command prints when it goes on in spite of this diagnostic. */
    @Override
    public String toString() {
        return (severity == Severity.NOTE ? "" : "warning: ") + message;
    }
}
