package cairn.formats.markup;

import cairn.statement.markup.TexTokens;
import cairn.support.message.UsageException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads TeX text as the tokens of {@link TexTokens}, without comments and false branches, and with the text's own macros expanded. The end is the token "". */
final class TexScanner {
    /** Verbatim text and an address are one token each, since a percent sign in them starts no comment. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)\\\\begin\\{(verbatim|lstlisting|comment)\\*?}.*?(?:\\\\end\\{\\1\\*?}|\\z)|\\\\verb\\*?([^A-Za-z\\s]).*?(?:\\2|\\n|\\z)"
                    + "|\\\\(?:url|href)\\{[^}\\n]*}?|%[^\\n]*(?:\\n[ \\t]*+(?!\\s))?|---?|``|''|<<|>>|"
                    + TexTokens.TOKEN.pattern());

    private static final Set<String> DEFINERS = Set.of("\\def", "\\newcommand", "\\renewcommand", "\\providecommand");
    private static final int MAX_INSERTED = 1 << 20;

    /** {@code fallback} is the first argument's default, if that is optional. */
    private record Macro(int arguments, Optional<List<String>> fallback, List<String> body) {}

    private final Matcher source;
    private final Deque<String> ahead = new ArrayDeque<>();
    private final Map<String, Macro> macros = new HashMap<>();
    private int line = 1;
    private int inserted;

    TexScanner(String tex) {
        source = TOKEN.matcher(tex.replace("\r", ""));
    }

    int line() {
        return line;
    }

    /** Puts text, such as another file's, before the tokens that are left. */
    void insert(String tex) {
        insert(TOKEN.matcher(tex).results().map(MatchResult::group).toList());
    }

    private void insert(List<String> tokens) {
        inserted += tokens.size() + 1;
        if (inserted > MAX_INSERTED) {
            throw new UsageException("its macros never stop expanding");
        }
        IntStream.range(0, tokens.size()).forEach(i -> ahead.push(tokens.get(tokens.size() - 1 - i)));
    }

    /** The next token, which is neither consumed nor expanded. */
    private String peek() {
        while (ahead.isEmpty() || ahead.peek().startsWith("%")) {
            ahead.poll();
            if (ahead.isEmpty()) {
                ahead.add(source.find() ? source.group() : "");
                line += StringUtils.countMatches(ahead.peek(), '\n');
            }
        }
        return ahead.getFirst();
    }

    private String unexpanded() {
        return peek().isEmpty() ? "" : ahead.pop();
    }

    String next() {
        while (true) {
            String token = unexpanded();
            Macro macro = macros.get(token);
            if (macro != null) {
                expand(macro);
            } else if (DEFINERS.contains(token)) {
                define();
            } else if (token.equals("\\iffalse")) {
                skipBranch();
            } else if (!token.equals("\\fi")) {
                return token;
            }
        }
    }

    private void skipBranch() {
        for (int depth = 1; depth > 0 && !peek().isEmpty(); ) {
            String token = unexpanded();
            boolean ends = token.equals("\\fi") || (depth == 1 && token.equals("\\else"));
            depth += ends ? -1 : token.matches("\\\\if(?!f$|thenelse).*") ? 1 : 0;
        }
    }

    private void define() {
        skip("*");
        String name = String.join("", tokensOfArgument()).strip();
        int arguments = NumberUtils.toInt(String.join("", optionTokens().orElse(List.of())));
        Optional<List<String>> fallback = optionTokens();
        while (skip("#")) {
            arguments = NumberUtils.toInt(unexpanded());
        }
        macros.put(name, new Macro(Math.min(9, arguments), fallback, tokensOfArgument()));
    }

    private void expand(Macro macro) {
        List<List<String>> arguments = new ArrayList<>();
        macro.fallback.ifPresent(fallback -> arguments.add(optionTokens().orElse(fallback)));
        while (arguments.size() < macro.arguments) {
            arguments.add(tokensOfArgument());
        }
        for (int i = macro.body.size() - 1; i >= 0; i--) {
            int number = i > 0 && macro.body.get(i - 1).equals("#") ? NumberUtils.toInt(macro.body.get(i)) : 0;
            boolean isParameter = number > 0 && number <= arguments.size();
            insert(isParameter ? arguments.get(number - 1) : List.of(macro.body.get(i)));
            i -= isParameter ? 1 : 0;
        }
    }

    /** Consumes this token, if it is next. */
    boolean skip(String token) {
        return peek().equals(token) && !unexpanded().isEmpty();
    }

    void skipSpace() {
        if (peek().isBlank() && StringUtils.countMatches(peek(), '\n') < 2) {
            unexpanded();
        }
    }

    /** Reads up to a closing token that is outside braces, and skips that too. */
    private List<String> tokensUntil(String end, Supplier<String> tokens) {
        List<String> inside = new ArrayList<>();
        int depth = 0;
        for (String token = tokens.get();
                !token.isEmpty() && !(depth <= 0 && token.equals(end));
                token = tokens.get()) {
            depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
            inside.add(token);
        }
        return inside;
    }

    private List<String> tokensOfArgument() {
        skipSpace();
        return skip("{") ? tokensUntil("}", this::unexpanded) : List.of(unexpanded());
    }

    private Optional<List<String>> optionTokens() {
        return skip("[") ? Optional.of(tokensUntil("]", this::unexpanded)) : Optional.empty();
    }

    /** Reads TeX, with its macros expanded, up to a closing token. A space keeps a command apart from what a macro put after it. */
    String until(String end) {
        StringBuilder tex = new StringBuilder();
        String previous = "";
        for (String token : tokensUntil(end, this::next)) {
            tex.append(
                            previous.startsWith("\\") && previous.matches(".[A-Za-z]+") && token.matches("[A-Za-z]")
                                    ? " "
                                    : "")
                    .append(token);
            previous = token;
        }
        return tex.toString();
    }

    /** Reads an argument as TeX. */
    String argument() {
        skipSpace();
        return skip("{") ? until("}") : next();
    }

    /** Reads an optional argument in brackets as TeX, or returns "" if there is none. */
    String option() {
        return skip("[") ? until("]") : "";
    }
}
