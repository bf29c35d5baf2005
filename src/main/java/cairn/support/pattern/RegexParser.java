package cairn.support.pattern;

import cairn.support.pattern.Nfa.Fragment;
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
    private static final int MAX_LENGTH = 1000;
    private static final Pattern CHARACTER_CLASS = Pattern.compile(
            "\\[\\^?+(?:\\\\.|[^]\\[\\\\])++]|\\\\[pP]\\{\\w+}|\\\\[dwsDWS \\p{Punct}]|[^\\\\\\[()|*+?{^$]");
    private static final Pattern REPEAT = Pattern.compile("[*+?]|\\{([0-9]+)(,?)([0-9]*)}");

    private final String text;
    private final Nfa nfa;
    private int at;

    private RegexParser(String text, Nfa nfa) {
        this.text = text;
        this.nfa = nfa;
    }

    static Fragment parse(String text, Nfa nfa) {
        if (text.length() > MAX_LENGTH || !text.matches("[ -~]*")) {
            throw new IllegalArgumentException("a pattern has up to " + MAX_LENGTH + " characters of printable ASCII");
        }
        try {
            Pattern.compile(text);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException("the pattern " + text + " is malformed: " + e.getDescription(), e);
        }
        RegexParser parser = new RegexParser(text, nfa);
        parser.skip("^");
        return parser.choice();
    }

    private Fragment choice() {
        List<Fragment> options = new ArrayList<>();
        do {
            options.add(sequence());
        } while (skip("|"));
        return next -> nfa.addChoice(options, next);
    }

    private Fragment sequence() {
        List<Fragment> lastFirst = new ArrayList<>();
        while (at < text.length() && "|)".indexOf(text.charAt(at)) < 0 && !(at == text.length() - 1 && skip("$"))) {
            lastFirst.add(0, repeated(atom()));
        }
        return next -> {
            int first = next;
            for (Fragment part : lastFirst) {
                first = part.add(first);
            }
            return first;
        };
    }

    private Fragment atom() {
        if (skip("(?:") || skip("(")) {
            Fragment inner = choice();
            skip(")");
            return inner;
        }
        String token = take(CHARACTER_CLASS)
                .orElseThrow(() -> new IllegalArgumentException("the pattern " + text + " has \""
                        + text.substring(Math.max(0, at - 1), Math.min(text.length(), at + 2))
                        + "\", but a pattern consists only of letters, classes, groups, | and the repeats * + ? {n,m}"))
                .group();
        // A space ends a token, so the dot and a negated class must not match one by accident.
        String characters = IntStream.rangeClosed(token.contains(" ") || token.contains("\\s") ? ' ' : '!', '~')
                .mapToObj(Character::toString)
                .filter(Pattern.compile(token).asMatchPredicate())
                .collect(Collectors.joining());
        return next -> nfa.add(characters, List.of(next));
    }

    private Fragment repeated(Fragment part) {
        MatchResult repeat = take(REPEAT).orElse(null);
        if (repeat == null) {
            return part;
        }
        if (repeat.group(1) == null) {
            String sign = repeat.group();
            return next -> nfa.addRepeat(part, sign.equals("+") ? 1 : 0, sign.equals("?") ? 1 : -1, next);
        }
        int min = Integer.parseInt(repeat.group(1));
        int max = repeat.group(2).isEmpty() ? min : repeat.group(3).isEmpty() ? -1 : Integer.parseInt(repeat.group(3));
        return next -> nfa.addRepeat(part, min, max, next);
    }

    private Optional<MatchResult> take(Pattern token) {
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
