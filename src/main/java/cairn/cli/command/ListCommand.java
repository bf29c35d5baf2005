package cairn.cli.command;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.SuiteOptions;
import cairn.cli.view.SuiteView;
import cairn.cli.view.Table;
import cairn.problem.Task;
import cairn.problem.store.Bounds;
import cairn.problem.store.Manifest;
import cairn.problem.store.TestFiles;
import cairn.suite.TestFacts;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class ListCommand {
    static final Command COMMAND = new Command(
            "[PROBLEM]",
            "show the problems, or one problem's limits, mistakes and built tests",
            "hdu1729",
            List.of(Flag.SUITE_FOLDER, Flag.PROFILE, Flag.LIMIT, Flag.JSON, Flag.PLUGIN),
            ListCommand::run);

    private record Profile(String name, Map<String, Bounds> limits, int timeMillis, int memoryMib) {}

    private record Part(String name, String purpose) {}

    private record Listing(
            String id,
            String title,
            List<Profile> profiles,
            List<Part> tests,
            List<Part> mistakes,
            List<TestFacts> built) {}

    private static int run(Invocation call) {
        List<String> ids = call.arguments(0, 1);
        if (!ids.isEmpty()) {
            Task task = call.task(ids.get(0));
            Path folder = SuiteOptions.root(call).resolve(task.id());
            Listing listing = listing(task, built(call, ids.get(0), folder, task));
            call.report(listing, details(listing, folder));
            return Exit.OK;
        }
        List<Listing> listings = new ArrayList<>();
        Table table = new Table("");
        for (Task parts : call.catalog().all()) {
            Listing listing = listing(parts.under(null, List.of()), List.of());
            listings.add(listing);
            String profiles = listing.profiles.stream().map(Profile::name).collect(Collectors.joining(", "));
            table.row(listing.id, listing.title, "profiles: " + profiles);
        }
        call.report(Map.of("problems", listings), table.lines());
        return Exit.OK;
    }

    /** The stored tests, read under the limits that they were built for. None if other limits are asked for. */
    private static List<TestFacts> built(Invocation call, String name, Path folder, Task task) {
        boolean asksForLimits = call.has(Flag.PROFILE) || call.has(Flag.LIMIT);
        if (Manifest.in(folder, task.id())
                .filter(stored -> !asksForLimits || stored.limits().equals(Bounds.of(task.limits())))
                .isEmpty()) {
            return List.of();
        }
        try (TestFiles files = new TestFiles(List.of(folder))) {
            return TestFacts.in(folder, SuiteOptions.taskFor(call, name, files));
        }
    }

    private static Listing listing(Task task, List<TestFacts> built) {
        List<Profile> profiles = task.scope().profiles().stream()
                .map(limits -> limits.name().equals(task.limits().name()) ? task.limits() : limits)
                .map(limits -> new Profile(limits.name(), Bounds.of(limits), limits.timeMillis(), limits.memoryMib()))
                .toList();
        return new Listing(
                task.id(),
                task.title(),
                profiles,
                task.tests().recipes().stream()
                        .map(test -> new Part(test.name(), test.purpose()))
                        .toList(),
                task.mistakes().known().stream()
                        .map(mistake -> new Part(mistake.name(), mistake.description()))
                        .toList(),
                built);
    }

    private static List<String> details(Listing listing, Path folder) {
        Table profiles = new Table("  ");
        for (Profile profile : listing.profiles) {
            StringJoiner ranges = new StringJoiner(" ");
            profile.limits.forEach((name, range) -> ranges.add(name + "=" + range));
            profiles.row(
                    profile.name,
                    Phrases.seconds(profile.timeMillis) + " s",
                    profile.memoryMib + " MiB",
                    ranges.toString());
        }
        List<String> lines =
                new ArrayList<>(List.of(listing.id + ": " + listing.title, "", "profiles (the first is the default)"));
        lines.addAll(profiles.lines());
        lines.addAll(
                listing.built.isEmpty() ? section("tests", listing.tests) : SuiteView.lines(folder, listing.built));
        lines.addAll(section("mistakes that the tests must reject", listing.mistakes));
        if (listing.built.isEmpty()) {
            lines.addAll(List.of(
                    "",
                    "no suite is built for these limits in " + Escaper.text(folder.toString())
                            + "; after `cairn build`, this shows what each test holds"));
        }
        return lines;
    }

    private static List<String> section(String heading, List<Part> parts) {
        Table table = new Table("  ");
        parts.forEach(part -> table.row(part.name, part.purpose));
        return parts.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of("", heading), table.lines().stream()).toList();
    }
}
