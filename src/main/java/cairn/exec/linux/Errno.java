package cairn.exec.linux;

/** Linux's numbers for errors, which are the same on x86-64 and on Arm. */
final class Errno {
    static final int EPERM = 1;
    static final int ENOENT = 2;
    static final int ENOEXEC = 8;
    static final int EAGAIN = 11;
    static final int EACCES = 13;
    static final int ENOTTY = 25;
    static final int ENOSPC = 28;
    static final int ENOSYS = 38;
    static final int EOPNOTSUPP = 95;

    private Errno() {}

    static String describe(long error) {
        return switch ((int) error) {
            case EPERM, EACCES -> "Permission denied";
            case ENOENT -> "No such file or directory";
            case ENOEXEC -> "it is not an executable";
            case EAGAIN -> "there are too many processes";
            case ENOSPC -> "No space left on device";
            case ENOSYS -> "this kernel lacks it, or a container forbids it";
            case EOPNOTSUPP -> "it is turned off in this kernel";
            default -> "error " + error;
        };
    }
}
