package cairn.support.io;

/** Makes names that every file system and every judge accepts. */
public final class FileNames {
    private FileNames() {}

    /** Puts {@code filler} in place of each run of characters other than ASCII letters, digits and underscores. */
    public static String safe(String text, String filler) {
        return text.replaceAll("[^A-Za-z0-9_]+", filler);
    }

    /** A safe name with dashes between its words. It starts with a letter or a digit, unless it is empty. */
    public static String safe(String text) {
        return safe(text, "-").replaceAll("^[-_]+|-$", "");
    }
}
