package cairn.problem;

import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.input.finding.InputError;
import cairn.input.finding.LineExcerpt;
import cairn.input.finding.ValidationReport;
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
public record ValidatorProgram(JuryProgram program) implements Validator {
    private static final int LINES_SHOWN = 3;

    @Override
    public ValidationReport validate(Task task, DataFile input) {
        try (TempDir temp = new TempDir()) {
            return new ValidationReport(
                    refusal(task, temp.copy(input, ".in"), program.arguments()).stream()
                            .map(ValidatorProgram::errorOf)
                            .toList(),
                    0,
                    1);
        }
    }

    private static InputError errorOf(String refusal) {
        String advice = "Change the input so that the validator takes it.";
        return new InputError(InputError.Kind.FATAL, 1, 1, 0, refusal, advice, null, null, new LineExcerpt("", ""), 1);
    }

    /** Runs the validator with these arguments, and returns what it says if it refuses the input. */
    public Optional<String> refusal(Task task, Path input, List<String> arguments) {
        Program compiled = task.programs().compiled("the validator", program);
        try (TempDir temp = new TempDir()) {
            Path printed = temp.newFile("");
            RunResult run = Uncheck.get(() -> compiled.run(arguments, input, printed, compiled.timeMillis(), 1 << 24));
            if (!run.withinLimits()) {
                throw JuryCompiler.failure("the validator " + compiled.name() + " fails", run);
            }
            if (run.status() == program.protocol().acceptingExitCode()) {
                return Optional.empty();
            }
            List<String> said = !run.stderr().end().isEmpty() || !Files.exists(printed)
                    ? run.stderr().end()
                    : DataFile.of(printed).read(in -> Escaper.lines(in.readNBytes(1 << 12), LINES_SHOWN));
            String reason = said.stream()
                    .skip(Math.max(0, said.size() - LINES_SHOWN))
                    .map(String::strip)
                    .collect(Collectors.joining(" / "));
            return Optional.of(ProblemFolder.nameOf(program.source()) + " refuses it: "
                    + (said.isEmpty() ? run.message() : reason));
        }
    }
}
