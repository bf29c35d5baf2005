package cairn.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Node;

/** Sorts a statement's sections into its parts: those with the usual names by name, and the others by their place. */
final class Sections {
    private static final Pattern STORY = Pattern.compile(
            "(problem)?(description|statement)|background|story|legend|task|problem|(题目|问题|試題|題目)?(描述|背景)");
    private static final Pattern INPUT =
            Pattern.compile("(the)?input(format|specification|description|data)?|(输入|輸入)(格式|描述|说明|說明|文件)?");
    private static final Pattern OUTPUT =
            Pattern.compile("(the)?output(format|specification|description|data)?|(输出|輸出)(格式|描述|说明|說明|文件)?");
    private static final Pattern NOTES = Pattern.compile(
            "(note|hint|constraint|limit|example|explanation|subtask|remark)s?|scoring|sample.*|(说明|說明|提示|备注|数据范围|样例|子任务|输入输出样例).*");
    private static final Pattern INTERACTION = Pattern.compile("interact.*|交互.*");

    private Sections() {}

    /** The part that each of these headings starts or goes on with. */
    static List<Statement.Part> of(List<Node> headings) {
        List<String> names = headings.stream()
                .map(heading -> Markdown.plain(heading).toLowerCase(Locale.ROOT).replaceAll("\\P{L}", ""))
                .toList();
        List<Statement.Part> parts = new ArrayList<>();
        Statement.Part current = Statement.Part.STORY;
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            Statement.Part next = NOTES.matcher(name).matches() ? Statement.Part.NOTES : after(current);
            // A section leaves the next place to a later one that is named for it, and an interaction to two that
            // follow.
            boolean waits = names.stream()
                            .skip(i + 1L)
                            .flatMap(later -> byName(later).stream())
                            .anyMatch(later -> later != Statement.Part.STORY && later.compareTo(next) <= 0)
                    || (i == 0 && names.size() > 2 && INTERACTION.matcher(name).matches());
            current = byName(name).orElse(waits ? current : next);
            parts.add(current);
        }
        return parts;
    }

    private static Optional<Statement.Part> byName(String name) {
        return Map.of(STORY, Statement.Part.STORY, INPUT, Statement.Part.INPUT, OUTPUT, Statement.Part.OUTPUT)
                .entrySet()
                .stream()
                .filter(part -> part.getKey().matcher(name).matches())
                .map(Map.Entry::getValue)
                .findAny();
    }

    private static Statement.Part after(Statement.Part part) {
        return Stream.of(Statement.Part.values())
                .filter(later -> later.compareTo(part) > 0)
                .findFirst()
                .orElse(part);
    }
}
