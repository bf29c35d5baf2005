package cairn.statement;

import cairn.api.Limits;
import cairn.api.Variable;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** Fills in each {@code {{n.max}}} and {@code {{n.min}}} of a text. Other braces stay as they are. */
record BoundMarks(Limits limits, Consumer<String> warnings) {
    private static final Pattern MARK = Pattern.compile("\\{\\{ ?([^{}\\s]+)[.](min|max) ?}}");

    void fill(Node document) {
        Markdown.all(document, Text.class)
                .forEach(text -> text.setLiteral(filled(text.getLiteral(), LimitText::spelled)));
        Markdown.all(document, Code.class)
                .forEach(code -> code.setLiteral(filled(code.getLiteral(), number -> number)));
        Markdown.all(document, Maths.class)
                .forEach(maths ->
                        Markdown.replace(maths, new Maths(filled(maths.tex, BoundMarks::inTex), maths.display)));
    }

    private String filled(String text, UnaryOperator<String> spelling) {
        return MARK.matcher(text).replaceAll(mark -> {
            Optional<String> number = variableNamed(limits, mark.group(1))
                    .map(variable -> variable.show(
                            mark.group(2).equals("min")
                                    ? limits.of(variable).min()
                                    : limits.of(variable).max()));
            if (number.isEmpty()) {
                warnings.accept(mark.group() + " stays as it is, since the spec has no variable " + mark.group(1));
            }

            return Matcher.quoteReplacement(number.map(spelling).orElse(mark.group()));
        });
    }

    /** In braces, so that it stays whole after ^, or as an argument. */
    private static String inTex(String number) {
        return "{"
                + number.replaceFirst(
                                "^(-?10)0{4,}$",
                                "$1^{" + (number.replace("-", "").length() - 1) + "}")
                        .replaceAll(
                                "(?<=[0-9])(?=([0-9]{3})+$)(?<![.][0-9]{1,99})",
                                number.replace("-", "").length() > 4 ? "\\\\," : "")
                + "}";
    }

    /** In any letter case, unless that leaves a choice. */
    static Optional<Variable> variableNamed(Limits limits, String name) {
        List<Variable> alike = limits.variables().stream()
                .filter(variable -> variable.name().equalsIgnoreCase(name))
                .toList();
        return alike.stream()
                .filter(variable -> alike.size() == 1 || variable.name().equals(name))
                .findFirst();
    }
}
