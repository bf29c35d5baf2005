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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Turns the folders of a Kattis package's tests into a tree of scoring.
 *
 * @param validatorScores true if a legacy package's output validator gives each test its score
 * @param flagsByTest each test's output validator flags, in order; empty if all tests have the same
 */
record KattisScoring(PackageRoot root, boolean validatorScores, Map<String, List<String>> flagsByTest) {

    /** The grader's flags by which a group may be accepted though a test in it fails. */
    private static final String[] LENIENT = {"always_accept", "accept_if_any_accepted"};

    /** The groups of a problem without points, which are needed only if they differ in their flags. */
    List<Group> ofPassFail(Entry data) {
        for (Entry entry : data.all().toList()) {
            entry.own().ignore("on_reject", "accept_score", "reject_score", "range", "max_score", "score_aggregation");
            if (entry.isGraded(LENIENT) || entry.own().text("grading", "").equals("custom")) {
                root.ledger().refuse("has no points, but a grader that may accept a solution that fails a test");
            }
        }
        Group all = Group.ofTests("tests", Aggregation.ALL, BigDecimal.ZERO, data.testNames());
        return flagsByTest.isEmpty() ? List.of() : List.of(withFlags(all));
    }

    /** A group of the legacy format, as problemtools' default grader scores it. */
    Group ofLegacy(Entry folder) {
        boolean ignoresSample = folder.name().equals("data") && folder.isGraded("ignore_sample");
        List<String> flags = ignoresSample ? List.of() : folder.settings().words("grader_flags");
        String mode = flags.stream().reduce("sum", (last, flag) -> flag.matches("sum|avg|min|max") ? flag : last);
        BigDecimal points = pointsOfTest(folder, mode);
        List<Part> parts = Lists.map(folder.children(), child -> {
            Part part = child.isTest() ? new Part.Test(child.name(), points) : ofLegacy(child);
            return ignoresSample && child.name().equals("sample") ? part.scaledTo(BigDecimal.ZERO) : part;
        });
        boolean continues = folder.settings().text("on_reject", "break").equals("continue");
        List<Entry> stopping = folder.children().subList(0, continues ? 0 : parts.size() - 1);
        boolean stops = stopping.stream().anyMatch(part -> !part.isGraded("always_accept"));
        refuseWhatNoTreeSays(folder, mode, stops ? stopping : List.of());
        Aggregation sum = stops ? Aggregation.SUM_UNTIL_ZERO : Aggregation.SUM;
        Group group = Group.of(nameOf(folder.name()), sum, parts);
        boolean hasOnlyGroups = group.children().size() == parts.size();
        return switch (mode) {
            case "min" -> Group.of(group.name(), Aggregation.MIN, parts);
            case "max" -> Group.of(group.name(), Aggregation.MAX, stops ? chained(group) : parts);
            case "avg" -> group.scaledTo(Points.divide(group.points(), BigDecimal.valueOf(parts.size())));
            default ->
                stops && hasOnlyGroups && !validatorScores
                        ? Group.of(group.name(), Aggregation.SUM, chained(group))
                        : group;
        };
    }

    /** Where no test earns a part of its points, stopping at a failure means that each part needs the one before. */
    private static List<Group> chained(Group group) {
        List<Group> parts = group.partsAsGroups(i -> group.parts().get(i).name());
        List<String> names = Lists.map(parts, Group::name);
        return Lists.indexed(parts.size(), i -> parts.get(i).needing(names.subList(Math.max(0, i - 1), i)));
    }

