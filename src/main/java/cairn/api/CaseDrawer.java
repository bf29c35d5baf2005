package cairn.api;

/** Writes one valid case, without the file's number of cases or its closing line. */
@FunctionalInterface
public interface CaseDrawer {
    /**
     * All chance must come from {@code dice}.
     *
     * @param size about how large the case is to be: from 1 up to the greatest value that a count allows
     */
    void draw(Dice dice, int size, Sketch out);
}
