package cairn.statement;

import cairn.support.io.Resources;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A booklet as a LaTeX document. {@code pictures} is the folder of those. */
record LatexBooklet(Booklet booklet, String pictures) {
    /** The most letters in a line, and the most lines, of a sample whose input and output stand side by side. */
    private static final int NARROW = 36;

    private static final int SHORT = 30;

    String document() {
        String body = booklet.title()
                        .map(name -> "\\cover{" + Latex.escape(name) + "}{"
                                + Latex.render(Markdown.parse(booklet.contents())) + "}\n")
                        .orElse("")
                + IntStream.range(0, booklet.problems().size())
                        .mapToObj(this::problem)
                        .collect(Collectors.joining());
        return Resources.resource("cairn/statement/booklet.tex")
                + (body.codePoints().anyMatch(Character::isIdeographic)
                        ? "\\usepackage[UTF8,scheme=plain,fontset=fandol]{ctex}\n"
                        : "")
                + "\\begin{document}\n" + body + "\\end{document}\n";
    }

    private String problem(int index) {
        Booklet.Problem problem = booklet.problems().get(index);
        Statement statement = problem.statement();
        return "\\graphicspath{{" + pictures + "/" + Booklet.letter(index) + "/}}\n\\problem{" + booklet.label(index)
                + Markdown.children(statement.title).stream().map(Latex::render).collect(Collectors.joining())
                + "}{" + Latex.escape(statement.limitsLine(problem.limits())) + "}\n\n"
                + Stream.of(Statement.Part.STORY, Statement.Part.INPUT, Statement.Part.OUTPUT)
                        .map(statement::part)
                        .map(Latex::render)
                        .collect(Collectors.joining())
                + statement.samplesByNumber().stream().map(LatexBooklet::sample).collect(Collectors.joining())
                + Latex.render(statement.part(Statement.Part.NOTES));
    }

    private static String sample(List<Statement.SampleBlock> blocks) {
        boolean isSmall = blocks.size() == 2
                && blocks.stream()
                        .allMatch(block -> block.text().lines().count() <= SHORT
                                && block.text().lines().allMatch(line -> line.length() <= NARROW));
        return blocks.stream()
                .map(block -> "\\sample{" + block.heading() + "}{"
                        + block.text().lines().map(LatexBooklet::line).collect(Collectors.joining("\\par\n")) + "}")
                .collect(Collectors.joining(
                        isSmall ? "}{" : "\n", isSmall ? "\\sidebyside{" : "", isSmall ? "}\n\n" : "\n\n"));
    }

    /** A long line may break at a space, and a long word anywhere. */
    private static String line(String text) {
        return "\\mbox{}"
                + Stream.of(text.split(" ", -1))
                        .map(word -> word.length() <= NARROW
                                ? Latex.escape(word)
                                : word.codePoints()
                                        .mapToObj(sign -> Latex.escape(Character.toString(sign)))
                                        .collect(Collectors.joining("\\allowbreak{}")))
                        .collect(Collectors.joining("\\ "));
    }
}
