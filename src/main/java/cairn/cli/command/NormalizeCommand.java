package cairn.cli.command;

import cairn.cli.view.InputErrorView;
import cairn.cli.view.ValidationJson;
import cairn.input.report.FileReport;
import cairn.input.report.ValidationReport;
import cairn.problem.Task;
import cairn.problem.store.FolderNormalizer;
import cairn.problem.store.TestFiles;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code cairn normalize}: repairs the whitespace and number format of an input, or of a folder or zip of inputs. */
final class NormalizeCommand {
    static final Command COMMAND = new Command(
            "PROBLEM [PATH] [-o PATH]",
            "put an input, or a folder or zip of them, in the one valid layout, changing no value",
            "bzoj1022 pasted.in -o pasted.in",
            List.of(Flag.OUTPUT_FILE, Flag.PROFILE, Flag.LIMIT, Flag.PLUGIN),
            NormalizeCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, 2);
        Task task = call.taskToRead(arguments.get(0));
        String input = arguments.size() > 1 ? arguments.get(1) : Invocation.STANDARD_INPUT;
        if (input.equals(Invocation.STANDARD_INPUT) || !TestFiles.isCollection(Path.of(input))) {
            // Repairing a file in place loses nothing, so the output may replace it.
            call.files.convert(call.files.replaceableInput(input), task.inputs()::normalize);
            return ExitCode.OK;
        }
        if (call.files.resultFile().isEmpty()) {
            throw new UsageException(input
                    + " stands for several tests; pass -o DIR, the folder to repair them into, which may be their own");
        }
        String folder = call.files.resultFile().get();
        List<Path> paths = Invocation.paths(List.of(input, folder));
        List<FileReport> results = new ArrayList<>();
        new FolderNormalizer(paths.get(0), paths.get(1), task.inputs()::normalize)
                .run(note -> call.terminal.printError(note.toString()), result -> {
                    results.add(result);
                    show(call, result);
                });
        return summarize(call, results, folder);
    }

    private static void show(Invocation call, FileReport result) {
        ValidationReport report = result.report();
        if (report == null) {
            call.terminal.printError("cairn: " + result.error());
        } else if (report.isReadable()) {
            InputErrorView.warnAboutLayout(call.terminal, result.file(), report);
        } else {
            InputErrorView.lines(result.file(), report.seriousErrors(), report).forEach(call.terminal::printError);
        }
    }

    private static int summarize(Invocation call, List<FileReport> results, String folder) {
        ValidationJson.Summary files = ValidationJson.Summary.of(results);
        long written = results.stream()
                .filter(each -> each.report() != null && each.report().isReadable())
                .count();
        boolean all = written == files.files();
        String summary = Phrases.count(files.files(), "input") + " for " + Escaper.text(folder) + ": "
                + (written - files.valid()) + " repaired, " + files.valid() + " already valid"
                + (all ? "" : ", " + (files.files() - written) + " not written");
        call.terminal.print(call.terminal.colored(summary, all));
        return files.unreadable() > 0 ? ExitCode.USAGE : all ? ExitCode.OK : ExitCode.FAULT;
    }
}
