package cairn.stress;

import cairn.api.Dice;
import cairn.input.CaseValues;
import java.util.BitSet;
import java.util.List;

/** The files that a hunt has tried, in a fixed amount of memory. After two million, one new file in 100,000 is taken for an old one. */
final class SeenFiles {
    private static final int BITS = 1 << 27;
    private static final int MARKS = 4;

    private final BitSet marks = new BitSet(BITS);

    /** Returns whether the file is new. */
    boolean add(List<CaseValues> file) {
        long hash = file.size();
        for (CaseValues tape : file) {
            for (int at = 0; at < tape.size(); at++) {
                hash = mixed(hash, tape.number(at));
                String text = tape.text(at);
                for (int i = 0; text != null && i < text.length(); i++) {
                    hash = mixed(hash, text.charAt(i));
                }
            }
        }
        Dice places = new Dice(hash);
        boolean isNew = false;
        for (int i = 0; i < MARKS; i++) {
            int place = places.below(BITS);
            isNew |= !marks.get(place);
            marks.set(place);
        }
        return isNew;
    }

    private static long mixed(long hash, long value) {
        return new Dice(hash).next() ^ value;
    }
}
