package cairn.formats.kattis;

import cairn.api.Aggregation;
import cairn.formats.kattis.KattisData.Entry;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Turns the folders of a Kattis package's tests into a tree of scoring.
 *
 * @param validatorScores true if a legacy package's output validator gives each test its score
 * @param flagsByTest each test's output validator flags, in order; empty if all tests have the same
 */
record KattisScoring(PackageRoot root, boolean validatorScores, Map<String, List<String>> flagsByTest) {
    private static final List<String> SCORE_MODES = List.of("sum", "avg", "min", "max");
    private static final List<String> LENIENT_MODES = List.of("always_accept", "accept_if_any_accepted");

    /** The groups of a problem without points, which are needed only if they differ in their flags. */
    List<Group> ofPassFail(Entry data) {
        requireAllTestsCount(data);
        Group all = Group.ofTests("tests", Aggregation.ALL, BigDecimal.ZERO, flagsByTest.keySet());
        return flagsByTest.isEmpty() ? List.of() : List.of(withFlags(all));
    }

    private void requireAllTestsCount(Entry entry) {
        entry.own()
                .ignore(
                        "on_reject",
                        "accept_score",
                        "reject_score",
                        "range",
                        "max_score",
                        "score_aggregation",
                        "require_pass");
        if (isLenient(entry) || entry.own().text("grading", "").equals("custom")) {
            root.ledger().refuse("has no points, but a grader that may accept a solution that fails a test");
        }
        entry.children().forEach(this::requireAllTestsCount);
    }

    /** The groups of the legacy format, as problemtools' default grader scores them. */
    List<Group> ofLegacy(Entry data) {
        return topLevel(legacyGroup(data));
    }

    private Group legacyGroup(Entry folder) {
        List<String> flags = folder.settings().words("grader_flags");
        boolean ignoresSample = folder.name().equals("data") && flags.contains("ignore_sample");
        String mode = flags.stream()
                .filter(flag -> SCORE_MODES.contains(flag) && !ignoresSample)
                .reduce("sum", (first, last) -> last);
        BigDecimal points = pointsOfTest(folder, mode);
        List<Part> parts = Lists.map(folder.children(), child -> {
            Part part = child.isTest() ? new Part.Test(child.name(), points) : legacyGroup(child);
            return ignoresSample && child.name().equals("sample") ? part.scaledTo(BigDecimal.ZERO) : part;
        });
        refuseWhatNoTreeSays(folder, mode);
        boolean breaks = !partsThatStop(folder).isEmpty();
        // Where no test earns a part of its points, stopping at a failure means that each part needs the one before.
        boolean chains = mode.equals("max")
                || (mode.equals("sum")
                        && !validatorScores
                        && folder.children().stream().noneMatch(Entry::isTest));
        Aggregation aggregation = switch (mode) {
            case "min" -> Aggregation.MIN;
            case "max" -> Aggregation.MAX;
            default -> breaks && !chains ? Aggregation.SUM_UNTIL_ZERO : Aggregation.SUM;
        };
        Group group = Group.of(nameOf(folder.name()), aggregation, breaks && chains ? chained(parts) : parts);
        return mode.equals("avg")
                ? group.scaledTo(Points.divide(group.points(), BigDecimal.valueOf(parts.size())))
                : group;
    }

    /** The parts of a group whose failure keeps later ones from being judged. */
    private static List<Entry> partsThatStop(Entry folder) {
        boolean continues = folder.settings().text("on_reject", "break").equals("continue");
        List<Entry> beforeLast =
                folder.children().subList(0, continues ? 0 : folder.children().size() - 1);
        return beforeLast.stream()
                        .allMatch(part -> !part.isTest()
                                && part.settings().words("grader_flags").contains("always_accept"))
                ? List.of()
                : beforeLast;
    }

    private void refuseWhatNoTreeSays(Entry folder, String mode) {
        List<Entry> stopping = partsThatStop(folder);
        boolean canStop = switch (mode) {
            case "avg" -> false;
            case "min" -> stopping.stream().allMatch(KattisScoring::failsWithNothing);
            default ->
                stopping.stream().noneMatch(KattisScoring::mayPassWithFailure)
                        && !(mode.equals("max") && validatorScores);
        };
        if (folder.settings().text("grading", "").equals("custom")) {
            root.ledger().refuse("scores its groups with a grader of its own, in graders");
        } else if (folder.settings().number("reject_score", 0) != 0) {
            root.ledger().refuse("gives a failed test points, by reject_score");
        } else if (mode.equals("avg") && validatorScores && folder.children().size() > 1) {
            root.ledger().refuse("takes the average of its output validator's scores");
        } else if (!stopping.isEmpty() && !canStop) {
            root.ledger()
                    .refuse("takes the " + mode + " of only those parts of " + folder.name()
                            + " that are judged before on_reject: break ends it");
        }
    }

    /** The points of each test that lies directly in a folder. Of a validator's score, only the group's range tells the most. */
    private BigDecimal pointsOfTest(Entry folder, String mode) {
        YamlMap settings = folder.settings();
        List<String> range = settings.words("range");
        double points = settings.number("accept_score", 1);
        boolean byRange = validatorScores && (folder.own().has("range") || !settings.has("accept_score"));
        if (byRange && range.size() == 2 && !range.get(1).contains("inf")) {
            points = settings.parseNumber("range", range.get(1))
                    / (mode.equals("sum") ? folder.children().size() : 1);
        }
        return checked(points, folder);
    }

