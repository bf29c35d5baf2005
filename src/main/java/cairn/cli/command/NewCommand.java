package cairn.cli.command;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.support.message.Escaper;
import cairn.support.message.Markup;
import java.nio.file.Path;
import java.util.List;

final class NewCommand {
    static final Command COMMAND = new Command(
            "NAME [-o DIR]",
            "write a small, working problem folder into DIR/NAME",
            "sum",
            List.of(Flag.OUTPUT_FOLDER),
            NewCommand::run);

    private static int run(Invocation call) {
        String id = call.arguments(1, 1).get(0);
        Path file = Template.write(id, Path.of(call.value(Flag.OUTPUT_FOLDER).orElse("")), call.catalog());
        if (!Template.ignoreTestsIn(Path.of(call.value(Flag.OUTPUT_FOLDER).orElse("")))) {
            call.terminal.tell(
                    "add the line out/ to the .gitignore beside " + id + ", or git will take in every built test");
        }
        String plugin = Escaper.text((call.has(Flag.OUTPUT_FOLDER) ? "" : "./") + file.getParent());
        call.terminal.print(List.of(
                "wrote " + Escaper.text(file.toString())
                        + ", with a model, a statement and a sample beside it; it works as it is:",
                "  cairn build " + (plugin.matches("[\\w./-]+") ? plugin : Markup.shellWord(plugin))));
        return Exit.OK;
    }
}
