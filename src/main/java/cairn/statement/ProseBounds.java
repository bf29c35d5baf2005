package cairn.statement;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.Slot;
import cairn.problem.Task;
import cairn.statement.markup.Markdown;
import cairn.support.message.Phrases;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/**
 * Finds the bounds in a statement's text, as in 1 ≤ n, m ≤ 2·10⁵, and compares them with the spec's. It collects the
 * messages in {@code misstated}, keyed by the mismatch so that each is reported once.
 */
record ProseBounds(Task task, Map<String, String> misstated) {
    /** What {@link #normalize} puts in place of the subscript of a name such as a_i. */
    private static final String SUBSCRIPT = "′";

    private static final String NUMBER =
            "-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,6}|[0-9]{1,19}(?:[.][0-9]{1,18})?)(?:e[0-9]{1,2}|(?:[*]10)?\\^-?[0-9]{1,2}(?:[-+]1)?)?";
    private static final String NAME = "\\|?[A-Za-z]\\w{0,20}+" + SUBSCRIPT + "?\\|?";

    private static final String RANGE = "$2≤$1≤$3";
    private static final String NAMES = NAME + "(?:," + NAME + "){0,20}";

    /** Matches only if a bound does not continue as a longer formula, such as n ≤ 10⁶/m. */
    private static final String END = "(?![\\w|*/+^≤<\\\\{('′-]|[.,][0-9])";

    private static final Pattern CHAIN =
            Pattern.compile("(?<![\\w|*/+^≤<\\\\{}∑'′-])(?:(?<min>" + NUMBER + ")(?<above>[≤<]))?(?<first>" + NAMES
                    + ")(?:[≤<](?<last>" + NAMES + ")){0,5}(?:(?<below>[≤<])(?<max>" + NUMBER + "))?" + END);
    private static final Pattern TOTAL = Pattern.compile("(?<![\\w|*/+-])∑(" + NAME + ")≤(" + NUMBER + ")" + END);

    /** Words that suggest that a sentence applies to only some inputs. */
    private static final Pattern CONDITION = Pattern.compile(
            "(?i)\\b(if|when|whenever|unless|subtasks?|groups?|points|samples?|examples?)\\b|%|如果|若|当|子任务|测试点|样例");

    private static final String ALL_INPUTS = "100 ?\\\\?%";

    /** Matches the text before a bound that may be the bound of a sum. */
    private static final Pattern SUM = Pattern.compile("(?i)(\\b(sum|total)|[之总的]和)[^,(]*$");

    /** A sentence of the statement. {@code isListed} is true in a list or a table, where it may describe a subtask. */
    private record Sentence(String text, boolean isConditional, boolean isListed) {}

    /** A message for each bound that differs from the spec's. */
    static List<String> misstatedIn(Node document, Task task) {
        ProseBounds bounds = new ProseBounds(task, new LinkedHashMap<>());
        Markdown.findAll(document, Node.class).forEach(bounds::checkBlock);
        return List.copyOf(bounds.misstated.values());
    }

    private void checkBlock(Node block) {
        if (block instanceof Paragraph || block instanceof TableCell) {
            boolean isListed = block instanceof TableCell || block.getParent() instanceof ListItem;
            for (String text : Markdown.plainText(block).split("[.;]\\s|[。；]", -1)) {
                boolean isConditional =
                        CONDITION.matcher(text.replaceAll(ALL_INPUTS, "")).find();
                checkSentence(new Sentence(text, isConditional, isListed));
            }
        }
        // A table of subtasks often has "n ≤" over a column of numbers.
        if (block instanceof TableCell cell && !cell.isHeader()) {
            Node headerRow =
                    cell.getParent().getParent().getParent().getFirstChild().getFirstChild();
            int column = Markdown.children(cell.getParent()).indexOf(cell);
            String header = Markdown.plainText(Markdown.children(headerRow).get(column));
            if (normalize(header).endsWith("≤")) {
                checkSentence(new Sentence(header + " " + Markdown.plainText(cell), true, true));
            }
        }
    }

