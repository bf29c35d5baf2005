package cairn.statement;

import cairn.support.message.Phrases;
import java.text.Normalizer;

/**
 * Normalizes the notation of bounds in a statement's sentence, to forms such as {@code 1≤n,m≤2*10^5} and {@code
 * ∑n≤5e4}.
 */
final class BoundNotation {
    /** Replaces the subscript of a name such as a_i. */
    static final String SUBSCRIPT = "′";

    static final String NUMBER =
            "-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,6}|[0-9]{1,19}(?:[.][0-9]{1,18})?)(?:e[0-9]{1,2}|(?:[*]10)?\\^-?[0-9]{1,2}(?:[-+]1)?)?";
    static final String NAME = "\\|?[A-Za-z]\\w{0,20}+" + SUBSCRIPT + "?\\|?";

    private static final String RANGE = "$2≤$1≤$3";

    private BoundNotation() {}

    static String normalize(String sentence) {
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
