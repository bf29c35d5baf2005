package cairn.cli;

import cairn.suite.Task;
import cairn.suite.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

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
    public int run(Call call) throws IOException {
        List<String> arguments = call.arguments(1, 2);
        Task<?> task = call.taskToRead(arguments.get(0));
        String input = arguments.size() > 1 ? arguments.get(1) : Call.STANDARD_INPUT;
        Optional<String> output = call.value(Flag.OUTPUT_FILE);
        if (output.isPresent() && isSameFile(Path.of(input), Path.of(output.get()))) {
            throw new UsageException(
                    "-o " + output.get() + " would replace the input with its answer; choose another file");
        }
        return Destination.convert(call, call.file(input), (in, out) -> task.solve(in, out, call.has(Flag.EXPLAIN)));
    }

    private static boolean isSameFile(Path a, Path b) throws IOException {
        return Files.isRegularFile(a) && Files.isRegularFile(b) && Files.isSameFile(a, b);
    }
}
