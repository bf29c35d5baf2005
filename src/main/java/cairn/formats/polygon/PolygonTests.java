package cairn.formats.polygon;

import static cairn.api.Aggregation.MIN;
import static cairn.api.Aggregation.SUM;

import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.XmlElement;
import cairn.problem.TestRecipe;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads one testset of a Polygon package: its tests, and the groups that give them points. */
record PolygonTests(PackageReader reader, PackageRoot root, XmlElement testset) {
    /** Adds the tests, and returns their groups. There are none if the problem has no points. */
    List<Group> read() {
        testset.ignore("tests/test/@method");
        testset.carry("tests/test/@description", "groups/group/@feedback-policy");
        Map<String, List<Part.Test>> testsByGroup = new LinkedHashMap<>();
        List<XmlElement> listed = testset.all("tests/test");
        for (int i = 0; i < listed.size(); i++) {
            XmlElement test = listed.get(i);
            Part.Test leaf = new Part.Test(addTest(test, i + 1), points(test));
            String group = test.attribute("group");
            testsByGroup.computeIfAbsent(group, absent -> new ArrayList<>()).add(leaf);
        }
        int count = NumberUtils.toInt(testset.text("test-count"));
        for (int number = listed.size() + 1; number <= count; number++) {
            Path input = root.require(pathOf("input", number), "the test " + number + " of " + count);
            reader.addTest(nameOf(number), false, root.data(input), answerOf(number), List.of());
            reader.warn("problem.xml lists only " + listed.size() + " of its tests; the others earn no points");
        }
        testset.ignore("groups/group/@points", "groups/group/@points-policy", "groups/group/dependencies");
        // problem.xml need not describe a group, and then each test earns its own points.
        Map<String, Group> groups = new LinkedHashMap<>();
        testsByGroup.forEach((name, tests) -> groups.put(name, Group.of(name.isEmpty() ? "tests" : name, SUM, tests)));
        for (XmlElement element : testset.all("groups/group")) {
            groups.computeIfPresent(element.attribute("name"), (name, sum) -> described(sum, element, groups.keySet()));
        }
        boolean hasPoints =
                groups.values().stream().anyMatch(group -> group.points().signum() > 0);
        return hasPoints ? List.copyOf(groups.values()) : List.of();
    }

    private String addTest(XmlElement test, int number) {
        Optional<DataFile> input = root.find(pathOf("input", number)).map(root::data);
        String command = test.attribute("cmd");
        String file = test.attribute("from-file");

        boolean isSample = test.attribute("sample").equals("true");
        List<String> arguments =
                test.has("group") ? List.of("--testset", "tests", "--group", test.attribute("group")) : List.of();
        if (input.isPresent()) {
            return reader.addTest(nameOf(number), isSample, input.get(), answerOf(number), arguments);
        } else if (command.isEmpty() || !file.matches("(\\w[\\w.-]*)?")) {
            throw root.error("the test " + pathOf("input", number) + " is missing");
        }
        Optional<String> line = Optional.of(file.isEmpty() ? command : command + " {file:" + file + "}");
        Optional<DataFile> answer = Optional.ofNullable(answerOf(number));
        String name = nameOf(number);
        List<TestRecipe> all = reader.task().tests();
        all.add(new TestRecipe.Imported(name, reader.name(), isSample, input, answer, line, Optional.of(arguments)));
        return name;
    }

    private static String nameOf(int number) {
        return String.format(Locale.ROOT, "test-%02d", number);
    }

    private @Nullable DataFile answerOf(int number) {
        return root.find(pathOf("answer", number)).map(root::data).orElse(null);
    }

    /** The path of a test's "input" or "answer". */
    private String pathOf(String side, int number) {
        String pattern = testset.text(side + "-path-pattern");
        if (!pattern.matches("[^%]*%(0?[1-9])?d[^%]*")) {
            throw root.error("in problem.xml, \"" + pattern + "\" is not a path pattern, such as tests/%02d");
        }
        return String.format(Locale.ROOT, pattern, number);
    }

    private BigDecimal points(XmlElement element) {
        String text = element.has("points") ? element.attribute("points") : "0";
        return BigDecimal.valueOf(reader.number(text, "in problem.xml, a number of points"));
    }

    /** Applies a group's policy to the sum of its tests. A dependency on a group without tests is never failed. */
    private Group described(Group sum, XmlElement element, Set<String> withTests) {
        BigDecimal points = element.has("points") ? points(element) : sum.points();
        boolean isWhole = element.attribute("points-policy").equals("complete-group");
        Group group = isWhole ? Group.ofTests(sum.name(), MIN, points, sum.testNames()) : sum;
        return group.needing(Lists.filter(element.attributes("dependencies/dependency", "group"), withTests::contains));
    }
}
