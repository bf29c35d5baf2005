package cairn.cli.command;

import cairn.cli.call.EachProblem;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.RunOptions;
import cairn.cli.call.SuiteOptions;
import cairn.formats.write.Credits;
import cairn.formats.write.PackageFormat;
import cairn.formats.write.PackageOptions;
import cairn.formats.write.Packager;
import cairn.load.ProblemCatalog;
import cairn.suite.Suite;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.function.IOFunction;

final class PackageCommand {
    static final Command COMMAND = new Command(
            "[PROBLEM...] --format F [-o DIR]",
            "write packages that a judge imports, by default under out",
            "bzoj1022 --format hydro",
            Flag.withCompilers(
                    Flag.FORMAT,
                    Flag.OUTPUT_FOLDER,
                    Flag.ROUND,
                    Flag.PASS_FAIL,
                    Flag.LANGUAGE,
                    Flag.LICENSE,
                    Flag.RIGHTS_OWNER,
                    Flag.AUTHOR,
                    Flag.PROFILE,
                    Flag.LIMIT,
                    Flag.TIME_LIMIT,
                    Flag.MEMORY_LIMIT,
                    Flag.SEED,
                    Flag.ADD,
                    Flag.JOBS,
                    Flag.JSON,
                    Flag.PLUGIN),
            PackageCommand::run);

    private static int run(Invocation call) throws IOException {
        String format = call.value(Flag.FORMAT)
                .orElseThrow(() -> new UsageException(
                        "--format is missing; choose from " + String.join(", ", PackageFormat.names())));
        Credits credits = new Credits(call.value(Flag.AUTHOR), call.value(Flag.LICENSE), call.value(Flag.RIGHTS_OWNER));
        Packager packager = new Packager(
                format,
                new PackageOptions(
                        credits,
                        call.values(Flag.LANGUAGE),
                        RunOptions.resources(call),
                        call.has(Flag.PASS_FAIL),
                        call.value(Flag.ROUND)));
        List<String> names = call.arguments(0, Integer.MAX_VALUE);
        IOFunction<List<Suite>, List<Packager.Written>> write =
                suites -> packager.write(suites, SuiteOptions.root(call), file -> call.output(file.toString()));
        List<ProblemCatalog.Member> archive =
                names.size() == 1 && !call.has(Flag.ROUND) ? call.catalog().members(names.get(0)) : List.of();
        EachProblem<Packager.Written> all = archive.stream().anyMatch(ProblemCatalog.Member::isPackage)
                ? EachProblem.of(call, archive, (name, task) -> {
                    packager.requireFit(task);
                    return write.apply(List.of(SuiteOptions.suite(call, task, false)))
                            .get(0);
                })
                : new EachProblem<>(
                        write.apply(SuiteOptions.suites(call, names, false, packager::requireFit)), List.of());
        List<Packager.Written> written = all.results();
        List<String> lines = new ArrayList<>();
        for (Packager.Written each : written) {
            each.warnings().forEach(warning -> call.terminal.tell(each.problem() + ": warning: " + warning));
            lines.add(each.problem() + ": " + Phrases.count(each.tests(), "test") + " in " + Escaper.text(each.file()));
            lines.add("  To import: " + each.howToImport());
        }
        call.report(new TreeMap<>(Map.of("packages", written, "broken", all.broken())), lines);
        return all.exit(Exit.OK);
    }
}
