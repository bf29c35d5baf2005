package cairn.formats.read;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts converted text together as Markdown. Until its list or table ends, an item, a cell and a row are each marked by a control character. */
final class MarkdownBlocks {
    static final String ITEM = "\u0001";
    static final String CELL = "\u0002";
    static final String ROW = "\u0003";

    /** A space that tidying must leave. */
    private static final String INDENT = "\u0004";

    private MarkdownBlocks() {}

    /** Marks must touch the words that they enclose, and cannot span paragraphs. */
    static String between(String mark, String text) {
        return text.isBlank() || text.matches("(?s).*([\u0001-\u0003]|\\S\\s*\n\n\\s*\\S).*")
                ? text
                : (text.startsWith(" ") ? " " : "") + mark + text.strip() + mark + (text.endsWith(" ") ? " " : "");
    }

    static String plain(String markdown) {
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

    static String maths(String tex) {
        return tex.isBlank() ? " " : "$" + forKatex(tex) + "$";
    }

    static String display(String tex) {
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
        List<String> blocks = Stream.of(items.split(ITEM, -1))
                .skip(1)
                .map(MarkdownBlocks::tidy)
                .toList();
        return IntStream.range(0, blocks.size())
                .mapToObj(i -> {
                    String mark = numbered ? (i + 1) + ". " : "- ";
                    return mark + blocks.get(i).replaceAll("\n(?=.)", "\n" + INDENT.repeat(mark.length()));
                })
                .collect(Collectors.joining("\n"));
    }

    /** The first row is the heading. */
    static String table(String body) {
        List<List<String>> rows = Stream.of(body.split(ROW))
                .filter(row -> !row.isBlank())
                .map(row -> Stream.of(row.split(CELL, -1))
                        .map(cell -> cell.replaceAll("\\s+", " ").strip().replaceAll("(?<!\\\\)[|]", "\\\\|"))
                        .toList())
                .toList();
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        List<String> lines = rows.stream()
                .map(cells -> "| " + String.join(" | ", cells) + " |".repeat(1 + columns - cells.size()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!lines.isEmpty()) {
            lines.add(1, "| --- ".repeat(columns) + "|");
        }
        return String.join("\n", lines);
    }

    private static String tidy(String text) {
        return text.replaceAll("[\u0001\u0002]", " ")
                .replaceAll("[ \u0003]*+(\n|$)[ \u0003]*+", "$1")
                .replaceAll("(?: *+\u0003)++ *", "\\\\\n")
                .replaceAll(" +", " ")
                .replaceAll("\n{3,}", "\n\n")
                .strip();
    }

    static String finished(String text) {
        return tidy(text).replace(INDENT, " ");
    }
}
