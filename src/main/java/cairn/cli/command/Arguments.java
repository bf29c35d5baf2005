package cairn.cli.command;

import cairn.cli.call.Flag;
import cairn.cli.protocol.Protocol;
import cairn.cli.protocol.Testlib;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** Parses what follows a command's name. */
public final class Arguments {
    private Arguments() {}

    public static CommandLine parse(Command command, List<String> args) {
        List<Flag> flags = command.flags();
        Options options = new Options();
        for (Flag flag : flags) {
            options.addOption(flag.option());
        }
        boolean testlib = flags.contains(Flag.PROTOCOL) && Protocol.TESTLIB.isChosenIn(args);
        if (testlib) {
            Testlib.addOptions(options);
        }
        // No abbreviations: one that works today would break when a later option shares its start.
        DefaultParser parser = DefaultParser.builder()
                .setAllowPartialMatching(false)
                .setStripLeadingAndTrailingQuotes(false)
                .get();
        try {
            // testlib ignores the options that it does not know.
            DefaultParser.NonOptionAction unknown =
                    testlib ? DefaultParser.NonOptionAction.IGNORE : DefaultParser.NonOptionAction.THROW;
            boolean kattis = flags.contains(Flag.PROTOCOL) && Protocol.KATTIS.isChosenIn(args);
            List<String> own = kattis ? withoutForeignOptions(options, args) : args;
            return parser.parse(options, null, unknown, own.toArray(new String[0]));
        } catch (UnrecognizedOptionException e) {
            throw new UsageException(Phrases.unknown(
                    "option", e.getOption(), flags.stream().map(Flag::toString).toList()));
        } catch (MissingArgumentException e) {
            throw new UsageException("--" + e.getOption().getLongOpt() + " needs a value");
        } catch (ParseException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    /**
     * A Kattis package hands the same arguments to all its validators, after their own. The parser cannot be left to
     * ignore them: it would find {@code -h} in {@code -height}. Their values stay, as arguments that nothing reads.
     */
    private static List<String> withoutForeignOptions(Options options, List<String> args) {
        List<String> own = new ArrayList<>();
        boolean problemNamed = false;
        for (Iterator<String> rest = args.iterator(); rest.hasNext(); ) {
            String arg = rest.next();
            String name = arg.replaceFirst("^--?", "").split("=", 2)[0];
            if (arg.equals("--")) {
                own.add(arg);
                rest.forEachRemaining(own::add);
            } else if (!arg.startsWith("-") || arg.equals("-")) {
                own.add(arg);
                problemNamed = true;
            } else if (options.hasLongOption(name) || (!problemNamed && options.hasShortOption(name))) {
                own.add(arg);
                if (options.getOption(name).hasArg() && !arg.contains("=") && rest.hasNext()) {
                    own.add(rest.next());
                }
            }
        }
        return own;
    }
}
