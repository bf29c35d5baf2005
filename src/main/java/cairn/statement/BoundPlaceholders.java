package cairn.statement;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.statement.markup.Markdown;
import cairn.statement.markup.MathsNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** Replaces the placeholders {@code {{n.max}}} and {@code {{n.min}}} in a statement by the spec's bounds. */
record BoundPlaceholders(Limits limits, Consumer<String> warnings) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{ ?([^{}\\s]+)[.](min|max) ?}}");

    void fill(Node document) {
        Markdown.findAll(document, Text.class)
                .forEach(text -> text.setLiteral(filled(text.getLiteral(), LimitText::formatNumber)));
        Markdown.findAll(document, Code.class)
                .forEach(code -> code.setLiteral(filled(code.getLiteral(), number -> number)));
        for (MathsNode maths : Markdown.findAll(document, MathsNode.class)) {
            Markdown.replace(maths, new MathsNode(filled(maths.tex, BoundPlaceholders::inTex), maths.display));
        }
    }

    private String filled(String text, UnaryOperator<String> formatter) {
        return PLACEHOLDER.matcher(text).replaceAll(placeholder -> {
            Variable variable = variableNamed(limits, placeholder.group(1)).orElse(null);
            if (variable == null) {
                warnings.accept(placeholder.group() + " stays as it is, since the spec has no variable "
                        + placeholder.group(1));
                return "$0";
            }
            Range range = limits.of(variable);
            long bound = placeholder.group(2).equals("min") ? range.min() : range.max();
            return Matcher.quoteReplacement(formatter.apply(variable.show(bound)));
        });
    }

    /** A number in TeX. Braces keep it together after ^ or as an argument. */
    private static String inTex(String number) {
        int digits = number.replace("-", "").length();
        String tex = number.replaceFirst("^(-?10)0{4,}$", "$1^{" + (digits - 1) + "}")
                .replaceAll("(?<=[0-9])(?=([0-9]{3})+$)(?<![.][0-9]{1,99})", digits > 4 ? "\\\\," : "");
        return "{" + tex + "}";
    }

    /** Finds a variable by its name. Case is ignored unless that is ambiguous. */
    static Optional<Variable> variableNamed(Limits limits, String name) {
        List<Variable> candidates = limits.variables().stream()
                .filter(variable -> variable.name().equalsIgnoreCase(name))
                .toList();
        return candidates.stream()
                .filter(variable -> candidates.size() == 1 || variable.name().equals(name))
                .findFirst();
    }
}
