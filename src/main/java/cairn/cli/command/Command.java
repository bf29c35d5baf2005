package cairn.cli.command;

import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOFunction;

/**
 * One verb of the command line, with what {@code --help} says of it.
 *
 * @param example the arguments of an example
 * @param ownFlags the options besides those that every command takes
 * @param work returns the exit code
 */
public record Command(
        String arguments, String summary, String example, List<Flag> ownFlags, IOFunction<Invocation, Integer> work) {
    public List<Flag> flags() {
        List<Flag> flags = new ArrayList<>(ownFlags);
        if (flags.contains(Flag.PLUGIN)) {
            flags.add(Flag.PLUGIN_TIMEOUT);
        }
        flags.addAll(List.of(Flag.TRACE, Flag.HELP));
        return flags;
    }
}
