package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.io.AtomicFile;
import cairn.io.Markup;
import cairn.io.OwnCode;
import cairn.io.UsageException;
import cairn.io.Visible;
import cairn.plugin.Catalogue;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class NewCommand implements Command {
    @Override
    public Help help() {
        return new Help("NAME [-o DIR]", "write a small, working plugin for a new problem into DIR/NAME", "sum");
    }

    @Override
    public List<Flag> flags() {
        return List.of(Flag.OUTPUT_FOLDER);
    }

    @Override
    public int run(Invocation call) {
        String id = call.arguments(1, 1).get(0);
        if (!Catalogue.isId(id)) {
            throw new UsageException("\"" + id + "\" cannot name a problem; use " + Catalogue.ID_RULE);
        }
        if (call.catalogue().all().stream().anyMatch(parts -> parts.id().equalsIgnoreCase(id))) {
            throw new UsageException(id + " is a bundled problem; choose another name");
        }
        String className = Stream.of((Character.isDigit(id.charAt(0)) ? "the-" + id : id).split("[-_]+"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining("", "", "Problem"));
        Path folder = Path.of(call.value(Flag.OUTPUT_FOLDER).orElse(""), id);
        Path file = folder.resolve(className + ".java");
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException(file + " already exists; choose another name or folder");
        }
        String source = OwnCode.resource("cairn/cli/plugin.template")
                .replace("TemplateProblem", className)
                .replace("template-id", id);
        AtomicFile.write(file, source.getBytes(UTF_8));
        String plugin = Visible.text(folder.toString());
        call.terminal.print(List.of(
                "wrote " + Visible.text(file.toString()) + "; it works as it is:",
                "  cairn build " + id + " --plugin "
                        + (plugin.matches("[\\w./-]+") ? plugin : Markup.shellWord(plugin))));
        return Exit.OK;
    }
}
