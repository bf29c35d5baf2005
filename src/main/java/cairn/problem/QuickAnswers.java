package cairn.problem;

import cairn.problem.store.SolvedTest;
import cairn.support.io.TempDir;
import java.util.Optional;

/** A problem's answers to many short inputs that nobody keeps. What they show is a suspicion, until {@link Answers} confirms it. */
public interface QuickAnswers extends AutoCloseable {
    /** The answer to a valid input, unless only the ordinary way can give it or say why there is none. */
    Optional<byte[]> to(byte[] input);

    /** The same as a test on disk, for a program that is run in some other way. */
    default Optional<SolvedTest> test(byte[] input, TempDir temp) {
        return Optional.empty();
    }

    /** Whether an output that is not the answer itself is right as well. */
    boolean accept(byte[] input, byte[] answer, byte[] output);

    @Override
    default void close() {}
}
