package cairn.cli.command;

import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import java.io.IOException;
import java.util.List;

/** One verb of the command line. */
public interface Command {
    /** What {@code --help} says: the arguments, what the command does, and the arguments of an example. */
    record Help(String arguments, String summary, String example) {}

    Help help();

    /** The options besides those that every command takes. */
    List<Flag> flags();

    /** Whether it may compile a model or a solution, and so takes the compilers' flags. */
    default boolean runsPrograms() {
        return true;
    }

    /** Does the work and returns the exit code. */
    int run(Invocation call) throws IOException;
}
