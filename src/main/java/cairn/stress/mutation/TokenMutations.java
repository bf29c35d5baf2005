package cairn.stress.mutation;

import cairn.exec.source.Lexer.Token;
import cairn.exec.source.Syntax;
import cairn.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Mutates one token or operand: a comparison, an operator or a constant, min for max, a modulus left out, or a narrower type.
 *
 * @param types the type names that the source defines
 * @param aliases maps the source's own names for wide types to narrower types
 */
record TokenMutations(TokenSequence code, Syntax syntax, Set<String> types, Map<String, String> aliases) {
    private static final Map<String, String> BOUNDARIES = Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");
    private static final Map<String, String> OPERATORS =
            pairs("== != != == + - - + * + / * // * += = -= += *= = ^= |= |= = ^ | && || || && and or or and");
    private static final Map<String, String> WORDS = pairs(
            "min max max min fmin fmax fmax fmin lower_bound upper_bound upper_bound lower_bound bisect_left bisect_right"
                    + " bisect_right bisect_left floor ceil ceil floor true false false true True False False True");

    private static final Map<String, String> NARROWER = Map.ofEntries(
            Map.entry("long", "int"),
            Map.entry("int64_t", "int"),
            Map.entry("uint64_t", "unsigned"),
            Map.entry("__int128", "long long"),
            Map.entry("__int128_t", "long long"),
            Map.entry("double", "float"));

    /** After these keywords, a symbol is not a binary operator. */
    private static final Pattern NOT_OPERAND = Pattern.compile(
            "return|case|else|operator|in|is|if|and|or|not|lambda|import|yield|const|auto|void|char|bool|short|int|long|unsigned|float|double|FILE");

    /** Names of setup code. Mutating it would not model a mistake in the solution. */
    private static final String BOILERPLATE = "sync_with_stdio|tie|setrecursionlimit|static_assert|__name__";

    /** A larger constant is a modulus, an infinity or an array's size. */
    private static final long MAX_CONSTANT = 10_000;

    private static Map<String, String> pairs(String list) {

        return Lists.chunks(List.of(list.split(" ")), 2).stream()
                .collect(Collectors.toMap(pair -> pair.get(0), pair -> pair.get(1)));
    }

    List<Mutant> mutants() {
        List<Mutant> mutants = new ArrayList<>();
        for (int at = 0; at < code.size(); at++) {
            if (!isBoilerplate(at)) {
                mutateOperator(at, mutants);
                mutateWord(at, mutants);
            }
        }
        return mutants;
    }

    private boolean isBoilerplate(int at) {
        int open = code.enclosing(at);
        return code.text(open - 1).matches(BOILERPLATE)
                || code.text(at - 1).matches(BOILERPLATE)
                || code.is(at - 1, "case")
                || code.is(open, "<");
    }

    private void mutateOperator(int at, List<Mutant> mutants) {
        String operator = code.text(at);
        // A ">" that is followed by another is half of a shift.
        if (code.isBracket(at) || !endsOperand(at - 1) || code.is(at + 1, ")", ",", ">", "const")) {
            return;
        }
        if (BOUNDARIES.containsKey(operator)) {
            mutants.add(code.replace(at, at, BOUNDARIES.get(operator), 0));
        } else if (OPERATORS.containsKey(operator) && !isOfTextOrIterators(at)) {
            mutants.add(code.replace(at, at, OPERATORS.get(operator), 2));
        } else if (operator.equals("%") && code.token(at - 1).type() != Token.Type.STRING) {
            mutants.add(code.replace(at, operandEnd(at + 1), "", 0));
        }
    }

    private boolean endsOperand(int at) {
        return switch (code.token(at).type()) {
            case NAME -> !NOT_OPERAND.matcher(code.text(at)).matches() && !types.contains(code.text(at));
            case NUMBER, STRING -> true;
            case OPERATOR -> code.is(at, "]", "++", "--") || (code.is(at, ")") && endsGroup(at));
        };
    }

    /** True if this closing parenthesis ends a value, and not a cast or the condition of a statement. */
    private boolean endsGroup(int at) {
        return !code.is(code.opening(at) - 1, "if", "while", "for") && (code.is(at - 1, "(") || endsOperand(at - 1));
    }