    private BigDecimal checked(double points, Entry folder) {
        if (!(points >= 0 && points <= 1_000_000)) {
            throw root.error("the group " + folder.name() + " has " + points + " points");
        }
        return BigDecimal.valueOf(points);
    }

    private static boolean failsWithNothing(Entry entry) {
        boolean takesLeast = entry.children().size() < 2
                || entry.settings().words("grader_flags").contains("min");
        return takesLeast && entry.children().stream().allMatch(KattisScoring::failsWithNothing);
    }

    private static boolean mayPassWithFailure(Entry entry) {
        return !entry.isTest()
                && (isLenient(entry) || entry.children().stream().anyMatch(KattisScoring::mayPassWithFailure));
    }

    private static boolean isLenient(Entry folder) {
        return !Collections.disjoint(folder.settings().words("grader_flags"), LENIENT_MODES);
    }

    private static List<Part> chained(List<Part> parts) {
        List<Part> chain = new ArrayList<>();
        for (Part part : parts) {
            Group group = part instanceof Group own ? own : Group.of(part.name(), Aggregation.MIN, List.of(part));
            chain.add(
                    chain.isEmpty()
                            ? group
                            : group.needing(List.of(chain.get(chain.size() - 1).name())));
        }
        return chain;
    }

    /** The groups of the format of 2025-09, in which the samples earn nothing. */
    List<Group> ofCurrent(Entry data) {
        List<Part> parts = Lists.map(
                data.children(),
                folder -> folder.name().equals("secret")
                        ? currentGroup(folder, "sum", "100", data.children().size() == 2)
                        : Group.ofTests(
                                "sample", Aggregation.ALL, BigDecimal.ZERO, Lists.map(folder.tests(), Entry::name)));
        return topLevel(Group.of("data", Aggregation.SUM, parts));
    }

    private Group currentGroup(Entry folder, String usualMode, String usualScore, boolean hasSamples) {
        YamlMap own = folder.own();
        String mode = own.text("score_aggregation", usualMode);
        Aggregation aggregation = switch (mode) {
            case "sum" -> Aggregation.SUM;
            case "min" -> Aggregation.MIN;
            case "pass-fail" -> Aggregation.ALL;
            default -> throw root.error("in " + own.file() + ", score_aggregation must be sum, min or pass-fail");
        };
        String score = own.text("max_score", usualScore);
        boolean hasGroups = folder.children().stream()
                .anyMatch(child -> !child.isTest() && !child.own().file().isEmpty());
        if (score.equals("unbounded") && !hasGroups) {
            root.ledger().refuse("has no max_score for the group " + folder.name());
        }
        BigDecimal points = checked(score.equals("unbounded") ? 1 : own.parseNumber("max_score", score), folder);
        List<Group> parts = Lists.map(
                hasGroups ? folder.children() : List.<Entry>of(),
                child -> currentGroup(child, "pass-fail", "unbounded", hasSamples));
        Group group = hasGroups
                ? Group.of(
                        nameOf(folder.name()),
                        aggregation,
                        aggregation == Aggregation.ALL ? Lists.map(parts, part -> part.scaledTo(points)) : parts)
                : Group.ofTests(nameOf(folder.name()), aggregation, points, Lists.map(folder.tests(), Entry::name));
        List<String> required = Lists.filter(own.words("require_pass"), name -> hasSamples || !name.equals("sample"));
        return group.needing(Lists.map(required, KattisScoring::nameOf));
    }

    /** Gives each group the flags of its tests. Where those differ, each test becomes a group. */
    private Group withFlags(Group group) {
        List<List<String>> flags = group.tests().stream()
                .map(test -> flagsByTest.getOrDefault(test.name(), List.of()))
                .distinct()
                .toList();
        return group.children().isEmpty() && flags.size() == 1
                ? group.withCheckerFlags(flags.get(0))
                : group.withParts(
                        flagsByTest.isEmpty()
                                ? group.parts()
                                : Lists.map(
                                        group.partsAsGroups(
                                                i -> group.parts().get(i).name()),
                                        this::withFlags));
    }

    /** A folder's path without the "secret/", unless another folder has that name. */
    private static String nameOf(String path) {
        return path.replaceFirst("^secret/(?!(sample|secret|data)$)", "");
    }

    /** The subtasks that a setter would list: a sum of groups is replaced by them, and samples that matter to no points are left out. */
    private List<Group> topLevel(Group all) {
        List<Group> groups = Lists.map(opened(all), this::withFlags);
        boolean needsSamples = !flagsByTest.isEmpty()
                || all.groups().stream().anyMatch(group -> group.needs().contains("sample"));
        return Lists.filter(
                groups,
                group -> needsSamples
                        || !group.name().equals("sample")
                        || group.points().signum() > 0);
    }

    private static List<Group> opened(Group group) {
        if (!group.name().matches("data|secret")
                || group.aggregation() != Aggregation.SUM
                || !group.parts().stream().allMatch(Group.class::isInstance)) {
            return List.of(group);
        }
        List<Group> parts = Lists.map(group.parts(), Group.class::cast);
        return Lists.flatMap(parts, part -> opened(part.needing(Lists.concat(part.needs(), group.needs()))));
    }
}
