package cairn.cli.call;

/** The exit codes. */
public final class Exit {
    public static final int OK = 0;

    /** The thing examined is at fault. */
    public static final int FAULT = 1;

    /** Wrong usage, or a file that cannot be read or written. */
    public static final int USAGE = 2;

    /** The jury's side is at fault: its files, a plugin, or cairn. */
    public static final int JURY = 3;

    private Exit() {}
}
