package cairn.stress.mutation;

import cairn.exec.source.SourceToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The slips of one token or operand: in comparisons, arithmetic and constants, min for max, and a modulus left out. */
final class TokenMutations {
    private static final Map<String, String> BOUNDARIES = Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");
    private static final Map<String, String> OPERATORS =
            pairs("== != != == + - - + * + / * // * += = -= += *= = ^= |= |= = ^ | && || || && and or or and");
    private static final Map<String, String> WORDS = pairs(
            "min max max min fmin fmax fmax fmin lower_bound upper_bound upper_bound lower_bound bisect_left bisect_right"
                    + " bisect_right bisect_left floor ceil ceil floor true false false true True False False True");

    /** After these, a sign is no operator between two values. */
    private static final Pattern NO_OPERAND = Pattern.compile(
            "return|case|else|operator|in|is|if|and|or|not|lambda|import|yield|const|auto|void|char|bool|short|int|long|unsigned|float|double|FILE");

    /** An edit of these is a slip in setting up streams or types, and not in the solution. */
    private static final String PLUMBING = "sync_with_stdio|tie|setrecursionlimit|static_assert|__name__";

    /** A larger constant is a modulus, an infinity or an array's size. */
    private static final long LARGEST_CONSTANT = 10_000;

    private final Code code;
    private final Set<String> types;
    private final List<Mutant> mutants = new ArrayList<>();

    private TokenMutations(Code code, Set<String> types) {
        this.code = code;
        this.types = types;
    }

    private static Map<String, String> pairs(String list) {
        String[] words = list.split(" ", -1);
        return IntStream.range(0, words.length / 2)
                .boxed()
                .collect(Collectors.toMap(i -> words[2 * i], i -> words[2 * i + 1]));
    }

    /** {@code types} are the source's own. */
    static List<Mutant> of(Code code, Set<String> types) {
        TokenMutations edits = new TokenMutations(code, types);
        for (int at = 0; at < code.size(); at++) {
            if (!isPlumbing(code, at)) {
                edits.editOperator(at);
                edits.editWord(at);
            }
        }
        return edits.mutants;
    }

    static boolean isPlumbing(Code code, int at) {
        int open = code.enclosing(at);
        return code.text(open - 1).matches(PLUMBING)
                || code.text(at - 1).matches(PLUMBING)
                || code.is(at - 1, "case")
                || code.is(open, "<");
    }

    private void editOperator(int at) {
        String sign = code.text(at);
        if (code.isBracket(at)
                || !endsOperand(at - 1)
                || isHalfOfShift(at)
                || code.is(at + 1, ")", ",", ">", "const")) {
            return;
        }
        if (BOUNDARIES.containsKey(sign)) {
            replace(at, at, BOUNDARIES.get(sign), 0);
        } else if (OPERATORS.containsKey(sign) && !isOfTextOrIterators(at)) {
            replace(at, at, OPERATORS.get(sign), 2);
        } else if (sign.equals("%") && code.token(at - 1).type() != SourceToken.Type.STRING) {
            replace(at, operandEnd(at + 1), "", 0);
        }
    }

    private boolean endsOperand(int at) {
        return switch (code.token(at).type()) {
            case NAME -> !NO_OPERAND.matcher(code.text(at)).matches() && !types.contains(code.text(at));
            case NUMBER, STRING -> true;
            case SIGN -> code.is(at, "]", "++", "--") || (code.is(at, ")") && endsGroup(at));
        };
    }

    /** Neither a cast nor the head of a statement. */
    private boolean endsGroup(int at) {
        return !code.is(code.opening(at) - 1, "if", "while", "for") && (code.is(at - 1, "(") || endsOperand(at - 1));
    }

    private boolean isHalfOfShift(int at) {
        return code.is(at, ">")
                && code.is(at + 1, ">")
                && code.token(at).to() == code.token(at + 1).from();
    }

    /** The other operator would not compile. */
    private boolean isOfTextOrIterators(int at) {
        boolean text = code.text(at - 1).endsWith("\"") || code.text(at + 1).endsWith("\"");
        String call = code.is(at - 1, ")") ? code.text(code.opening(at - 1) - 1) : "";
        return code.is(at, "+", "-")
                && (text
                        || code.holds(at + 1, operandEnd(at + 1) + 1, "c?r?begin|substr|to_string")
                        || call.matches(".*_bound|.*_element|unique|find|substr|to_string"));
    }

    /** The last token of the name, call, element or bracket that starts here. */
    private int operandEnd(int from) {
        int at = code.closing(from);
        while (code.is(at + 1, "(", "[", ".", "::", "->", "**") || (code.is(at + 1, "<") && code.isBracket(at + 1))) {
            at = code.isBracket(at + 1) ? code.closing(at + 1) : at + 2;
        }
        return Math.min(at, code.size() - 1);
    }

    private void editWord(int at) {
        String word = code.text(at);
        if (WORDS.containsKey(word) && (code.is(at + 1, "(") ? endsNoType(at - 1) : word.matches("(?i)true|false"))) {
            replace(at, at, WORDS.get(word), 1);
        }
        Matcher number = Pattern.compile("(0|[1-9][0-9]{0,4})([uUlL]*)").matcher(word);
        if (number.matches()
                && Long.parseLong(number.group(1)) <= LARGEST_CONSTANT
                && !(code.is(at - 1, "return") && code.is(at + 3, ""))) {
            long value = Long.parseLong(number.group(1));
            replace(at, at, (value + 1) + number.group(2), 1);
            if (value > 0) {
                replace(at, at, (value - 1) + number.group(2), 1);
            }
        }
    }

    /** So that a function of the source's own keeps its name. */
    private boolean endsNoType(int at) {
        return !code.isName(at) || code.is(at, "return", "else", "in", "if", "and", "or", "not");
    }

    private void replace(int first, int last, String text, int rank) {
        mutants.add(new Mutant(code.token(first).from(), code.token(last).to(), text, rank));
    }
}
