package cairn.cli.command;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.protocol.Kattis;
import cairn.cli.protocol.Protocol;
import cairn.cli.protocol.Testlib;
import cairn.cli.view.FindingsView;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Mismatch;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class CheckCommand {
    static final Command COMMAND = new Command(
            "PROBLEM INPUT OUTPUT [ANSWER]",
            "judge an output, and show the first wrong case",
            "hdu1729 hack.in mine.out",
            Flag.withCompilers(
                    Flag.IGNORE_CASE, Flag.EXACT, Flag.PROFILE, Flag.LIMIT, Flag.JSON, Flag.PROTOCOL, Flag.PLUGIN),
            CheckCommand::run);

    private record Result(
            String verdict, int cases, @Nullable Mismatch mismatch) {}

    private static int run(Invocation call) throws IOException {
        if (call.has(Flag.PROTOCOL)) {
            return Protocol.of(call) == Protocol.TESTLIB ? Testlib.check(call) : Kattis.check(call);
        }
        List<String> arguments = call.arguments(3, 4);
        if (Collections.frequency(arguments, Invocation.STANDARD_INPUT) > 1) {
            throw new UsageException("only one of the files can be standard input");
        }
        Task task = call.taskToRead(arguments.get(0));
        DataFile input = call.file(arguments.get(1));
        DataFile output = call.file(arguments.get(2));
        DataFile answer = arguments.size() > 3 ? call.file(arguments.get(3)) : null;
        // An output that a person saved may have gained a byte order mark, which only --exact holds against it.
        OutputCheck check = output.read(in -> task.requireChecker()
                .check(input, call.has(Flag.EXACT) ? in : BomStripper.of(in).bytes(), answer, call.comparison()));
        FindingsView.warnOfLayout(call.terminal, input.name(), check.input());
        Mismatch mismatch = check.mismatch().orElse(null);
        if (call.has(Flag.JSON)) {
            call.terminal.printJson(
                    new Result(mismatch == null ? "AC" : "WA", check.input().cases(), mismatch));
        } else if (mismatch == null) {
            call.terminal.print(call.terminal.tinted("AC", true) + ": " + check.summary());
        } else {
            call.terminal.print(
                    mismatch.place(output.name()) + call.terminal.tinted("WA", false) + ": " + mismatch.summary());
            call.terminal.print(mismatch.details());
        }
        return mismatch == null ? Exit.OK : Exit.FAULT;
    }
}
