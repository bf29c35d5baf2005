package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.cli.call.Destination;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.RunOptions;
import cairn.message.UsageException;
import cairn.message.Visible;
import cairn.message.Words;
import cairn.problem.PosedProblem;
import cairn.statement.ResourceLimits;
import cairn.statement.Statement;
import cairn.suite.SuiteBuilder;
import java.io.IOException;
import java.util.List;

final class StatementCommand {
    static final List<String> FORMS = List.of("md", "html", "tex");

    static final Command COMMAND = new Command(
            "PROBLEM [-o FILE]",
            "print the statement, with the limits and samples filled in",
            "bzoj1022 --language zh --format html",
            Flag.withCompilers(
                    Flag.MARKUP,
                    Flag.LANGUAGE,
                    Flag.OUTPUT_FILE,
                    Flag.PROFILE,
                    Flag.LIMIT,
                    Flag.TIME_LIMIT,
                    Flag.MEMORY_LIMIT,
                    Flag.PLUGIN),
            StatementCommand::run);

    private static int run(Invocation call) throws IOException {
        PosedProblem posed = call.posed(call.arguments(1, 1).get(0));
        Statement statement =
                Statement.of(
                                SuiteBuilder.samples(posed, call.scratch()),
                                call.value(Flag.LANGUAGE).stream().toList())
                        .stream()
                        .findFirst()
                        .orElseThrow(() -> posed.parts().code().lacks("statement", "statement"));
        ResourceLimits resources = RunOptions.resources(call).appliedTo(posed.limits());
        String form = call.value(Flag.MARKUP).orElse("md");
        String text = switch (form) {
            case "md" -> statement.markdown();
            case "html" ->
                Statement.page(
                        List.of(statement), resources, posed.parts().source().orElse(""));
            case "tex" -> statement.problemtoolsLatex();
            default -> throw new UsageException(Words.unknown("format", form, FORMS));
        };
        Destination.write(call, out -> out.write(text.getBytes(UTF_8)));
        statement.warnings().forEach(warning -> call.terminal.tell("warning: " + warning));
        if (!form.equals("html")) {
            statement
                    .pictures()
                    .forEach((name, file) -> call.terminal.tell(
                            "warning: the text only names the picture " + Visible.text(file.toString())
                                    + (form.equals("tex")
                                            ? "; put it beside the text as " + name
                                            : "; on a judge, upload it and change the address")));
        }
        return Exit.OK;
    }
}
