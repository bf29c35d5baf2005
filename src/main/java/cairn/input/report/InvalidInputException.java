package cairn.input.report;

/** Thrown for an input file that has an error worse than layout. */
public final class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final transient ValidationReport report;

    public InvalidInputException(String file, ValidationReport report) {
        super(report.worst().headline(file));
        this.file = file;
        this.report = report;
    }

    public String file() {
        return file;
    }

    public ValidationReport report() {
        return report;
    }
}
