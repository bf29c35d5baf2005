package cairn.problem;

import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges a solution's output. It throws {@link JuryException} if it fails, or if the jury's input or answer is wrong. */
public interface Checker {
    /** Judges an output against the answer that a test already has. */
    Optional<Mismatch> check(SolvedTest test, DataFile output);

    /** Judges an output for any input. An answer file that comes with it is judged too, wherever that is possible. */
    OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison)
            throws IOException;

    /** True if an output is right for a short valid input with this answer. */
    boolean accepts(byte[] input, byte[] answer, byte[] output);
}
