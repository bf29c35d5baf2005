package cairn.support.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Parses those of Java's regular expressions that a DFA can match. The JDK checks syntax and expands classes. */
final class RegexParser {
    /** A regular expression as a syntax tree. */
    sealed interface Expression {}

    record CharacterClass(String characters) implements Expression {}

    record Sequence(List<Expression> parts) implements Expression {}

    record Choice(List<Expression> options) implements Expression {}

    /** {@code max} is -1 if there is no upper limit. */
    record Repeat(Expression part, int min, int max) implements Expression {}

    private static final int MAX_LENGTH = 1000;
    private static final Pattern CHARACTER_CLASS = Pattern.compile(
            "\\[\\^?+(?:\\\\.|[^]\\[\\\\])++]|\\\\[pP]\\{\\w+}|\\\\[dwsDWS \\p{Punct}]|[^\\\\\\[()|*+?{^$]");
    private static final Pattern REPEAT = Pattern.compile("[*+?]|\\{([0-9]+)(,?)([0-9]*)}");

    private final String text;
    private int at;

    private RegexParser(String text) {
        this.text = text;
    }

    static Expression parse(String text) {
        if (text.length() > MAX_LENGTH || !text.matches("[ -~]*")) {
            throw new IllegalArgumentException("a pattern has up to " + MAX_LENGTH + " characters of printable ASCII");
        }
        try {
            Pattern.compile(text);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException("the pattern " + text + " is malformed: " + e.getDescription(), e);
        }
        RegexParser parser = new RegexParser(text);
        parser.skip("^");
        return parser.choice();
    }

    private Expression choice() {
        List<Expression> options = new ArrayList<>();
        do {
            List<Expression> parts = new ArrayList<>();
            while (at < text.length() && "|)".indexOf(text.charAt(at)) < 0 && !(at == text.length() - 1 && skip("$"))) {
                parts.add(repeated(atom()));
            }
            options.add(new Sequence(parts));
        } while (skip("|"));
        return new Choice(options);
    }

    private Expression atom() {
        if (skip("(?:") || skip("(")) {
            Expression inner = choice();
            skip(")");
            return inner;
        }
        String token = next(CHARACTER_CLASS)
                .orElseThrow(() -> new IllegalArgumentException("the pattern " + text + " has \""
                        + text.substring(Math.max(0, at - 1), Math.min(text.length(), at + 2))
                        + "\", but a pattern consists only of letters, classes, groups, | and the repeats * + ? {n,m}"))
                .group();
        Pattern holds = Pattern.compile(token);
        // A space ends a token, so the dot and a negated class must not match one by accident.
        return new CharacterClass(IntStream.rangeClosed(token.contains(" ") || token.contains("\\s") ? ' ' : '!', '~')
                .mapToObj(Character::toString)
                .filter(holds.asMatchPredicate())
                .collect(Collectors.joining()));
    }

    private Expression repeated(Expression part) {
        return next(REPEAT)
                .<Expression>map(repeat -> switch (repeat.group()) {
                    case "*" -> new Repeat(part, 0, -1);
                    case "+" -> new Repeat(part, 1, -1);
                    case "?" -> new Repeat(part, 0, 1);
                    default -> counted(part, repeat);
                })
                .orElse(part);
    }

    private static Expression counted(Expression part, MatchResult repeat) {
        int min = Integer.parseInt(repeat.group(1));
        int max = repeat.group(2).isEmpty() ? min : repeat.group(3).isEmpty() ? -1 : Integer.parseInt(repeat.group(3));
        return new Repeat(part, min, max);
    }

    private Optional<MatchResult> next(Pattern token) {
        Matcher matcher = token.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        at = matcher.end();
        return Optional.of(matcher);
    }

    private boolean skip(String sign) {
        boolean found = text.startsWith(sign, at);
        at += found ? sign.length() : 0;
        return found;
    }
}
