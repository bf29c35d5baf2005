package cairn.statement;

import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.statement.markup.Markdown;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem's subtasks as a table in Markdown. */
final class SubtaskTable {
    private static final Pattern MATHS_OR_SIGN =
            Pattern.compile("(?<![0-9])[$][^$\\s](?:[^$\\n]*[^$\\s])?[$](?![0-9])|(?s:(.))");

    private SubtaskTable() {}

    /** Nothing if there are none. */
    static String of(Task task, LabelLanguage labels) {
        StringBuilder rows = new StringBuilder();
        for (SubtaskDefinition subtask : task.subtasks()) {
            subtask.narrow(task.limits()).ifPresent(narrow -> {
                LimitText text = new LimitText(narrow, labels);
                String limits = Stream.concat(
                                subtask.variables().stream().map(text::forSubtask),
                                subtask.rules().stream()
                                        .map(labels::pickVersion)
                                        .map(SubtaskTable::rule))
                        .collect(Collectors.joining(labels.format("; ", "；")));
                rows.append("| " + Markdown.escape(subtask.name()) + " | " + subtask.points()
                        + (subtask.byTest() ? labels.format(", by test", "，按测试点给分") : "") + " | "
                        + (!limits.isEmpty() ? limits : subtask.hasList() ? "—" : labels.format("none", "无额外限制"))
                        + " |\n");
            });
        }
        String head = labels.chinese()
                ? "\n### 子任务\n\n| 子任务 | 分值 | 额外限制 |\n"
                : "\n### Subtasks\n\n| subtask | points | further limits |\n";
        return rows.isEmpty() ? "" : head + "| --- | --: | --- |\n" + rows;
    }

    /** A rule is text, but for its maths. */
    static String rule(String rule) {
        return MATHS_OR_SIGN
                .matcher(rule)
                .replaceAll(part ->
                        Matcher.quoteReplacement(part.group(1) == null ? part.group() : Markdown.escape(part.group())));
    }
}
