package cairn.api;

/** Writes a whole input file, which cairn then validates. */
@FunctionalInterface
public interface TestWriter {
    /** Writes the file. Take all randomness from {@code dice}, so that the test is reproducible. */
    void write(Dice dice, Output out);
}