    private void checkSentence(Sentence sentence) {
        String plain = normalize(sentence.text);
        for (Matcher chain = CHAIN.matcher(plain); chain.find(); ) {
            String min = chain.group("min");
            String max = chain.group("max");
            if (min != null) {
                checkBound(chain.group("first"), min, chain.group("above").equals("<"), false, sentence);
            }
            if (max != null
                    && (min != null
                            || !SUM.matcher(plain).region(0, chain.start()).find())) {
                String names = requireNonNullElse(chain.group("last"), chain.group("first"));
                checkBound(names, max, chain.group("below").equals("<"), true, sentence);
            }
        }
        for (MatchResult sum : TOTAL.matcher(plain).results().toList()) {
            String name = sum.group(1);
            totalOf(name)
                    .ifPresent(total -> compare(total, "the sum of " + name, valueOf(sum.group(2)), true, sentence));
        }
    }

    /** Finds the variable that a statement means. Some statements call the n items n_i, which is not the variable n. */
    private Optional<Variable> variableNamed(String name) {
        String bare = name.replace("|", "").replace(SUBSCRIPT, "");
        return StatementSource.variableNamed(task.limits(), bare)
                .filter(variable ->
                        !name.contains(SUBSCRIPT) || variable.items().isEmpty());
    }

    /** The spec's variable for the sum of just the named variable over all cases. */
    private Optional<Variable> totalOf(String name) {
        List<Variable> factors = variableNamed(name).stream().toList();
        return task.limits().variables().stream()
                .filter(total ->
                        total.kind() instanceof Kind.Total sum && sum.factors().equals(factors))
                .findFirst();
    }

    private void checkBound(String names, String number, boolean isStrict, boolean isUpper, Sentence sentence) {
        BigDecimal toInclusive = BigDecimal.valueOf(!isStrict ? 0 : isUpper ? -1 : 1);
        for (String name : names.split(",", -1)) {
            Variable variable = variableNamed(name).orElse(null);
            if (variable != null && isComparable(variable, name.contains("|"), isStrict)) {
                compare(variable, name, valueOf(number).add(toInclusive), isUpper, sentence);
            }
        }
    }

    private void compare(Variable variable, String name, BigDecimal stated, boolean isUpper, Sentence sentence) {
        BigDecimal actual = boundOf(task.limits(), variable, isUpper);
        boolean isTighter = stated.compareTo(actual) == (isUpper ? -1 : 1);
        boolean isOfSubtask = sentence.isListed
                && task.subtasks().stream()
                        .flatMap(subtask -> subtask.narrow(task.limits()).stream())
                        .anyMatch(limits -> boundOf(limits, variable, isUpper).compareTo(stated) == 0);
        if (stated.compareTo(actual) != 0 && !(sentence.isConditional && isTighter) && !isOfSubtask) {
            String sign = name.replace(SUBSCRIPT, "") + (isUpper ? " ≤ " : " ≥ ");
            String mismatch = "it says " + sign + stated.stripTrailingZeros().toPlainString() + ", but the spec says "
                    + sign + actual.toPlainString();
            misstated.putIfAbsent(
                    mismatch,
                    mismatch + "; correct one of them, or write {{" + variable + (isUpper ? ".max}}" : ".min}}")
                            + " in \"" + Markdown.shortened(sentence.text.strip(), "...") + "\"");
        }
    }

    /** Bars mean a word's length, or a number's absolute value, which is comparable only if its range is symmetric. */
    private boolean isComparable(Variable variable, boolean hasBars, boolean isStrict) {
        Kind kind = variable.kind();
        if (kind instanceof Kind.Integral || kind instanceof Kind.Index || (kind instanceof Kind.Real && !isStrict)) {
            Range range = task.limits().of(variable);
            return !hasBars || range.min() == -range.max();
        }
        return hasBars && Slot.isText(variable);
    }

    private static BigDecimal boundOf(Limits limits, Variable variable, boolean isUpper) {
        Range range = limits.of(variable);
        return new BigDecimal(variable.show(isUpper ? range.max() : range.min()));
    }

