package cairn.cli.command;

import cairn.cli.call.Destination;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.plugin.PosedProblem;
import java.io.IOException;
import java.util.List;

final class NormalizeCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "PROBLEM [FILE] [-o FILE]",
                "print an input in its one valid layout, changing no value",
                "bzoj1022 pasted.in -o pasted.in");
    }

    @Override
    public List<Flag> flags() {
        return List.of(Flag.OUTPUT_FILE, Flag.PROFILE, Flag.LIMIT, Flag.PLUGIN);
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, 2);
        PosedProblem<?> posed = call.posedToRead(arguments.get(0));
        return Destination.convert(
                call, call.file(arguments.size() > 1 ? arguments.get(1) : Invocation.STANDARD_INPUT), posed::normalize);
    }
}
