package cairn.formats.polygon;

import cairn.api.Aggregation;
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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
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
            Part.Test leaf = new Part.Test(addTest(test, i + 1), points(test).orElse(BigDecimal.ZERO));
            testsByGroup
                    .computeIfAbsent(test.attribute("group"), absent -> new ArrayList<>())
                    .add(leaf);
        }
        String count = testset.text("test-count");
        for (int number = listed.size() + 1;
                count.matches("[0-9]{1,9}") && number <= Integer.parseInt(count);
                number++) {
            Path input = root.require(pathOf("input", number), "the test " + number + " of " + count);
            reader.addTest(nameOf(number), false, root.data(input), answerOf(number), List.of());
            reader.warn("problem.xml counts " + count + " tests but lists " + listed.size()
                    + "; the others are judged too, for no points");
        }
        Map<String, XmlElement> described = new HashMap<>();
        testset.all("groups/group").forEach(group -> described.put(group.attribute("name"), group));
        // A group without tests is never failed.
        Predicate<String> matters = name -> testsByGroup.containsKey(name) || !described.containsKey(name);
        testset.ignore("groups/group/@points", "groups/group/@points-policy", "groups/group/dependencies");
        List<Group> groups = Lists.map(
                testsByGroup.entrySet(),
                group -> group(group.getKey(), group.getValue(), described.get(group.getKey()), matters));
        return groups.stream().anyMatch(group -> group.points().signum() > 0) ? groups : List.of();
    }

    private String addTest(XmlElement test, int number) {
        Optional<DataFile> input = root.find(pathOf("input", number)).map(root::data);
        String command = test.attribute("cmd");
        String file = test.attribute("from-file");
        if (input.isEmpty() && !file.matches("(\\w[\\w.-]*)?")) {
            throw root.error("in problem.xml, from-file must be a file's name, unlike " + file);
        }
        boolean isSample = test.attribute("sample").equals("true");
        List<String> arguments =
                test.has("group") ? List.of("--testset", "tests", "--group", test.attribute("group")) : List.of();
        if (input.isPresent()) {
            return reader.addTest(nameOf(number), isSample, input.get(), answerOf(number), arguments);
        } else if (command.isEmpty()) {
            throw root.error("the test " + pathOf("input", number) + " is missing");
        }
        Optional<String> line = Optional.of(file.isEmpty() ? command : command + " {file:" + file + "}");
        Optional<DataFile> answer = Optional.ofNullable(answerOf(number));
        reader.task()
                .tests()
                .add(new TestRecipe.Imported(
                        nameOf(number), reader.name(), isSample, input, answer, line, Optional.of(arguments)));
        return nameOf(number);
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

    private Optional<BigDecimal> points(XmlElement element) {
        String text = element.attribute("points");
        return text.isEmpty()
                ? Optional.empty()
                : Optional.of(BigDecimal.valueOf(reader.number(text, "in problem.xml, a number of points")));
    }

    /** problem.xml need not describe a group, and then each test earns its own points. */
    private Group group(String name, List<Part.Test> tests, @Nullable XmlElement element, Predicate<String> matters) {
        Group sum = Group.of(name.isEmpty() ? "tests" : name, Aggregation.SUM, tests);
        if (element == null) {
            return sum;
        }
        Group group = element.attribute("points-policy").equals("complete-group")
                ? Group.ofTests(name, Aggregation.MIN, points(element).orElse(sum.points()), sum.testNames())
                : sum;
        return group.needing(Lists.filter(element.attributes("dependencies/dependency", "group"), matters));
    }
}
