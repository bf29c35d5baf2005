package cairn.statement;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.io.Words;
import java.util.Locale;

/** The words that cairn adds to a statement. Languages other than Chinese get the English ones. */
record Labels(
        String limits,
        String cases,
        String sum,
        String sampleInput,
        String sampleOutput,
        String resources,
        String source) {
    private static final Labels ENGLISH = new Labels(
            "Limits",
            "%s, where %s is the number of cases",
            "%s, where %s is the sum of %s over all cases",
            "Sample input",
            "Sample output",
            "Time limit: %s s. Memory limit: %s MiB.",
            "Source: ");
    private static final Labels CHINESE = new Labels(
            "数据范围", "%s，其中 %s 为数据组数", "%s，其中 %s 为各组数据的 %s 之和", "样例输入", "样例输出", "时间限制：%s 秒。内存限制：%s MiB。", "来源：");

    static Labels of(String language) {
        return isChinese(language) ? CHINESE : ENGLISH;
    }

    static boolean isChinese(String language) {
        return language.matches("(?i)zho?([-_.].*)?");
    }

    /** The limits as Markdown: a heading, and a list item for each variable. */
    String list(Limits profile) {
        StringBuilder list = new StringBuilder("### " + limits + "\n\n");
        for (Variable variable : profile.variables()) {
            String line = inequality(profile, variable);
            if (variable.equals(Variable.T)) {
                line = String.format(Locale.ROOT, cases, line, italic(variable));
            } else if (variable.sumOf().isPresent()) {
                line = String.format(
                        Locale.ROOT,
                        sum,
                        line,
                        italic(variable),
                        italic(variable.sumOf().get()));
            }
            list.append("- ").append(line).append('\n');
        }
        return list.toString();
    }

    private static String inequality(Limits profile, Variable variable) {
        Range range = profile.of(variable);
        String start = bound(range.min()) + " ≤ " + italic(variable) + " ≤ ";
        return profile.ceiling(variable)
                .map(ceiling -> start
                        + italic(ceiling)
                        + (range.max() < profile.of(ceiling).max()
                                ? ", " + italic(variable) + " ≤ " + bound(range.max())
                                : ""))
                .orElse(start + bound(range.max()));
    }

    private static String bound(long value) {
        return Words.bound(value).replace('-', '−');
    }

    private static String italic(Variable variable) {
        return "*" + Markdown.escape(variable.name()) + "*";
    }
}
