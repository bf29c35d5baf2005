package cairn.cli.command;

import cairn.formats.Formats;
import cairn.formats.Packager;
import cairn.formats.write.PackageOptions;
import cairn.load.ProblemCatalog;
import cairn.problem.Extras.Credit;
import cairn.problem.Task;
import cairn.statement.ResourceLimits;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.function.IOBiFunction;

/** {@code cairn package}: builds the suites of problems, and writes them in another judge's package format. */
final class PackageCommand {
    private static final List<Flag> CREDITS = List.of(Flag.LICENSE, Flag.RIGHTS_OWNER, Flag.AUTHOR);

    static final Command COMMAND = new Command(
            "[PROBLEM...] --format F [-o DIR]",
            "write packages that a judge imports, by default under out",
            "bzoj1022 --format hydro",
            Flag.withBareTests(Lists.concat(
                    Flag.withTests(
                            Flag.FORMAT, Flag.ROUND, Flag.PASS_FAIL, Flag.LANGUAGE, Flag.OUTPUT_FOLDER, Flag.ADD),
                    CREDITS)),
            PackageCommand::run);

    private static int run(Invocation call) throws IOException {
        String format = call.value(Flag.FORMAT)
                .orElseThrow(() ->
                        new UsageException("--format is missing; choose from " + String.join(", ", Formats.names())));
        Map<Credit, String> credits = new EnumMap<>(Credit.class);
        call.value(Flag.AUTHOR).ifPresent(name -> credits.put(Credit.AUTHOR, name));
        call.value(Flag.RIGHTS_OWNER).ifPresent(name -> credits.put(Credit.RIGHTS_OWNER, name));
        call.value(Flag.LICENSE).ifPresent(name -> credits.put(Credit.LICENSE, name.toLowerCase(Locale.ROOT)));
        ResourceLimits.Overrides limits = RunOptions.resourceLimits(call);
        PackageOptions options = new PackageOptions(
                credits, call.values(Flag.LANGUAGE), limits, call.has(Flag.PASS_FAIL), call.value(Flag.ROUND));
        Packager packager = new Packager(format, options);
        List<String> names = call.arguments(0, Integer.MAX_VALUE);
        List<ProblemCatalog.Member> archive =
                names.size() == 1 && !call.has(Flag.ROUND) ? call.catalog().members(names.get(0)) : List.of();
        // The packages of an archive succeed or fail one by one, and a setter's own problems together.
        IOBiFunction<String, Task, Packager.Written> alone =
                (name, task) -> write(call, packager, List.of(task)).get(0);
        RoundResults<Packager.Written> all = archive.stream().anyMatch(ProblemCatalog.Member::isPackage)
                ? RoundResults.of(call, archive, alone)
                : new RoundResults<>(write(call, packager, ProblemOptions.problems(call, names)), List.of());
        List<String> lines = new ArrayList<>();
        for (Packager.Written each : all.results()) {
            each.warnings().forEach(warning -> call.warn(each.problem(), "package", warning));
            lines.add(each.problem() + ": " + Phrases.count(each.tests(), "test") + " in " + Escaper.text(each.file()));
            lines.add("  To import: " + each.howToImport());
        }
        call.report(new TreeMap<>(Map.of("packages", all.results(), "broken", all.broken())), lines);
        return all.exitCode(ExitCode.OK);
    }

    private static List<Packager.Written> write(Invocation call, Packager packager, List<Task> problems)
            throws IOException {
        problems.forEach(packager::requireSupported);
        List<Suite> suites = SuiteOptions.buildSuites(call, problems, false);
        return packager.write(suites, SuiteOptions.outputRoot(call), file -> call.files.output(file.toString()));
    }
}
