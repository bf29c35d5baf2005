package cairn.support.message;

/** Escapes text for HTML, XML, Markdown and shell commands. */
public final class Markup {
    private Markup() {}

    /** Escapes text for HTML or XML, between tags or in a quoted attribute. */
    public static String escape(String text) {
        return withoutControls(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Escapes text for use within a Markdown paragraph. */
    public static String markdown(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<#|$]|&(?=#?\\w+;)", "\\\\$0");
    }

    /** Replaces the characters that XML cannot carry in any form by "?". */
    public static String withoutControls(String text) {
        return text.replaceAll("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]", "?");
    }

    /** Quotes text as one word of a shell command. */
    public static String shellWord(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
