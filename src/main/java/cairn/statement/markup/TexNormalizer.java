package cairn.statement.markup;

import cairn.statement.markup.TexTokens.Kind;
import java.util.Map;
import java.util.Set;

/**
 * Checks a formula, and rewrites it on one line so that both LaTeX and KaTeX typeset it. Only listed commands are
 * allowed, each with its arguments, so a formula cannot define a macro, touch a file or leave maths mode.
 */
public final class TexNormalizer {
    private static final int MAX_DEPTH = 40;

    private static final String LENGTH = "\\s*-?(\\d{1,2}(\\.\\d+)?|\\.\\d+)\\s*(pt|em|ex|mm|cm)\\s*";
    private static final String COLOURS = "red|green|blue|cyan|magenta|yellow|black|white";
    private static final Set<String> TERMINATORS =
            Set.of("", "}", "$", "&", "\\\\", "\\)", "\\end", "\\middle", "\\right");

    /** Maps each environment that is not allowed inside maths mode to an equivalent that is. */
    private static final Map<String, String> INNER_ENVIRONMENTS = Map.of(
            "align", "aligned", "split", "aligned", "gather", "gathered", "equation", "gathered", "dcases", "cases");

    private final TexTokens in;
    private int depth;

    private TexNormalizer(String tex) {
        in = new TexTokens(tex);
    }

    /** Returns the portable form of a formula, or throws {@link TexTokens.InvalidTexException}. */
    public static String normalize(String tex) {
        TexNormalizer normalizer = new TexNormalizer(tex);
        String first = normalizer.formula("");
        String rest = normalizer.in.peek().equals("\\\\") ? normalizer.rows(1, false) : "";
        normalizer.close("", "");
        // Outside an environment, LaTeX ignores a line break or ends a table's row at it.
        String all =
                rest.isEmpty() ? first.strip() : "\\begin{gathered}" + guardRowStart(first) + rest + "\\end{gathered}";
        return all.isEmpty() || all.endsWith("\\") ? all + " {}" : all;
    }

    /** Reads up to a token that ends a formula, or up to {@code stop}. */
    private String formula(String stop) {
        StringBuilder out = new StringBuilder();
        String scripts = "";
        String base = "";
        boolean hasInfix = false;
        while (!TERMINATORS.contains(in.peek()) && !in.peek().equals(stop)) {
            String token = in.next();
            if (token.equals("^") || token.equals("_") || token.equals("'")) {
                out.append(scripts.isEmpty() && TexTokens.is(base, Kind.INFIX) ? "{}" : "");
                scripts += script(token, scripts);
                out.append(token).append(token.equals("'") ? "" : argument(token));
            } else if (token.equals("\\limits") || token.equals("\\nolimits")) {
                if (!TexTokens.is(base, Kind.OPERATOR) && !base.matches("\\\\(mathop|operatorname)")) {
                    throw in.error(token + " must follow an operator such as \\sum");
                }
                out.append(token);
            } else if (token.equals(" ")) {
                out.append(token);
            } else {
                if (hasInfix && TexTokens.is(token, Kind.INFIX)) {
                    throw in.error("a second " + token + " needs braces");
                }
                hasInfix |= TexTokens.is(token, Kind.INFIX);
                scripts = "";
                base = token;
                append(out, atom(token, stop));
            }
        }
        return out.toString();
    }

    /**
     * The slot, "_" or "^", that a script fills. A prime fills none if another prime or a superscript follows at once.
     */
    private String script(String token, String filled) {
        String slot = token.equals("_") ? "_" : "^";
        if (filled.contains(slot)) {
            throw in.error("there is a double " + (token.equals("_") ? "sub" : "super") + "script; add braces");
        }
        return token.equals("'") && in.peek().matches("['^]") ? "" : slot;
    }

    private String atom(String token, String stop) {
        enterGroup();
        String atom = token.equals("{")
                ? "{" + formula("") + close("}", "{")
                : token.startsWith("\\") ? command(token, stop) : character(token);
        depth--;
        return atom;
    }

