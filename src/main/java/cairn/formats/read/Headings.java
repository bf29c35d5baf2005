package cairn.formats.read;

import java.util.Map;

/** The headings of a statement's sections, for packages that keep each section apart. */
final class Headings {
    private static final Map<String, String> CHINESE =
            Map.of("input", "输入格式", "output", "输出格式", "interaction", "交互方式", "scoring", "子任务", "notes", "说明");

    private Headings() {}

    /** In Markdown. The story has none. */
    static String of(String section, String language) {
        String chinese = CHINESE.get(section);
        return chinese == null
                ? ""
                : "## "
                        + (language.startsWith("zh")
                                ? chinese
                                : Character.toUpperCase(section.charAt(0)) + section.substring(1))
                        + "\n\n";
    }

    /** For a text whose package does not say. */
    static String languageOf(String text) {
        return text.codePoints().anyMatch(letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.HAN)
                ? "zh"
                : "en";
    }
}
