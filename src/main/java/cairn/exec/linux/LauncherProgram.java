package cairn.exec.linux;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;

/**
 * The executable file of a {@link Launcher}, which cairn writes itself so that it needs no compiler. The program is one loop:
 *
 * <pre>
 * do {
 *     *request.result = syscall(request.number, request.arguments);
 * } while (read(3, &amp;request, 64) == 64);
 * kill(victim, SIGKILL);
 * exit();
 * </pre>
 *
 * It uses no stack, so a child that shares its memory can go on with the same loop.
 */
final class LauncherProgram {
    static final boolean IS_ARM = System.getProperty("os.arch").equals("aarch64");
    static final boolean IS_SUPPORTED = IS_ARM || System.getProperty("os.arch").equals("amd64");

    /** The address of the request: eight words, which are a call's number, its six arguments, and the address for its result. */
    static final long REQUEST = 0x1000_0000;

    static final int REQUEST_BYTES = 64;

    /** The address of the process group, as a negative id, that is killed once cairn has gone. */
    static final long VICTIM = REQUEST + REQUEST_BYTES;

    /** A value for {@link #VICTIM} that no process has as its id. */
    static final long NOBODY = Integer.MAX_VALUE;

    /** The address of a word for results that nobody reads. */
    static final long IGNORED = VICTIM + Long.BYTES;

    /** The address of the memory that is free for the calls' strings, structures and results. */
    static final long HEAP = IGNORED + Long.BYTES;

    static final int HEAP_BYTES = 8 << 20;
    static final int REQUESTS_FD = 3;

    private static final String X86 = """
            bb00000010        mov  ebx, REQUEST
            488b03      loop: mov  rax, [rbx]
            488b7b08          mov  rdi, [rbx + 8]
            488b7310          mov  rsi, [rbx + 16]
            488b5318          mov  rdx, [rbx + 24]
            4c8b5320          mov  r10, [rbx + 32]
            4c8b4328          mov  r8, [rbx + 40]
            4c8b4b30          mov  r9, [rbx + 48]
            0f05              syscall
            488b4b38          mov  rcx, [rbx + 56]
            488901            mov  [rcx], rax
            31c0              xor  eax, eax          ; read
            bf03000000        mov  edi, 3
            4889de            mov  rsi, rbx
            ba40000000        mov  edx, 64
            0f05              syscall
            83f840            cmp  eax, 64
            74c6              je   loop
            b83e000000        mov  eax, 62           ; kill
            488b7b40          mov  rdi, [rbx + 64]
            be09000000        mov  esi, 9
            0f05              syscall
            b8e7000000        mov  eax, 231          ; exit_group
            0f05              syscall
            """;

    private static final String ARM = """
            1300a2d2          mov  x19, REQUEST
            680240a9    loop: ldp  x8, x0, [x19]
            610a41a9          ldp  x1, x2, [x19, 16]
            631242a9          ldp  x3, x4, [x19, 32]
            655243a9          ldp  x5, x20, [x19, 48]
            010000d4          svc  0
            800200f9          str  x0, [x20]
            e80780d2          mov  x8, 63            ; read
            600080d2          mov  x0, 3
            e10313aa          mov  x1, x19
            020880d2          mov  x2, 64
            010000d4          svc  0
            1f0001f1          cmp  x0, 64
            80feff54          b.eq loop
            281080d2          mov  x8, 129           ; kill
            602240f9          ldr  x0, [x19, 64]
            210180d2          mov  x1, 9
            010000d4          svc  0
            c80b80d2          mov  x8, 94            ; exit_group
            010000d4          svc  0
            """;

    /** The largest page size. A segment's address and its place in the file must agree up to a multiple of it. */
    private static final int PAGE = 1 << 16;

    private static final long CODE = 0x40_0000;
    private static final int HEADER_BYTES = 64;
    private static final int SEGMENT_BYTES = 56;
    private static final int READ_EXECUTE = 5;
    private static final int READ_WRITE = 6;

    private LauncherProgram() {}

    /** The processor's number in an ELF header. */
    static int machine() {
        return IS_ARM ? 183 : 62;
    }

    /** A static ELF executable of two segments: the headers with the code, and the data. */
    static byte[] bytes() {
        ByteBuffer file = ByteBuffer.allocate(PAGE + (int) (HEAP - REQUEST)).order(ByteOrder.LITTLE_ENDIAN);
        // 64 bits, little-endian, version 1; then the type "executable", the processor and the version again.
        file.put(new byte[] {0x7F, 'E', 'L', 'F', 2, 1, 1}).position(16);
        file.putShort((short) 2).putShort((short) machine()).putInt(1);
        // The entry point, and where the segments are listed. There are no sections.
        file.putLong(CODE + HEADER_BYTES + 2 * SEGMENT_BYTES)
                .putLong(HEADER_BYTES)
                .putLong(0)
                .putInt(0);
        file.putShort((short) HEADER_BYTES)
                .putShort((short) SEGMENT_BYTES)
                .putShort((short) 2)
                .position(HEADER_BYTES);
        putSegment(file, READ_EXECUTE, 0, CODE, PAGE, PAGE);
        putSegment(file, READ_WRITE, PAGE, REQUEST, HEAP - REQUEST, HEAP - REQUEST + HEAP_BYTES);
        for (String line : (IS_ARM ? ARM : X86).split("\n", 0)) {
            file.put(HexFormat.of().parseHex(line, 0, line.indexOf(' ')));
        }
        // The first request moves standard input, on which all others arrive, out of the way of a program's own.
        file.position(PAGE)
                .putLong(SystemCall.DUP3.number())
                .putLong(0)
                .putLong(REQUESTS_FD)
                .putLong(Launcher.O_CLOEXEC);
        return file.putLong(0)
                .putLong(0)
                .putLong(0)
                .putLong(IGNORED)
                .putLong(NOBODY)
                .array();
    }

    private static void putSegment(ByteBuffer file, int rights, long offset, long address, long inFile, long inMemory) {
        int load = 1;
        file.putInt(load).putInt(rights).putLong(offset).putLong(address).putLong(address);
        file.putLong(inFile).putLong(inMemory).putLong(PAGE);
    }
}
