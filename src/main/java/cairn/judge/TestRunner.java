package cairn.judge;

import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.plugin.PosedProblem;
import cairn.run.Program;
import cairn.run.RunResult;
import cairn.text.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs a program on one valid input, and judges what it prints. */
public final class TestRunner {
    private TestRunner() {}

    public static TestResult run(PosedProblem<?> posed, Program program, Path input, long answerBytes, long timeMillis)
            throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path output = scratch.newFile(".out");
            RunResult run = program.run(input, output, timeMillis, 4 * answerBytes + (256 << 10));
            if (!Files.exists(output)) {
                return TestResult.of(run);
            }
            OutputCheck check = DataFile.of(output)
                    .read(out -> OutputCheck.of(posed, DataFile.of(input), out, null, Comparison.TOKENS));
            return check.mismatch()
                    .map(wrong -> new TestResult(
                            Verdict.WA,
                            wrong.caseNumber(),
                            run.cpuMillis(),
                            run.memoryKib(),
                            wrong.summary(),
                            wrong.details()))
                    .orElseGet(() -> new TestResult(
                            Verdict.AC, 0, run.cpuMillis(), run.memoryKib(), check.summary(), List.of()));
        }
    }
}
