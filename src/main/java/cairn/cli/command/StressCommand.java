package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.source.Source;
import cairn.problem.Task;
import cairn.problem.Verdict;
import cairn.problem.store.TestFiles;
import cairn.problem.store.TestSaver;
import cairn.stress.StressReport;
import cairn.stress.StressRunner;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code cairn stress}: searches random inputs for one on which a solution fails, and shrinks it. */
final class StressCommand {
    private static final int LINES_SHOWN = 60;

    static final Command COMMAND = new Command(
            "PROBLEM [SOURCE] [-o FILE]",
            "find an input on which a solution fails, and shrink it; with none, compare the problem's own with the model",
            "hdu1729 mine.cpp -o hack.in",
            RunOptions.flagsWith(Flag.OUTPUT_FILE, Flag.BUDGET, Flag.TESTS, Flag.GROUP),
            StressCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, 2);
        call.catalog().guessingFormats();
        Task task = call.task(arguments.get(0));
        StressRunner stress = new StressRunner(task, RunOptions.runSettings(call, task), call.seed());
        boolean own = arguments.size() == 1;
        List<Source> sources = own ? stress.bruteForces() : List.of(RunOptions.source(call, arguments.get(1), task));
        List<StressReport> reports = new ArrayList<>();
        Optional<Path> file;
        try (TestFiles tests = SuiteOptions.findTests(call, call.values(Flag.TESTS), task.id())) {
            file = call.files.resultFile().map(call.files::output);
            while (reports.size() < sources.size()
                    && reports.stream().allMatch(report -> report.verdict() == Verdict.AC)) {
                reports.add(stress.run(sources.get(reports.size()), own, tests.inputs(), call.millis(Flag.BUDGET)));
            }
        }
        StressReport result = reports.get(reports.size() - 1);
        if (!result.settled()) {
            call.terminal.printError("shrinking ran out of time; a larger --budget may give a smaller input");
        }
        call.report(
                result,
                reports.stream().flatMap(each -> lines(call, each).stream()).toList());
        String input = result.input();
        if (input != null && file.isPresent()) {
            TestSaver.saveKeepingEarlier(file.get(), input.getBytes(UTF_8))
                    .ifPresent(kept -> call.terminal.printError("kept the earlier " + file.get() + " as " + kept));
            call.terminal.printError(
                    "saved " + file.get() + "; `cairn build " + arguments.get(0) + " --add FILE` makes it a test");
        } else if (input != null && call.has(Flag.OUTPUT_FILE)) {
            call.files.writeResult(out -> out.write(input.getBytes(UTF_8)));
        }
        return result.verdict() == Verdict.AC ? ExitCode.OK : ExitCode.FAULT;
    }

    private static List<String> lines(Invocation call, StressReport result) {
        String name = Escaper.text(result.source()) + ": ";
        String tried = Phrases.count(result.casesTried(), "case") + " in " + Phrases.count(result.filesTried(), "file");
        List<String> lines = new ArrayList<>();
        if (result.verdict() == Verdict.AC) {
            String headline = name + call.terminal.colored("no failure found", true);
            lines.add(headline + " in " + tried + " (--seed " + result.seed() + ")");
            lines.addAll(Phrases.labelled("tried", result.tried()));
        } else {
            lines.add(name + call.terminal.colored(result.verdict().name(), false) + ": " + result.message());
        }
        if (!result.unreached().isEmpty()) {
            lines.add("  it never reached " + Escaper.text(String.join(", ", result.unreached()))
                    + "; a larger --budget goes further");
        }
        String input = result.input();
        if (input != null) {
            lines.addAll(Phrases.labelled("file", Escaper.lines(input.getBytes(UTF_8), LINES_SHOWN)));
        }
        lines.addAll(result.details());
        if (result.doubt() != null) {
            lines.add("  " + Escaper.text(result.doubt()));
        }
        StressReport.Slowest slowest = result.slowest();
        if (slowest != null) {
            lines.add("  it was slowest on " + Escaper.text(slowest.test()) + ": "
                    + Phrases.seconds(slowest.cpuMillis()) + " s");
        }
        if (input != null) {
            lines.add("found after " + tried + "; --seed " + result.seed() + " replays the search");
        }
        return lines;
    }
}
