package cairn.stress.mutation;

/**
 * A source with one small edit: the text from one place up to another is replaced.
 *
 * @param rank how likely it is to slip through tests; 0 is the likeliest
 */
record Mutant(int from, int to, String replacement, int rank) {
    /** The edit made in a part of the text that holds it. */
    String madeIn(String text, int start, int end) {
        return text.substring(start, from) + replacement + text.substring(to, end);
    }
}
