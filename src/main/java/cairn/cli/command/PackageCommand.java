package cairn.cli.command;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.SuiteOptions;
import cairn.export.Bundle;
import cairn.export.Credits;
import cairn.export.Exporter;
import cairn.io.UsageException;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.plugin.PluginFiles;
import cairn.statement.Statement;
import cairn.suite.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

final class PackageCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "[PROBLEM...] --format F [-o DIR]",
                "write a package that a judge imports, by default under out",
                "bzoj1022 --format hydro");
    }

    @Override
    public List<Flag> flags() {
        return List.of(
                Flag.FORMAT,
                Flag.OUTPUT_FOLDER,
                Flag.LANGUAGE,
                Flag.LICENSE,
                Flag.RIGHTS_OWNER,
                Flag.AUTHOR,
                Flag.PROFILE,
                Flag.LIMIT,
                Flag.SEED,
                Flag.ADD,
                Flag.JOBS,
                Flag.JSON,
                Flag.PLUGIN);
    }

    private record Written(
            String problem, String format, String file, int tests, List<String> warnings, String howToImport) {}

    @Override
    public int run(Invocation call) throws IOException {
        String format = call.value(Flag.FORMAT)
                .orElseThrow(() ->
                        new UsageException("--format is missing; choose from " + String.join(", ", Exporter.FORMATS)));
        Exporter exporter = Exporter.named(format);
        Credits credits = new Credits(
                call.value(Flag.AUTHOR),
                call.value(Flag.LICENSE).map(name -> name.toLowerCase(Locale.ROOT)),
                call.value(Flag.RIGHTS_OWNER));
        Path folder = Path.of(call.value(Flag.OUTPUT_FOLDER).orElse("out"), format);
        List<Suite<?>> suites = SuiteOptions.suites(call, call.arguments(0, Integer.MAX_VALUE), false);
        List<Exporter.Packaged> packages = new ArrayList<>();
        for (Suite<?> suite : suites) {
            // A bundled problem is validated by cairn alone, whatever tests a plugin has added to it.
            List<PluginFiles> plugins = suite.posed().parts().origin().bundled()
                    ? List.of()
                    : call.catalogue().plugins();
            packages.add(exporter.export(
                    new Bundle(suite, Statement.of(suite, call.values(Flag.LANGUAGE)), credits, plugins)));
        }
        List<Written> written = new ArrayList<>();
        for (int i = 0; i < suites.size(); i++) {
            Exporter.Packaged packaged = packages.get(i);
            String id = suites.get(i).posed().id();
            String file = packaged.writeInto(folder).toString();
            packaged.warnings().forEach(warning -> call.terminal.tell(id + ": warning: " + warning));
            written.add(new Written(
                    id, format, file, suites.get(i).tests().size(), packaged.warnings(), packaged.howToImport()));
        }
        List<String> lines = new ArrayList<>();
        for (Written each : written) {
            lines.add(each.problem + ": " + Words.count(each.tests, "test") + " in " + Visible.text(each.file));
            lines.add("  To import: " + each.howToImport);
        }
        call.report(Map.of("packages", written), lines);
        return Exit.OK;
    }
}
