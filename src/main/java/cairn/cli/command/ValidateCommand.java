package cairn.cli.command;

import cairn.cli.view.InputErrorView;
import cairn.cli.view.ValidationJson;
import cairn.input.report.FileReport;
import cairn.input.report.ValidationReport;
import cairn.problem.Inputs;
import cairn.problem.Task;
import cairn.problem.store.TestFiles;
import cairn.support.io.DataFile;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** {@code cairn validate}: checks inputs against a problem's validators, and reports every error. */
final class ValidateCommand {
    static final Command COMMAND = new Command(
            "PROBLEM [PATH...]",
            "report every fault in input files, folders, zips or standard input",
            "hdu1729 hacks.zip mine.in",
            List.of(Flag.PROFILE, Flag.LIMIT, Flag.GROUP, Flag.JOBS, Flag.JSON, Flag.PROTOCOL, Flag.PLUGIN),
            ValidateCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        if (call.has(Flag.PROTOCOL)) {
            return call.value(Flag.PROTOCOL).orElseThrow().equals(TestlibProtocol.NAME)
                    ? TestlibProtocol.validate(call)
                    : KattisProtocol.validate(call);
        }
        Task task = call.taskToRead(arguments.get(0));
        if (task.inputRules().validators().isEmpty()) {
            String remedy = task.isPackage()
                    ? "`cairn import` guesses a spec for you to check"
                    : "read the spec against the statement, and delete its line draft();";
            throw new UsageException(
                    task.id() + " has no validator that cairn can run, so no input can be called valid; " + remedy);
        }
        List<String> names = new ArrayList<>(arguments.subList(1, arguments.size()));
        boolean standardInput = names.isEmpty() || names.removeAll(List.of(Invocation.STANDARD_INPUT));
        try (TestFiles files = new TestFiles(Invocation.paths(names))) {
            files.skipped().forEach(note -> call.terminal.printError(note.toString()));
            List<DataFile> inputs = new ArrayList<>(files.inputs());
            if (standardInput) {
                inputs.add(0, call.files.input(Invocation.STANDARD_INPUT));
            }
            List<FileReport> results = new ArrayList<>();
            call.workers.forEach(inputs, input -> validate(task, call.files.counted(input)), result -> {
                results.add(result);
                show(call, task, result);
            });
            return summarize(call, task, results);
        }
    }

    private static FileReport validate(Task task, DataFile input) {
        try {
            if (task.subtasks().isEmpty()) {
                return new FileReport(input.name(), task.inputs().validate(input), null, List.of());
            }
            Inputs.Facts facts = task.inputs().inspect(input);
            return new FileReport(
                    input.name(), facts.report(), null, task.scoring().subtasksOf(facts));
        } catch (UsageException unreadable) {
            return FileReport.failed(input.name(), unreadable);
        }
    }

    private static void show(Invocation call, Task task, FileReport result) {
        ValidationReport report = result.report();
        if (report == null) {
            call.terminal.printError("cairn: " + result.error());
        } else if (!report.isValid() && !call.has(Flag.JSON)) {
            call.terminal.print(InputErrorView.lines(result.file(), report.errors(), report));
        } else if (!task.subtasks().isEmpty() && !call.has(Flag.JSON)) {
            call.terminal.print(Escaper.text(result.file()) + ": valid; subtasks: "
                    + (result.subtasks().isEmpty() ? "none" : String.join(", ", result.subtasks())));
        }
    }

    private static int summarize(Invocation call, Task task, List<FileReport> results) {
        ValidationJson.Summary files = ValidationJson.Summary.of(results);
        boolean allValid = files.valid() == files.files();
        if (call.has(Flag.JSON)) {
            List<ValidationJson.FileResult> each =
                    results.stream().map(ValidationJson::file).toList();
            call.terminal.printJson(new ValidationJson(task.id(), task.limits().name(), allValid, files, each));
        } else {
            String summary = Phrases.count(files.files(), "file") + ": " + files.valid() + " valid"
                    + (files.invalid() > 0 ? ", " + files.invalid() + " invalid" : "")
                    + (files.unreadable() > 0 ? ", " + files.unreadable() + " unreadable" : "");
            call.terminal.print(call.terminal.colored(summary, allValid));
        }
        return files.unreadable() > 0 ? ExitCode.USAGE : allValid ? ExitCode.OK : ExitCode.FAULT;
    }
}
