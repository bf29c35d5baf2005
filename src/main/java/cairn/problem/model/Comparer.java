package cairn.problem.model;

import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Judges an output by the jury's answer, where that is only a stream with no known end to each case. */
interface Comparer {
    /** The input is valid but for its layout. Throws {@link JuryException} if the checker or the answer is at fault. */
    Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison)
            throws IOException;
}
