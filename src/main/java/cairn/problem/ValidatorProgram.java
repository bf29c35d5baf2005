package cairn.problem;

import cairn.exec.Arguments;
import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** A validator that is a program under testlib's or Kattis's protocol. */
public record ValidatorProgram(JuryProgram program) implements Inputs.Validator {
    private static final int LINES_SHOWN = 3;

    /** Runs the validator with these arguments, and returns its message if it refuses the input. */
    public Optional<String> refusal(Task task, Path input, List<String> arguments) {
        Program compiled = task.programs().compiled("the validator", program);
        try (TempDir temp = new TempDir()) {
            Path printed = temp.newFile("");
            RunResult run = Uncheck.get(
                    () -> compiled.run(Arguments.of(arguments), input, printed, compiled.timeMillis(), 1 << 24));
            if (!run.withinLimits()) {
                throw JuryCompiler.failure("the validator " + compiled.name() + " fails", run);
            }
            if (run.status() == program.protocol().acceptingExitCode()) {
                return Optional.empty();
            }
            List<String> lines = !run.stderr().end().isEmpty() || !Files.exists(printed)
                    ? run.stderr().end()
                    : DataFile.of(printed).read(in -> Escaper.lines(in.readNBytes(1 << 12), LINES_SHOWN));
            List<String> last = lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size());
            String reason = last.stream().map(String::strip).collect(Collectors.joining(" / "));
            return Optional.of(ProblemFolder.nameOf(program.source()) + " refuses it: "
                    + (lines.isEmpty() ? run.message() : reason));
        }
    }
}
