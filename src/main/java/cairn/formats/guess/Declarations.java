package cairn.formats.guess;

import cairn.api.Framing;
import cairn.api.Range;
import cairn.formats.guess.RelativeBounds.Bound;
import cairn.support.message.Phrases;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the variable declarations of a guessed spec in Java. One that is wider than the data says so in a comment. */
final class Declarations {
    private final Map<String, Range> probed;
    private final List<String> lines = new ArrayList<>();

    /** {@code probed} maps variable names to the ranges that the problem's validator was found to accept. */
    Declarations(Map<String, Range> probed) {
        this.probed = probed;
    }

    List<String> lines() {
        return List.copyOf(lines);
    }

    void add(String field, String call, String comment) {
        lines.add("final Variable " + field + " = " + call + ";" + (comment.isEmpty() ? "" : " // " + comment));
    }

    /** Declares a variable by a call of {@code method}, with the variable's name and these further arguments. */
    void declare(VariableStats variable, String method, String arguments, String comment) {
        add(variable.field(), method + "(" + quoted(variable.name()) + ", " + arguments + ")", comment);
    }

    /** Declares a variable with the type that its tokens suggest. */
    void declare(VariableStats variable, boolean isCount, RelativeBounds bounds) {
        TokenStats tokens = variable.tokens;
        if (variable.isNumber()) {
            declareInteger(variable, isCount, bounds);
        } else if (tokens.isTag()) {
            String words = tokens.tagWords().stream().map(Declarations::quoted).collect(Collectors.joining(", "));
            declare(variable, "tag", words, "");
        } else if (tokens.isReal()) {
            declare(variable, "real", tokens.realArguments(), "");
        } else {
            declareWord(variable, tokens);
        }
    }

    private void declareInteger(VariableStats variable, boolean isCount, RelativeBounds bounds) {
        Range seen = new Range(variable.values.min(), variable.values.max());
        Range range = range(variable.name(), seen);
        Bound ceiling = bounds.ceiling().orElse(null);
        if (!isCount
                && bounds.floor().isEmpty()
                && ceiling != null
                && range.min() == 1 + ceiling.offset()
                && ceiling.other().block.form() == LineBlock.Form.SCALARS) {
            declare(variable, "index", ceiling.other().field() + (range.min() == 0 ? ", Trait.FROM_ZERO" : ""), "");
        } else {
            String min = bounds.floor().map(Bound::asVariable).orElse(literal(range.min()));
            String max = ceiling == null ? literal(range.max()) : ceiling.asVariable();
            String comment = ceiling == null ? comment(variable.name(), seen) : "";
            declare(variable, isCount ? "count" : "number", min + ", " + max, comment);
        }
    }

    private void declareWord(VariableStats variable, TokenStats tokens) {
        Optional<VariableStats> length = variable.lengthVariable();
        Optional<String> regex = tokens.regex(length.isEmpty());
        Range range = range(variable.name(), tokens.lengths());
        String lengths = literal(range.min()) + ", " + literal(range.max());
        String comment = comment(variable.name(), tokens.lengths());
        if (regex.isPresent()) {
            declare(variable, "pattern", quoted(regex.get()), "");
        } else if (length.isPresent()) {
            declare(
                    variable,
                    "word",
                    quoted(tokens.alphabet()) + ", " + length.get().field(),
                    "");
        } else if (tokens.isDigits()) {
            declare(variable, "digits", lengths, comment);
        } else {
            declare(variable, "word", quoted(tokens.alphabet()) + ", " + lengths, comment);
        }
    }

    /** Declares the number of cases of a file that may have several. */
    void declareCases(FileLayout layout, long maxCases) {
        String call = layout.framing() == Framing.COUNTED
                ? "cases("
                : layout.terminator().isEmpty() ? "casesUntilEnd(" : "casesUntil(" + quoted(layout.terminator()) + ", ";
        Range seen = new Range(1, maxCases);
        add("T", call + literal(range("T", seen).max()) + ")", comment("T", seen));
    }

    /** The range to declare: the probed one, or else the one seen, with its maximum rounded. A minimum is never lowered on a guess. */
    Range range(String name, Range seen) {
        return probed.getOrDefault(name, new Range(seen.min(), rounded(seen.max())));
    }

    /** A maximum just below a round number is taken for a random value that the round number limits. */
    static long rounded(long max) {
        if (max < 1000 || max > Long.MAX_VALUE / 2 || Long.toString(max).matches(".?9+")) {
            return max;
        }
        long unit = BigInteger.TEN.pow(Long.toString(max).length() - 1).longValue();
        long round = (max + unit - 1) / unit * unit;
        return round - max <= round / 200 ? round : max;
    }

    private String comment(String name, Range seen) {
        String reason = probed.containsKey(name) ? "the validator takes more" : "rounded";
        return range(name, seen).equals(seen) ? "" : "seen " + seen.min() + ".." + seen.max() + "; " + reason;
    }

    static String literal(long value) {
        String digits = Math.abs(value) < 10_000
                ? Long.toString(value)
                : Phrases.grouped(value).replace(',', '_');
        return value == (int) value ? digits : digits + "L";
    }

    static String quoted(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }
}
