package cairn.generate;

import cairn.api.Dice;
import cairn.api.Output;
import cairn.api.Sketch;
import java.util.function.Function;

/** The setter's own way to one case, and what judges the cases that it writes. */
public interface CustomGenerator {
    /** Writes a case. {@code sketch} turns an output into what the setter's Java takes. */
    byte[] write(Dice dice, int size, Function<Output, Sketch> sketch);

    /** Whether each case costs a process, so that a file of many cases repeats some. */
    boolean isProgram();

    /** Throws the jury's fault if a case that the present limits refuse is also refused by the whole problem, for more than its size. */
    void requireValidElsewhere(byte[] oneCase, int size, FormatProfile anatomy);
}
