package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.cli.call.Destination;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.RunOptions;
import cairn.io.DataFile;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.judge.TestResult;
import cairn.judge.Verdict;
import cairn.plugin.PosedProblem;
import cairn.run.Program;
import cairn.run.Source;
import cairn.search.Counterexample;
import cairn.search.Stress;
import cairn.text.CaseWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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

    private record Result(
            Verdict verdict,
            long seed,
            long filesTried,
            long casesTried,
            @Nullable String input,
            @Nullable String message,
            List<String> details) {}

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(2, 2);
        PosedProblem<?> posed = call.posed(arguments.get(0));
        Source source = Source.of(DataFile.of(Path.of(arguments.get(1))));
        Destination.refuseToReplace(call, source.name());
        long budget = call.millis(Flag.BUDGET, 10_000L * source.language().timeFactor());
        try (Program program = Program.compile(source, RunOptions.rules(call, posed.limits()))) {
            Result result = program.compileError()
                    .map(error -> new Result(Verdict.CE, call.seed(), 0, 0, null, error.message(), error.details()))
                    .orElseGet(() -> stress(call, posed, program, budget));
            call.report(result, lines(call, source, result));
            Optional<String> file = call.value(Flag.OUTPUT_FILE);
            if (result.input != null && file.isPresent()) {
                Destination.write(call, out -> out.write(result.input.getBytes(UTF_8)));
                call.terminal.tell(
                        "saved " + file.get() + "; `cairn build " + posed.id() + " --add FILE` makes it a test");
            }
            return result.verdict == Verdict.AC ? Exit.OK : Exit.FAULT;
        }
    }

    private static <C> Result stress(Invocation call, PosedProblem<C> posed, Program program, long budget) {
        Stress<C> stress = new Stress<>(posed, program);
        Optional<Counterexample<C>> found = stress.search(call.seed(), budget);
        if (found.isEmpty()) {
            return new Result(Verdict.AC, call.seed(), stress.filesTried(), stress.casesTried(), null, null, List.of());
        }
        // A short search must not mean a long counterexample.
        Counterexample<C> small = stress.shrink(found.get(), Math.max(budget, 10_000));
        if (!small.settled()) {
            call.terminal.tell("shrinking ran out of time; a larger --budget may give a smaller input");
        }
        TestResult outcome = small.outcome();
        String input = new String(CaseWriter.file(posed.format(), small.cases()), UTF_8);
        List<String> details = new ArrayList<>(outcome.details());
        if (outcome.caseNumber() == 0) {
            String expected = IntStream.range(0, small.cases().size())
                    .mapToObj(i -> posed.problem().answer(i + 1, small.cases().get(i)))
                    .collect(Collectors.joining());
            details.addAll(0, Words.labelled("expected", Visible.lines(expected.getBytes(UTF_8), 10)));
        } else if (small.cases().size() == 1) {
            // The file is printed whole, so its only case need not be again.
            details.subList(
                            0,
                            CaseWriter.preview(posed.format(), small.cases().get(0))
                                    .size())
                    .clear();
        }
        return new Result(
                outcome.verdict(),
                call.seed(),
                stress.filesTried(),
                stress.casesTried(),
                input,
                outcome.message(),
                details);
    }

    private static List<String> lines(Invocation call, Source source, Result result) {
        String name = Visible.text(source.name()) + ": ";
        String tried = Words.count(result.casesTried, "case") + " in " + Words.count(result.filesTried, "file");
        if (result.verdict == Verdict.AC) {
            return List.of(name + call.terminal.tinted("no failure found", true) + " in " + tried + " (--seed "
                    + result.seed + ")");
        }
        List<String> lines = new ArrayList<>(
                List.of(name + call.terminal.tinted(result.verdict.name(), false) + ": " + result.message));
        if (result.input != null) {
            lines.addAll(Words.labelled("file", Visible.lines(result.input.getBytes(UTF_8), LINES_SHOWN)));
        }
        lines.addAll(result.details);
        if (result.input != null) {
            lines.add("found after " + tried + "; --seed " + result.seed + " replays the search");
        }
        return lines;
    }
}
