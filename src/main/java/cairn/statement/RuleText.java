package cairn.statement;

import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.input.ComputedBounds;
import cairn.input.FormatRules;
import cairn.input.structure.PointRules;
import cairn.problem.CaseFormat;
import cairn.problem.Task;
import cairn.statement.markup.Markdown;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a statement's limits say besides the ranges: the traits of rows, the setter's promises, and how outputs are compared. */
final class RuleText {
    private RuleText() {}

    /** As items of a list in Markdown. */
    static String of(Task task, LabelLanguage labels) {
        List<String> items = new ArrayList<>();
        FormatRules promises = task.format().map(CaseFormat::rules).orElseGet(FormatRules::new);
        promises.rows.forEach((variable, traits) -> row(traits, labels)
                .ifPresent(fact -> items.add(
                        labels.format("the values of %s in a row are %s", "一组 %s 的值%s", name(variable), fact))));
        for (List<Variable> tuple : promises.tuples) {
            String names = tuple.stream().map(RuleText::name).collect(Collectors.joining(", "));
            items.add(labels.format("no %s comes twice", "%s 互不相同", tuple.size() > 1 ? "(" + names + ")" : names));
        }
        promises.bounds.forEach((variable, bounds) ->
                computed(variable, task.limits().of(variable), bounds, labels).ifPresent(items::add));
        promises.points.forEach((coordinates, traits) -> points(PointRules.of(traits), labels)
                .forEach(fact -> items.add(labels.format(
                        "the points (%s, %s) %s",
                        "点 (%s, %s) %s", name(coordinates.get(0)), name(coordinates.get(1)), fact))));
        promises.rules.forEach(rule -> items.add(SubtaskTable.rule(labels.pickVersion(rule))));
        if (task.checking().comparison().tolerance() > 0) {
            items.add(labels.format(
                    "a number in the output may have an absolute or relative error of %s",
                    "输出中每个数的绝对误差或相对误差不超过 %s",
                    Phrases.tolerance(task.checking().comparison().tolerance())));
        }
        if (task.checking().comparison().ignoreCase()) {
            items.add(labels.format("the letter case of the output does not matter", "输出不区分大小写"));
        }
        return items.stream().map(item -> "- " + item + "\n").collect(Collectors.joining());
    }

    private static Optional<String> row(Set<Trait> traits, LabelLanguage labels) {
        if (traits.contains(Trait.SORTED)) {
            return Optional.of(
                    traits.contains(Trait.DISTINCT)
                            ? labels.format("distinct and in increasing order", "互不相同且严格递增")
                            : labels.format("in non-decreasing order", "单调不减"));
        }
        return traits.contains(Trait.DISTINCT) ? Optional.of(labels.format("distinct", "互不相同")) : Optional.empty();
    }

    private static String name(Variable variable) {
        return "*" + Markdown.escape(variable.name()) + "*";
    }

    private static List<String> points(PointRules rules, LabelLanguage labels) {
        List<String> facts = new ArrayList<>();
        if (rules.polygon()) {
            String order = rules.orientation() == 0
                    ? ""
                    : rules.orientation() > 0
                            ? labels.format("counterclockwise ", "逆时针")
                            : labels.format("clockwise ", "顺时针");
            facts.add(labels.format(
                    "are the corners of a %s polygon, in %sorder",
                    "是一个%s多边形的顶点，按%s顺序给出",
                    rules.convex() ? labels.format("strictly convex", "严格凸") : labels.format("simple", "简单"),
                    order));
        } else if (rules.distinct()) {
            facts.add(labels.format("are distinct", "互不相同"));
        }
        if (rules.noThreeInLine()) {
            facts.add(labels.format("have no three on one line", "任意三点不共线"));
        }
        return facts;
    }

    private static Optional<String> computed(
            Variable variable, Range declared, ComputedBounds bounds, LabelLanguage labels) {
        List<ComputedBounds.Bound> known =
                Stream.concat(bounds.lower().stream(), bounds.upper().stream()).toList();
        if (known.size() < 2) {
            return Optional.of(labels.format(
                    "the range of %s also depends on what stands before it", "%s 的范围还取决于它之前的输入", name(variable)));
        }
        // A constant outside the declared range leaves that side open.
        Predicate<ComputedBounds.Bound> isOpen =
                bound -> bound.base() == ComputedBounds.Base.ZERO && !declared.contains(bound.offset());
        String range = (isOpen.test(known.get(0)) ? "" : bound(known.get(0), labels) + " ≤ ")
                + name(variable)
                + (isOpen.test(known.get(1)) ? "" : " ≤ " + bound(known.get(1), labels));
        return Optional.of(
                        known.stream().anyMatch(bound -> bound.base() == ComputedBounds.Base.PLACE)
                                ? labels.format(
                                        "%s for the *i*-th %s, with *i* from 1",
                                        "%s，其中 *i* 为这个 %s 的序号，从 1 开始", range, name(variable))
                                : range)
                .filter(any -> !known.stream().allMatch(isOpen));
    }

    private static String bound(ComputedBounds.Bound bound, LabelLanguage labels) {
        String offset = bound.offset() == 0
                ? ""
                : (bound.offset() < 0 ? " − " : " + ") + Phrases.bound(Math.abs(bound.offset()));
        return switch (bound.base()) {
            case ZERO -> Phrases.bound(bound.offset()).replace('-', '−');
            case PLACE -> "*i*" + offset;
            case VARIABLE -> name(bound.variable()) + offset;
            case PREVIOUS -> labels.format("the previous %s", "上一个 %s", name(bound.variable())) + offset;
        };
    }
}
