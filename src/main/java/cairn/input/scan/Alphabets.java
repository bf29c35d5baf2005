package cairn.input.scan;

/** Writes alphabets as statements do. */
public final class Alphabets {
    private Alphabets() {}

    /** The letters, with each run of five or more as a range such as {@code a-z}. */
    public static String shown(String letters) {
        StringBuilder shown = new StringBuilder();
        int from = 0;
        while (from < letters.length()) {
            int to = from + 1;
            while (to < letters.length() && letters.charAt(to) == letters.charAt(to - 1) + 1) {
                to++;
            }
            shown.append(
                    to - from >= 5 ? letters.charAt(from) + "-" + letters.charAt(to - 1) : letters.substring(from, to));
            from = to;
        }
        return shown.toString();
    }
}
