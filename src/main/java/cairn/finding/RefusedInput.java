package cairn.finding;

/** An input that could only be read by guessing. */
public final class RefusedInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final transient Report report;

    public RefusedInput(String file, Report report) {
        super(report.worst().headline(file));
        this.file = file;
        this.report = report;
    }

    public String file() {
        return file;
    }

    public Report report() {
        return report;
    }
}