    private void enterGroup() {
        if (++depth > MAX_DEPTH) {
            throw in.error("groups are nested more than " + MAX_DEPTH + " deep");
        }
    }

    private String character(String token) {
        if (token.codePointAt(0) < 0x80) {
            return in.checkCharacter(token, "#%");
        }
        StringBuilder words = new StringBuilder(in.checkCharacter(token, ""));
        while (!in.peek().isEmpty() && in.peek().codePointAt(0) >= 0x80) {
            words.append(in.checkCharacter(in.next(), ""));
        }
        return "\\text{" + words + "}";
    }

    private String command(String name, String stop) {
        return switch (in.requireKind(name)) {
            case SIZED -> delimited(name);
            case ONE -> name + argument(name);
            case TWO -> name + argument(name) + argument(name);
            case OPTION_AND_ONE ->
                name + (in.match("\\[").isPresent() ? "[" + optionalArgument() + close("]", "[") : "") + argument(name);
            case TEXT -> name + textArgument(name);
            case FONT -> TexTokens.replacement(name) + "{" + formula(stop).stripLeading() + "}";
            case SPECIAL -> special(name);
            default -> name;
        };
    }

    /** Reads an optional argument, and adds braces if a bracket inside would end it early. */
    private String optionalArgument() {
        String optionalArgument = formula("]");
        return optionalArgument.contains("]") ? "{" + optionalArgument + "}" : optionalArgument;
    }

    private String special(String name) {
        return switch (name) {
            case "\\left" -> leftRight();
            case "\\begin" -> environment();
            case "\\operatorname" -> name + in.match("\\*").orElse("") + argument(name);
            case "\\substack" -> name + in.require(name, "\\{", "braces") + rows(1, false) + close("}", "{");
            case "\\color" -> name + colour(name);
            case "\\textcolor" -> name + colour(name) + argument(name);
            case "\\hspace" -> name + in.require(name, "\\{" + LENGTH + "}", "a length such as {1em}");
            case "\\tag" -> "\\qquad(\\text" + textArgument(name) + ")";
            default -> throw in.error(name + " is not allowed here");
        };
    }

    private String colour(String command) {
        return in.require(command, "\\{(" + COLOURS + ")}", "one of " + COLOURS.replace("|", ", ") + " in braces");
    }

    /** Reads a command's argument and puts it in braces, unless it is one character after {@code ^} or {@code _}. */
    private String argument(String command) {
        String token = in.peekPastSpace();
        if (TERMINATORS.contains(token) || token.matches("['^_]") || TexTokens.is(token, Kind.INFIX)) {
            throw in.error(command + token.replaceAll("[^^]", "") + " lacks an argument");
        }
        String atom = atom(in.next(), "");
        return token.equals("{") || (command.length() == 1 && atom.matches("[^~]")) ? atom : "{" + atom + "}";
    }

    private String delimited(String command) {
        String token = in.peekPastSpace();
        if (!TexTokens.is(token, Kind.DELIMITER) && !token.matches("[()\\[\\]<>|./]|\\\\[{}]")) {
            throw in.error(command + " needs a bracket, a bar or a dot after it");
        }
        return command + in.next();
    }

    private String leftRight() {
        StringBuilder out = new StringBuilder(delimited("\\left"));
        append(out, formula(""));
        while (in.skipIf("\\middle")) {
            append(out.append(delimited("\\middle")), formula(""));
        }
        return out + delimited(close("\\right", "\\left"));
    }

