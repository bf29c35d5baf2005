package cairn.cli.command;

import cairn.problem.store.BuiltTest;
import cairn.suite.SuiteBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** {@code cairn generate}: prints the input of one of a problem's tests. */
final class GenerateCommand {
    static final Command COMMAND = new Command(
            "PROBLEM TEST [-o FILE]",
            "print one test's input, the same bytes that build writes",
            "bzoj1022 all-ones",
            Flag.withProblem(Flag.OUTPUT_FILE, Flag.SEED, Flag.JOBS),
            GenerateCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(2, 2);
        BuiltTest test = SuiteBuilder.buildOne(call.task(arguments.get(0)), arguments.get(1), call.seed());
        call.files.writeResult(out -> Files.copy(test.solved().input(), out));
        return ExitCode.OK;
    }
}
