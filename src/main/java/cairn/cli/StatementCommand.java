package cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.export.Statement;
import cairn.suite.SuiteBuilder;
import cairn.suite.Task;
import cairn.suite.UsageException;
import cairn.text.Words;
import java.io.IOException;
import java.util.List;

final class StatementCommand implements Command {
    private static final List<String> FORMS = List.of("md", "html", "tex");

    @Override
    public Help help() {
        return new Help(
                "PROBLEM [-o FILE]",
                "print the statement, with the limits and samples filled in",
                "bzoj1022 --language zh --format html");
    }

    @Override
    public List<Flag> flags() {
        return List.of(Flag.MARKUP, Flag.LANGUAGE, Flag.OUTPUT_FILE, Flag.PROFILE, Flag.LIMIT, Flag.PLUGIN);
    }

    @Override
    public int run(Call call) throws IOException {
        Task<?> task = call.task(call.arguments(1, 1).get(0));
        Statement statement =
                Statement.of(
                                SuiteBuilder.samples(task),
                                call.value(Flag.LANGUAGE).stream().toList())
                        .stream()
                        .findFirst()
                        .orElseThrow(() -> task.entry().lacks("statement", "statement"));
        String form = call.value(Flag.MARKUP).orElse("md");
        String text = switch (form) {
            case "md" -> statement.markdown();
            case "html" ->
                Statement.page(List.of(statement), task.problem().source().orElse(""));
            case "tex" -> statement.latex();
            default -> throw new UsageException(Words.unknown("format", form, FORMS));
        };
        Destination.write(call, out -> out.write(text.getBytes(UTF_8)));
        return Exit.OK;
    }
}
