package cairn.statement;

import static cairn.statement.BoundNotation.NAME;
import static cairn.statement.BoundNotation.NUMBER;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.Slot;
import cairn.problem.Task;
import cairn.statement.markup.Markdown;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/** Finds the bounds that a statement's own words give, as in 1 ≤ n, m ≤ 2·10⁵, and holds them against the spec. */
final class ProseBounds {
    private static final String NAMES = NAME + "(?:," + NAME + "){0,20}";

    /** Nothing around a bound may make it a part of a longer formula, such as n·m ≤ 10⁶. */
    private static final String END = "(?![\\w|*/+^≤<\\\\{('′-]|[.,][0-9])";

    private static final Pattern CHAIN =
            Pattern.compile("(?<![\\w|*/+^≤<\\\\{}∑'′-])(?:(?<least>" + NUMBER + ")(?<above>[≤<]))?(?<first>" + NAMES
                    + ")(?:[≤<](?<last>" + NAMES + ")){0,5}(?:(?<below>[≤<])(?<most>" + NUMBER + "))?" + END);
    private static final Pattern TOTAL = Pattern.compile("(?<![\\w|*/+-])∑(" + NAME + ")≤(" + NUMBER + ")" + END);

    /** A sentence with one of these may speak of only some inputs. */
    private static final Pattern HEDGE = Pattern.compile(
            "(?i)\\b(if|when|whenever|unless|subtasks?|groups?|points|samples?|examples?)\\b|%|如果|若|当|子任务|测试点|样例");

    private static final Pattern WHOLE = Pattern.compile("100 ?\\\\?%");

    /** What follows one of these in its clause may be the bound of a sum. */
    private static final Pattern SUM = Pattern.compile("(?i)(\\b(sum|total)|[之总的]和)[^,(]*$");

    private static final int QUOTED = 60;

    private final Task task;
    private final Map<String, String> misstated = new LinkedHashMap<>();

    private ProseBounds(Task task) {
        this.task = task;
    }

    /** A sentence, whether it may speak of only some inputs, and whether it stands in a list or a table. */
    private record Sentence(String text, boolean hedges, boolean isListed) {}

    /** Each bound that is not the spec's, as a sentence. */
    static List<String> misstatedIn(Node document, Task task) {
        ProseBounds bounds = new ProseBounds(task);
        for (Node block : Markdown.findAll(document, Node.class)) {
            if (block instanceof Paragraph || block instanceof TableCell) {
                boolean isListed = block instanceof TableCell || block.getParent() instanceof ListItem;
                for (String text : Markdown.plainText(block).split("[.;]\\s|[。；]", -1)) {
                    bounds.read(new Sentence(
                            text,
                            HEDGE.matcher(WHOLE.matcher(text).replaceAll("")).find(),
                            isListed));
                }
            }
            if (block instanceof TableCell cell && !cell.isHeader()) {
                headOf(cell)
                        .filter(head -> BoundNotation.normalize(head).endsWith("≤"))
                        .ifPresent(
                                head -> bounds.read(new Sentence(head + " " + Markdown.plainText(cell), true, true)));
            }
        }
        return List.copyOf(bounds.misstated.values());
    }

    /** A table of groups of tests often has "n ≤" over a column of numbers. */
    private static Optional<String> headOf(TableCell cell) {
        Node table = cell.getParent().getParent().getParent();
        return Markdown.findAll(table, TableCell.class).stream()
                .skip(Markdown.children(cell.getParent()).indexOf(cell))
                .findFirst()
                .map(Markdown::plainText);
    }

    private void read(Sentence sentence) {
        String plain = BoundNotation.normalize(sentence.text);
        for (Matcher chain = CHAIN.matcher(plain); chain.find(); ) {
            if (chain.group("least") != null) {
                check(
                        chain.group("first"),
                        chain.group("least"),
                        chain.group("above").equals("<") ? 1 : 0,
                        false,
                        sentence);
            }
            if (chain.group("most") != null
                    && (chain.group("least") != null
                            || !SUM.matcher(plain).region(0, chain.start()).find())) {
                check(
                        requireNonNullElse(chain.group("last"), chain.group("first")),
                        chain.group("most"),
                        chain.group("below").equals("<") ? -1 : 0,
                        true,
                        sentence);
            }
        }
        TOTAL.matcher(plain)
                .results()
                .forEach(sum -> totalOf(sum.group(1))
                        .ifPresent(total ->
                                compare(total, "the sum of " + sum.group(1), valueOf(sum.group(2)), true, sentence)));
    }

