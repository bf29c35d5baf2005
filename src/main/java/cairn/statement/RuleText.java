package cairn.statement;

import cairn.api.Trait;
import cairn.api.Variable;
import cairn.message.Words;
import cairn.problem.Cases;
import cairn.problem.PosedProblem;
import cairn.text.Promises;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a statement's limits say besides the ranges: the traits of rows, the setter's promises, and how outputs are compared. */
final class RuleText {
    private RuleText() {}

    /** As items of a list in Markdown. */
    static String of(PosedProblem posed, Labels labels) {
        List<String> items = new ArrayList<>();
        Promises promises = posed.inputs().asCases().map(Cases::promises).orElseGet(Promises::new);
        promises.rows.forEach((variable, traits) -> row(traits, labels)
                .ifPresent(fact ->
                        items.add(labels.say("the values of %s in a row are %s", "一组 %s 的值%s", name(variable), fact))));
        for (List<Variable> tuple : promises.tuples) {
            String names = tuple.stream().map(RuleText::name).collect(Collectors.joining(", "));
            items.add(labels.say("no %s comes twice", "%s 互不相同", tuple.size() > 1 ? "(" + names + ")" : names));
        }
        promises.rules.forEach(rule -> items.add(SubtaskTable.rule(rule)));
        if (posed.checking().tolerance() > 0) {
            items.add(labels.say(
                    "a number in the output may have an absolute or relative error of %s",
                    "输出中每个数的绝对误差或相对误差不超过 %s", Words.small(posed.checking().tolerance())));
        }
        if (posed.checking().ignoresCase()) {
            items.add(labels.say("the letter case of the output does not matter", "输出不区分大小写"));
        }
        return items.stream().map(item -> "- " + item + "\n").collect(Collectors.joining());
    }

    private static Optional<String> row(Set<Trait> traits, Labels labels) {
        if (traits.contains(Trait.SORTED)) {
            return Optional.of(
                    traits.contains(Trait.DISTINCT)
                            ? labels.say("distinct and in increasing order", "互不相同且严格递增")
                            : labels.say("in non-decreasing order", "单调不减"));
        }
        return traits.contains(Trait.DISTINCT) ? Optional.of(labels.say("distinct", "互不相同")) : Optional.empty();
    }

    private static String name(Variable variable) {
        return "*" + Markdown.escape(variable.name()) + "*";
    }
}
