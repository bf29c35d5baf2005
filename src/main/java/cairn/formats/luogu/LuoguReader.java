package cairn.formats.luogu;

import static cairn.api.Aggregation.MIN;
import static cairn.api.Aggregation.SUM;
import static java.util.Objects.requireNonNull;

import cairn.formats.read.PackageRoot;
import cairn.formats.read.TestListReader;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.PointScale;
import cairn.problem.output.Comparison;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import cairn.support.io.NaturalOrder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;

/** Reads Luogu's test data, whose {@code config.yml} gives each test's limits, points and subtask under the name of one of its files. */
final class LuoguReader extends TestListReader {
    static final String FILE = "config.yml";
    static final String LIBRARY = "interactive_lib.cpp";

    LuoguReader(PackageRoot root, String id) {
        super("a Luogu package", root, id);
    }

    @Override
    protected void readList() {
        readPrograms();
        YamlMap config = YamlMap.read(root, FILE);
        List<String> inputs =
                Lists.filter(Lists.map(root.list(""), root::relative), name -> name.matches("(?i).*[.]in"));
        Map<Integer, List<Part.Test>> subtasks = new TreeMap<>();
        for (String input : Lists.sorted(inputs, NaturalOrder::compare)) {
            String stem = FilenameUtils.getBaseName(input);
            String answer = root.find(stem + ".out", stem + ".ans", stem + ".OUT", stem + ".ANS")
                    .map(root::relative)
                    .orElse(stem + ".out");
            YamlMap test = config.map(config.has(input) ? input : answer);
            test.carry("isPretest");
            addLimit(test, "timeLimit", 1, timeLimits);
            addLimit(test, "memoryLimit", 1024, memoryLimits);
            if (!test.has("score")) {
                warn("Luogu's site sets the points that " + FILE
                        + " leaves out; cairn gives such a test an equal share of 100");
            }
            BigDecimal points = test.has("score")
                    ? points(test.number("score", 0))
                    : Points.divide(points(100), points(inputs.size()));
            subtasks.computeIfAbsent(
                            inRange("a subtaskId", test.number("subtaskId", 0), MAX_TESTS), any -> new ArrayList<>())
                    .add(new Part.Test(addCase(stem, false, testFile(input), testFile(answer)), points));
        }
        chooseAggregation(subtasks);
    }

    private void addLimit(YamlMap test, String key, int unit, Set<Double> limits) {
        if (test.has(key)) {
            limits.add(test.number(key, 0) / unit);
        } else {
            warn("a test has no " + key + " in " + FILE + ", and Luogu's site may give it another than cairn does");
        }
    }

    /** With an empty library, the checker talks with the solution. */
    private void readPrograms() {
        if (root.find(LIBRARY)
                .filter(file -> !root.data(file).latin1Text().isBlank())
                .isPresent()) {
            throw root.unsupported("has a grader to link with each solution (" + LIBRARY + ")");
        } else if (root.hasAny(LIBRARY)) {
            task.interactor(program("interactor", "checker.cpp", CheckerProtocol.TESTLIB, PointScale.SHARE));
        } else if (root.hasAny("checker.cpp")) {
            task.checker(program("checker", "checker.cpp", CheckerProtocol.TESTLIB, PointScale.SHARE));
        } else {
            task.comparison(Comparison::lineByLine);
        }
        addValidator("validator.cpp");
        addModels(root.list(""));
    }

    /** A subtask that takes the least of its tests gives each of them its own points, so that their sum is not the usual 100. */
    private void chooseAggregation(Map<Integer, List<Part.Test>> subtasks) {
        List<Group> sums = Lists.map(
                subtasks.keySet(),
                id -> Group.of(subtasks.size() == 1 ? "tests" : "" + id, SUM, requireNonNull(subtasks.get(id))));
        boolean hasIds = !subtasks.keySet().equals(Set.of(0));
        boolean isLeast = hasIds
                && sums.stream().allMatch(Group::hasEqualParts)
                && Group.of("", SUM, sums).points().doubleValue() != 100;
        sums.forEach(group -> groups.add(isLeast ? Group.of(group.name(), MIN, group.parts()) : group));
        if (hasIds && subtasks.size() < task.tests().size()) {
            warn(FILE + " cannot say how a subtask is scored. cairn takes the " + (isLeast ? "least" : "sum")
                    + " of its tests' points, which makes "
                    + Group.of("", SUM, groups).points()
                    + " in all; if Luogu's site does otherwise, use `cairn import` and correct the spec");
        }
    }
}
