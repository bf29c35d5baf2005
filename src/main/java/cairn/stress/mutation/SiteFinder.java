package cairn.stress.mutation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Finds the statements and expressions that can be mutated in C, C++ or Java functions, without resolving any name. */
final class SiteFinder {

    /** A statement or an expression, as a range of tokens, that can be switched to a mutated copy at run time. */
    record Site(int from, int end, boolean statement) {}

    final List<Site> sites = new ArrayList<>();

    /** The indices of the brackets that open array sizes. */
    final List<Integer> arraySizes = new ArrayList<>();

    private final TokenSequence code;
    private final Predicate<String> isLoopMacro;

    SiteFinder(TokenSequence code, Predicate<String> isLoopMacro) {
        this.code = code;
        this.isLoopMacro = isLoopMacro;
        scanMembers(0, code.size());
    }

    private void scanMembers(int from, int end) {
        int start = from;
        for (int at = from; at < end; at = code.closing(at) + 1) {
            if (code.is(at, "[") && code.find(start, at, "=") == at) {
                arraySizes.add(at);
            } else if (code.is(at, "{") && code.find(start, at, "(") < at && !isInitializer(start, at)) {
                scanBlock(at + 1, code.closing(at));
            } else if (code.is(at, "{") && code.find(start, at, "struct", "class", "namespace") < at) {
                scanMembers(at + 1, code.closing(at));
            }
            boolean endsMember = code.is(at, ";", "{") || (code.is(at, ",") && code.find(start, at, "=") < at);
            start = endsMember ? code.closing(at) + 1 : start;
        }
    }

    private boolean isInitializer(int start, int brace) {
        return code.is(brace - 1, "=", "]") || code.anyMatches(start, brace, "constexpr|consteval");
    }

    private void scanBlock(int from, int end) {
        for (int at = from; at < end; ) {
            at = Math.max(at + 1, scanStatement(at, end));
        }
    }

    /** Scans a statement, and returns the index of the next one, which may be the body of an if or a loop. */
    private int scanStatement(int at, int end) {
        if (code.is(at, "{")) {
            scanBlock(at + 1, code.closing(at));
            return code.closing(at) + 1;
        }
        if (code.is(at, "else", "do", "try", "finally", ";") || (code.isName(at) && code.is(at + 1, ":"))) {
            return at + (code.is(at + 1, ":") ? 2 : 1);
        }
        if (code.is(at, "case")) {
            return code.find(at, end, ":", "->") + 1;
        }
        if (code.is(at, "if", "while", "for", "switch", "catch") || isLoopMacro.test(code.text(at))) {
            return scanHeader(at);
        }
        int afterCall = code.closing(at + 1) + 1;
        if (code.isName(at) && code.is(at + 1, "(") && (code.is(afterCall, "{") || code.isName(afterCall))) {
            return afterCall;
        }
        int stop = code.find(at, end, ";");
        if (stop < end && !scanLambdas(at, stop) && !scanDeclaration(at, stop)) {
            sites.add(new Site(at, stop + 1, true));
        }
        return stop + 1;
    }

    /** Scans a keyword and its parentheses, and returns the index of the statement that they control. */
    private int scanHeader(int keyword) {
        int open = code.is(keyword + 1, "constexpr") ? keyword + 2 : keyword + 1;
        if (code.is(keyword + 1, "(")) {
            String separator = isLoopMacro.test(code.text(keyword)) ? "," : ";";
            forEachPart(open + 1, code.closing(open), separator, this::scanClause);
        }
        return code.is(open, "(") ? code.closing(open) + 1 : open;
    }

    private void scanClause(int from, int end) {
        boolean isRangeFor = code.find(from, end, ":") < code.find(from, end, "?");
        if (!scanLambdas(from, end) && !scanDeclaration(from, end) && !isRangeFor) {
            addExpression(from, end);
        }
    }

    private void forEachPart(int from, int end, String separator, BiConsumer<Integer, Integer> part) {
        for (int at = from; at < end; at = code.find(at, end, separator) + 1) {
            part.accept(at, code.find(at, end, separator));
        }
    }

    /** Scans the bodies of lambdas and local classes in a range, and returns true if there are any. */
    private boolean scanLambdas(int from, int end) {
        boolean any = false;
        for (int at = from; at < end; at++) {
            if (code.is(at, "{") && code.anyMatches(at, code.closing(at), ";")) {
                if (code.is(from, "struct", "class")) {
                    scanMembers(at + 1, code.closing(at));
                } else {
                    scanBlock(at + 1, code.closing(at));
                }
                at = code.closing(at);
                any = true;
            }
        }
        return any;
    }

    /** Scans a range if it is a declaration, that is, a type and then a name. Returns false if it is not. */
    private boolean scanDeclaration(int from, int end) {
        int at = afterQualifiers(from);
        int name = code.is(at + 1, "<") && code.isBracket(at + 1) ? code.closing(at + 1) + 1 : at + 1;
        while (code.is(name, "*", "&", "&&") || (code.is(name, "[") && code.is(name + 1, "]"))) {
            name = code.closing(name) + 1;
        }
        boolean declares = code.isName(name)
                && (name == at + 1 || code.is(name + 1, "=", ",", ";", ":", "[", "(", "{") || code.is(at + 1, "<"));
        boolean isType =
                code.isName(at) && !code.is(at, "return", "delete", "throw", "goto", "new", "assert", "yield", "not");
        if (!isType || code.is(name, "and", "or", "instanceof") || !(declares || code.is(at, "auto"))) {
            return false;
        }
        boolean mayBeConstant = code.anyMatches(from, end, "constexpr|static|using|typedef|enum")
                || (code.anyMatches(from, end, "const") && !code.anyMatches(code.find(from, end, "="), end, "[a-z].*"));
        forEachPart(from, end, ",", (start, stop) -> scanDeclarator(start, stop, mayBeConstant));
        return true;
    }

    /** Skips qualifiers such as {@code std::} and {@code vector<int>::}. */
    private int afterQualifiers(int from) {
        int at = from;
        while (code.isName(at) && code.is(code.closing(at + 1) + (code.isBracket(at + 1) ? 1 : 0), "::")) {
            at = code.closing(at + 1) + (code.isBracket(at + 1) ? 2 : 1);
        }
        return at;
    }

    private void scanDeclarator(int from, int end, boolean mayBeConstant) {
        int equals = code.find(from, end, "=", ":");
        for (int at = from; at < equals; at = code.closing(at) + 1) {
            if (code.is(at, "[") && !code.is(from, "auto", "const")) {
                arraySizes.add(at);
            } else if (code.is(at, "(") && !mayBeConstant) {
                forEachPart(at + 1, code.closing(at), ",", this::addExpression);
            }
        }
        if (code.is(equals, "=") && !mayBeConstant) {
            addExpression(equals + 1, end);
        }
    }

    private void addExpression(int from, int end) {
        if (from < end && !code.is(from, "{")) {
            sites.add(new Site(from, end, false));
        }
    }
}
