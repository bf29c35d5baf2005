package cairn.cli.command;

import cairn.problem.Task;
import java.io.IOException;
import java.util.List;

/** {@code cairn solve}: prints the official output for an input. */
final class SolveCommand {
    static final Command COMMAND = new Command(
            "PROBLEM [FILE] [-o FILE]",
            "print the official output for an input",
            "hdu1729 hack.in --explain",
            Flag.withProblem(Flag.OUTPUT_FILE, Flag.EXPLAIN),
            SolveCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, 2);
        Task task = call.taskToRead(arguments.get(0));
        String input = arguments.size() > 1 ? arguments.get(1) : Invocation.STANDARD_INPUT;
        call.files.convert(call.files.input(input), (in, out) -> task.solver().print(in, out, call.has(Flag.EXPLAIN)));
        return ExitCode.OK;
    }
}
