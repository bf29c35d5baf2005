package cairn.input;

/** Skips whitespace and line ends, and reports whatever differs from the canonical layout. */
record WhitespaceReader(InputBuffer buffer, ErrorCollector errors) {
    private static final int NEXT_LINE = 0x85;
    private static final int DOS_END_OF_FILE = 0x1A;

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

    /** True for a zero-width character. Beside a number that is harmless; inside one it is ambiguous. */
    static boolean isInvisible(int c) {
        return c == DOS_END_OF_FILE || (c > 0x7F && Character.getType(c) == Character.FORMAT);
    }

    /** Skips to the next token, line end or end of file. Returns true if a token is next. */
    boolean skipInLine(boolean afterValue) {
        boolean separated = false;
        boolean reported = false;
        while (true) {
            buffer.fill();
            int stop = endOfWhitespace();
            int next = buffer.codePoint(stop);
            boolean trailing = next == InputBuffer.END || isLineEnd(next);
            if (stop == buffer.index()) {
                return !trailing;
            }
            for (; buffer.index() < stop; buffer.advance()) {
                int c = buffer.peek();
                if (c != ' ') {
                    reportUnusualWhitespace(c);
                } else if (!reported && (trailing || !afterValue || separated)) {
                    LayoutError notTrailing = afterValue ? LayoutError.EXTRA_SPACE : LayoutError.LEADING_SPACE;
                    errors.layout(trailing ? LayoutError.TRAILING_SPACE : notTrailing);
                    reported = true;
                }
                separated |= c == ' ';
            }
        }
    }

    int endOfWhitespace() {
        int index = buffer.index();
        while (index < buffer.index() + InputBuffer.MAX_LOOKAHEAD) {
            int c = buffer.codePoint(index);
            if (!isSpace(c) && !isInvisible(c)) {
                break;
            }
            index = buffer.after(index);
        }
        return index;
    }

    private void reportUnusualWhitespace(int c) {
        switch (c) {
            case '\t' -> errors.layout(LayoutError.TAB);
            case 0xA0, 0x2007, 0x202F -> errors.layoutCharacter(LayoutError.NO_BREAK_SPACE, c);
            case 0x3000 -> errors.layoutCharacter(LayoutError.FULL_WIDTH_SPACE, c);
            default -> errors.layoutCharacter(isSpace(c) ? LayoutError.UNUSUAL_SPACE : LayoutError.INVISIBLE, c);
        }
    }

    /** Skips the line end at which {@link #skipInLine} stopped. Returns false at the end of the file. */
    boolean skipLineEnd() {
        int c = buffer.peek();
        if (c == InputBuffer.END) {
            return false;
        }
        if (c == '\r' && buffer.codePoint(buffer.index() + 1) == '\n') {
            errors.layout(LayoutError.CRLF);
            buffer.advance();
        } else if (c != '\n') {
            errors.layoutCharacter(LayoutError.OTHER_LINE_END, c);
        }
        buffer.startLine(buffer.after(buffer.index()));
        return true;
    }

    /** Skips lines that have not even a space, for formats in which a space is data. Returns false if the file ends. */
    boolean skipBareLineEnds() {
        for (; isLineEnd(buffer.peek()); buffer.fill()) {
            errors.layout(LayoutError.EMPTY_LINE);
            skipLineEnd();
        }
        return buffer.peek() != InputBuffer.END;
    }

    /** From the start of a line, skips to the next token. Returns false if the file ends first. */
    boolean skipEmptyLines() {
        while (!skipInLine(false)) {
            if (buffer.peek() == InputBuffer.END) {
                return false;
            }
            errors.layout(LayoutError.EMPTY_LINE);
            skipLineEnd();
        }
        return true;
    }
}