    /** True for a + or - on strings or iterators, where the opposite operator would not compile. */
    private boolean isOfTextOrIterators(int at) {
        boolean text = code.text(at - 1).endsWith("\"") || code.text(at + 1).endsWith("\"");
        String call = code.is(at - 1, ")") ? code.text(code.opening(at - 1) - 1) : "";
        return code.is(at, "+", "-")
                && (text
                        || code.anyMatches(at + 1, operandEnd(at + 1) + 1, "c?r?begin|substr|to_string")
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

    private void mutateWord(int at, List<Mutant> mutants) {
        String word = code.text(at);
        // After a return type, the word names a function that the source defines, which must keep its name.
        boolean isCall = !code.isName(at - 1) || code.is(at - 1, "return", "else", "in", "if", "and", "or", "not");
        if (WORDS.containsKey(word) && (code.is(at + 1, "(") ? isCall : word.matches("(?i)true|false"))) {
            mutants.add(code.replace(at, at, WORDS.get(word), 1));
        }
        Matcher number = Pattern.compile("(0|[1-9][0-9]{0,4})([uUlL]*)").matcher(word);
        long value = number.matches() ? Long.parseLong(number.group(1)) : Long.MAX_VALUE;
        if (value <= MAX_CONSTANT && !(code.is(at - 1, "return") && code.is(at + 3, ""))) {
            mutants.add(code.replace(at, at, (value + 1) + number.group(2), 1));
            if (value > 0) {
                mutants.add(code.replace(at, at, (value - 1) + number.group(2), 1));
            }
        }
    }

    /** Narrows types and literals, as long to int, where the source would still compile. */
    List<Mutant> narrowed() {
        List<Mutant> mutants = new ArrayList<>();
        for (int at = 0; at < code.size(); at++) {
            String word = code.text(at);
            if ((NARROWER.containsKey(word) || aliases.containsKey(word)) && !code.is(at - 1, "long")) {
                narrowType(at).ifPresent(mutants::add);
            } else if (word.matches("[0-9]{1,9}[lL]{1,2}") && code.is(at + 1, "*", "<<") && !isInMinOrMax(at)) {
                mutants.add(code.replace(at, at, word.replaceAll("[lL]", ""), 0));
            }
        }
        return mutants;
    }

    /** The narrower type for a wide one that ends with these words. */
    static Optional<String> narrower(List<String> words) {
        return words.stream().map(NARROWER::get).filter(Objects::nonNull).reduce((first, last) -> last);
    }

    private Optional<Mutant> narrowType(int at) {
        int last = at;
        while (code.is(last, "long") && code.is(last + 1, "long", "int", "double")) {
            last++;
        }
        String narrower = aliases.getOrDefault(code.text(at), NARROWER.getOrDefault(code.text(at), ""));
        String type = code.is(last, "double") && last > at ? "double" : narrower;
        boolean cast = code.is(at - 1, "(") && code.is(last + 1, ")");
        boolean compiles = cast ? !isInMinOrMax(at) : isNarrowableDeclaration(at, last + 1);
        return compiles ? Optional.of(code.replace(at, last, type, 0)) : Optional.empty();
    }

    private boolean isNarrowableDeclaration(int type, int name) {
        int open = code.enclosing(type);
        if (code.is(open, "<") && syntax == Syntax.CPP && code.is(open - 1, "vector")) {
            return code.isName(code.closing(open) + 1)
                    && !code.is(code.enclosing(open), "(", "<")
                    && isOnlyIndexed(code.text(code.closing(open) + 1));
        }
        if (!code.isName(name) || code.is(open, "<") || code.is(type - 1, "typedef", "const", "constexpr", "final")) {
            return false;
        }
        boolean isParameter = code.is(open, "(") && !code.is(open - 1, "for");
        int end = isParameter ? name + 1 : code.find(name, code.size(), ";", "{", ":");
        return IntStream.iterate(name, at -> at < end, at -> code.find(at, end, ",") + 1)
                .noneMatch(this::mustKeepItsType);
    }

    private boolean isOnlyIndexed(String name) {
        return uses(name).skip(1).allMatch(at -> code.is(at + 1, "[", ".") || code.is(at - 1, ":"))
                && uses(name).noneMatch(this::isInMinOrMax);
    }

    /** C++ needs equal types in min, max and swap, and Java does not narrow a value in a plain assignment. */
    private boolean mustKeepItsType(int name) {
        if (syntax == Syntax.JAVA) {
            return !code.is(name + 1, "=")
                    || !code.text(name + 2).matches("[0-9]{1,9}")
                    || uses(code.text(name)).filter(at -> code.is(at + 1, "=")).count() > 1;
        }
        return syntax == Syntax.CPP && uses(code.text(name)).anyMatch(this::isInMinOrMax);
    }

    private IntStream uses(String name) {
        return IntStream.range(0, code.size()).filter(at -> code.is(at, name));
    }

    private boolean isInMinOrMax(int at) {
        int open = code.enclosing(at);
        return syntax == Syntax.CPP
                && code.is(open, "(", "{")
                && (code.text(open - 1).matches(".*(min|max|swap)|clamp")
                        || (!code.is(open - 1, ")") && isInMinOrMax(open)));
    }
}
