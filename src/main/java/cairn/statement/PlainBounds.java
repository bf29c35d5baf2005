package cairn.statement;

import cairn.support.message.Phrases;
import java.text.Normalizer;
import java.util.List;

/** Rewrites a sentence so that its bounds have one spelling, as in {@code 1≤n,m≤2*10^5} and {@code ∑n≤5e4}. */
final class PlainBounds {
    /** It ends a name that had a subscript, as a_i has. */
    static final String ITEM = "′";

    static final String NUMBER =
            "-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,6}|[0-9]{1,19}(?:[.][0-9]{1,18})?)(?:e[0-9]{1,2}|(?:[*]10)?\\^-?[0-9]{1,2}(?:[-+]1)?)?";
    static final String NAME = "\\|?[A-Za-z]\\w{0,20}+" + ITEM + "?\\|?";

    private static final String RANGE = "$2≤$1≤$3";

    /** Pairs of a pattern and its replacement, in the order of their use. */
    private static final List<String> SPELLINGS = List.of(
            "\\\\(mathrm|mathit|text|operatorname|textit)\\s*\\{([^{}]*)}",
            "$2",
            "\\\\(left|right|big|limits)(?![A-Za-z])|\\\\[,;! ]|[$~\\u202F]",
            "",
            "\\\\[lr]?vert\\b",
            "|",
            "\\\\le(q|qslant)?(?![A-Za-z])|<=|⩽|(?i:\\b(is |are )?(at most|no (more|greater) than|(does |do |will )?not exceed|(doesn|don|won)['’]t exceed))\\b"
                    + "|[是均都]?(不超过|不大于)|(最大|最多|至多)[为是]",
            "≤",
            "\\\\(cdot|times)(?![A-Za-z])|[×·⋅]",
            "*",
            "\\\\sum(?![A-Za-z])",
            "∑",
            "\\\\in(?![A-Za-z])",
            "∈",
            "\\{,}",
            ",",
            "[，、]",
            ",",
            "−",
            "-",
            "_\\s*(\\{[^{}]*}|[A-Za-z](?!\\w))",
            ITEM,
            "_(?=[0-9])",
            "",
            "∑\\s*" + ITEM + "?\\s*(\\^\\s*(\\{[^{}]*}|\\w))?\\s*",
            "∑",
            "\\^\\s*\\{\\s*(-?[0-9]+)\\s*}",
            "^$1",
            "\\{(-?[0-9][0-9^.]*)}",
            "$1",
            "(?<=[0-9]) (?=[0-9]{3}\\b)",
            "",
            "(?<=[0-9]) ?(billion|十亿)",
            "e9",
            "(?<=[0-9]) ?亿",
            "e8",
            "(?<=[0-9]) ?千万",
            "e7",
            "(?<=[0-9]) ?(million|百万)",
            "e6",
            "(?<=[0-9]) ?万",
            "e4",
            "(?<=[0-9]) ?(thousand|千(?![克米瓦]))",
            "e3",
            "\\s*([≤<*^/+|,∈-])\\s*",
            "$1",
            "\\b(" + NAME + ")∈\\[ ?(" + NUMBER + "),(" + NUMBER + ") ?]",
            RANGE,
            "\\b(" + NAME + ") is between ?(" + NUMBER + ") and ?(" + NUMBER + ")(?![0-9]|.*exclusive)",
            RANGE,
            "(?i:sum|total) of ?(?:all |the |values |of )*+(" + NAME
                    + ")(?: ?(?:values|over|across|in|for|among)\\b[a-z ]{0,40})?(?=[≤<])",
            "∑$1",
            "(" + NAME + ") ?(?:的?总和|之和|的和)(?=[≤<])",
            "∑$1");

    private PlainBounds() {}

    static String of(String sentence) {
        String plain = Normalizer.normalize(
                sentence.replaceAll("⁻?[" + Phrases.SUPERSCRIPTS + "]+", "^$0"), Normalizer.Form.NFKC);
        for (int i = 0; i < SPELLINGS.size(); i += 2) {
            plain = plain.replaceAll(SPELLINGS.get(i), SPELLINGS.get(i + 1));
        }
        return plain;
    }
}
