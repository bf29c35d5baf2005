package cairn.cli.command;

import cairn.cli.call.Destination;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.judge.ForeignFiles;
import cairn.plugin.PosedProblem;
import java.io.IOException;
import java.util.List;

final class SolveCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "PROBLEM [FILE] [-o FILE]", "print the official output for an input", "hdu1729 hack.in --explain");
    }

    @Override
    public List<Flag> flags() {
        return List.of(Flag.OUTPUT_FILE, Flag.EXPLAIN, Flag.PROFILE, Flag.LIMIT, Flag.PLUGIN);
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, 2);
        PosedProblem<?> posed = call.posedToRead(arguments.get(0));
        String input = arguments.size() > 1 ? arguments.get(1) : Invocation.STANDARD_INPUT;

        return Destination.convert(
                call,
                call.file(input),
                (in, out) -> new ForeignFiles<>(call.jury(posed)).solve(in, out, call.has(Flag.EXPLAIN)));
    }
}
