package cairn.statement;

import cairn.api.Limits;
import java.util.stream.Collectors;

/** The words that cairn adds to a statement. Languages other than Chinese get the English ones. */
record Labels(
        String limits,
        String sampleInput,
        String sampleOutput,
        String sampleDialogue,
        String resources,
        String source) {

    private static final Labels ENGLISH = new Labels(
            "Limits",
            "Sample input",
            "Sample output",
            "Sample dialogue",
            "Time limit: %s s. Memory limit: %s MiB.",
            "Source: ");
    private static final Labels CHINESE = new Labels("数据范围", "样例输入", "样例输出", "交互样例", "时间限制：%s 秒。内存限制：%s MiB。", "来源：");

    static Labels of(String language) {
        return isChinese(language) ? CHINESE : ENGLISH;
    }

    static boolean isChinese(String language) {
        return language.matches("(?i)zho?([-_.].*)?");
    }

    /** A dialogue with each line's mark spelled out. */
    String speakers(String dialogue) {
        return dialogue.replaceAll("(?md)^<", equals(CHINESE) ? "交互器：" : "interactor: ")
                .replaceAll("(?md)^>", equals(CHINESE) ? "程　序：" : "solution:   ");
    }

    /** The limits as Markdown: a heading, and a list item for each variable. */
    String list(Limits profile) {
        LimitText text = new LimitText(profile, equals(CHINESE));
        return profile.variables().stream()
                .map(variable -> "- " + text.of(variable) + "\n")
                .collect(Collectors.joining("", "### " + limits + "\n\n", ""));
    }
}