    /** {@code stopping} are the parts of the folder whose failure keeps later ones from being judged. */
    private void refuseWhatNoTreeSays(Entry folder, String mode, List<Entry> stopping) {
        Stream<Entry> within = stopping.stream().flatMap(Entry::all);
        boolean isTree = switch (mode) {
            case "avg" ->
                stopping.isEmpty() && !(validatorScores && folder.children().size() > 1);
            // The least so far is the least of all if a part that fails earns nothing.
            case "min" -> within.allMatch(entry -> entry.children().size() < 2 || entry.isGraded("min"));
            default -> within.noneMatch(entry -> entry.isGraded(LENIENT) || (mode.equals("max") && validatorScores));
        };
        if (folder.settings().text("grading", "").equals("custom")) {
            root.ledger().refuse("scores its groups with a grader of its own, in graders");
        } else if (folder.settings().number("reject_score", 0) != 0) {
            root.ledger().refuse("gives a failed test points, by reject_score");
        } else if (!isTree) {
            String parts = stopping.isEmpty() ? "its validator's scores" : "what is judged before on_reject: break";
            root.ledger().refuse("takes in " + folder.name() + " the " + mode + " of " + parts);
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

    /** A group of the format of 2025-09, in which the samples earn nothing. */
    Group ofCurrent(Entry folder) {
        YamlMap own = folder.own();
        String name = nameOf(folder.name());
        boolean isTop = name.matches("data|secret");
        Aggregation kind = switch (own.text("score_aggregation", isTop ? "sum" : "pass-fail")) {
            case "sum" -> Aggregation.SUM;
            case "min" -> Aggregation.MIN;
            case "pass-fail" -> Aggregation.ALL;
            default -> throw root.error("in " + own.file() + ", score_aggregation must be sum, min or pass-fail");
        };
        String score = own.text("max_score", isTop ? "100" : name.equals("sample") ? "0" : "unbounded");
        BigDecimal points = checked(score.equals("unbounded") ? 1 : own.parseNumber("max_score", score), folder);
        Group group = Group.ofTests(name, kind, points, folder.testNames());
        if (name.equals("data") || folder.children().stream().anyMatch(Entry::isGroup)) {
            List<Group> parts = Lists.map(folder.children(), this::ofCurrent);
            group = group.withParts(kind == Aggregation.ALL ? Lists.map(parts, part -> part.scaledTo(points)) : parts);
        } else if (score.equals("unbounded")) {
            root.ledger().refuse("has no max_score for the group " + name);
        }
        List<String> required = Lists.map(own.words("require_pass"), KattisScoring::nameOf);
        boolean hasSamples = root.list("data/sample").stream()
                .anyMatch(file -> file.toString().endsWith(".in"));
        return group.needing(Lists.filter(required, other -> hasSamples || !other.equals("sample")));
    }

    /** A folder's path without the "secret/", unless another folder has that name. */
    private static String nameOf(String path) {
        return path.replaceFirst("^secret/(?!(sample|secret|data)$)", "");
    }

    /** The subtasks that a setter would list: a sum of groups is replaced by them, and samples that matter to nothing are left out. */
    List<Group> topLevel(Group data) {
        boolean areNeeded =
                data.groups().stream().anyMatch(group -> group.needs().contains("sample"));
        Predicate<Group> isIdle =
                group -> group.name().equals("sample") && group.points().signum() == 0;
        return flagsByTest.isEmpty()
                ? Lists.filter(opened(data), isIdle.negate().or(any -> areNeeded))
                : Lists.map(opened(data), this::withFlags);
    }

    private static List<Group> opened(Group group) {
        boolean isSumOfGroups =
                group.aggregation() == Aggregation.SUM && group.children().equals(group.parts());
        if (!isSumOfGroups || !group.name().matches("data|secret")) {
            return List.of(group);
        }
        return Lists.flatMap(group.children(), part -> opened(part.needing(Lists.concat(part.needs(), group.needs()))));
    }

    /** Gives each group the flags of its tests. Where those differ, each test becomes a group. */
    private Group withFlags(Group group) {
        Set<List<String>> flags =
                Set.copyOf(Lists.map(group.testNames(), test -> flagsByTest.getOrDefault(test, List.of())));
        if (group.children().isEmpty() && flags.size() == 1) {
            return group.withCheckerFlags(flags.iterator().next());
        }
        List<Group> parts = group.partsAsGroups(i -> group.parts().get(i).name());
        return group.withParts(Lists.map(parts, this::withFlags));
    }
}
