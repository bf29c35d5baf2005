package cairn.statement;

import cairn.statement.Statement.Part;
import cairn.statement.markup.Markdown;
import cairn.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.commonmark.node.Node;

/** Assigns a statement's sections to story, input, output and notes, by a known heading or else by position. */
final class SectionClassifier {
    private static final Map<Part, String> HEADINGS = Map.of(
            Part.STORY, "(problem)?(description|statement)|background|story|legend|task|problem|(题目|问题|試題|題目)?(描述|背景)",
            Part.INPUT, "(the)?input(format|specification|description|data)?|(输入|輸入)(格式|描述|说明|說明|文件)?",
            Part.OUTPUT, "(the)?output(format|specification|description|data)?|(输出|輸出)(格式|描述|说明|說明|文件)?");
    private static final Pattern NOTES = Pattern.compile(
            "(note|hint|constraint|limit|example|explanation|subtask|remark)s?|scoring|sample.*|(说明|說明|提示|备注|数据范围|样例|子任务|输入输出样例).*");
    private static final Pattern INTERACTION = Pattern.compile("interact.*|交互.*");

    private SectionClassifier() {}

    /** The part that each of these section headings belongs to. */
    static List<Part> classify(List<Node> headings) {
        List<String> names = Lists.map(headings, SectionClassifier::nameOf);
        List<Optional<Part>> named = Lists.map(names, SectionClassifier::byName);
        int lastInput = named.lastIndexOf(Optional.of(Part.INPUT));
        int lastOutput = named.lastIndexOf(Optional.of(Part.OUTPUT));
        List<Part> parts = new ArrayList<>();
        Part current = Part.STORY;
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            Part following = current == Part.STORY ? Part.INPUT : current == Part.INPUT ? Part.OUTPUT : Part.NOTES;
            Part next = NOTES.matcher(name).matches() ? Part.NOTES : following;
            // A section does not start the next part if a later heading names that part. Nor does an opening section
            // on interaction, if at least two more follow.
            boolean staysInCurrent = lastInput > i
                    || (lastOutput > i && next != Part.INPUT)
                    || (i == 0 && names.size() > 2 && INTERACTION.matcher(name).matches());
            current = named.get(i).orElse(staysInCurrent ? current : next);
            parts.add(current);
        }
        return parts;
    }

    /** True if a heading says no more than the one that a judge gives its part. */
    static boolean isUsual(Node heading) {
        return byName(nameOf(heading)).isPresent() || nameOf(heading).matches("(note|hint)s?|interaction|说明|提示|交互方式");
    }

    private static String nameOf(Node heading) {
        return Markdown.plainText(heading).toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "");
    }

    private static Optional<Part> byName(String name) {
        return Lists.first(HEADINGS.keySet(), part -> name.matches(HEADINGS.get(part)));
    }
}
