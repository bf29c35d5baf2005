package cairn.statement;

import cairn.statement.markup.HtmlPage;
import cairn.statement.markup.Markdown;
import cairn.statement.markup.MarkdownDialect;
import cairn.statement.markup.MarkdownToHtml;
import cairn.statement.markup.MarkdownToLatex;
import cairn.statement.markup.Picture;
import cairn.support.Lists;
import cairn.support.io.Resources;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;

/**
 * Statements for printing, as Markdown, HTML or LaTeX. A round gets a cover, and each problem a letter and a new page.
 *
 * @param title the round's title; empty for a single problem
 */
public record Booklet(Optional<String> title, List<Problem> problems) {
    /** A statement, with the time and memory limits to print in it. */
    public record Problem(Statement statement, ResourceLimits limits) {}

    /** A sample's input and output are printed side by side if both have at most this many columns and lines. */
    private static final int HALF_PAGE_COLUMNS = 36;

    private static final int HALF_PAGE_LINES = 30;

    /** The letter of the problem at this index: A to Z, then AA. */
    public static String letter(int index) {
        return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    private String label(int index) {
        return title.isEmpty() ? "" : letter(index) + ". ";
    }

    private LabelLanguage labels() {
        return problems.get(0).statement.labels;
    }

    private String joinProblems(String separator, BiFunction<Integer, Problem, String> render) {
        return String.join(separator, Lists.indexed(problems.size(), i -> render.apply(i, problems.get(i))));
    }

    /** The cover's table of problems, in Markdown. */
    private String contents() {
        String header = labels().format("| | problem | time | memory |", "| | 题目 | 时间限制 | 内存限制 |");
        return header + "\n| :-: | --- | --: | --: |\n" + joinProblems("", this::contentsRow);
    }

    private String contentsRow(int index, Problem problem) {
        String name = problem.statement.heading(MarkdownDialect.COMMON).replaceFirst("^# ", "");
        String time = labels().format("%s s", "%s 秒", Phrases.seconds(problem.limits.timeMillis()));
        return "| " + letter(index) + " | " + name.replaceAll("(?<!\\\\)[|]", "\\\\|") + " | " + time + " | "
                + problem.limits.memoryMib() + " MiB |\n";
    }

    public String markdown() {
        String body =
                joinProblems("\n", (i, problem) -> problem.statement.markdown().replaceFirst("^# ", "# " + label(i)));
        return title.isEmpty() ? body : "# " + Markdown.escape(title.get()) + "\n\n" + contents() + "\n" + body;
    }

    /** The booklet as one self-contained HTML page. */
    public String html() {
        String cover = title.map(name -> "<section class=\"cover\" lang=\"" + (labels().chinese() ? "zh" : "en")
                        + "\"><h1>" + Markup.escape(name) + "</h1>\n"
                        + MarkdownToHtml.render(Markdown.parse(contents()), Picture::dataUri) + "</section>\n")
                .orElse("");
        String body = joinProblems(
                "", (i, problem) -> problem.statement.article(label(i), problem.limits, "", Picture::dataUri));
        String style = Resources.resource("cairn/statement/booklet.css");
        return HtmlPage.of(title.orElse(problems.get(0).statement.title()), style, cover + body);
    }

    /** The booklet as a LaTeX document, which looks for its {@link #pictures} in this relative folder. */
    public String latex(String pictureFolder) {
        String cover = title.map(name -> "\\cover{" + MarkdownToLatex.escape(name) + "}{"
                        + MarkdownToLatex.render(Markdown.parse(contents())) + "}\n")
                .orElse("");
        String body = cover + joinProblems("", (i, problem) -> latexProblem(i, problem, pictureFolder));
        return Resources.resource("cairn/statement/booklet.tex")
                + (LabelLanguage.hasChinese(body) ? "\\usepackage[UTF8,scheme=plain,fontset=fandol]{ctex}\n" : "")
                + "\\begin{document}\n" + body + "\\end{document}\n";
    }

    private String latexProblem(int index, Problem problem, String pictureFolder) {
        Statement statement = problem.statement;
        String limits = MarkdownToLatex.escape(statement.limitsLine(problem.limits));
        return "\\graphicspath{{" + pictureFolder + "/" + letter(index) + "/}}\n"
                + "\\problem{" + label(index) + statement.latexTitle() + "}{" + limits + "}\n\n"
                + statement.render(MarkdownToLatex::render, Booklet::latexSample, "");
    }

    private static String latexSample(List<Statement.SampleBlock> blocks) {
        List<String> boxes = new ArrayList<>();
        boolean sideBySide = blocks.size() == 2;
        for (Statement.SampleBlock block : blocks) {
            List<String> lines = block.text().lines().toList();
            sideBySide &= lines.size() <= HALF_PAGE_LINES
                    && lines.stream().allMatch(line -> line.length() <= HALF_PAGE_COLUMNS);
            String text = Lists.join(lines, Booklet::latexSampleLine, "\\par\n");
            boxes.add("\\sample{" + block.heading() + "}{" + text + "}");
        }
        return (sideBySide ? "\\sidebyside{" + String.join("}{", boxes) + "}" : String.join("\n", boxes)) + "\n\n";
    }

    /** Lets a long line of a sample break at a space, and a long word break anywhere. */
    private static String latexSampleLine(String line) {
        List<String> words = Lists.map(List.of(line.split(" ", -1)), word -> {
            List<String> characters =
                    word.codePoints().mapToObj(Character::toString).toList();
            return Lists.join(
                    word.length() <= HALF_PAGE_COLUMNS ? List.of(word) : characters,
                    MarkdownToLatex::escape,
                    "\\allowbreak{}");
        });
        return "\\mbox{}" + String.join("\\ ", words);
    }

    /** The picture files of all the statements, keyed by a path that starts with the problem's letter. */
    public Map<String, Path> pictures() {
        Map<String, Path> pictures = new TreeMap<>();
        for (int i = 0; i < problems.size(); i++) {
            String folder = letter(i) + "/";
            problems.get(i).statement.pictures().forEach((name, file) -> pictures.put(folder + name, file));
        }
        return pictures;
    }
}
