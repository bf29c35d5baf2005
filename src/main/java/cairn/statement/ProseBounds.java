package cairn.statement;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.message.Words;
import cairn.problem.PosedProblem;
import cairn.text.Slot;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/** Finds the bounds that a statement's own words give, as in 1 ≤ n, m ≤ 2·10⁵, and holds them against the spec. */
final class ProseBounds {
    private static final String NUMBER =
            "-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,6}|[0-9]{1,19}(?:[.][0-9]{1,18})?)(?:e[0-9]{1,2}|(?:[*]10)?\\^-?[0-9]{1,2}(?:[-+]1)?)?";
    private static final String NAME = "\\|?[A-Za-z]\\w{0,20}+\\|?";
    private static final String NAMES = NAME + "(?:," + NAME + "){0,20}";

    /** Nothing around it may make it a part of a longer formula, such as n·m ≤ 10⁶. */
    private static final Pattern CHAIN = Pattern.compile(
            "(?<![\\w|*/+^≤<\\\\{}∑-])(?:(?<least>" + NUMBER + ")(?<above>[≤<]))?(?<first>" + NAMES + ")(?:[≤<](?<last>"
                    + NAMES + ")){0,5}(?:(?<below>[≤<])(?<most>" + NUMBER + "))?(?![\\w|*/+^≤<\\\\{(-]|[.,][0-9])");

    /** A sentence with one of these may speak of only some inputs. */
    private static final Pattern HEDGE = Pattern.compile(
            "(?i)\\b(if|when|whenever|unless|subtasks?|groups?|points|samples?|examples?)\\b|%|如果|若|当|子任务|测试点|样例");

    private static final Pattern WHOLE = Pattern.compile("100 ?\\\\?%");
    private static final Pattern SUM = Pattern.compile("(?i)\\b(sum|total)|和|∑");

    /** Pairs of a pattern and its replacement, which leave one spelling of each sign. */
    private static final List<String> PLAIN = List.of(
            "\\\\(mathrm|mathit|text|operatorname|textit)\\s*\\{([^{}]*)}", "$2",
            "\\\\(left|right|big)\\b|\\\\[,;! ]|[$~\\u202F]", "",
            "\\\\[lr]?vert\\b", "|",
            "\\\\le(q|qslant)?(?![A-Za-z])|<=|⩽|(?i:\\b(is |are )?(at most|no (more|greater) than|(does |do |will )?not exceed))\\b|不超过|不大于",
                    "≤",
            "\\\\(cdot|times)(?![A-Za-z])|[×·⋅]", "*",
            "\\\\sum(?![A-Za-z])", "∑ ",
            "\\{,}", ",",
            "[，、]", ",",
            "−", "-",
            "_\\s*(\\{[^{}]*}|[A-Za-z](?!\\w))", "",
            "_(?=[0-9])", "",
            "\\^\\s*\\{\\s*(-?[0-9]+)\\s*}", "^$1",
            "\\{(-?[0-9][0-9^.]*)}", "$1",
            "(?<=[0-9]) (?=[0-9]{3}\\b)", "",
            "\\s*([≤<*^/+|,-])\\s*", "$1");

    private final PosedProblem posed;
    private final Set<String> misstated = new LinkedHashSet<>();

    private ProseBounds(PosedProblem posed) {
        this.posed = posed;
    }

    /** Each bound that is not the spec's, as a sentence. */
    static List<String> misstatedIn(Node document, PosedProblem posed) {
        ProseBounds bounds = new ProseBounds(posed);
        for (Node block : Markdown.all(document, Node.class)) {
            if (block instanceof Paragraph || block instanceof TableCell) {
                boolean isListed = block instanceof TableCell || block.getParent() instanceof ListItem;
                for (String sentence : Markdown.plain(block).split("[.;]\\s|[。；]", -1)) {
                    bounds.read(sentence, isListed);
                }
            }
        }
        return List.copyOf(bounds.misstated);
    }

    private void read(String sentence, boolean isListed) {
        String plain = Normalizer.normalize(
                sentence.replaceAll("⁻?[" + Words.SUPERSCRIPTS + "]+", "^$0"), Normalizer.Form.NFKC);
        for (int i = 0; i < PLAIN.size(); i += 2) {
            plain = plain.replaceAll(PLAIN.get(i), PLAIN.get(i + 1));
        }
        Context context = new Context(
                HEDGE.matcher(WHOLE.matcher(sentence).replaceAll("")).find(),
                SUM.matcher(plain).find(),
                isListed);
        for (Matcher chain = CHAIN.matcher(plain); chain.find(); ) {
            if (chain.group("least") != null) {
                check(
                        chain.group("first"),
                        chain.group("least"),
                        chain.group("above").equals("<") ? 1 : 0,
                        false,
                        context);
            }
            if (chain.group("most") != null) {
                check(
                        requireNonNullElse(chain.group("last"), chain.group("first")),
                        chain.group("most"),
                        chain.group("below").equals("<") ? -1 : 0,
                        true,
                        context);
            }
        }
    }

    /** Whether a sentence may speak of only some inputs, or of a sum, and whether it stands in a list or a table. */
    private record Context(boolean hedges, boolean sums, boolean isListed) {}

    /** {@code step} leads from a strict bound to the next integer. */
    private void check(String names, String number, int step, boolean greatest, Context context) {
        for (String name : names.split(",", -1)) {
            BoundMarks.variableNamed(posed.limits(), name.replace("|", ""))
                    .filter(variable -> isBoundedAs(variable, name.contains("|"), step != 0))
                    .ifPresent(variable -> {
                        BigDecimal stated = valueOf(number).add(BigDecimal.valueOf(step));
                        BigDecimal own = end(posed.limits(), variable, greatest);
                        boolean isTighter = stated.compareTo(own) == (greatest ? -1 : 1);
                        if (!(context.hedges && isTighter)
                                && allowed(variable, greatest, context)
                                        .noneMatch(bound -> bound.compareTo(stated) == 0)) {
                            String sign = name + (greatest ? " ≤ " : " ≥ ");
                            misstated.add("it says " + sign
                                    + stated.stripTrailingZeros().toPlainString() + ", but the spec says " + sign
                                    + own.toPlainString() + "; correct one of them, or write {{" + variable
                                    + (greatest ? ".max}}" : ".min}}"));
                        }
                    });
        }
    }

    /** Bars mean a word's length, and a number's distance from 0, which is checked only where that is also its bound. */
    private boolean isBoundedAs(Variable variable, boolean hasBars, boolean isStrict) {
        Kind kind = variable.kind();
        if (kind instanceof Kind.Integral || kind instanceof Kind.Index || (kind instanceof Kind.Real && !isStrict)) {
            Range range = posed.limits().of(variable);
            return !hasBars || range.min() == -range.max();
        }
        return hasBars && Slot.hasLetters(variable);
    }

    private Stream<BigDecimal> allowed(Variable variable, boolean greatest, Context context) {
        Limits limits = posed.limits();
        Stream<Limits> narrowed = posed.subtasks().stream()
                .filter(any -> context.isListed)
                .flatMap(subtask -> subtask.narrow(limits).stream());
        Stream<Variable> totals = limits.variables().stream()
                .filter(total -> context.sums
                        && total.kind() instanceof Kind.Total sum
                        && sum.factors().contains(variable));
        return Stream.concat(
                Stream.concat(Stream.of(limits), narrowed).map(each -> end(each, variable, greatest)),
                totals.map(total -> end(limits, total, greatest)));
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
