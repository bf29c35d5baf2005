package cairn.statement;

import cairn.support.io.Resources;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Statements to print. Those of a round get a cover, and each a letter and a fresh page.
 *
 * @param title of the round; without one, this is a single problem
 */
public record Booklet(Optional<String> title, List<Problem> problems) {
    /** One statement, with the limits that it is to state. */
    public record Problem(Statement statement, ResourceLimits limits) {}

    /** A to Z, then AA. */
    public static String letter(int index) {
        return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    String label(int index) {
        return title.isEmpty() ? "" : letter(index) + ". ";
    }

    Labels labels() {
        return problems.get(0).statement.labels;
    }

    /** The cover's table of problems, in Markdown. */
    String contents() {
        StringBuilder table = new StringBuilder(labels().say("| | problem | time | memory |", "| | 题目 | 时间限制 | 内存限制 |")
                + "\n| :-: | --- | --: | --: |\n");
        for (int i = 0; i < problems.size(); i++) {
            Problem problem = problems.get(i);
            table.append("| " + letter(i) + " | "
                    + problem.statement
                            .heading(Dialect.COMMON)
                            .replaceFirst("^# ", "")
                            .replaceAll("(?<!\\\\)[|]", "\\\\|")
                    + " | " + labels().say("%s s", "%s 秒", Phrases.seconds(problem.limits.timeMillis())) + " | "
                    + problem.limits.memoryMib() + " MiB |\n");
        }
        return table.toString();
    }

    public String markdown() {
        return title.map(name -> "# " + Markdown.escape(name) + "\n\n" + contents() + "\n")
                        .orElse("")
                + IntStream.range(0, problems.size())
                        .mapToObj(i -> problems.get(i).statement.markdown().replaceFirst("^# ", "# " + label(i)))
                        .collect(Collectors.joining("\n"));
    }

    /** One page that needs no other file. */
    public String html() {
        String cover = title.map(name -> "<section class=\"cover\" lang=\"" + (labels().chinese() ? "zh" : "en")
                        + "\"><h1>" + Markup.escape(name) + "</h1>\n"
                        + Html.render(Markdown.parse(contents()), Picture::dataUri) + "</section>\n")
                .orElse("");
        return Page.of(
                title.orElse(problems.get(0).statement.title()),
                Resources.resource("cairn/statement/booklet.css"),
                cover
                        + IntStream.range(0, problems.size())
                                .mapToObj(i -> problems.get(i)
                                        .statement
                                        .article(label(i), problems.get(i).limits, "", Picture::dataUri))
                                .collect(Collectors.joining()));
    }

    /** A whole document, which finds its {@link #pictures} in this folder beside it. */
    public String latex(String folder) {
        return new LatexBooklet(this, folder).document();
    }

    /** The files of its pictures, each by a path that starts with its problem's letter. */
    public Map<String, Path> pictures() {
        Map<String, Path> pictures = new TreeMap<>();
        IntStream.range(0, problems.size())
                .forEach(i -> problems.get(i)
                        .statement
                        .pictures()
                        .forEach((name, file) -> pictures.put(letter(i) + "/" + name, file)));
        return pictures;
    }
}
