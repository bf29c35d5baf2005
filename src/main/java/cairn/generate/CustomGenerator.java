package cairn.generate;

import cairn.api.Dice;
import cairn.api.Output;
import cairn.api.Sketch;
import java.util.function.Function;

/** A setter's {@code draw}: Java code or a program that writes one case of a given size. */
public interface CustomGenerator {
    /** Writes one case. {@code sketch} wraps an output as the {@link Sketch} that the setter's Java code writes to. */
    byte[] write(Dice dice, int size, Function<Output, Sketch> sketch);

    /** True if the generator is a program. Each case then costs a process, so a file of many cases repeats some. */
    boolean isProgram();

    /** Given a case that the current limits reject, throws a jury error if the whole problem does too, size aside. */
    void requireValidElsewhere(byte[] oneCase, int size, FormatProfile profile);
}
