package cairn.exec.process;

import cairn.support.io.Platform;
import java.util.Locale;
import java.util.Map;

/** Interprets exit codes. On Unix a signal gives 128 plus its number; on Windows a crash gives an NTSTATUS. */
public final class ExitCodes {
    private static final int LAST_SIGNAL = 64;
    private static final String ABORT = "an abort";
    private static final String DIVISION = "a division by zero";

    private static final Map<Integer, String> UNIX = Map.of(
            128 + 4,
            "an illegal instruction",
            128 + 5,
            "a trap",
            128 + 6,
            ABORT,
            128 + 8,
            DIVISION,
            128 + 11,
            "a segmentation fault",
            128 + 25,
            "writing a file past the cap of 64 MiB",
            128 + 31,
            "a system call of 32-bit code, which the sandbox forbids");

    private static final Map<Integer, String> WINDOWS = Map.of(
            3, ABORT,
            0xC0000005, "an access violation",
            0xC000001D, "an illegal instruction",
            0xC0000094, DIVISION,
            0xC0000095, "an overflow in a division",
            0xC00000FD, "a stack overflow",
            0xC0000135, "a failure to find a DLL",
            0xC0000139, "loading the wrong version of a DLL",
            0xC0000374, "damage to the heap",
            0xC0000409, ABORT);

    private ExitCodes() {}

    public static boolean isAbort(int status) {
        return ABORT.equals(causes(Platform.HOST).get(status));
    }

    /** True if the status stands for a signal or a Windows exception. {@code exit(-1)} gives neither. */
    public static boolean isSignal(int status, Platform platform) {
        return platform == Platform.WINDOWS
                ? status >>> 28 == 0xC || WINDOWS.containsKey(status)
                : status > 128 && status <= 128 + LAST_SIGNAL;
    }

    /** Describes a status, as in "exit code 139, as after a segmentation fault". */
    public static String describe(int status, Platform platform) {
        String code = status >>> 28 == 0xC ? String.format(Locale.ROOT, "0x%08X", status) : Integer.toString(status);
        String cause = causes(platform).get(status);
        return "exit code " + code + (cause == null ? "" : ", as after " + cause);
    }

    private static Map<Integer, String> causes(Platform platform) {
        return platform == Platform.WINDOWS ? WINDOWS : UNIX;
    }
}
