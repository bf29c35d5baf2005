package cairn.formats.markup;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Assembles Markdown for {@link TexConverter}. Until a list or table is complete, control characters mark its items, cells and rows. */
final class MarkdownBlocks {
    public static final String ITEM = "\u0001";
    public static final String CELL = "\u0002";
    public static final String ROW = "\u0003";

    /** A space that {@link #tidy} must not remove. */
    private static final String INDENT = "\u0004";

    private MarkdownBlocks() {}

    /** Encloses text in emphasis marks, which must touch its words and cannot span paragraphs. */
    static String emphasize(String mark, String text) {
        return text.isBlank() || text.matches("(?s).*([\u0001-\u0003]|\\S\\s*\n\n\\s*\\S).*")
                ? text
                : (text.startsWith(" ") ? " " : "") + mark + text.strip() + mark + (text.endsWith(" ") ? " " : "");
    }

    static String plainText(String markdown) {
        return markdown.replaceAll("\\\\(\\p{Punct})|[*$`]", "$1")
                .replace('–', '-')
                .replaceAll("[\\s\u0001-\u0004]+", " ")
                .strip();
    }

    static String code(String text) {
        return text.isEmpty() ? "" : text.contains("`") ? "`` " + text + " ``" : "`" + text + "`";
    }

    static String fenced(String text) {
        return "```\n" + text.replaceAll("^(\\[[^]]*])? *\n|\\s+$", "").replace(" ", INDENT) + "\n```";
    }

    static String math(String tex) {
        return tex.isBlank() ? " " : "$" + forKatex(tex) + "$";
    }

    static String displayMath(String tex) {
        return "\n\n$$\n" + forKatex(tex) + "\n$$\n\n";
    }

    private static String forKatex(String tex) {
        return tex.replaceAll("\\\\[mh]box\\b", "\\\\text")
                .replaceAll("\\\\t(?=\\{)", "\\\\texttt")
                .replaceAll("\\\\label\\{[^}]*}", "")
                .replaceAll("\\s+", " ")
                .replaceAll("^ |(\\\\)? $", "");
    }

    static String list(String items, boolean numbered) {
        String[] blocks = items.split(ITEM, -1);
        StringJoiner list = new StringJoiner("\n");
        for (int i = 1; i < blocks.length; i++) {
            String mark = numbered ? i + ". " : "- ";
            list.add(mark + tidy(blocks[i]).replaceAll("\n(?=.)", "\n" + INDENT.repeat(mark.length())));
        }
        return list.toString();
    }

    /** Builds a table, whose first row becomes the header. */
    static String table(String body) {
        String escaped = body.replaceAll("\\s+", " ").replaceAll("(?<!\\\\)[|]", "\\\\|");
        List<List<String>> rows = Stream.of(escaped.split(ROW))
                .filter(row -> !row.isBlank())
                .map(row -> Stream.of(row.split(CELL, -1)).map(String::strip).toList())
                .toList();
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        String table = rows.stream()
                .map(cells -> "| " + String.join(" | ", cells) + " |".repeat(1 + columns - cells.size()))
                .collect(Collectors.joining("\n"));
        return table.replaceFirst("^[^\n]+", "$0\n" + "| --- ".repeat(columns) + "|");
    }

    private static String tidy(String text) {
        return text.replaceAll("[\u0001\u0002]", " ")
                .replaceAll("[ \u0003]*+(\n|$)[ \u0003]*+", "$1")
                .replaceAll("(?: *+\u0003)++ *", "\\\\\n")
                .replaceAll(" +", " ")
                .replaceAll("\n{3,}", "\n\n")
                .strip();
    }

    static String finish(String text) {
        return tidy(text).replace(INDENT, " ");
    }
}
