package cairn.support.message;

/** Keeps text as text in HTML, XML and shell commands. */
public final class Markup {
    private Markup() {}

    /** Text that is safe between tags and in a quoted attribute. */
    public static String escape(String text) {
        return withoutControls(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Markdown that shows this text within a paragraph. */
    public static String markdown(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<#|$]|&(?=#?\\w+;)", "\\\\$0");
    }

    /** Text without the characters that XML cannot carry in any form. */
    public static String withoutControls(String text) {
        return text.replaceAll("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]", "?");
    }

    /** The text as one quoted word of a shell command. */
    public static String shellWord(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
