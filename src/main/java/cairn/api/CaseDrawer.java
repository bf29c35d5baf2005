package cairn.api;

/** Your own generator of one valid case. It writes neither the file's case count nor its closing line. */
@FunctionalInterface
public interface CaseDrawer {
    /**
     * Writes one case. Take all randomness from {@code dice}, so that the test is reproducible.
     *
     * @param size roughly how large the case should be: from 1 up to the greatest limit of any count
     */
    void draw(Dice dice, int size, Sketch out);
}
