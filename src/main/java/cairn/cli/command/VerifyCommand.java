package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.audit.Readiness;
import cairn.audit.Verification;
import cairn.cli.call.EachProblem;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.SuiteOptions;
import cairn.cli.page.AuditPage;
import cairn.cli.view.Table;
import cairn.load.ProblemCatalog;
import cairn.problem.Task;
import cairn.statement.Booklet;
import cairn.stress.mutation.Mutation;
import cairn.support.io.AtomicFile;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

final class VerifyCommand {
    static final Command COMMAND = new Command(
            "PROBLEM...",
            "build, judge, audit and proofread a round, and say what is left to do",
            "round --html round.html",
            Flag.withCompilers(
                    Flag.HTML,
                    Flag.JSON,
                    Flag.MUTANTS,
                    Flag.BUDGET,
                    Flag.OUTPUT_FOLDER,
                    Flag.PROFILE,
                    Flag.LIMIT,
                    Flag.SEED,
                    Flag.FORCE,
                    Flag.JOBS,
                    Flag.PLUGIN),
            VerifyCommand::run);

    /** The most steps on a terminal. The page and the JSON have all. */
    private static final int SHOWN = 12;

    private record Round(boolean ready, List<Readiness> problems, List<EachProblem.Broken> broken) {}

    private final Invocation call;
    private final List<String> names;
    private final AuditPage page = new AuditPage();

    private VerifyCommand(Invocation call, List<String> names) {
        this.call = call;
        this.names = names;
    }

    private static int run(Invocation call) {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        List<ProblemCatalog.Member> members = call.catalog().guessingLayouts().members(arguments);
        VerifyCommand command = new VerifyCommand(
                call, members.stream().map(ProblemCatalog.Member::name).toList());
        EachProblem<Readiness> each = EachProblem.of(call, members, command::verify);
        long ready = each.results().stream().filter(Readiness::ready).count();
        Round round = new Round(ready == members.size(), each.results(), each.broken());
        String verdict = ready + " of " + Phrases.count(members.size(), "problem") + " ready";
        call.value(Flag.HTML)
                .map(call::output)
                .ifPresent(file -> AtomicFile.write(
                        file,
                        command.page
                                .html(
                                        call.catalog().roundName(arguments).orElse(arguments.get(0)) + ": " + verdict,
                                        round.ready,
                                        each.errors())
                                .getBytes(UTF_8)));
        call.report(round, command.lines(round, verdict));
        return each.exit(round.ready ? Exit.OK : Exit.FAULT);
    }

    private String letter(String name) {
        return Booklet.letter(names.indexOf(name));
    }

    private Readiness verify(String name, Task task) {
        if (call.has(Flag.HTML)) {
            return verifyAfresh(name, task);
        }
        Path stored = SuiteOptions.root(call).resolve(task.id());
        String options = call.has(Flag.MUTANTS) + " " + call.budget();
        return Verification.cached(task, name, call.seed(), stored, options, () -> verifyAfresh(name, task));
    }

    private Readiness verifyAfresh(String name, Task task) {
        try (Verification verification = new Verification(SuiteOptions.suite(call, task, true), name)) {
            if (call.has(Flag.MUTANTS) && Mutation.isPossible(task)) {
                verification.audit.mutate(Mutation.usualSource(task), call.budget());
            }
            Readiness readiness = verification.readiness();
            if (call.has(Flag.HTML)) {
                page.add(verification.audit, readiness, letter(name));
            }
            if (!verification.audit.forbidsWriting()) {
                SuiteOptions.store(call, List.of(verification.audit.evidence().own()))
                        .get(0)
                        .changes()
                        .filter(changes -> changes.changed() + changes.gone() > 0)
                        .ifPresent(changes ->
                                call.terminal.tell(task.id() + ": since the last build, " + changes.summary()));
            }
            return readiness;
        }
    }

    private List<String> lines(Round round, String verdict) {
        Table table = new Table("");
        table.row(Stream.concat(Stream.of(""), Readiness.headers().stream()).toList());
        for (String name : names) {
            List<String> cells = round.problems.stream()
                    .filter(problem -> problem.source().equals(name))
                    .findFirst()
                    .map(Readiness::cells)
                    .orElse(List.of(name, "-", "-", "-", "-", "-", "broken"));
            table.row(Stream.concat(Stream.of(letter(name)), cells.stream()).toList());
        }
        List<String> steps = Stream.of(
                        round.broken.stream()
                                .map(broken -> Escaper.text(
                                        broken.message().lines().findFirst().orElse(""))),
                        steps(round, true),
                        steps(round, false))
                .flatMap(some -> some)
                .toList();
        List<String> lines = new ArrayList<>(table.lines());
        lines.addAll(List.of(
                "",
                call.terminal.tinted(verdict, round.ready)
                        + (steps.isEmpty() ? "; `cairn package` and `cairn statement` come next" : "; next:")));
        IntStream.range(0, Math.min(SHOWN, steps.size())).forEach(i -> lines.add("  " + (i + 1) + ". " + steps.get(i)));
        if (steps.size() > SHOWN) {
            lines.add("  ... and " + (steps.size() - SHOWN) + " more; --html and --json list all");
        }
        return lines;
    }

    private static Stream<String> steps(Round round, boolean required) {
        return round.problems.stream()
                .flatMap(problem -> problem.next().stream()
                        .filter(step -> step.required() == required)
                        .map(step -> problem.problem() + (required ? ": " : " (advice): ") + step.message()));
    }
}
