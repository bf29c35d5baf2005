package cairn.cli.command;

import static java.util.stream.Collectors.joining;

import cairn.api.Limits;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.protocol.Protocol;
import cairn.formats.write.PackageFormat;
import cairn.problem.Task;
import cairn.support.io.Resources;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prints a shell's completion script, made from the commands' own options. */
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
        Function<String, String> cases =
                shell.equals("bash") ? name -> bash(name, problems) : name -> zsh(name, problems);
        call.terminal.print(Resources.resource("cairn/cli/completion." + shell)
                .replace(
                        "@COMMANDS@",
                        Commands.NAMES.stream()
                                .map(name -> shell.equals("bash")
                                        ? name
                                        : Markup.shellWord(name + ":"
                                                + Commands.named(name).summary()))
                                .collect(joining(" ")))
                .replace("@CASES@", Commands.NAMES.stream().map(cases).collect(joining("\n")))
                .stripTrailing());
        return Exit.OK;
    }

    private static String bash(String name, List<Task> problems) {
        List<Flag> flags = Commands.named(name).flags();
        StringBuilder text = new StringBuilder("    " + name + ")\n      options='"
                + flags.stream().map(Flag::toString).collect(joining(" ")) + "' first='"
                + firstArguments(name, problems)
                + "'\n      case $previous in\n");
        for (Flag flag : flags) {
            if (flag.value != null) {
                String offer = takesPath(flag) ? "" : "_cairn_only " + Markup.shellWord(values(flag, problems)) + "; ";
                text.append("        " + spellings(flag).collect(joining(" | ")) + ") " + offer + "return ;;\n");
            }
        }
        return text + "      esac ;;";
    }

    private static String zsh(String name, List<Task> problems) {
        List<String> specs = new ArrayList<>();
        for (Flag flag : Commands.named(name).flags()) {
            String offer = takesPath(flag) ? "_files" : "(" + values(flag, problems) + ")";
            String meaning = "[" + flag.meaning.replaceAll("[\\[\\]`$]", "") + "]"
                    + (flag.value == null ? "" : ":" + flag.value + ":" + offer);
            spellings(flag)
                    .forEach(spelling -> specs.add("*" + spelling
                            + (flag.value == null ? "" : spelling.startsWith("--") ? "=" : "+") + meaning));
        }
        specs.add("1: :{compadd -- " + firstArguments(name, problems) + "; _files}");
        specs.add("*: :_files");
        return specs.stream()
                .map(Markup::shellWord)
                .collect(joining(" \\\n      ", "    " + name + ") _arguments \\\n      ", " ;;"));
    }

    private static Stream<String> spellings(Flag flag) {
        return Stream.concat(Stream.ofNullable(flag.letter).map(letter -> "-" + letter), Stream.of(flag.toString()));
    }

    private static boolean takesPath(Flag flag) {
        return String.valueOf(flag.value).matches("FILE|PATH|DIR.*");
    }

    private static String firstArguments(String name, List<Task> problems) {
        if (name.equals("completion")) {
            return String.join(" ", SHELLS);
        }
        return Commands.named(name).arguments().contains("PROBLEM")
                ? problems.stream().map(Task::id).collect(joining(" "))
                : "";
    }

    private static String values(Flag flag, List<Task> problems) {
        Stream<String> values = switch (flag) {
            case FORMAT -> PackageFormat.names().stream();
            case MARKUP -> StatementCommand.FORMS.stream();
            case PROTOCOL -> Stream.of(Protocol.values()).map(Protocol::word);
            case PROFILE ->
                problems.stream()
                        .flatMap(parts -> parts.scope().profiles().stream())
                        .map(Limits::name)
                        .distinct();
            default -> Stream.empty();
        };
        return values.collect(joining(" "));
    }
}
