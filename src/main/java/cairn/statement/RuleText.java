package cairn.statement;

import static cairn.statement.LimitText.italicName;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.input.FormatRules;
import cairn.input.FormatRules.ComputedBounds;
import cairn.input.FormatRules.ComputedBounds.Base;
import cairn.input.FormatRules.ComputedBounds.Bound;
import cairn.input.structure.PointRules;
import cairn.problem.CaseFormat;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.statement.markup.Markdown;
import cairn.support.Lists;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes, in Markdown, what a statement's limits say besides the ranges: the spec's rules, the comparison, and the subtasks. */
record RuleText(Task task, LabelLanguage labels) {
    private static final Pattern MATHS_OR_CHARACTER =
            Pattern.compile("(?<![0-9])[$][^$\\s](?:[^$\\n]*[^$\\s])?[$](?![0-9])|(?s:(.))");

    /** The rules as list items. */
    String list() {
        List<String> items = new ArrayList<>();
        FormatRules rules = task.format().map(CaseFormat::rules).orElseGet(FormatRules::new);
        rules.rowTraits.forEach((variable, traits) -> items.add(rowRule(variable, traits)));
        for (List<Variable> tuple : rules.distinctTuples) {
            String names = Lists.join(tuple, LimitText::italicName, ", ");
            items.add(labels.format("no %s comes twice", "%s 互不相同", tuple.size() > 1 ? "(" + names + ")" : names));
        }
        rules.computedBounds.forEach((variable, bounds) -> items.add(computedRange(variable, bounds)));
        rules.pointTraits.forEach(
                (coordinates, traits) -> items.addAll(pointRules(coordinates, PointRules.of(traits))));
        items.removeIf(String::isEmpty);
        rules.promisedRules.forEach(rule -> items.add(settersRule(rule)));
        Comparison comparison = task.checking().comparison();
        if (comparison.tolerance() > 0) {
            items.add(labels.format(
                    "a number in the output may have an absolute or relative error of %s",
                    "输出中每个数的绝对误差或相对误差不超过 %s", Phrases.tolerance(comparison.tolerance())));
        }
        if (comparison.ignoreCase()) {
            items.add(labels.format("the letter case of the output does not matter", "输出不区分大小写"));
        }
        return Lists.join(items, item -> "- " + item + "\n", "");
    }

    /** The rule for a row of values that are sorted or distinct, or "" if they are neither. */
    private String rowRule(Variable variable, Set<Trait> traits) {
        String ifSorted = traits.contains(Trait.DISTINCT)
                ? labels.format("distinct and in increasing order", "互不相同且严格递增")
                : labels.format("in non-decreasing order", "单调不减");
        String fact = traits.contains(Trait.SORTED) ? ifSorted : labels.format("distinct", "互不相同");
        String rule = labels.format("the values of %s in a row are %s", "一组 %s 的值%s", italicName(variable), fact);
        return traits.contains(Trait.SORTED) || traits.contains(Trait.DISTINCT) ? rule : "";
    }

    private List<String> pointRules(List<Variable> coordinates, PointRules rules) {
        String pair = "(" + italicName(coordinates.get(0)) + ", " + italicName(coordinates.get(1)) + ")";
        String points = labels.format("the points %s ", "点 %s ", pair);
        List<String> items = new ArrayList<>();
        if (rules.polygon()) {
            String shape = rules.convex() ? labels.format("strictly convex", "严格凸") : labels.format("simple", "简单");
            String turn = rules.orientation() > 0
                    ? labels.format("counterclockwise ", "逆时针")
                    : labels.format("clockwise ", "顺时针");
            String order = rules.orientation() == 0 ? "" : turn;
            items.add(points
                    + labels.format(
                            "are the corners of a %s polygon, in %sorder", "是一个%s多边形的顶点，按%s顺序给出", shape, order));
        } else if (rules.distinct()) {
            items.add(points + labels.format("are distinct", "互不相同"));
        }
        if (rules.noThreeInLine()) {
            items.add(points + labels.format("have no three on one line", "任意三点不共线"));
        }
        return items;
    }

