package cairn.input;

import cairn.input.finding.LayoutError;

/** Reads what stands between values, and names whatever the valid layout would not have. */
final class WhitespaceReader {
    private static final int NEXT_LINE = 0x85;
    private static final int DOS_END_OF_FILE = 0x1A;

    private final InputBuffer window;
    private final ErrorCollector findings;

    WhitespaceReader(InputBuffer window, ErrorCollector findings) {
        this.window = window;
        this.findings = findings;
    }

    static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r' || c == NEXT_LINE || c == 0x2028 || c == 0x2029;
    }

    static boolean isSpace(int c) {
        return c == ' '
                || c == '\t'
                || c == '\f'
                || c == 0x0B
                || (c > 0x7F && Character.getType(c) == Character.SPACE_SEPARATOR);
    }

    /** Whether a character takes no room. Beside a number that is harmless; inside one it is ambiguous. */
    static boolean isInvisible(int c) {
        return c == DOS_END_OF_FILE || (c > 0x7F && Character.getType(c) == Character.FORMAT);
    }

    /** Skips to the next token, line end or the end of the file. Returns whether a token is next. */
    boolean skipInLine(boolean afterNumber) {
        boolean separated = false;
        boolean named = false;
        while (true) {
            window.fill();
            int stop = endOfWhitespace();
            int next = window.codePoint(stop);
            boolean trailing = next == InputBuffer.END || isLineEnd(next);
            if (stop == window.index()) {
                return !trailing;
            }
            for (; window.index() < stop; window.advance()) {
                int c = window.peek();
                if (c != ' ') {
                    reportUnusualWhitespace(c);
                } else if (!named && (trailing || !afterNumber || separated)) {
                    LayoutError notTrailing = afterNumber ? LayoutError.EXTRA_SPACE : LayoutError.LEADING_SPACE;
                    findings.layout(trailing ? LayoutError.TRAILING_SPACE : notTrailing);
                    named = true;
                }
                separated |= c == ' ';
            }
        }
    }

    int endOfWhitespace() {
        int index = window.index();
        while (index < window.index() + InputBuffer.MAX_LOOKAHEAD) {
            int c = window.codePoint(index);
            if (!isSpace(c) && !isInvisible(c)) {
                break;
            }
            index = window.after(index);
        }
        return index;
    }

    private void reportUnusualWhitespace(int c) {
        switch (c) {
            case '\t' -> findings.layout(LayoutError.TAB);
            case 0xA0, 0x2007, 0x202F -> findings.layoutCharacter(LayoutError.NO_BREAK_SPACE, c);
            case 0x3000 -> findings.layoutCharacter(LayoutError.FULL_WIDTH_SPACE, c);
            default -> findings.layoutCharacter(isSpace(c) ? LayoutError.UNUSUAL_SPACE : LayoutError.INVISIBLE, c);
        }
    }

    /** Passes the line end at which {@link #skipInLine} stopped. Returns false at the end of the file. */
    boolean skipLineEnd() {
        int c = window.peek();
        if (c == InputBuffer.END) {
            return false;
        }
        if (c == '\r' && window.codePoint(window.index() + 1) == '\n') {
            findings.layout(LayoutError.CRLF);
            window.advance();
        } else if (c != '\n') {
            findings.layoutCharacter(LayoutError.OTHER_LINE_END, c);
        }
        window.advance();
        window.startLine();
        return true;
    }

    /** Where a space is a cell, only a line without any is empty. Skips those, and returns false if the file ends. */
    boolean skipBareLineEnds() {
        for (; isLineEnd(window.peek()); window.fill()) {
            findings.layout(LayoutError.EMPTY_LINE);
            skipLineEnd();
        }
        return window.peek() != InputBuffer.END;
    }

    /** From the start of a line, skips to the next token. Returns false if the file ends first. */
    boolean skipEmptyLines() {
        while (!skipInLine(false)) {
            if (window.peek() == InputBuffer.END) {
                return false;
            }
            findings.layout(LayoutError.EMPTY_LINE);
            skipLineEnd();
        }
        return true;
    }
}
