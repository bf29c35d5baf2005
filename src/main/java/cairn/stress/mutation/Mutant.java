package cairn.stress.mutation;

/**
 * One small edit of an accepted solution: the characters in {@code from..to}, exclusive of {@code to}, are replaced.
 *
 * @param rank 0 for the edits that tests most often miss, and higher for those that they usually catch
 */
record Mutant(int from, int to, String replacement, int rank) {
    /** Applies the edit to a range of the text that contains it, and returns that range. */
    String applyTo(String text, int start, int end) {
        return text.substring(start, from) + replacement + text.substring(to, end);
    }
}
