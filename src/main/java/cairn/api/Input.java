package cairn.api;

/**
 * A case being read. Numbers on a line are one space apart. A fault is reported by cairn, and never reaches the format:
 * every number returned is within its limits. Only cairn implements this, and it may gain methods.
 */
public interface Input {
    /** Reads how many items follow. */
    int count(Variable variable);

    /** Reads an integer within the variable's limits. */
    default long number(Variable variable) {
        return number(variable, Long.MAX_VALUE);
    }

    /** Reads an integer within the variable's limits that is also at most {@code atMost}. */
    long number(Variable variable, long atMost);

    /** Reads {@code count} integers of one line. */
    default long[] numbers(Variable variable, int count) {
        long[] numbers = new long[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = number(variable);
        }
        return numbers;
    }

    /** Reads a line end. */
    void endLine();

    /** States a rule across values. If it is broken, {@code rule} is reported at the number or line just read. */
    void require(boolean holds, String rule);
}
