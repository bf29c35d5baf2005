package cairn.generate;

import cairn.api.Kind;
import cairn.api.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Plans the largest tests for a list of queries: by the lengths of their ranges, and by the order of their tags. */
final class QueryTests {
    private QueryTests() {}

    static List<PlannedTest> of(TestPlan plan) {
        FormatProfile anatomy = plan.anatomy;
        List<PlannedTest> tests = new ArrayList<>();
        List<Variable> ends = plan.values.stream()
                .filter(value ->
                        anatomy.isRepeated(value) && plan.limits.floor(value).isPresent())
                .toList();
        if (!ends.isEmpty()) {
            GeneratorOptions whole = TestPlan.yielding();
            ends.forEach(end -> plan.push(whole, end, false));
            tests.add(new PlannedTest(
                    "whole-ranges",
                    "the largest sizes, with every range as long as it can be",
                    whole.largest(TestPlan.array(ends))));
        }
        for (Variable tag :
                plan.variables(variable -> variable.kind() instanceof Kind.Tag && anatomy.isRepeated(variable))) {
            for (String shape : ShapeNames.of(tag.kind())) {
                if (shape.startsWith("in-") || shape.startsWith(ShapeNames.MOSTLY)) {
                    String former = shape.matches("[\\w-]+") ? shape : ShapeNames.MOSTLY + tests.size();
                    tests.add(new PlannedTest(
                            plan.nameOf(tag) + "-" + spelledOut(shape),
                            "the largest sizes, with " + tag + " " + shape.replaceFirst("-", " "),
                            TestPlan.yielding().shape(tag, shape),
                            Set.of(tag),
                            plan.nameOf(tag) + "-" + former));
                }
            }
        }
        if (!ends.isEmpty()) {
            tests.add(new PlannedTest(
                    "points",
                    "the largest sizes, with every range as short as it can be",
                    TestPlan.yielding().smallest(TestPlan.array(ends))));
        }
        return tests;
    }

    /** A shape's name as part of a file's, with "plus-sign" for + and so on. */
    private static String spelledOut(String shape) {
        String words = Pattern.compile("[^\\w-]")
                .matcher(shape)
                .replaceAll(sign -> "-"
                        + Character.getName(sign.group().charAt(0))
                                .toLowerCase(Locale.ROOT)
                                .replace(' ', '-') + "-");
        return words.equals(shape)
                ? shape
                : words.substring(0, Math.min(60, words.length()))
                        .replaceAll("-+", "-")
                        .replaceFirst("-$", "");
    }
}