    private String environment() {
        String written = in.require("\\begin", "\\{[A-Za-z]+\\*?}", "a name in braces");
        String bare = written.replaceAll("[{}*]", "");
        String name = INNER_ENVIRONMENTS.getOrDefault(bare, bare);
        String columnSpec =
                name.equals("array") ? in.require("array", "\\{[| ]*[lcr][lcr| ]*}", "columns such as {l|cr}") : "";
        int columns = switch (name) {
            case "array" -> columnSpec.replaceAll("[^lcr]", "").length();
            case "matrix", "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "Vmatrix" -> 10;
            case "aligned", "smallmatrix" -> Integer.MAX_VALUE;
            case "cases" -> 2;
            case "gathered" -> 1;
            default -> throw in.error("the environment " + bare + " is not among those that every judge has");
        };
        String body = rows(columns, name.equals("array"));
        close("\\end", "\\begin" + written);
        if (!in.match("\\{[^{}]*}").orElse("").equals(written)) {
            throw in.error("\\begin" + written + " needs \\end" + written);
        }
        return "\\begin{" + name + "}" + columnSpec + body + "\\end{" + name + "}";
    }

    private String rows(int columns, boolean allowsHline) {
        StringBuilder out = new StringBuilder();
        while (true) {
            while (allowsHline && in.match("\\\\hline(?![A-Za-z])\\s*").isPresent()) {
                out.append("\\hline ");
            }
            out.append(guardRowStart(formula("")));
            for (int cell = 2; in.skipIf("&"); cell++) {
                if (cell > columns) {
                    throw in.error("a row has more cells than the " + columns + " that fit; use aligned or array");
                }
                out.append('&').append(formula(""));
            }
            if (!in.skipIf("\\\\")) {
                return out.toString();
            }
            out.append("\\\\").append(in.match("\\[" + LENGTH + "]").orElse(""));
        }
    }

    /** Guards a leading star or bracket, which LaTeX would read as an option of the command before the row. */
    private static String guardRowStart(String cell) {
        return cell.matches(" ?[*\\[].*") ? "{}" + cell : cell;
    }

    private String textArgument(String command) {
        if (in.peekPastSpace().matches("[A-Za-z0-9]")) {
            return "{" + in.next() + "}";
        }
        return in.require(command, "\\{", "braces") + text();
    }

    /** Reads text, and the brace that ends it. */
    private String text() {
        enterGroup();
        StringBuilder out = new StringBuilder();
        while (!in.peek().isEmpty() && !in.peek().equals("}")) {
            String token = in.next();
            append(
                    out,
                    switch (token) {
                        case "{" -> token + text();
                        case "$", "\\(" -> mathsInText(formula(""), token);
                        case "\\textbackslash", "\\textasciitilde", "\\textasciicircum" -> token;
                        default -> token.startsWith("\\") ? commandInText(token) : in.checkCharacter(token, "#%&_^");
                    });
        }
        depth--;
        return out + close("}", "{");
    }

    /** Writes maths nested in text without dollars, since a judge's Markdown would end the outer formula at one. */
    private String mathsInText(String formula, String opener) {
        close(opener.equals("$") ? "$" : "\\)", opener);
        return "\\(" + formula + "\\)";
    }

    private String commandInText(String name) {
        return switch (in.requireKind(name)) {
            case ANYWHERE -> name;
            case TEXT -> name + textArgument(name);
            case SYMBOL, DELIMITER, OPERATOR -> "\\(" + name + "\\)";
            default -> throw in.error(name + " is not allowed in text");
        };
    }

    private String close(String closer, String opener) {
        String token = in.next();
        if (token.equals(closer)) {
            return closer;
        }
        throw in.error(
                switch (token) {
                    case "&" -> "& must be written \\&, or appear directly in an environment such as aligned";
                    case "$" -> "$ must be written \\$";
                    case "\\\\" -> "\\\\ is not allowed inside " + opener;
                    default -> closer.isEmpty() ? token + " closes nothing" : opener + " lacks its " + closer;
                });
    }

    /** Appends text, with a space if a letter would otherwise extend the name of the preceding command. */
    private static void append(StringBuilder out, String next) {
        int word = out.length();
        while (word > 0 && Character.isLetter(out.charAt(word - 1))) {
            word--;
        }
        boolean afterName = word > 0 && word < out.length() && out.charAt(word - 1) == '\\';
        out.append(afterName && next.matches("\\p{L}.*") ? " " : "").append(next);
    }
}
