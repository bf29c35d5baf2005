package cairn.cli.command;

import cairn.cli.call.Destination;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.view.FindingsView;
import cairn.io.UsageException;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.plugin.PosedProblem;
import cairn.store.FolderRepair;
import cairn.store.TestFiles;
import cairn.text.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

final class NormalizeCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "PROBLEM [PATH] [-o PATH]",
                "put an input, or a folder or zip of them, in the one valid layout, changing no value",
                "bzoj1022 pasted.in -o pasted.in");
    }

    @Override
    public List<Flag> flags() {
        return List.of(Flag.OUTPUT_FILE, Flag.PROFILE, Flag.LIMIT, Flag.PLUGIN);
    }

    @Override
    public boolean runsPrograms() {
        return false;
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, 2);
        PosedProblem<?> posed = call.posedToRead(arguments.get(0));
        String input = arguments.size() > 1 ? arguments.get(1) : Invocation.STANDARD_INPUT;
        if (input.equals(Invocation.STANDARD_INPUT) || !TestFiles.isCollection(Path.of(input))) {
            // Repairing a file in place loses nothing, so it is not guarded as an input.
            return Destination.convert(call, call.unguarded(input), posed::normalize);
        }
        String folder = call.value(Flag.OUTPUT_FILE)
                .filter(name -> !name.equals("-"))
                .orElseThrow(() -> new UsageException(
                        input + " stands for several tests; pass -o DIR, the folder to repair them into"));
        List<Path> paths = Invocation.paths(List.of(input, folder));
        List<FolderRepair.Result> results = new ArrayList<>();
        new FolderRepair(paths.get(0), paths.get(1), posed::normalize).run(call.terminal::tell, result -> {
            results.add(result);
            show(call, result);
        });
        return conclude(call, results, folder);
    }

    private static void show(Invocation call, FolderRepair.Result result) {
        Report report = result.report();
        if (report == null) {
            call.terminal.tell("cairn: " + result.error());
        } else if (report.isReadable()) {
            FindingsView.warnOfLayout(call.terminal, result.file(), report);
        } else {
            FindingsView.lines(result.file(), report.causes(), report).forEach(call.terminal::tell);
        }
    }

    private static int conclude(Invocation call, List<FolderRepair.Result> results, String folder) {
        List<Report> reports = results.stream()
                .flatMap(result -> Stream.ofNullable(result.report()))
                .toList();
        long valid = reports.stream().filter(Report::isValid).count();
        long written = reports.stream().filter(Report::isReadable).count();
        boolean all = written == results.size();
        String summary = Words.count(results.size(), "input") + " for " + Visible.text(folder) + ": "
                + (written - valid) + " repaired, " + valid + " already valid"
                + (all ? "" : ", " + (results.size() - written) + " not written");
        call.terminal.print(call.terminal.tinted(summary, all));
        return reports.size() < results.size() ? Exit.USAGE : all ? Exit.OK : Exit.FAULT;
    }
}
