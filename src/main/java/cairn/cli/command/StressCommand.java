package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.cli.call.Destination;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.RunOptions;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.judge.Jury;
import cairn.judge.Verdict;
import cairn.plugin.PosedProblem;
import cairn.run.Source;
import cairn.search.Stress;
import cairn.search.StressReport;
import cairn.store.TestPairs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

final class StressCommand implements Command {
    private static final int LINES_SHOWN = 60;

    @Override
    public Help help() {
        return new Help(
                "PROBLEM SOURCE [-o FILE]",
                "find an input on which a solution fails, and shrink it",
                "hdu1729 mine.cpp -o hack.in");
    }

    @Override
    public List<Flag> flags() {
        return RunOptions.after(Flag.OUTPUT_FILE, Flag.BUDGET);
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(2, 2);
        PosedProblem<?> posed = call.posed(arguments.get(0));
        Source source = Source.of(call.file(arguments.get(1)));
        Optional<Path> file =
                call.value(Flag.OUTPUT_FILE).filter(name -> !name.equals("-")).map(call::output);
        long budget = call.millis(Flag.BUDGET, 10_000L * source.language().timeFactor());
        StressReport result =
                Stress.run(new Jury<>(posed), source, RunOptions.rules(call, posed.limits()), call.seed(), budget);
        if (!result.settled()) {
            call.terminal.tell("shrinking ran out of time; a larger --budget may give a smaller input");
        }
        call.report(result, lines(call, source, result));
        String input = result.input();
        if (input != null && file.isPresent()) {
            TestPairs.saveKeepingEarlier(file.get(), input.getBytes(UTF_8))
                    .ifPresent(kept -> call.terminal.tell("kept the earlier " + file.get() + " as " + kept));
            call.terminal.tell(
                    "saved " + file.get() + "; `cairn build " + arguments.get(0) + " --add FILE` makes it a test");
        } else if (input != null && call.has(Flag.OUTPUT_FILE)) {
            Destination.write(call, out -> out.write(input.getBytes(UTF_8)));
        }
        return result.verdict() == Verdict.AC ? Exit.OK : Exit.FAULT;
    }

    private static List<String> lines(Invocation call, Source source, StressReport result) {
        String name = Visible.text(source.name()) + ": ";
        String tried = Words.count(result.casesTried(), "case") + " in " + Words.count(result.filesTried(), "file");
        if (result.verdict() == Verdict.AC) {
            String summary = name + call.terminal.tinted("no failure found", true) + " in " + tried + " (--seed "
                    + result.seed() + ")";
            return result.unreached().isEmpty()
                    ? List.of(summary)
                    : List.of(
                            summary,
                            "  it never reached " + Visible.text(String.join(", ", result.unreached()))
                                    + "; a larger --budget goes further");
        }
        List<String> lines = new ArrayList<>(
                List.of(name + call.terminal.tinted(result.verdict().name(), false) + ": " + result.message()));
        if (result.input() != null) {
            lines.addAll(Words.labelled("file", Visible.lines(result.input().getBytes(UTF_8), LINES_SHOWN)));
        }
        lines.addAll(result.details());
        if (result.input() != null) {
            lines.add("found after " + tried + "; --seed " + result.seed() + " replays the search");
        }
        return lines;
    }
}
