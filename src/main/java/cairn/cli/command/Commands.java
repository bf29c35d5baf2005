package cairn.cli.command;

import cairn.cli.call.Flag;
import cairn.cli.view.Table;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.List;

/** Finds a command by its name, and writes the help texts. Only the command that is asked for gets loaded. */
public final class Commands {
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

    private Commands() {}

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

    public static List<String> overview() {
        Table table = new Table("  ");
        NAMES.forEach(name -> table.row(name, named(name).summary()));
        List<String> lines = new ArrayList<>(List.of("usage: cairn COMMAND [ARGUMENTS] [OPTIONS]", ""));
        lines.addAll(table.lines());
        lines.addAll(List.of(
                "", "`cairn COMMAND --help` gives a command's options and an example; `cairn --version` the version."));
        return lines;
    }

    public static String usage(String name) {
        return "usage: cairn " + name + " " + named(name).arguments();
    }

    public static List<String> help(String name) {
        Command command = named(name);
        Table table = new Table("  ");
        for (Flag flag : command.flags()) {
            String names = (flag.shortName() == null ? "    " : "-" + flag.shortName() + ", ") + flag;
            table.row(flag.placeholder == null ? names : names + " " + flag.placeholder, flag.description);
        }
        String summary = command.summary();
        List<String> lines = new ArrayList<>(List.of(usage(name) + " [OPTIONS]", ""));
        lines.addAll(List.of(Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".", ""));
        lines.addAll(table.lines());
        lines.addAll(List.of("", ("example: cairn " + name + " " + command.example()).strip()));
        return lines;
    }
}
