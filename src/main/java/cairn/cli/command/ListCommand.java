package cairn.cli.command;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.view.Table;
import cairn.message.Words;
import cairn.problem.PosedProblem;
import cairn.problem.ProblemParts;
import cairn.store.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class ListCommand {
    static final Command COMMAND = new Command(
            "[PROBLEM]",
            "show the problems, or one problem's limits, tests and mistakes",
            "hdu1729",
            List.of(Flag.PROFILE, Flag.LIMIT, Flag.JSON, Flag.PLUGIN),
            ListCommand::run);

    private record Profile(String name, Map<String, Bounds> limits, int timeMillis, int memoryMib) {}

    private record Part(String name, String purpose) {}

    private record Listing(String id, String title, List<Profile> profiles, List<Part> tests, List<Part> mistakes) {}

    private static int run(Invocation call) {
        List<String> ids = call.arguments(0, 1);
        if (!ids.isEmpty()) {
            Listing listing = listing(call.posed(ids.get(0)));
            call.report(listing, details(listing));
            return Exit.OK;
        }
        List<Listing> listings = new ArrayList<>();
        Table table = new Table("");
        for (ProblemParts parts : call.catalogue().all()) {
            Listing listing = listing(PosedProblem.of(parts, null, List.of()));
            listings.add(listing);
            String profiles = listing.profiles.stream().map(Profile::name).collect(Collectors.joining(", "));
            table.row(listing.id, listing.title, "profiles: " + profiles);
        }
        call.report(Map.of("problems", listings), table.lines());
        return Exit.OK;
    }

    private static Listing listing(PosedProblem posed) {
        List<Profile> profiles = posed.parts().profiles().stream()
                .map(limits -> limits.name().equals(posed.limits().name()) ? posed.limits() : limits)
                .map(limits -> new Profile(limits.name(), Bounds.of(limits), limits.timeMillis(), limits.memoryMib()))
                .toList();
        return new Listing(
                posed.id(),
                posed.parts().title(),
                profiles,
                posed.parts().recipes().stream()
                        .map(test -> new Part(test.name(), test.purpose()))
                        .toList(),
                posed.answers().mistakes().stream()
                        .map(mistake -> new Part(mistake.name(), mistake.description()))
                        .toList());
    }

    private static List<String> details(Listing listing) {
        Table profiles = new Table("  ");
        for (Profile profile : listing.profiles) {
            StringJoiner ranges = new StringJoiner(" ");
            profile.limits.forEach((name, range) -> ranges.add(name + "=" + range));
            profiles.row(
                    profile.name,
                    Words.seconds(profile.timeMillis) + " s",
                    profile.memoryMib + " MiB",
                    ranges.toString());
        }
        List<String> lines =
                new ArrayList<>(List.of(listing.id + ": " + listing.title, "", "profiles (the first is the default)"));
        lines.addAll(profiles.lines());
        lines.addAll(section("tests", listing.tests));
        lines.addAll(section("mistakes that the tests must reject", listing.mistakes));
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
