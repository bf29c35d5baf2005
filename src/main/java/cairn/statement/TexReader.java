package cairn.statement;

import cairn.statement.TexWords.Kind;
import java.util.Map;
import java.util.Set;

/**
 * Reads a formula and writes it again, on one line, so that LaTeX and KaTeX both set it. Only the commands of {@link
 * TexWords} pass, each with its arguments, so a formula cannot define anything, touch a file or end its own maths.
 */
final class TexReader {
    private static final int DEEPEST = 40;
    private static final int ANY = Integer.MAX_VALUE;
    private static final String LENGTH = "\\s*-?(\\d{1,2}(\\.\\d+)?|\\.\\d+)\\s*(pt|em|ex|mm|cm)\\s*";
    private static final String COLOURS = "red|green|blue|cyan|magenta|yellow|black|white";
    private static final Set<String> ENDS = Set.of("", "}", "$", "&", "\\\\", "\\)", "\\end", "\\middle", "\\right");

    /** The environments that cannot stand inside maths, each with one that can. */
    private static final Map<String, String> INNER = Map.of(
            "align", "aligned", "split", "aligned", "gather", "gathered", "equation", "gathered", "dcases", "cases");

    private final TexTokens in;
    private int depth;

    private TexReader(String tex) {
        in = new TexTokens(tex);
    }

    /** @throws TexTokens.Refused with the cause */
    static String portable(String tex) {
        TexReader reader = new TexReader(tex);
        String first = reader.formula("");
        String rest = reader.in.peek().equals("\\\\") ? reader.rows(1, false) : "";
        reader.close("", "");
        // Outside an environment, LaTeX ignores a line break or ends a table's row at it.
        String all = rest.isEmpty() ? first.strip() : "\\begin{gathered}" + noOption(first) + rest + "\\end{gathered}";
        return all.isEmpty() || all.endsWith("\\") ? all + " {}" : all;
    }

    /** Reads up to a token that ends a formula, or up to {@code stop}. */
    private String formula(String stop) {
        StringBuilder out = new StringBuilder();
        String scripts = "";
        String base = "";
        boolean divided = false;
        while (!ENDS.contains(in.peek()) && !in.peek().equals(stop)) {
            String token = in.next();
            if (token.equals("^") || token.equals("_") || token.equals("'")) {
                out.append(scripts.isEmpty() && TexWords.is(base, Kind.INFIX) ? "{}" : "");
                scripts += script(token, scripts);
                out.append(token).append(token.equals("'") ? "" : argument(token));
            } else if (token.equals("\\limits") || token.equals("\\nolimits")) {
                if (!TexWords.is(base, Kind.OPERATOR) && !base.matches("\\\\(mathop|operatorname)")) {
                    throw in.refuse(token + " must follow an operator such as \\sum");
                }
                out.append(token);
            } else if (token.equals(" ")) {
                out.append(token);
            } else {
                if (divided && TexWords.is(token, Kind.INFIX)) {
                    throw in.refuse("a second " + token + " needs braces");
                }
                divided |= TexWords.is(token, Kind.INFIX);
                scripts = "";
                base = token;
                join(out, atom(token, stop));
            }
        }
        return out.toString();
    }

    /** The place that a script fills. A prime leaves it open for another prime or a power that follows at once. */
    private String script(String token, String filled) {
        String place = token.equals("_") ? "_" : "^";
        if (filled.contains(place)) {
            throw in.refuse("there is a double " + (token.equals("_") ? "sub" : "super") + "script; add braces");
        }
        return token.equals("'") && in.peek().matches("['^]") ? "" : place;
    }

    private String atom(String token, String stop) {
        deeper();
        String atom = token.equals("{")
                ? "{" + formula("") + close("}", "{")
                : token.startsWith("\\") ? command(token, stop) : character(token);
        depth--;
        return atom;
    }

    private void deeper() {
        if (++depth > DEEPEST) {
            throw in.refuse("groups are nested more than " + DEEPEST + " deep");
        }
    }

    private String character(String token) {
        if (token.codePointAt(0) < 0x80) {
            return in.plain(token, "#%");
        }
        StringBuilder words = new StringBuilder(in.plain(token, ""));
        while (!in.peek().isEmpty() && in.peek().codePointAt(0) >= 0x80) {
            words.append(in.plain(in.next(), ""));
        }
        return "\\text{" + words + "}";
    }

    private String command(String name, String stop) {
        return switch (kind(name)) {
            case SIZED -> delimited(name);
            case ONE -> name + argument(name);
            case TWO -> name + argument(name) + argument(name);
            case OPTION_AND_ONE ->
                name + (in.match("\\[").isPresent() ? "[" + index() + close("]", "[") : "") + argument(name);
            case TEXT -> name + textArgument(name);
            case FONT -> TexWords.meaning(name) + "{" + formula(stop).stripLeading() + "}";
            case SPECIAL -> special(name);
            default -> name;
        };
    }

    /** A bracket in it would end it early. */
    private String index() {
        String index = formula("]");
        return index.contains("]") ? "{" + index + "}" : index;
    }

    private Kind kind(String name) {
        return TexWords.kind(name)
                .orElseThrow(
                        () -> in.refuse(name + " is not among the commands that are safe and that every judge has"));
    }

    private String special(String name) {
        return switch (name) {
            case "\\left" -> fenced();
            case "\\begin" -> environment();
            case "\\operatorname" -> name + in.match("\\*").orElse("") + argument(name);
            case "\\substack" -> name + in.literal(name, "\\{", "braces") + rows(1, false) + close("}", "{");
            case "\\color" -> name + colour(name);
            case "\\textcolor" -> name + colour(name) + argument(name);
            case "\\hspace" -> name + in.literal(name, "\\{" + LENGTH + "}", "a length such as {1em}");
            case "\\tag" -> "\\qquad(\\text" + textArgument(name) + ")";
            default -> throw in.refuse(name + " cannot stand here");
        };
    }

