package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.audit.Audit;
import cairn.audit.AuditReport;
import cairn.audit.ComparisonLimits;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.SuiteOptions;
import cairn.cli.page.AuditPage;
import cairn.cli.view.Table;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.load.ProblemCatalog;
import cairn.problem.Task;
import cairn.problem.store.TestFiles;
import cairn.problem.store.TestPairs;
import cairn.stress.mutation.Mutation;
import cairn.stress.mutation.MutationReport;
import cairn.suite.Suite;
import cairn.support.io.AtomicFile;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class AuditCommand {
    /** The most faults, and the most gaps, in the summary. The page and the JSON have all. */
    private static final int SHOWN = 20;

    private static final int SURVIVORS_SHOWN = 40;

    static final Command COMMAND = new Command(
            "PROBLEM [PATH...]",
            "find the faults and gaps in a set of tests, by default the built ones",
            "hdu1729 old-data.zip --strengthen more --html report.html",
            Flag.withCompilers(
                    Flag.MUTANTS,
                    Flag.STRENGTHEN,
                    Flag.BUDGET,
                    Flag.HTML,
                    Flag.JSON,
                    Flag.PROFILE,
                    Flag.LIMIT,
                    Flag.SEED,
                    Flag.ADD,
                    Flag.SUITE_FOLDER,
                    Flag.JOBS,
                    Flag.PLUGIN),
            AuditCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        List<ProblemCatalog.Member> members = call.catalog().guessingLayouts().members(arguments.get(0));
        if (!members.isEmpty()) {
            return AuditRows.run(call, members);
        }
        String id = call.catalog().find(arguments.get(0)).id();
        List<String> paths = new ArrayList<>(arguments.subList(1, arguments.size()));
        List<String> sources = paths.stream()
                .filter(path ->
                        call.has(Flag.MUTANTS) && Language.of(path).isPresent() && !new File(path).isDirectory())
                .toList();
        paths.removeAll(sources);
        if (sources.size() > 1) {
            throw new UsageException("--mutants edits one source at a time, not " + String.join(" and ", sources));
        }
        try (TestFiles files = SuiteOptions.tests(call, paths, id)) {
            Task task = SuiteOptions.taskFor(call, arguments.get(0), files);
            Task yardstick = paths.isEmpty() ? task : ComparisonLimits.of(task);
            Optional<Source> source = sources.stream()
                    .map(name -> call.source(name, task))
                    .findFirst()
                    .or(() -> call.has(Flag.MUTANTS) ? Optional.of(Mutation.usualSource(task)) : Optional.empty());
            Suite own = SuiteOptions.suite(call, yardstick, false);
            Optional<Path> page = call.value(Flag.HTML).map(call::output);
            call.value(Flag.STRENGTHEN).map(Path::of).ifPresent(folder -> requireRoomForTests(call, task, folder));
            try (Audit audit = new Audit(task.limits(), own, paths.isEmpty() ? null : files)) {
                source.ifPresent(accepted -> audit.mutate(accepted, call.budget()));
                return conclude(
                        call,
                        audit,
                        paths.isEmpty()
                                ? (task.isPackage() ? "its own tests" : "the built suite")
                                : String.join(", ", paths),
                        page);
            }
        }
    }

    /** A test that nobody vouches for must not join the suite by itself. */
    static void requireRoomForTests(Invocation call, Task task, Path folder) {
        call.outsidePackages(folder);
        if (task.inputRules().validators().isEmpty() && task.format().isPresent()) {
            if (folder.toAbsolutePath()
                    .normalize()
                    .startsWith(
                            task.folder().orElseThrow().path().toAbsolutePath().normalize())) {
                throw new UsageException(
                        "the spec of " + task.id()
                                + " is a draft, so no drawn test may join its folder; check the spec and delete its line draft();");
            }
        }
    }

    private static int conclude(Invocation call, Audit audit, String data, Optional<Path> page) throws IOException {
        AuditReport report = audit.report();
        call.report(report, lines(call, report, data));
        page.ifPresent(file -> {
            AuditPage html = new AuditPage();
            html.add(audit, data);
            AtomicFile.write(
                    file,
                    html.html("Audit of " + report.problem() + ": " + report.headline(), report.passed(), List.of())
                            .getBytes(UTF_8));
        });
        if (call.has(Flag.STRENGTHEN)) {
            strengthen(call, audit, Path.of(call.value(Flag.STRENGTHEN).orElseThrow()));
        }
        return report.passed() ? Exit.OK : Exit.FAULT;
    }

    private static List<String> lines(Invocation call, AuditReport report, String data) {
        List<String> lines = new ArrayList<>();
        lines.add(report.problem() + " (" + report.profile() + "), " + Escaper.text(data) + ": "
                + call.terminal.tinted(report.headline(), report.passed()));
        report.summary().forEach(line -> lines.add("  " + line));
        section(
                lines,
                "faults",
                report.faults().stream().map(AuditReport.Fault::message).toList(),
                SHOWN);
        section(lines, "warnings", report.warnings().stream().map(Escaper::text).toList(), SHOWN);
        section(
                lines,
                "gaps",
                report.gaps().stream()
                        .filter(gap -> !gap.kind().matches("mistake|mutant"))
                        .map(gap -> Escaper.text(gap.message()))
                        .toList(),
                SHOWN);
        Table survivors = new Table("");
        for (AuditReport.MistakeRow mistake : report.survivors()) {
            survivors.row(
                    mistake.name(), oneLine(requireNonNullElse(mistake.smallestInput(), "(no such input was found)")));
        }
        section(
                lines,
                "wrong solutions that pass, and an input that shows each (/ is a line end)",
                survivors.lines(),
                SURVIVORS_SHOWN);
        Table programs = new Table("");
        report.programs().forEach(program -> programs.row(program.name(), program.result()));
        section(lines, "wrong and slow programs", programs.lines(), SURVIVORS_SHOWN);
        section(
                lines,
                "edits that pass, and an input that shows each" + (report.unvouched() ? ", if it is valid" : "")
                        + " (/ is a line end)",
                Stream.ofNullable(report.mutants())
                        .flatMap(mutants -> mutants.survivors().stream())
                        .map(AuditCommand::edit)
                        .toList(),
                SHOWN);
        if (!report.notAsked().isEmpty()) {
            lines.add("not asked for, since "
                    + (report.unvouched()
                            ? "these bounds are only guessed: "
                            : "the limits and rules leave no room for it: ")
                    + report.notAsked().stream()
                            .limit(3)
                            .map(gap -> Escaper.text(gap.name()))
                            .collect(Collectors.joining("; "))
                    + (report.notAsked().size() > 3
                            ? "; and " + (report.notAsked().size() - 3) + " more"
                            : ""));
        }
        if (!report.gaps().isEmpty() && !call.has(Flag.STRENGTHEN)) {
            lines.add(
                    "--strengthen DIR writes tests that close the gaps; with a problem folder's tests as DIR, every later build has them");
        }
        return lines;
    }

    private static String oneLine(String input) {
        String line = input.substring(0, Math.min(200, input.length())).strip().replace("\n", " / ");
        return line.length() > 80 ? line.substring(0, 80) + "..." : line;
    }

    private static String edit(MutationReport.Survivor edit) {
        return "line " + edit.line() + "\n    was: " + Escaper.text(edit.was()) + "\n    now: "
                + Escaper.text(edit.now()) + "\n    " + edit.verdict() + " on the input " + oneLine(edit.witness());
    }

    private static void section(List<String> lines, String heading, List<String> items, int most) {
        if (!items.isEmpty()) {
            lines.add(heading);
            items.stream().limit(most).forEach(item -> lines.add("  " + item));
        }
        if (items.size() > most) {
            lines.add("  ... and " + (items.size() - most) + " more; --html and --json list all");
        }
    }

    static void strengthen(Invocation call, Audit audit, Path folder) {
        Audit.Remedy remedy = audit.strengthen(call.budget());
        TestPairs.addTo(folder, "strong", remedy.tests());
        String open = remedy.stillOpen().isEmpty()
                ? "no gap is left"
                : "still open: " + String.join("; ", remedy.stillOpen())
                        + ". Run this again with the new tests, or write such a test yourself; if no valid input reaches a bound, narrow its range in the spec";
        call.terminal.tell("wrote " + Phrases.count(remedy.tests().size(), "test") + " to " + folder + "; " + open);
        if (!remedy.tests().isEmpty() && audit.report().unvouched()) {
            call.terminal.tell(
                    "warning: they are drawn from a guessed spec; use each only if it is valid by the statement");
        }
    }
}
