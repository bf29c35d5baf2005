package cairn.cli.command;

import cairn.audit.Audit;
import cairn.audit.AuditReport;
import cairn.cli.call.EachProblem;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.SuiteOptions;
import cairn.cli.view.Table;
import cairn.io.Scratch;
import cairn.message.UsageException;
import cairn.mutation.Mutation;
import cairn.plugin.Catalogue;
import cairn.problem.PosedProblem;
import cairn.problem.Solution;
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

    static int run(Invocation call, List<Catalogue.Member> members) {
        if (call.arguments(1, Integer.MAX_VALUE).size() > 1 || call.has(Flag.ADD) || call.has(Flag.HTML)) {
            throw new UsageException("paths of tests, --add and --html go with one problem; name one, such as "
                    + members.get(0).name());
        }
        EachProblem<AuditReport> each = EachProblem.of(call, members, (posed, scratch) -> audit(call, posed, scratch));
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
        return each.exit(reports.stream().allMatch(AuditReport::passed) ? Exit.OK : Exit.FAULT);
    }

    private static long passing(AuditReport report) {
        return report.gaps().stream()
                .filter(gap -> gap.kind().matches("program|mistake|mutant"))
                .count();
    }

    /** New tests go into a folder for each problem. One that has no model, or no known layout, gets no mutants. */
    private static AuditReport audit(Invocation call, PosedProblem posed, Scratch scratch) {
        boolean draws = posed.inputs().asCases().isPresent()
                && posed.parts().solutions().stream().anyMatch(Solution::isAccepted);
        Optional<Path> more =
                call.value(Flag.STRENGTHEN).filter(any -> draws).map(folder -> Path.of(folder, posed.id()));
        more.ifPresent(folder -> AuditCommand.requireRoomForTests(call, posed, folder));
        try (Audit audit = new Audit(
                posed.limits(), SuiteOptions.suite(call, posed, false, scratch), null, scratch, call.workers())) {
            if (call.has(Flag.MUTANTS) && draws) {
                audit.mutate(Mutation.usualSource(posed), call.budget());
            }
            more.ifPresent(folder -> AuditCommand.strengthen(call, audit.strengthen(call.budget()), folder));
            return audit.report();
        }
    }
}
