package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.audit.Audit;
import cairn.audit.AuditReport;
import cairn.cli.call.EachProblem;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.SuiteOptions;
import cairn.cli.page.AuditPage;
import cairn.cli.view.Table;
import cairn.load.ProblemCatalog;
import cairn.problem.Task;
import cairn.stress.mutation.Mutation;
import cairn.support.io.AtomicFile;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Audits each problem of a round or an archive, and gives it a row. */
final class AuditRows {
    private AuditRows() {}

    static int run(Invocation call, List<ProblemCatalog.Member> members) {
        if (call.arguments(1, Integer.MAX_VALUE).size() > 1 || call.has(Flag.ADD)) {
            throw new UsageException("paths of tests and --add go with one problem; name one, such as "
                    + members.get(0).name());
        }
        AuditPage page = new AuditPage();
        EachProblem<AuditReport> each = EachProblem.of(call, members, (name, task) -> audit(call, task, page));
        List<AuditReport> reports = each.results().stream()
                .sorted(Comparator.comparing(AuditReport::passed)
                        .thenComparing(AuditRows::passing, Comparator.reverseOrder())
                        .thenComparing(report ->
                                -report.gaps().size() - report.faults().size())
                        .thenComparing(AuditReport::strengthTried))
                .toList();
        Table table = new Table("");
        table.row("problem", "tests", "faults", "gaps", "wrong programs that pass", "verdict");
        each.broken().forEach(broken -> table.row(broken.source(), "-", "-", "-", "-", "broken"));
        reports.forEach(report -> table.row(
                report.problem(),
                Integer.toString(report.tests().size()),
                Integer.toString(report.faults().size()),
                Integer.toString(report.gaps().size()),
                report.strengthTried() ? Long.toString(passing(report)) : "-",
                report.headline()));
        List<String> lines = new ArrayList<>(table.lines());
        lines.add("the weakest come first; `cairn audit` of one problem names its faults and gaps");
        call.report(new TreeMap<>(Map.of("problems", reports, "broken", each.broken())), lines);
        int exit = each.exit(reports.stream().allMatch(AuditReport::passed) ? Exit.OK : Exit.FAULT);
        call.value(Flag.HTML)
                .map(call::output)
                .ifPresent(file -> AtomicFile.write(
                        file,
                        page.html(
                                        "Audit of " + Phrases.count(members.size(), "problem"),
                                        exit == Exit.OK,
                                        each.errors())
                                .getBytes(UTF_8)));
        return exit;
    }

    private static long passing(AuditReport report) {
        return report.gaps().stream()
                .filter(gap -> gap.kind().matches("program|mistake|mutant"))
                .count();
    }

    /** New tests go into a folder for each problem. One that has no model, or no known layout, gets no mutants. */
    private static AuditReport audit(Invocation call, Task task, AuditPage page) {
        boolean draws = Mutation.isPossible(task);
        Optional<Path> more =
                call.value(Flag.STRENGTHEN).filter(any -> draws).map(folder -> Path.of(folder, task.id()));
        more.ifPresent(folder -> AuditCommand.requireRoomForTests(call, task, folder));
        try (Audit audit = new Audit(task.limits(), SuiteOptions.suite(call, task, false), null)) {
            if (call.has(Flag.MUTANTS) && draws) {
                audit.mutate(Mutation.usualSource(task), call.budget());
            }
            if (call.has(Flag.HTML)) {
                page.add(audit, "its own tests");
            }
            more.ifPresent(folder -> AuditCommand.strengthen(call, audit, folder));
            return audit.report();
        }
    }
}
