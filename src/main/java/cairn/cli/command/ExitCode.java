package cairn.cli.command;

/** The exit codes of cairn's commands. */
public final class ExitCode {
    public static final int OK = 0;

    /** The input, output, solution or suite that was examined is wrong. */
    public static final int FAULT = 1;

    /** Wrong usage, or a file that cannot be read or written. */
    public static final int USAGE = 2;

    /** An error on the jury's side: in its files, in a plugin, or in cairn. */
    public static final int JURY = 3;

    private ExitCode() {}
}
