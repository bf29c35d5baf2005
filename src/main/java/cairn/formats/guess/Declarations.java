package cairn.formats.guess;

import cairn.api.Range;
import cairn.support.message.Phrases;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the variables of a guessed spec in Java, each with what was seen of it wherever the declaration says more. */
final class Declarations {
    private final Map<String, Range> probed;
    private final List<String> lines = new ArrayList<>();

    /** {@code probed} has the bounds that a validator has been found to allow, by name. */
    Declarations(Map<String, Range> probed) {
        this.probed = probed;
    }

    List<String> lines() {
        return lines;
    }

    void add(String field, String call, String comment) {
        lines.add("final Variable " + field + " = " + call + ";" + (comment.isEmpty() ? "" : " // " + comment));
    }

    /** A greatest value just short of a round number is taken for a random one below that. No least value is ever lowered on a guess. */
    Range range(String name, long least, long greatest) {
        long round = greatest < 1000 || Long.toString(greatest).matches(".?9+") ? greatest : roundAbove(greatest);
        return probed.getOrDefault(name, new Range(least, round - greatest <= round / 200 ? round : greatest));
    }

    private static long roundAbove(long value) {
        long unit = BigInteger.TEN.pow(Long.toString(value).length() - 1).longValue();
        return value > Long.MAX_VALUE / 2 ? value : (value + unit - 1) / unit * unit;
    }

    String comment(String name, Range declared, long least, long greatest) {
        return declared.equals(new Range(least, greatest))
                ? ""
                : "seen " + least + ".." + greatest
                        + (probed.containsKey(name) ? "; the validator takes more" : "; rounded");
    }

    static String number(long value) {
        return (Math.abs(value) < 10_000
                        ? Long.toString(value)
                        : Phrases.grouped(value).replace(',', '_'))
                + (value == (int) value ? "" : "L");
    }

    static String quoted(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }

    void declare(Seen seen, boolean isCount, Bounding bounding) {
        String name = quoted(seen.name);
        if (seen.isNumber()) {
            declareInteger(seen, isCount, bounding);
        } else if (seen.isTag()) {
            add(
                    seen.field(),
                    "tag(" + name
                            + seen.words.stream()
                                    .map(word -> ", " + quoted(word))
                                    .collect(Collectors.joining()) + ")",
                    "");
        } else if (seen.isReal && seen.decimals > 0) {
            add(
                    seen.field(),
                    "real(" + name + ", " + seen.reals.getMin() + ", " + seen.reals.getMax() + ", " + seen.decimals
                            + ")",
                    "");
        } else if (seen.isPattern()) {
            addPattern(seen, seen.positions.stream().map(Declarations::anyOf).collect(Collectors.joining()));
        } else if (seen.hasInitial()) {
            addPattern(
                    seen,
                    anyOf(seen.initials) + anyOf(seen.later) + "{" + (seen.lengths.least - 1) + ","
                            + (seen.lengths.greatest - 1) + "}");
        } else {
            declareWord(seen);
        }
    }

    private void addPattern(Seen seen, String expression) {
        add(seen.field(), "pattern(" + quoted(seen.name) + ", " + quoted(expression) + ")", "");
    }

    private static String anyOf(BitSet letters) {
        return "[" + alphabet(letters).replaceAll("[\\[\\]\\\\^&]", "\\\\$0") + "]";
    }

    private void declareInteger(Seen seen, boolean isCount, Bounding bounding) {
        Range range = range(seen.name, seen.values.least, seen.values.greatest);
        Bounding.Bound floor = bounding.floor;
        Bounding.Bound ceiling = bounding.ceiling;
        String name = quoted(seen.name);
        if (!isCount
                && floor == null
                && ceiling != null
                && range.min() == 1 + ceiling.offset()
                && ceiling.other().block.form() == Block.Form.LONE) {
            add(
                    seen.field(),
                    "index(" + name + ", " + ceiling.other().field() + (range.min() == 0 ? ", Trait.FROM_ZERO)" : ")"),
                    "");
            return;
        }
        add(
                seen.field(),
                (isCount ? "count(" : "number(") + name + ", "
                        + (floor == null ? number(range.min()) : floor.variable()) + ", "
                        + (ceiling == null ? number(range.max()) : ceiling.variable()) + ")",
                ceiling == null ? comment(seen.name, range, seen.values.least, seen.values.greatest) : "");
    }

    private void declareWord(Seen seen) {
        Range range = range(seen.name, seen.lengths.least, seen.lengths.greatest);
        String lengths = number(range.min()) + ", " + number(range.max());
        String start = "word(" + quoted(seen.name) + ", " + quoted(alphabet(seen.letters)) + ", ";
        Optional<Seen> length = lengthOf(seen);
        boolean isLong = alphabet(seen.letters).equals("0-9") && !seen.isPadded && length.isEmpty();
        add(
                seen.field(),
                (isLong
                                ? "digits(" + quoted(seen.name) + ", " + lengths
                                : start + length.map(Seen::field).orElse(lengths))
                        + ")",
                length.isPresent() ? "" : comment(seen.name, range, seen.lengths.least, seen.lengths.greatest));
    }

    /** The integer that a word is always as long as, if there is one. */
    static Optional<Seen> lengthOf(Seen word) {
        return word.lengthGaps.entrySet().stream()
                .filter(gap -> !word.isNumber()
                        && gap.getKey().isNumber()
                        && gap.getValue().least == 0
                        && gap.getValue().greatest == 0)
                .map(Map.Entry::getKey)
                .reduce((first, last) -> last);
    }

    /** With ranges such as a-z, and any dash last. */
    static String alphabet(BitSet letters) {
        StringBuilder text = new StringBuilder();
        for (int from = letters.nextSetBit(0); from >= 0; from = letters.nextSetBit(from + 1)) {
            int to = from;
            while (Character.isLetterOrDigit(from)
                    && letters.get(to + 1)
                    && Character.getType(to + 1) == Character.getType(from)) {
                to++;
            }
            text.append(to - from > 1 ? (char) from + "-" + (char) to : from == '-' ? "" : Character.toString(from));
            from = to - from > 1 ? to : from;
        }
        return text + (letters.get('-') ? "-" : "");
    }
}
