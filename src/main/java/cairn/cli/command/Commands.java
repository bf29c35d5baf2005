package cairn.cli.command;

import cairn.cli.call.Flag;
import cairn.cli.view.Table;
import cairn.io.UsageException;
import cairn.io.Words;
import java.util.ArrayList;
import java.util.List;

/** The commands by name. Only the one that is asked for gets loaded. */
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
            "package",
            "statement",
            "new",
            "completion");

    private Commands() {}

    public static Command named(String name) {
        return switch (name) {
            case "list" -> new ListCommand();
            case "build" -> new BuildCommand();
            case "generate" -> new GenerateCommand();
            case "validate" -> new ValidateCommand();
            case "normalize" -> new NormalizeCommand();
            case "solve" -> new SolveCommand();
            case "check" -> new CheckCommand();
            case "judge" -> new JudgeCommand();
            case "stress" -> new StressCommand();
            case "audit" -> new AuditCommand();
            case "package" -> new PackageCommand();
            case "statement" -> new StatementCommand();
            case "new" -> new NewCommand();
            case "completion" -> new CompletionCommand();
            default -> throw new UsageException(Words.unknown("command", name, NAMES));
        };
    }

    public static List<Flag> flagsOf(Command command) {
        List<Flag> flags = new ArrayList<>(command.flags());
        if (flags.contains(Flag.PLUGIN)) {
            flags.add(Flag.PLUGIN_TIMEOUT);
        }
        if (command.runsPrograms()) {
            flags.addAll(List.of(Flag.C_FLAGS, Flag.CPP_FLAGS, Flag.JAVA_FLAGS, Flag.PYTHON_FLAGS, Flag.PASCAL_FLAGS));
        }
        flags.addAll(List.of(Flag.TRACE, Flag.HELP));
        return flags;
    }

    public static List<String> overview() {
        Table table = new Table("  ");
        for (String name : NAMES) {
            table.row(name, named(name).help().summary());
        }
        List<String> lines = new ArrayList<>(List.of("usage: cairn COMMAND [ARGUMENTS] [OPTIONS]", ""));
        lines.addAll(table.lines());
        lines.addAll(List.of(
                "", "`cairn COMMAND --help` gives a command's options and an example; `cairn --version` the version."));
        return lines;
    }

    public static String usage(String name) {
        return "usage: cairn " + name + " " + named(name).help().arguments();
    }

    public static List<String> help(String name) {
        Command command = named(name);
        Table table = new Table("  ");
        for (Flag flag : flagsOf(command)) {
            String names = (flag.letter == null ? "    " : "-" + flag.letter + ", ") + flag;
            table.row(flag.value == null ? names : names + " " + flag.value, flag.meaning);
        }
        String summary = command.help().summary();
        List<String> lines = new ArrayList<>(List.of(usage(name) + " [OPTIONS]", ""));
        lines.addAll(List.of(Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".", ""));
        lines.addAll(table.lines());
        lines.addAll(
                List.of("", ("example: cairn " + name + " " + command.help().example()).strip()));
        return lines;
    }
}
