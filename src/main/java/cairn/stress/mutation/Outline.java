package cairn.stress.mutation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Finds the statements and expressions in the functions of C, C++ or Java, without knowing what any name means. */
final class Outline {
    private static final Set<String> NO_TYPES =
            Set.of("return", "delete", "throw", "goto", "new", "assert", "yield", "not");

    /** Tokens that can be swapped for an edited copy while the program runs: a statement, or else an expression. */
    record Site(int from, int end, boolean statement) {}

    final List<Site> sites = new ArrayList<>();

    /** The places of the brackets that open the sizes of arrays. */
    final List<Integer> arrays = new ArrayList<>();

    private final Code code;
    private final Set<String> loopMacros;

    Outline(Code code, Set<String> loopMacros) {
        this.code = code;
        this.loopMacros = loopMacros;
        members(0, code.size());
    }

    private void members(int from, int end) {
        int start = from;
        for (int at = from; at < end; at = code.closing(at) + 1) {
            if (code.is(at, "[") && code.find(start, at, "=") == at) {
                arrays.add(at);
            } else if (code.is(at, "{") && code.find(start, at, "(") < at && !isInitializer(start, at)) {
                block(at + 1, code.closing(at));
            } else if (code.is(at, "{") && code.find(start, at, "struct", "class", "namespace") < at) {
                members(at + 1, code.closing(at));
            }
            start = code.is(at, ";", "{") || (code.is(at, ",") && code.find(start, at, "=") < at)
                    ? code.closing(at) + 1
                    : start;
        }
    }

    private boolean isInitializer(int start, int brace) {
        return code.is(brace - 1, "=", "]") || code.holds(start, brace, "constexpr|consteval");
    }

    private void block(int from, int end) {
        for (int at = from; at < end; ) {
            at = Math.max(at + 1, statement(at, end));
        }
    }

    /** Returns where the next statement starts. A statement that another governs is simply the next. */
    private int statement(int at, int end) {
        if (code.is(at, "{")) {
            block(at + 1, code.closing(at));
            return code.closing(at) + 1;
        }
        if (code.is(at, "else", "do", "try", "finally", ";") || (code.isName(at) && code.is(at + 1, ":"))) {
            return at + (code.is(at + 1, ":") ? 2 : 1);
        }
        if (code.is(at, "case")) {
            return code.find(at, end, ":", "->") + 1;
        }
        if (code.is(at, "if", "while", "for", "switch", "catch") || loopMacros.contains(code.text(at))) {
            return header(at);
        }
        if (code.isName(at)
                && code.is(at + 1, "(")
                && (code.is(code.closing(at + 1) + 1, "{") || code.isName(code.closing(at + 1) + 1))) {
            return code.closing(at + 1) + 1;
        }
        int stop = code.find(at, end, ";");
        if (stop < end && !enterLambdas(at, stop) && !declaration(at, stop)) {
            sites.add(new Site(at, stop + 1, true));
        }
        return stop + 1;
    }

    /** Returns where the statement starts that a keyword and its parentheses govern. */
    private int header(int keyword) {
        int open = code.is(keyword + 1, "constexpr") ? keyword + 2 : keyword + 1;
        if (code.is(keyword + 1, "(")) {
            parts(open + 1, code.closing(open), loopMacros.contains(code.text(keyword)) ? "," : ";", this::clause);
        }
        return code.is(open, "(") ? code.closing(open) + 1 : open;
    }

    private void clause(int from, int end) {
        if (!enterLambdas(from, end)
                && !declaration(from, end)
                && code.find(from, end, ":") >= code.find(from, end, "?")) {
            expression(from, end);
        }
    }

    private void parts(int from, int end, String separator, BiConsumer<Integer, Integer> part) {
        for (int at = from; at < end; at = code.find(at, end, separator) + 1) {
            part.accept(at, code.find(at, end, separator));
        }
    }

    /** Returns whether there are any. */
    private boolean enterLambdas(int from, int end) {
        boolean any = false;
        for (int at = from; at < end; at++) {
            if (code.is(at, "{") && code.holds(at, code.closing(at), ";")) {
                if (code.is(from, "struct", "class")) {
                    members(at + 1, code.closing(at));
                } else {
                    block(at + 1, code.closing(at));
                }
                at = code.closing(at);
                any = true;
            }
        }
        return any;
    }

    /** Returns whether it is one: a type, and then a name. */
    private boolean declaration(int from, int end) {
        int at = afterQualifiers(from);
        int name = code.is(at + 1, "<") && code.isBracket(at + 1) ? code.closing(at + 1) + 1 : at + 1;
        while (code.is(name, "*", "&", "&&") || (code.is(name, "[") && code.is(name + 1, "]"))) {
            name = code.closing(name) + 1;
        }
        boolean declares = code.isName(name)
                && (name == at + 1 || code.is(name + 1, "=", ",", ";", ":", "[", "(", "{") || code.is(at + 1, "<"));
        if (!code.isName(at)
                || NO_TYPES.contains(code.text(at))
                || code.is(name, "and", "or", "instanceof")
                || !(declares || code.is(at, "auto"))) {
            return false;
        }
        boolean mayBeConstant = code.holds(from, end, "constexpr|static|using|typedef|enum")
                || (code.holds(from, end, "const") && !code.holds(code.find(from, end, "="), end, "[a-z].*"));
        parts(from, end, ",", (start, stop) -> declarator(start, stop, mayBeConstant));
        return true;
    }

    /** Passes such as {@code std::} and {@code vector<int>::}. */
    private int afterQualifiers(int from) {
        int at = from;
        while (code.isName(at) && code.is(code.closing(at + 1) + (code.isBracket(at + 1) ? 1 : 0), "::")) {
            at = code.closing(at + 1) + (code.isBracket(at + 1) ? 2 : 1);
        }
        return at;
    }

    private void declarator(int from, int end, boolean mayBeConstant) {
        int equals = code.find(from, end, "=", ":");
        for (int at = from; at < equals; at = code.closing(at) + 1) {
            if (code.is(at, "[") && !code.is(from, "auto", "const")) {
                arrays.add(at);
            } else if (code.is(at, "(") && !mayBeConstant) {
                parts(at + 1, code.closing(at), ",", this::expression);
            }
        }
        if (code.is(equals, "=") && !mayBeConstant) {
            expression(equals + 1, end);
        }
    }

    private void expression(int from, int end) {
        if (from < end && !code.is(from, "{")) {
            sites.add(new Site(from, end, false));
        }
    }
}
