package cairn.cli.command;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.protocol.Kattis;
import cairn.cli.protocol.Protocol;
import cairn.cli.protocol.Testlib;
import cairn.cli.view.FindingsView;
import cairn.cli.view.ValidationJson;
import cairn.io.DataFile;
import cairn.io.UsageException;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.plugin.Inspection;
import cairn.plugin.PosedProblem;
import cairn.store.TestFiles;
import cairn.text.Report;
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
        return List.of(Flag.PROFILE, Flag.LIMIT, Flag.GROUP, Flag.JOBS, Flag.JSON, Flag.PROTOCOL, Flag.PLUGIN);
    }

    /** What became of one file: a report, or the reason why it could not be read. */
    private record Result(
            String file, @Nullable Report report, @Nullable String error, List<String> subtasks) {}

    @Override
    public boolean runsPrograms() {
        return false;
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        if (call.has(Flag.PROTOCOL)) {
            return Protocol.of(call) == Protocol.TESTLIB ? Testlib.validate(call) : Kattis.validate(call);
        }
        PosedProblem<?> posed = call.posedToRead(arguments.get(0));
        List<String> names = new ArrayList<>(arguments.subList(1, arguments.size()));
        boolean standardInput = names.isEmpty() || names.removeAll(List.of(Invocation.STANDARD_INPUT));
        try (TestFiles files = new TestFiles(Invocation.paths(names))) {
            files.notes().forEach(call.terminal::tell);
            List<DataFile> inputs = new ArrayList<>(files.inputs());
            if (standardInput) {
                inputs.add(0, call.file(Invocation.STANDARD_INPUT));
            }
            List<Result> results = new ArrayList<>();
            call.workers().forEach(inputs, input -> validate(posed, call.watched(input)), result -> {
                results.add(result);
                show(call, posed, result);
            });
            return conclude(call, posed, results);
        }
    }

    private static Result validate(PosedProblem<?> posed, DataFile input) {
        try {
            if (posed.parts().subtasks().isEmpty()) {
                return new Result(input.name(), input.read(posed::validate), null, List.of());
            }
            Inspection seen = Inspection.of(posed, input);
            return new Result(input.name(), seen.report(), null, seen.subtasks());
        } catch (UsageException unreadable) {
            return new Result(input.name(), null, unreadable.getMessage(), List.of());
        }
    }

    private static void show(Invocation call, PosedProblem<?> posed, Result result) {
        if (result.report == null) {
            call.terminal.tell("cairn: " + result.error);
        } else if (!result.report.isValid() && !call.has(Flag.JSON)) {
            call.terminal.print(FindingsView.lines(result.file, result.report.findings(), result.report));
        } else if (!posed.parts().subtasks().isEmpty() && !call.has(Flag.JSON)) {
            call.terminal.print(Visible.text(result.file) + ": valid; subtasks: "
                    + (result.subtasks.isEmpty() ? "none" : String.join(", ", result.subtasks)));
        }
    }

    private static int conclude(Invocation call, PosedProblem<?> posed, List<Result> results) {
        int valid = 0;
        int unreadable = 0;
        for (Result result : results) {
            unreadable += result.report == null ? 1 : 0;
            valid += result.report != null && result.report.isValid() ? 1 : 0;
        }
        int invalid = results.size() - valid - unreadable;
        if (call.has(Flag.JSON)) {
            List<ValidationJson.FileResult> files = new ArrayList<>();
            results.forEach(result ->
                    files.add(ValidationJson.file(result.file, result.report, result.error, result.subtasks)));
            ValidationJson.Summary summary = new ValidationJson.Summary(results.size(), valid, invalid, unreadable);
            call.terminal.printJson(
                    new ValidationJson(posed.id(), posed.limits().name(), valid == results.size(), summary, files));
        } else {
            String summary = Words.count(results.size(), "file") + ": " + valid + " valid"
                    + (invalid > 0 ? ", " + invalid + " invalid" : "")
                    + (unreadable > 0 ? ", " + unreadable + " unreadable" : "");
            call.terminal.print(call.terminal.tinted(summary, valid == results.size()));
        }
        return unreadable > 0 ? Exit.USAGE : invalid > 0 ? Exit.FAULT : Exit.OK;
    }
}
