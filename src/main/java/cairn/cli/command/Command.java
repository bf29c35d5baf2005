package cairn.cli.command;

import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.protocol.Kattis;
import cairn.cli.protocol.Testlib;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.DefaultParser.NonOptionAction;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.apache.commons.io.function.IOFunction;

/**
 * One command of the command line: what {@code --help} says of it, the options that it parses, and its work.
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

    /** Parses the arguments that follow the command's name. */
    public CommandLine parse(List<String> args) {
        Options options = new Options();
        for (Flag flag : flags()) {
            options.addOption(flag.option());
        }
        NonOptionAction onUnknown = NonOptionAction.THROW;
        List<String> own = args;
        if (ownFlags.contains(Flag.PROTOCOL) && Flag.PROTOCOL.isSetIn(args, Testlib.NAME)) {
            Testlib.addOptions(options);
            // testlib ignores the options that it does not know.
            onUnknown = NonOptionAction.IGNORE;
        }
        if (ownFlags.contains(Flag.PROTOCOL) && Flag.PROTOCOL.isSetIn(args, Kattis.NAME)) {
            own = Kattis.withoutForeignOptions(options, args);
        }
        try {
            // No abbreviations: one that works today would break when a later option shares its start.
            return DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, null, onUnknown, own.toArray(new String[0]));
        } catch (UnrecognizedOptionException e) {
            List<String> known = flags().stream().map(Flag::toString).toList();
            throw new UsageException(Phrases.unknown("option", e.getOption(), known));
        } catch (MissingArgumentException e) {
            throw new UsageException("--" + e.getOption().getLongOpt() + " needs a value");
        } catch (ParseException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }
}
