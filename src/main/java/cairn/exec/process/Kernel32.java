package cairn.exec.process;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.WString;
import java.io.IOException;
import java.util.Map;

/**
 * JNA bindings for the Windows calls that the JDK lacks, each with its first letter in lower case. On 64-bit Windows a
 * handle is a {@code long}, and structures are arrays of those. A 0 stands for a null pointer.
 */
interface Kernel32 extends Library {
    Kernel32 CALLS = load();

    long INVALID_HANDLE = -1;

    private static Kernel32 load() {
        FunctionMapper capital =
                (library, method) -> Character.toUpperCase(method.getName().charAt(0))
                        + method.getName().substring(1);
        return Native.load("kernel32", Kernel32.class, Map.of(OPTION_FUNCTION_MAPPER, capital));
    }

    /** Throws, with Windows's error message, unless the call just made has succeeded. */
    static void require(boolean succeeded, String what) throws IOException {
        if (!succeeded) {
            int error = Native.getLastError();
            int fromSystemOnOneLine = 0x1000 | 0x200 | 0xFF;
            char[] text = new char[512];
            int length = CALLS.formatMessageW(fromSystemOnOneLine, 0, error, 0, text, text.length, 0);
            throw new IOException(
                    "Windows cannot " + what + ": " + new String(text, 0, length).strip() + " (error " + error + ")");
        }
    }

    int formatMessageW(int flags, long source, int error, int language, char[] text, int size, long arguments);

    int setErrorMode(int mode);

    boolean closeHandle(long handle);

    boolean setHandleInformation(long handle, int mask, int flags);

    long createFileW(WString name, int access, int sharing, long security, int disposition, int flags, long template);

    boolean createPipe(long[] reading, long[] writing, long security, int size);

    boolean readFile(long handle, byte[] buffer, int size, int[] done, long overlapped);

    boolean writeFile(long handle, byte[] buffer, int size, int[] done, long overlapped);

    boolean createProcessW(
            WString program,
            char[] commandLine,
            long processSecurity,
            long threadSecurity,
            boolean inherit,
            int flags,
            char[] environment,
            WString folder,
            long[] startup,
            long[] started);

    int resumeThread(long thread);

    int waitForSingleObject(long handle, int millis);

    boolean getExitCodeProcess(long process, int[] code);

    boolean getThreadTimes(long thread, long[] creation, long[] exit, long[] kernel, long[] user);

    boolean terminateProcess(long process, int code);

    long openProcess(int access, boolean inherit, int id);

    boolean k32GetProcessMemoryInfo(long process, long[] counters, int size);

    long createJobObjectW(long security, long name);

    boolean setInformationJobObject(long job, int kind, long[] information, int size);

    boolean queryInformationJobObject(long job, int kind, long[] information, int size, long length);

    boolean assignProcessToJobObject(long job, long process);

    boolean terminateJobObject(long job, int code);
}
