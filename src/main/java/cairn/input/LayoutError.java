package cairn.input;

/** The ways in which a file can differ from the canonical layout while its values stay unambiguous. */
enum LayoutError {
    BYTE_ORDER_MARK("the file starts with a UTF-8 byte order mark", "Save it as UTF-8 without the mark"),
    WIDE_ENCODING("the file is encoded in", "Save it as ASCII or UTF-8"),
    CRLF("CRLF (Windows) line end", "Save the file with LF line ends"),
    OTHER_LINE_END("a line end other than LF", "Save the file with LF line ends"),
    NO_FINAL_LINE_END("no final line end", "End the last line too"),
    EMPTY_LINE("empty line", "Delete it"),
    LEADING_SPACE("leading space", "Start the line with its first value"),
    TRAILING_SPACE("trailing space", "End the line right after its last value"),
    EXTRA_SPACE("extra space", "Put exactly one space between values"),
    TAB("tab", "Put exactly one space between values, and nothing around them"),
    NO_BREAK_SPACE("no-break space", "Type an ordinary space"),
    FULL_WIDTH_SPACE("full-width space", "Switch the input method to half-width"),
    UNUSUAL_SPACE("unusual space", "Type an ordinary space"),
    INVISIBLE("invisible character", "Delete it"),
    FULL_WIDTH_DIGIT("full-width digit", "Switch the input method to half-width"),
    FULL_WIDTH_CHARACTER("full-width character", "Switch the input method to half-width"),
    BARE_POINT("a decimal point without a digit on each side", "Write 0.5 for .5, and 5 for 5."),
    NON_ASCII_SIGN("a sign that is not ASCII", "Type the plain sign"),
    LEADING_ZERO("leading zero", "Write the number without it"),
    PLUS_SIGN("plus sign", "Write the number without it"),
    NEGATIVE_ZERO("negative zero", "Write 0"),
    LINE_TOO_LONG("expected a line end", "Break the line here"),
    LINE_ENDS_EARLY("the line ends early:", "Join it with the next line");

    final String message;
    final String advice;

    LayoutError(String message, String advice) {
        this.message = message;
        this.advice = advice;
    }
}
