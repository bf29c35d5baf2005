package cairn.problem;

import cairn.exec.Program;
import cairn.input.finding.ValidationReport;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.work.Workers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a problem's inputs are solved, and how a solution is judged on them. A fault of the jury is a {@link JuryException}. */
public interface Answers {
    /** Solves a valid input into a new file of the scratch folder. {@code name} is the test's, for messages. */
    SolvedTest solve(String name, Path input, TempDir temp);

    /** The same for an input that is only tried, so that nothing is remembered of it. */
    default SolvedTest probe(String name, Path input, TempDir temp) {
        return solve(name, input, temp);
    }

    /** The caller closes them. */
    QuickAnswers quickly();

    /**
     * The same for a test of a suite, whose answer is also held against the checker and any oracle. The mistakes that it
     * rejects are taken out of {@code surviving}.
     */
    Confirmed confirm(String name, HashedFile input, TempDir temp, Set<String> surviving);

    /** A solved test, how many of its cases an oracle has confirmed, and how many have each outcome. */
    record Confirmed(SolvedTest test, int byOracle, Map<String, Integer> outcomes) {}

    /** The same for another jury's test, whose answer file must be right. */
    SolvedTest adopt(String name, Path input, DataFile answer, TempDir temp);

    /** Prints the official output. Unless the report is readable, what was printed must be thrown away. */
    ValidationReport print(InputStream in, OutputStream out, boolean explain) throws IOException;

    /** Runs a program on a test, and judges it. */
    TestResult judge(Program program, SolvedTest test, long timeMillis);

    /** Judges an output against the answer that a test already has. */
    Optional<Mismatch> check(SolvedTest test, DataFile output);

    /** Judges an output for any input. An answer file that comes with it is judged too, wherever that can be done. */
    OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison)
            throws IOException;

    /** What a right solution prints on a test, if all of that is known. */
    default Optional<DataFile> rightOutput(SolvedTest test) {
        return Optional.of(DataFile.of(test.answer()));
    }

    /** Judges a solution that prints this, whatever it is told. */
    default Optional<Mismatch> judge(DataFile printed, SolvedTest test) {
        return check(test, printed);
    }

    /** Whether {@link #check} is all that it takes to judge a run, so that a program may be run in any other way. */
    default boolean judgesByOutput() {
        return true;
    }

    /** Who vouches for the answers, as in "answered by accepted/model.cpp". */
    String credit(int confirmedByOracle);

    /** The solution whose output is the answer, for those who learn from its source. */
    default Optional<Solution> model() {
        return Optional.empty();
    }

    /** The model as it is run, if it reads its input from a file. */
    default Optional<Program> compiledModel() {
        return Optional.empty();
    }

    /** Stands for all that decides the answers and verdicts, if that can be told. */
    default Optional<String> fingerprint() {
        return Optional.empty();
    }

    /** These workers, unless the tests must be solved in order. */
    default Workers inTurn(Workers workers) {
        return workers;
    }

    /** The wrong solutions that run inside cairn, as far as they are wrong under these limits. */
    default List<KnownMistake> mistakes() {
        return List.of();
    }

    /** Those of them that a test rejects, by name, each with the number of the case. */
    default Map<String, Integer> mistakesRejectedBy(SolvedTest test) {
        return Map.of();
    }
}
