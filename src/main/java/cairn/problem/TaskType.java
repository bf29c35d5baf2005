package cairn.problem;

import cairn.exec.Program;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import java.util.Optional;

/** How a solution is run on a test and judged: on a file of input, or in an interaction. */
public interface TaskType {
    /** Runs a program on a test, and judges the run. */
    TestResult judge(Program program, SolvedTest test, long timeMillis);

    /** Judges a solution that prints this text, whatever it reads. */
    Optional<Mismatch> judge(DataFile printed, SolvedTest test);

    /** What a right solution prints on a test, if all of that is known. */
    Optional<DataFile> rightOutput(SolvedTest test);

    /** The checker, if an output file is all that it takes to judge a run. A program may then be run in any other way. */
    Optional<Checker> checker();
}
