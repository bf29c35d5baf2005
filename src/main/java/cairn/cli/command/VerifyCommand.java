package cairn.cli.command;

import cairn.audit.Audit;
import cairn.audit.Readiness;
import cairn.audit.Verification;
import cairn.cli.page.AuditPage;
import cairn.cli.view.AuditView;
import cairn.cli.view.Table;
import cairn.load.ProblemCatalog;
import cairn.problem.Task;
import cairn.problem.store.Manifest;
import cairn.problem.store.SuiteFolder;
import cairn.statement.Booklet;
import cairn.stress.mutation.MutationTesting;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code cairn verify}: checks that each problem of a round is ready, stores its suite, and lists what is left to do. */
record VerifyCommand(Invocation call, List<String> names, AuditPage page) {
    static final Command COMMAND = new Command(
            "PROBLEM...",
            "build, judge, audit and proofread a round, and say what is left to do",
            "round --html round.html",
            Flag.withTests(Flag.HTML, Flag.MUTANTS, Flag.BUDGET, Flag.OUTPUT_FOLDER, Flag.FORCE),
            VerifyCommand::run);

    /** The most steps on a terminal. The page and the JSON have all. */
    private static final int MAX_STEPS = 12;

    private record Round(boolean ready, List<Readiness> problems, List<RoundResults.Broken> broken) {}

    private static int run(Invocation call) {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        List<ProblemCatalog.Member> members = call.catalog().guessingFormats().members(arguments);
        List<String> names = members.stream().map(ProblemCatalog.Member::name).toList();
        VerifyCommand command = new VerifyCommand(call, names, new AuditPage());
        RoundResults<Readiness> each = RoundResults.of(call, members, command::verify);
        long ready = each.results().stream().filter(Readiness::ready).count();
        Round round = new Round(ready == members.size(), each.results(), each.broken());
        String verdict = ready + " of " + Phrases.count(members.size(), "problem") + " ready";
        call.value(Flag.HTML).map(call.files::output).ifPresent(file -> {
            String name = call.catalog().roundName(arguments).orElse(arguments.get(0));
            command.page.write(file, name + ": " + verdict, round.ready, each.errors());
        });
        call.report(round, command.lines(round, verdict));
        return each.exitCode(round.ready ? ExitCode.OK : ExitCode.FAULT);
    }

    private String letter(String name) {
        return Booklet.letter(names.indexOf(name));
    }

    private Readiness verify(String name, Task task) {
        if (call.has(Flag.HTML)) {
            return verifyAfresh(name, task);
        }
        Path stored = SuiteOptions.outputRoot(call).resolve(task.id());
        String options = call.has(Flag.MUTANTS) + " " + call.millis(Flag.BUDGET);
        return Verification.cached(task, name, call.seed(), stored, options, () -> verifyAfresh(name, task));
    }

    private Readiness verifyAfresh(String name, Task task) {
        Verification verification = new Verification(SuiteOptions.buildSuite(call, task, true), name);
        try (Audit audit = verification.audit()) {
            if (call.has(Flag.MUTANTS) && MutationTesting.isPossible(task)) {
                audit.mutate(MutationTesting.defaultSource(task), call.millis(Flag.BUDGET));
            }
            Readiness readiness = verification.readiness(audit);
            if (call.has(Flag.HTML)) {
                page.add(audit, readiness, letter(name));
            }
            if (!audit.hasFatalFault()) {
                List<SuiteFolder> stored = SuiteOptions.store(call, List.of(audit.suite()));
                Manifest.Changes changes = stored.get(0).changes().orElse(null);
                if (changes != null && changes.changed() + changes.gone() > 0) {
                    call.terminal.printError(task.id() + ": since the last build, " + changes.summary());
                }
            }
            return readiness;
        }
    }

    private List<String> lines(Round round, String verdict) {
        Table table = new Table("");
        table.row("", Readiness.HEADINGS);
        Map<String, List<String>> cells = new HashMap<>();
        round.problems.forEach(problem -> cells.put(problem.source(), problem.cells()));
        for (String name : names) {
            table.row(letter(name), cells.getOrDefault(name, List.of(name, "-", "-", "-", "-", "-", "broken")));
        }
        List<String> steps = new ArrayList<>();
        List<String> advice = new ArrayList<>();
        round.broken.forEach(broken -> steps.add(Escaper.text(broken.error().split("\\R", 2)[0])));
        for (Readiness problem : round.problems) {
            for (Readiness.Step step : problem.next()) {
                String label = problem.problem() + (step.required() ? ": " : " (advice): ");
                (step.required() ? steps : advice).add(label + step.message());
            }
        }
        steps.addAll(advice);
        List<String> lines = new ArrayList<>(table.lines());
        lines.add("");
        String heading = call.terminal.colored(verdict, round.ready);
        if (steps.isEmpty()) {
            lines.add(heading + "; `cairn package` and `cairn statement` come next");
        }
        List<String> numbered = new ArrayList<>();
        steps.forEach(step -> numbered.add((numbered.size() + 1) + ". " + step));
        AuditView.addSection(lines, heading + "; next:", numbered, MAX_STEPS);
        return lines;
    }
}