    private String colour(String command) {
        return in.literal(command, "\\{(" + COLOURS + ")}", "one of " + COLOURS.replace("|", ", ") + " in braces");
    }

    /** In braces, but for one character after {@code ^} or {@code _}. */
    private String argument(String command) {
        String token = in.peekPastSpace();
        if (ENDS.contains(token) || token.matches("['^_]") || TexWords.is(token, Kind.INFIX)) {
            throw in.refuse(command + token.replaceAll("[^^]", "") + " lacks an argument");
        }
        String atom = atom(in.next(), "");
        return token.equals("{") || (command.length() == 1 && atom.matches("[^~]")) ? atom : "{" + atom + "}";
    }

    private String delimited(String command) {
        String token = in.peekPastSpace();
        if (!TexWords.is(token, Kind.DELIMITER) && !token.matches("[()\\[\\]<>|./]|\\\\[{}]")) {
            throw in.refuse(command + " needs a bracket, a bar or a dot after it");
        }
        return command + in.next();
    }

    private String fenced() {
        StringBuilder out = new StringBuilder(delimited("\\left"));
        join(out, formula(""));
        while (in.take("\\middle")) {
            join(out.append(delimited("\\middle")), formula(""));
        }
        return out + delimited(close("\\right", "\\left"));
    }

    private String environment() {
        String written = in.literal("\\begin", "\\{[A-Za-z]+\\*?}", "a name in braces");
        String bare = written.replaceAll("[{}*]", "");
        String name = INNER.getOrDefault(bare, bare);
        String layout =
                name.equals("array") ? in.literal("array", "\\{[| ]*[lcr][lcr| ]*}", "columns such as {l|cr}") : "";
        int columns = switch (name) {
            case "array" -> layout.replaceAll("[^lcr]", "").length();
            case "matrix", "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "Vmatrix" -> 10;
            case "aligned", "smallmatrix" -> ANY;
            case "cases" -> 2;
            case "gathered" -> 1;
            default -> throw in.refuse("the environment " + bare + " is not among those that every judge has");
        };
        String body = rows(columns, name.equals("array"));
        close("\\end", "\\begin" + written);
        if (!in.match("\\{[^{}]*}").orElse("").equals(written)) {
            throw in.refuse("\\begin" + written + " needs \\end" + written);
        }
        return "\\begin{" + name + "}" + layout + body + "\\end{" + name + "}";
    }

    private String rows(int columns, boolean ruled) {
        StringBuilder out = new StringBuilder();
        while (true) {
            while (ruled && in.match("\\\\hline(?![A-Za-z])\\s*").isPresent()) {
                out.append("\\hline ");
            }
            out.append(noOption(formula("")));
            for (int cell = 2; in.take("&"); cell++) {
                if (cell > columns) {
                    throw in.refuse("a row has more cells than the " + columns + " that fit; use aligned or array");
                }
                out.append('&').append(formula(""));
            }
            if (!in.take("\\\\")) {
                return out.toString();
            }
            out.append("\\\\").append(in.match("\\[" + LENGTH + "]").orElse(""));
        }
    }

    /** At the start of a row, LaTeX would take a star or a bracket for an option of what came before. */
    private static String noOption(String cell) {
        return cell.matches(" ?[*\\[].*") ? "{}" + cell : cell;
    }

    private String textArgument(String command) {
        if (in.peekPastSpace().matches("[A-Za-z0-9]")) {
            return "{" + in.next() + "}";
        }
        return in.literal(command, "\\{", "braces") + text();
    }

    /** Reads text, and the brace that ends it. */
    private String text() {
        deeper();
        StringBuilder out = new StringBuilder();
        while (!in.peek().isEmpty() && !in.peek().equals("}")) {
            String token = in.next();
            join(
                    out,
                    switch (token) {
                        case "{" -> token + text();
                        case "$", "\\(" -> inText(formula(""), token);
                        case "\\textbackslash", "\\textasciitilde", "\\textasciicircum" -> token;
                        default -> token.startsWith("\\") ? commandInText(token) : in.plain(token, "#%&_^");
                    });
        }
        depth--;
        return out + close("}", "{");
    }

    /** A judge's Markdown would end the formula at an inner dollar. */
    private String inText(String formula, String opener) {
        close(opener.equals("$") ? "$" : "\\)", opener);
        return "\\(" + formula + "\\)";
    }

    private String commandInText(String name) {
        return switch (kind(name)) {
            case ANYWHERE -> name;
            case TEXT -> name + textArgument(name);
            case SYMBOL, DELIMITER, OPERATOR -> "\\(" + name + "\\)";
            default -> throw in.refuse(name + " cannot stand in text");
        };
    }

    private String close(String closer, String opener) {
        String token = in.next();
        if (token.equals(closer)) {
            return closer;
        }
        throw in.refuse(
                switch (token) {
                    case "&" -> "& must be written \\&, or stand directly in an environment such as aligned";
                    case "$" -> "$ must be written \\$";
                    case "\\\\" -> "\\\\ cannot stand inside " + opener;
                    default -> closer.isEmpty() ? token + " closes nothing" : opener + " lacks its " + closer;
                });
    }

    /** A letter must not lengthen the name of the command before it. */
    private static void join(StringBuilder out, String next) {
        int word = out.length();
        while (word > 0 && Character.isLetter(out.charAt(word - 1))) {
            word--;
        }
        boolean afterName = word > 0 && word < out.length() && out.charAt(word - 1) == '\\';
        out.append(afterName && next.matches("\\p{L}.*") ? " " : "").append(next);
    }
}
