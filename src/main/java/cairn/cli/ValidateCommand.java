package cairn.cli;

import cairn.suite.DataFile;
import cairn.suite.Task;
import cairn.suite.TestFiles;
import cairn.suite.UsageException;
import cairn.text.Report;
import cairn.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class ValidateCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "PROBLEM [PATH...]",
                "report every fault in input files, folders, zips or standard input",
                "hdu1729 hacks.zip mine.in");
    }

    @Override
    public List<Flag> flags() {
        return List.of(Flag.PROFILE, Flag.LIMIT, Flag.JOBS, Flag.JSON, Flag.PROTOCOL, Flag.PLUGIN);
    }

    /** What became of one file: a report, or the reason why it could not be read. */
    private record Result(
            String file, @Nullable Report report, @Nullable String error) {}

    @Override
    public int run(Call call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        if (call.has(Flag.PROTOCOL)) {
            return Protocol.of(call) == Protocol.TESTLIB ? Testlib.validate(call) : Kattis.validate(call);
        }
        Task<?> task = call.taskToRead(arguments.get(0));
        List<String> names = new ArrayList<>(arguments.subList(1, arguments.size()));
        boolean standardInput = names.isEmpty() || names.removeAll(List.of(Call.STANDARD_INPUT));
        try (TestFiles files = new TestFiles(Call.paths(names))) {
            List<DataFile> inputs = new ArrayList<>(files.inputs());
            if (standardInput) {
                inputs.add(0, call.file(Call.STANDARD_INPUT));
            }
            List<Result> results = new ArrayList<>();
            call.workers().forEach(inputs, input -> validate(task, call.watched(input)), result -> {
                results.add(result);
                show(call, result);
            });
            return conclude(call, task, results);
        }
    }

    private static Result validate(Task<?> task, DataFile input) {
        try {
            return new Result(input.name(), input.read(task::validate), null);
        } catch (UsageException unreadable) {
            return new Result(input.name(), null, unreadable.getMessage());
        }
    }

    private static void show(Call call, Result result) {
        if (result.report == null) {
            call.terminal.tell("cairn: " + result.error);
        } else if (!result.report.isValid() && !call.has(Flag.JSON)) {
            call.terminal.print(FindingsView.lines(result.file, result.report.findings(), result.report));
        }
    }

    private static int conclude(Call call, Task<?> task, List<Result> results) {
        int valid = 0;
        int unreadable = 0;
        for (Result result : results) {
            unreadable += result.report == null ? 1 : 0;
            valid += result.report != null && result.report.isValid() ? 1 : 0;
        }
        int invalid = results.size() - valid - unreadable;
        if (call.has(Flag.JSON)) {
            List<ValidationJson.FileResult> files = new ArrayList<>();
            results.forEach(result -> files.add(ValidationJson.file(result.file, result.report, result.error)));
            ValidationJson.Summary summary = new ValidationJson.Summary(results.size(), valid, invalid, unreadable);
            call.terminal.printJson(
                    new ValidationJson(task.id(), task.limits().name(), valid == results.size(), summary, files));
        } else {
            String summary = Words.count(results.size(), "file") + ": " + valid + " valid"
                    + (invalid > 0 ? ", " + invalid + " invalid" : "")
                    + (unreadable > 0 ? ", " + unreadable + " unreadable" : "");
            call.terminal.print(call.terminal.tinted(summary, valid == results.size()));
        }
        return unreadable > 0 ? Exit.USAGE : invalid > 0 ? Exit.FAULT : Exit.OK;
    }
}
