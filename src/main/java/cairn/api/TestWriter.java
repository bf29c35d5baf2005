package cairn.api;

/** Writes a whole input file, which cairn then validates. */
@FunctionalInterface
public interface TestWriter {
    /** All chance must come from {@code dice}. */
    void write(Dice dice, Output out);
}
