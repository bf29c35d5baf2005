package cairn.cli.command;

import cairn.cli.view.InputErrorView;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Mismatch;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code cairn check}: judges one output for one input, and shows the first wrong case. */
final class CheckCommand {
    static final Command COMMAND = new Command(
            "PROBLEM INPUT OUTPUT [ANSWER]",
            "judge an output, and show the first wrong case",
            "hdu1729 hack.in mine.out",
            Flag.withProblem(Flag.IGNORE_CASE, Flag.EXACT, Flag.JSON, Flag.PROTOCOL),
            CheckCommand::run);

    /** What {@code --json} prints. */
    private record Result(
            String verdict, int cases, @Nullable Mismatch mismatch) {}

    private static int run(Invocation call) throws IOException {
        if (call.has(Flag.PROTOCOL)) {
            return call.value(Flag.PROTOCOL).orElseThrow().equals(TestlibProtocol.NAME)
                    ? TestlibProtocol.check(call)
                    : KattisProtocol.check(call);
        }
        List<String> arguments = call.arguments(3, 4);
        if (Collections.frequency(arguments, Invocation.STANDARD_INPUT) > 1) {
            throw new UsageException("only one of the files can be standard input");
        }
        Task task = call.taskToRead(arguments.get(0));
        DataFile input = call.files.input(arguments.get(1));
        DataFile output = call.files.input(arguments.get(2));
        DataFile answer = arguments.size() > 3 ? call.files.input(arguments.get(3)) : null;
        // An output that a person saved may have gained a byte order mark, which only --exact rejects.
        OutputCheck check = output.read(in -> task.requireChecker()
                .check(input, call.has(Flag.EXACT) ? in : BomStripper.of(in).bytes(), answer, call.comparison()));
        InputErrorView.warnAboutLayout(call.terminal, input.name(), check.input());
        Mismatch mismatch = check.mismatch().orElse(null);
        String verdict = mismatch == null ? "AC" : mismatch.share() > 0 ? "PC" : "WA";
        String headline = call.terminal.colored(verdict, mismatch == null) + ": " + check.summary();
        List<String> lines = new ArrayList<>(mismatch == null ? List.of() : mismatch.details());
        lines.add(0, mismatch == null ? headline : mismatch.location(output.name()) + headline);
        call.report(new Result(verdict, check.input().cases(), mismatch), lines);
        return mismatch == null ? ExitCode.OK : ExitCode.FAULT;
    }
}