    /** Some statements call the n items n_i. */
    private Optional<Variable> variableNamed(String name) {
        return BoundPlaceholders.variableNamed(
                        task.limits(), name.replace("|", "").replace(BoundNotation.SUBSCRIPT, ""))
                .filter(variable -> !name.contains(BoundNotation.SUBSCRIPT)
                        || variable.items().isEmpty());
    }

    /** The spec's limit on the sum of just this variable. */
    private Optional<Variable> totalOf(String name) {
        return variableNamed(name)
                .flatMap(term -> task.limits().variables().stream()
                        .filter(total -> total.kind() instanceof Kind.Total sum
                                && sum.factors().equals(List.of(term)))
                        .findFirst());
    }

    /** {@code step} leads from a strict bound to the next integer. */
    private void check(String names, String number, int step, boolean greatest, Sentence sentence) {
        for (String name : names.split(",", -1)) {
            variableNamed(name)
                    .filter(variable -> isBoundedAs(variable, name.contains("|"), step != 0))
                    .ifPresent(variable ->
                            compare(variable, name, valueOf(number).add(BigDecimal.valueOf(step)), greatest, sentence));
        }
    }

    private void compare(Variable variable, String name, BigDecimal stated, boolean greatest, Sentence sentence) {
        BigDecimal own = end(task.limits(), variable, greatest);
        boolean isTighter = stated.compareTo(own) == (greatest ? -1 : 1);
        Stream<Limits> narrowed = task.subtasks().stream()
                .filter(any -> sentence.isListed)
                .flatMap(subtask -> subtask.narrow(task.limits()).stream());
        if (stated.compareTo(own) != 0
                && !(sentence.hedges && isTighter)
                && narrowed.noneMatch(limits -> end(limits, variable, greatest).compareTo(stated) == 0)) {
            String sign = name.replace(BoundNotation.SUBSCRIPT, "") + (greatest ? " ≤ " : " ≥ ");
            String fault = "it says " + sign + stated.stripTrailingZeros().toPlainString() + ", but the spec says "
                    + sign + own.toPlainString();
            misstated.putIfAbsent(
                    fault,
                    fault + "; correct one of them, or write {{" + variable + (greatest ? ".max}}" : ".min}}")
                            + " in \"" + quoted(sentence.text.strip()) + "\"");
        }
    }

    private static String quoted(String text) {
        return text.codePoints().count() <= QUOTED
                ? text
                : text.substring(0, text.offsetByCodePoints(0, QUOTED)) + "...";
    }

    /** Bars mean a word's length, and a number's distance from 0, which is checked only where that is also its bound. */
    private boolean isBoundedAs(Variable variable, boolean hasBars, boolean isStrict) {
        Kind kind = variable.kind();
        if (kind instanceof Kind.Integral || kind instanceof Kind.Index || (kind instanceof Kind.Real && !isStrict)) {
            Range range = task.limits().of(variable);
            return !hasBars || range.min() == -range.max();
        }
        return hasBars && Slot.hasLetters(variable);
    }

    private static BigDecimal end(Limits limits, Variable variable, boolean greatest) {
        return new BigDecimal(variable.show(
                greatest ? limits.of(variable).max() : limits.of(variable).min()));
    }

    private static BigDecimal valueOf(String number) {
        Matcher power =
                Pattern.compile("(-?)(?:(.+)[*])?(.+)\\^(-?[0-9]+)([-+]1)?").matcher(number.replace(",", ""));
        if (!power.matches()) {
            return new BigDecimal(number.replace(",", ""));
        }
        BigDecimal base = new BigDecimal(power.group(3));
        return (base.signum() == 0 ? base : base.pow(Integer.parseInt(power.group(4)), MathContext.DECIMAL128))
                .multiply(new BigDecimal(power.group(1) + requireNonNullElse(power.group(2), "1")))
                .add(new BigDecimal(requireNonNullElse(power.group(5), "0")));
    }
}
