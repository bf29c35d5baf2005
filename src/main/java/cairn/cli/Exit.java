package cairn.cli;

/** The exit codes. */
final class Exit {
    static final int OK = 0;

    /** The thing examined is at fault. */
    static final int FAULT = 1;

    /** Wrong usage, or a file that cannot be read or written. */
    static final int USAGE = 2;

    /** The jury's side is at fault: its files, a plugin, or cairn. */
    static final int JURY = 3;

    private Exit() {}
}
