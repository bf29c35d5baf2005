package cairn.judge;

import cairn.io.Scratch;
import java.nio.file.Path;

/** The solution whose output is the official answer. It is run once a test, and everything else reads what it wrote. */
public interface Model {
    /** Solves a valid input into a new file of the scratch folder. {@code name} is the test's, for messages. */
    SolvedTest solve(String name, Path input, Scratch scratch);
}
