package cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.judge.Counterexample;
import cairn.judge.Outcome;
import cairn.judge.Program;
import cairn.judge.Source;
import cairn.judge.Stress;
import cairn.judge.Verdict;
import cairn.suite.DataFile;
import cairn.suite.Task;
import cairn.text.CaseWriter;
import cairn.text.Visible;
import cairn.text.Words;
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
    public int run(Call call) throws IOException {
        List<String> arguments = call.arguments(2, 2);
        Task<?> task = call.task(arguments.get(0));
        Source source = Source.of(DataFile.of(Path.of(arguments.get(1))));
        Destination.refuseToReplace(call, source.name());
        long budget = call.millis(Flag.BUDGET, 10_000L * source.language().timeFactor());
        try (Program program = Program.compile(source, RunOptions.rules(call, task.limits()))) {
            Result result = program.compileError()
                    .map(error -> new Result(Verdict.CE, call.seed(), 0, 0, null, error.message(), error.details()))
                    .orElseGet(() -> stress(call, task, program, budget));
            call.report(result, lines(call, source, result));
            Optional<String> file = call.value(Flag.OUTPUT_FILE);
            if (result.input != null && file.isPresent()) {
                Destination.write(call, out -> out.write(result.input.getBytes(UTF_8)));
                call.terminal.tell(
                        "saved " + file.get() + "; `cairn build " + task.id() + " --add FILE` makes it a test");
            }
            return result.verdict == Verdict.AC ? Exit.OK : Exit.FAULT;
        }
    }

    private static <C> Result stress(Call call, Task<C> task, Program program, long budget) {
        Stress<C> stress = new Stress<>(task, program);
        Optional<Counterexample<C>> found = stress.search(call.seed(), budget);
        if (found.isEmpty()) {
            return new Result(Verdict.AC, call.seed(), stress.filesTried(), stress.casesTried(), null, null, List.of());
        }
        // A short search must not mean a long counterexample.
        Counterexample<C> small = stress.shrink(found.get(), Math.max(budget, 10_000));
        if (!small.settled()) {
            call.terminal.tell("shrinking ran out of time; a larger --budget may give a smaller input");
        }
        Outcome outcome = small.outcome();
        String input = new String(CaseWriter.file(task.format(), small.cases()), UTF_8);
        List<String> details = new ArrayList<>(outcome.details());
        if (outcome.caseNumber() == 0) {
            String expected = IntStream.range(0, small.cases().size())
                    .mapToObj(i -> task.problem().answer(i + 1, small.cases().get(i)))
                    .collect(Collectors.joining());
            details.addAll(0, Words.labelled("expected", Visible.lines(expected.getBytes(UTF_8), 10)));
        } else if (small.cases().size() == 1) {
            // The file is printed whole, so its only case need not be again.
            details.subList(
                            0,
                            CaseWriter.preview(task.format(), small.cases().get(0))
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

    private static List<String> lines(Call call, Source source, Result result) {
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
