package cairn.cli.command;

import static java.util.stream.Collectors.joining;

import cairn.api.Limits;
import cairn.formats.Formats;
import cairn.problem.Task;
import cairn.support.Lists;
import cairn.support.io.Resources;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** {@code cairn completion}: prints a shell's completion script, made from the commands' own options. */
final class CompletionCommand {
    private static final List<String> SHELLS = List.of("bash", "zsh");

    static final Command COMMAND = new Command(
            "bash|zsh",
            "print the script that lets a shell complete cairn's arguments",
            "bash >> ~/.bash_completion",
            List.of(),
            CompletionCommand::run);

    private static int run(Invocation call) {
        String shell = call.arguments(1, 1).get(0);
        if (!SHELLS.contains(shell)) {
            throw new UsageException(Phrases.unknown("shell", shell, SHELLS));
        }
        List<Task> problems = call.catalog().all();
        boolean isBash = shell.equals("bash");
        StringJoiner commands = new StringJoiner(" ");
        StringJoiner cases = new StringJoiner("\n");
        for (String name : Command.NAMES) {
            String summary = Command.named(name).summary();
            commands.add(isBash ? name : Markup.shellWord(name + ":" + summary));
            cases.add(isBash ? bash(name, problems) : zsh(name, problems));
        }
        String script = Resources.resource("cairn/cli/completion." + shell).stripTrailing();
        call.terminal.print(script.replace("@COMMANDS@", commands.toString()).replace("@CASES@", cases.toString()));
        return ExitCode.OK;
    }

    private static String bash(String name, List<Task> problems) {
        List<Flag> flags = Command.named(name).flags();
        StringBuilder text = new StringBuilder("    " + name + ")\n      options='"
                + flags.stream().map(Flag::toString).collect(joining(" ")) + "' first='"
                + firstArguments(name, problems) + "'\n      case $previous in\n");
        for (Flag flag : flags) {
            if (flag.placeholder != null) {
                String offer = takesPath(flag) ? "" : "_cairn_only " + Markup.shellWord(values(flag, problems)) + "; ";
                text.append("        " + String.join(" | ", spellings(flag)) + ") " + offer + "return ;;\n");
            }
        }
        return text + "      esac ;;";
    }

    private static String zsh(String name, List<Task> problems) {
        List<String> specs = new ArrayList<>();
        for (Flag flag : Command.named(name).flags()) {
            String offer = takesPath(flag) ? "_files" : "(" + values(flag, problems) + ")";
            String description = "[" + flag.description.replaceAll("[\\[\\]`$]", "") + "]"
                    + (flag.placeholder == null ? "" : ":" + flag.placeholder + ":" + offer);
            for (String spelling : spellings(flag)) {
                String separator = flag.placeholder == null ? "" : spelling.startsWith("--") ? "=" : "+";
                specs.add("*" + spelling + separator + description);
            }
        }
        specs.add("1: :{compadd -- " + firstArguments(name, problems) + "; _files}");
        specs.add("*: :_files");
        return specs.stream()
                .map(Markup::shellWord)
                .collect(joining(" \\\n      ", "    " + name + ") _arguments \\\n      ", " ;;"));
    }

    private static List<String> spellings(Flag flag) {
        return flag.shortName() == null ? List.of(flag.toString()) : List.of("-" + flag.shortName(), flag.toString());
    }

    private static boolean takesPath(Flag flag) {
        return String.valueOf(flag.placeholder).matches("FILE|PATH|DIR.*");
    }

    private static String firstArguments(String name, List<Task> problems) {
        List<String> ids =
                Command.named(name).flags().contains(Flag.PROFILE) ? Lists.map(problems, Task::id) : List.of();
        return String.join(" ", name.equals("completion") ? SHELLS : ids);
    }

    private static String values(Flag flag, List<Task> problems) {
        Stream<Limits> profiles = problems.stream().flatMap(task -> task.scope().profiles().stream());
        Stream<String> values = switch (flag) {
            case FORMAT -> Formats.names().stream();
            case PROFILE -> profiles.map(Limits::name).distinct();
            default -> flag.choices().stream();
        };
        return values.collect(joining(" "));
    }
}
