package cairn.problem;

import cairn.input.report.ValidationReport;
import cairn.problem.store.SolvedTest;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.work.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Produces a problem's official answers, by a model program or by a Java reference. It throws {@link JuryException} if that fails. */
public interface Solver {
    /** Solves a valid input into a new file of {@code temp}. {@code name} is the test's, for messages. */
    SolvedTest solve(String name, Path input, TempDir temp);

    /** Solves an input that is used only once, and so is not worth a place in the cache. */
    default SolvedTest solveUncached(String name, Path input, TempDir temp) {
        return solve(name, input, temp);
    }

    /**
     * Solves a test of a suite, and verifies the answer with the checker and any oracle. The known mistakes that the
     * test rejects are removed from {@code surviving}.
     */
    Verified solveAndVerify(String name, HashedFile input, TempDir temp, Set<String> surviving);

    /** A solved test, how many of its cases an oracle has confirmed, and how many have each outcome. */
    record Verified(SolvedTest test, int byOracle, Map<String, Integer> outcomes) {}

    /** Prints the official output for any input. Unless the report is readable, what was printed must be discarded. */
    ValidationReport print(InputStream in, OutputStream out, boolean explain) throws IOException;

    /** Starts a solver for many short inputs, which the caller must close. */
    Fast fast();

    /** Solves short inputs in memory. A failure that it reveals must be confirmed by an ordinary run. */
    interface Fast extends AutoCloseable {
        /** The answer to a valid input, or empty if only {@link #solve} can give it or say why there is none. */
        Optional<byte[]> answer(byte[] input);

        /** The input and its answer as a test on disk, or empty if only {@link #solve} can make one. */
        default Optional<SolvedTest> test(byte[] input, TempDir temp) {
            return Optional.empty();
        }

        @Override
        default void close() {}
    }

    /** The model solution, unless a Java reference solves the inputs or the tests need none. */
    default Optional<Solution> model() {
        return Optional.empty();
    }

    /** The workers that may solve inputs at the same time. */
    Workers workers();
}
