package cairn.cli.command;

import cairn.cli.view.Table;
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
    static final List<String> NAMES = List.of(
            "list",
            "build",
            "generate",
            "validate",
            "normalize",
            "solve",
            "check",
            "judge",
            "stress",
            "audit",
            "verify",
            "package",
            "statement",
            "new",
            "import",
            "completion");

    /** Finds a command, and loads no other. */
    public static Command named(String name) {
        return switch (name) {
            case "list" -> ListCommand.COMMAND;
            case "build" -> BuildCommand.COMMAND;
            case "generate" -> GenerateCommand.COMMAND;
            case "validate" -> ValidateCommand.COMMAND;
            case "normalize" -> NormalizeCommand.COMMAND;
            case "solve" -> SolveCommand.COMMAND;
            case "check" -> CheckCommand.COMMAND;
            case "judge" -> JudgeCommand.COMMAND;
            case "stress" -> StressCommand.COMMAND;
            case "audit" -> AuditCommand.COMMAND;
            case "verify" -> VerifyCommand.COMMAND;
            case "package" -> PackageCommand.COMMAND;
            case "statement" -> StatementCommand.COMMAND;
            case "new" -> NewCommand.COMMAND;
            case "import" -> ImportCommand.COMMAND;
            case "completion" -> CompletionCommand.COMMAND;
            default -> throw new UsageException(Phrases.unknown("command", name, NAMES));
        };
    }

    public static String overview() {
        Table table = new Table("  ");
        NAMES.forEach(name -> table.row(name, named(name).summary()));
        return "usage: cairn COMMAND [ARGUMENTS] [OPTIONS]\n\n" + String.join("\n", table.lines())
                + "\n\n`cairn COMMAND --help` gives a command's options and an example; `cairn --version` the version.";
    }

    static String usage(String name) {
        return "usage: cairn " + name + " " + named(name).arguments();
    }

    public static String help(String name) {
        Command command = named(name);
        Table table = new Table("  ");
        for (Flag flag : command.flags()) {
            String names = (flag.shortName() == null ? "    " : "-" + flag.shortName() + ", ") + flag;
            table.row(flag.placeholder == null ? names : names + " " + flag.placeholder, flag.description);
        }
        String summary = Character.toUpperCase(command.summary.charAt(0)) + command.summary.substring(1) + ".";
        String example = "example: cairn " + name + " " + command.example();
        return String.join("\n\n", usage(name) + " [OPTIONS]", summary, String.join("\n", table.lines()), example);
    }

    List<Flag> flags() {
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
            options.addOption(flag.shortName(), flag.longName, flag.placeholder != null, flag.description);
        }
        boolean isTestlib = ownFlags.contains(Flag.PROTOCOL) && Flag.PROTOCOL.isSetIn(args, TestlibProtocol.NAME);
        boolean isKattis = ownFlags.contains(Flag.PROTOCOL) && Flag.PROTOCOL.isSetIn(args, KattisProtocol.NAME);
        if (isTestlib) {
            TestlibProtocol.addOptions(options);
        }
        // testlib ignores the options that it does not know.
        NonOptionAction onUnknown = isTestlib ? NonOptionAction.IGNORE : NonOptionAction.THROW;
        List<String> own = isKattis ? KattisProtocol.withoutForeignOptions(options, args) : args;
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
