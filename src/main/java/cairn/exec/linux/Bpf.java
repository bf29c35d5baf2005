package cairn.exec.linux;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;

/** A piece of a seccomp filter in classic BPF. Every path through it ends in a verdict on the system call. */
final class Bpf {
    private static final int LOAD = 0x20;
    private static final int IF_EQUAL = 0x15;
    private static final int IF_AT_LEAST = 0x35;
    private static final int IF_ANY_BIT = 0x45;
    private static final int RETURN = 0x06;

    /** The offsets in struct seccomp_data. */
    private static final int NUMBER = 0;

    private static final int ARCHITECTURE = 4;
    private static final int ARGUMENTS = 16;

    static final Bpf ALLOW = verdict(0x7FFF_0000);
    static final Bpf KILL_PROCESS = verdict(0x8000_0000);

    /** Lets the {@link Supervisor} decide. */
    static final Bpf ASK_CAIRN = verdict(0x7FC0_0000);

    private final long[] instructions;

    private Bpf(long... instructions) {
        this.instructions = instructions;
    }

    /** Skips the call, which then returns this error, or success for 0. */
    static Bpf fail(int error) {
        return verdict(0x0005_0000 | error);
    }

    /** Tests the lower half of an argument, which is all that the kernel reads of an int. */
    static Bpf ifAnyBit(int argument, int bits, Bpf then, Bpf otherwise) {
        return load(ARGUMENTS + Long.BYTES * argument).before(branch(IF_ANY_BIT, bits, then, otherwise));
    }

    static Bpf ifAnyOf(int argument, List<Integer> values, Bpf then, Bpf otherwise) {
        Bpf test = otherwise;
        for (int value : values) {
            test = branch(IF_EQUAL, value, then, test);
        }
        return load(ARGUMENTS + Long.BYTES * argument).before(test);
    }

    static Bpf ifSixthIs(long value, Bpf then, Bpf otherwise) {
        int sixth = ARGUMENTS + 5 * Long.BYTES;
        // If the upper half differs, that piece runs on into the one after it.
        Bpf upperHalf = load(sixth + Integer.BYTES).before(branch(IF_EQUAL, (int) (value >>> 32), then, new Bpf()));
        return load(sixth).before(branch(IF_EQUAL, (int) value, upperHalf, otherwise));
    }

    /** Chooses by the call's number, in a binary search. A piece serves the numbers from its key up to the next key. */
    static Bpf byNumber(NavigableMap<Integer, Bpf> ranges) {
        return load(NUMBER).before(search(List.copyOf(ranges.entrySet())));
    }

    private static Bpf search(List<Map.Entry<Integer, Bpf>> ranges) {
        int middle = ranges.size() / 2;
        if (middle == 0) {
            return ranges.get(0).getValue();
        }
        Bpf upper = search(ranges.subList(middle, ranges.size()));
        return branch(IF_AT_LEAST, ranges.get(middle).getKey(), upper, search(ranges.subList(0, middle)));
    }

    /** Tests whether the call is one of this processor's own, since those of a 32-bit program have other numbers. */
    static Bpf ifNative(Bpf then, Bpf otherwise) {
        // The architecture is the ELF machine, with bits for "64-bit" and "little-endian".
        long test = instruction(IF_EQUAL, otherwise.instructions.length, 0, 0xC000_0000 | LauncherProgram.machine());
        return load(ARCHITECTURE).before(new Bpf(test)).before(otherwise).before(then);
    }

    /** A struct sock_fprog, whose instructions are placed in a launcher's memory. */
    ByteBuffer placeIn(Launcher launcher) {
        ByteBuffer bytes = Launcher.struct(Long.BYTES * instructions.length);
        bytes.asLongBuffer().put(instructions);
        return Launcher.struct(16).putLong(instructions.length).putLong(launcher.addressOf(bytes));
    }

    private static Bpf branch(int test, int value, Bpf then, Bpf otherwise) {
        return new Bpf(instruction(test, 0, then.instructions.length, value))
                .before(then)
                .before(otherwise);
    }

    private static Bpf load(int offset) {
        return new Bpf(instruction(LOAD, 0, 0, offset));
    }

    private static Bpf verdict(int action) {
        return new Bpf(instruction(RETURN, 0, 0, action));
    }

    /** A struct sock_filter. A jump skips at most 255 instructions. */
    private static long instruction(int code, int skipIfTrue, int skipIfFalse, int value) {
        return code | (long) skipIfTrue << 16 | (long) Objects.checkIndex(skipIfFalse, 256) << 24 | (long) value << 32;
    }

    private Bpf before(Bpf next) {
        long[] both = Arrays.copyOf(instructions, instructions.length + next.instructions.length);
        System.arraycopy(next.instructions, 0, both, instructions.length, next.instructions.length);
        return new Bpf(both);
    }
}
