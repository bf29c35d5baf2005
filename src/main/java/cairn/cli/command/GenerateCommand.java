package cairn.cli.command;

import cairn.cli.call.Destination;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.judge.Jury;
import cairn.suite.SuiteTest;
import cairn.suite.TestMaker;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

final class GenerateCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "PROBLEM TEST [-o FILE]",
                "print one test's input, the same bytes that build writes",
                "bzoj1022 all-ones");
    }

    @Override
    public List<Flag> flags() {
        return List.of(Flag.OUTPUT_FILE, Flag.PROFILE, Flag.LIMIT, Flag.SEED, Flag.JOBS, Flag.PLUGIN);
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(2, 2);
        SuiteTest test = new TestMaker<>(
                        new Jury<>(call.posed(arguments.get(0))), call.seed(), List.of(), call.scratch())
                .make(arguments.get(1));
        Destination.write(call, out -> Files.copy(test.solved().input(), out));
        return Exit.OK;
    }
}