    /** The range of a variable whose bounds depend on earlier input, or "" if the declared range says it all. */
    private String computedRange(Variable variable, ComputedBounds bounds) {
        String name = italicName(variable);
        if (bounds.lower().isEmpty() || bounds.upper().isEmpty()) {
            return labels.format("the range of %s also depends on what stands before it", "%s 的范围还取决于它之前的输入", name);
        }
        Bound lower = bounds.lower().get();
        Bound upper = bounds.upper().get();
        // A constant outside the declared range leaves that side open.
        Range declared = task.limits().of(variable);
        Predicate<Bound> isOpen = bound -> bound.base() == Base.ZERO && !declared.contains(bound.offset());
        String range = (isOpen.test(lower) ? "" : show(lower) + " ≤ ")
                + name
                + (isOpen.test(upper) ? "" : " ≤ " + show(upper));
        if (lower.base() == Base.ITEM_NUMBER || upper.base() == Base.ITEM_NUMBER) {
            return labels.format("%s for the *i*-th %s, with *i* from 1", "%s，其中 *i* 为这个 %s 的序号，从 1 开始", range, name);
        }
        return range.equals(name) ? "" : range;
    }

    private String show(Bound bound) {
        String sign = bound.offset() < 0 ? " − " : " + ";
        String offset = bound.offset() == 0 ? "" : sign + Phrases.bound(Math.abs(bound.offset()));
        return switch (bound.base()) {
            case ZERO -> Phrases.bound(bound.offset()).replace('-', '−');
            case ITEM_NUMBER -> "*i*" + offset;
            case VARIABLE -> italicName(bound.variable()) + offset;
            case PREVIOUS -> labels.format("the previous %s", "上一个 %s", italicName(bound.variable())) + offset;
        };
    }

    /** The subtasks as a table under a heading, or "" if there are none. */
    String subtaskTable() {
        StringBuilder rows = new StringBuilder();
        for (SubtaskDefinition subtask : task.scoring().definitions()) {
            subtask.narrow(task.limits()).ifPresent(limits -> rows.append(subtaskRow(subtask, limits)));
        }
        String header =
                labels.format("Subtasks\n\n| subtask | points | further limits |", "子任务\n\n| 子任务 | 分值 | 额外限制 |");
        return rows.isEmpty() ? "" : "\n### " + header + "\n| --- | --: | --- |\n" + rows;
    }

    private String subtaskRow(SubtaskDefinition subtask, Limits limits) {
        StringJoiner constraints = new StringJoiner(labels.format("; ", "；"));
        constraints.setEmptyValue(
                subtask.hasTestList() || !subtask.rule().parts().isEmpty() ? "—" : labels.format("none", "无额外限制"));
        subtask.variables().forEach(variable -> constraints.add(new LimitText(limits, labels).forSubtask(variable)));
        subtask.rules().forEach(rule -> constraints.add(settersRule(rule)));
        String points = subtask.points() + scoringOf(subtask.rule());
        return "| " + Markdown.escape(subtask.name()) + " | " + points + " | " + constraints + " |\n";
    }

    /** What follows a subtask's points, unless it simply takes the least of its tests. */
    private String scoringOf(SubtaskDefinition.Rule rule) {
        String how = switch (rule.aggregation()) {
            case SUM ->
                rule.parts().isEmpty() ? labels.format(", by test", "，按测试点给分") : labels.format(", the sum", "，取总和");
            case SUM_UNTIL_ZERO -> labels.format(", the sum up to the first failure", "，累计至首次失败");
            case MAX -> labels.format(", the best", "，取最高分");
            default -> rule.parts().isEmpty() ? "" : labels.format(", the least", "，取最低分");
        };
        return how
                + listed(labels.format(" of ", "："), rule.parts())
                + listed(labels.format(", needs ", "，依赖 "), rule.needs());
    }

    private static String listed(String label, List<String> subtasks) {
        return subtasks.isEmpty() ? "" : label + Markdown.escape(String.join(", ", subtasks));
    }

    /** A rule in the setter's words, in this language, with everything but its maths escaped. */
    private String settersRule(String rule) {
        Matcher pieces = MATHS_OR_CHARACTER.matcher(labels.pickVersion(rule));
        return pieces.replaceAll(
                piece -> piece.group(1) == null ? "$0" : Matcher.quoteReplacement(Markdown.escape(piece.group())));
    }
}