    private static BigDecimal valueOf(String number) {
        String plain = number.replace(",", "");
        Matcher power =
                Pattern.compile("(-?)(?:(.+)[*])?(.+)\\^(-?[0-9]+)([-+]1)?").matcher(plain);
        if (!power.matches()) {
            return new BigDecimal(plain);
        }
        BigDecimal base = new BigDecimal(power.group(3));
        return (base.signum() == 0 ? base : base.pow(Integer.parseInt(power.group(4)), MathContext.DECIMAL128))
                .multiply(new BigDecimal(power.group(1) + requireNonNullElse(power.group(2), "1")))
                .add(new BigDecimal(requireNonNullElse(power.group(5), "0")));
    }

    /** Normalizes the notation of bounds in a sentence, to forms such as {@code 1≤n,m≤2*10^5} and {@code ∑n≤5e4}. */
    private static String normalize(String sentence) {
        String withCarets = sentence.replaceAll("⁻?[" + Phrases.SUPERSCRIPTS + "]+", "^$0");
        return normalizePhrases(
                normalizeNumbers(normalizeSymbols(Normalizer.normalize(withCarets, Normalizer.Form.NFKC))));
    }

    private static String normalizeSymbols(String text) {
        return text.replaceAll("\\\\(mathrm|mathit|text|operatorname|textit)\\s*\\{([^{}]*)}", "$2")
                .replaceAll("\\\\(left|right|big|limits)(?![A-Za-z])|\\\\[,;! ]|[$~\\u202F]", "")
                .replaceAll("\\\\[lr]?vert\\b", "|")
                .replaceAll(
                        "\\\\le(q|qslant)?(?![A-Za-z])|<=|⩽|(?i:\\b(is |are )?(at most|no (more|greater) than|(does |do |will )?not exceed|(doesn|don|won)['’]t exceed))\\b"
                                + "|[是均都]?(不超过|不大于)|(最大|最多|至多)[为是]",
                        "≤")
                .replaceAll("\\\\(cdot|times)(?![A-Za-z])|[×·⋅]", "*")
                .replaceAll("\\\\sum(?![A-Za-z])", "∑")
                .replaceAll("\\\\in(?![A-Za-z])", "∈")
                .replaceAll("\\{,}", ",")
                .replaceAll("[，、]", ",")
                .replaceAll("−", "-")
                .replaceAll("_\\s*(\\{[^{}]*}|[A-Za-z](?!\\w))", SUBSCRIPT)
                .replaceAll("_(?=[0-9])", "")
                .replaceAll("∑\\s*" + SUBSCRIPT + "?\\s*(\\^\\s*(\\{[^{}]*}|\\w))?\\s*", "∑")
                .replaceAll("\\^\\s*\\{\\s*(-?[0-9]+)\\s*}", "^$1")
                .replaceAll("\\{(-?[0-9][0-9^.]*)}", "$1");
    }

    private static String normalizeNumbers(String text) {
        return text.replaceAll("(?<=[0-9]) (?=[0-9]{3}\\b)", "")
                .replaceAll("(?<=[0-9]) ?(billion|十亿)", "e9")
                .replaceAll("(?<=[0-9]) ?亿", "e8")
                .replaceAll("(?<=[0-9]) ?千万", "e7")
                .replaceAll("(?<=[0-9]) ?(million|百万)", "e6")
                .replaceAll("(?<=[0-9]) ?万", "e4")
                .replaceAll("(?<=[0-9]) ?(thousand|千(?![克米瓦]))", "e3");
    }

    private static String normalizePhrases(String text) {
        return text.replaceAll("\\s*([≤<*^/+|,∈-])\\s*", "$1")
                .replaceAll("\\b(" + NAME + ")∈\\[ ?(" + NUMBER + "),(" + NUMBER + ") ?]", RANGE)
                .replaceAll(
                        "\\b(" + NAME + ") is between ?(" + NUMBER + ") and ?(" + NUMBER + ")(?![0-9]|.*exclusive)",
                        RANGE)
                .replaceAll(
                        "(?i:sum|total) of ?(?:all |the |values |of )*+(" + NAME
                                + ")(?: ?(?:values|over|across|in|for|among)\\b[a-z ]{0,40})?(?=[≤<])",
                        "∑$1")
                .replaceAll("(" + NAME + ") ?(?:的?总和|之和|的和)(?=[≤<])", "∑$1");
    }
}
