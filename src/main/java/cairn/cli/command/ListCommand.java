package cairn.cli.command;

import cairn.api.Limits;
import cairn.audit.TestFacts;
import cairn.cli.view.Table;
import cairn.problem.Task;
import cairn.problem.store.Bounds;
import cairn.problem.store.Manifest;
import cairn.problem.store.TestFiles;
import cairn.support.Lists;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** {@code cairn list}: shows the known problems, or the limits, tests and known mistakes of one. */
final class ListCommand {
    static final Command COMMAND = new Command(
            "[PROBLEM]",
            "show the problems, or one problem's limits, mistakes and built tests",
            "hdu1729",
            List.of(Flag.SUITE_FOLDER, Flag.PROFILE, Flag.LIMIT, Flag.JSON, Flag.PLUGIN),
            ListCommand::run);

    private record Profile(String name, Map<String, Bounds> limits, int timeMillis, int memoryMib) {}

    private record Described(String name, String purpose) {}

    private record Listing(
            String id,
            String title,
            List<Profile> profiles,
            List<Described> tests,
            List<Described> mistakes,
            List<TestFacts> built) {}

    private static int run(Invocation call) {
        List<String> ids = call.arguments(0, 1);
        if (!ids.isEmpty()) {
            Task task = call.task(ids.get(0));
            Path folder = SuiteOptions.outputRoot(call).resolve(task.id());
            Listing listing = listing(task, built(call, ids.get(0), folder, task));
            call.report(listing, details(listing, folder));
            return ExitCode.OK;
        }
        List<Listing> listings = new ArrayList<>();
        Table table = new Table("");
        for (Task task : call.catalog().all()) {
            Listing listing = listing(task.withProfile(null, List.of()), List.of());
            listings.add(listing);
            String profiles = Lists.join(listing.profiles, Profile::name, ", ");
            table.row(listing.id, listing.title, "profiles: " + profiles);
        }
        call.report(Map.of("problems", listings), table.lines());
        return ExitCode.OK;
    }

    /** Describes the stored tests under the limits that they were built for. Returns none if other limits are asked for. */
    private static List<TestFacts> built(Invocation call, String name, Path folder, Task task) {
        boolean asksForLimits = call.has(Flag.PROFILE) || call.has(Flag.LIMIT);
        Manifest manifest = Manifest.in(folder, task.id()).orElse(null);
        if (manifest == null || (asksForLimits && !manifest.limits().equals(Bounds.of(task.limits())))) {
            return List.of();
        }
        try (TestFiles files = new TestFiles(List.of(folder))) {
            return TestFacts.ofStored(folder, manifest, SuiteOptions.taskForTests(call, name, files));
        }
    }

    private static Listing listing(Task task, List<TestFacts> built) {
        List<Profile> profiles = new ArrayList<>();
        for (Limits usual : task.scope().profiles()) {
            Limits limits = usual.name().equals(task.limits().name()) ? task.limits() : usual;
            profiles.add(new Profile(limits.name(), Bounds.of(limits), limits.timeMillis(), limits.memoryMib()));
        }
        List<Described> tests = Lists.map(task.tests().recipes(), test -> new Described(test.name(), test.purpose()));
        List<Described> mistakes =
                Lists.map(task.mistakes().known(), mistake -> new Described(mistake.name(), mistake.description()));
        return new Listing(task.id(), task.title(), profiles, tests, mistakes, built);
    }

    private static List<String> details(Listing listing, Path folder) {
        Table profiles = new Table("  ");
        for (Profile profile : listing.profiles) {
            StringJoiner ranges = new StringJoiner(" ");
            profile.limits.forEach((name, range) -> ranges.add(name + "=" + range));
            String seconds = Phrases.seconds(profile.timeMillis) + " s";
            profiles.row(profile.name, seconds, profile.memoryMib + " MiB", ranges.toString());
        }
        List<String> lines = new ArrayList<>(List.of(listing.id + ": " + listing.title));
        addSection(lines, "profiles (the first is the default)", profiles);
        String place = Escaper.text(folder.toString());
        if (listing.built.isEmpty()) {
            addSection(lines, "tests", table(listing.tests));
        } else {
            addSection(lines, "tests, as built in " + place, builtTable(listing.built));
        }
        addSection(lines, "mistakes that the tests must reject", table(listing.mistakes));
        if (listing.built.isEmpty()) {
            lines.add("");
            lines.add("no suite is built for these limits in " + place
                    + "; after `cairn build`, this shows what each test holds");
        }
        return lines;
    }

    private static void addSection(List<String> lines, String heading, Table table) {
        List<String> rows = table.lines();
        if (!rows.isEmpty()) {
            lines.addAll(List.of("", heading));
            lines.addAll(rows);
        }
    }

    private static Table table(List<Described> items) {
        Table table = new Table("  ");
        items.forEach(item -> table.row(item.name, item.purpose));
        return table;
    }

    /** A row for each stored test, without the columns that are empty for all. */
    private static Table builtTable(List<TestFacts> tests) {
        List<Map<String, String>> rows = Lists.map(tests, TestFacts::columns);
        List<String> headings = new ArrayList<>(rows.get(0).keySet());
        headings.removeIf(heading -> rows.stream().allMatch(row -> "".equals(row.get(heading))));
        Table table = new Table("  ");
        table.row(headings.toArray(String[]::new));
        rows.forEach(row -> table.row(headings.stream().map(row::get).toArray(String[]::new)));
        return table;
    }
}
