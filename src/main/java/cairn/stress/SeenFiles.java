package cairn.stress;

import cairn.api.Dice;
import cairn.input.CaseValues;
import java.util.BitSet;
import java.util.List;

/** A Bloom filter of the inputs that a stress test has tried. After two million, it mistakes one new input in 100,000 for an old one. */
final class SeenFiles {
    private static final int BITS = 1 << 27;
    private static final int HASHES = 4;

    private final BitSet bits = new BitSet(BITS);

    /** Adds a file, and returns true if it is new. */
    boolean add(List<CaseValues> file) {
        long hash = file.size();
        for (CaseValues values : file) {
            for (int at = 0; at < values.size(); at++) {
                hash = mix(hash, values.number(at));
                String text = values.text(at);
                for (int i = 0; text != null && i < text.length(); i++) {
                    hash = mix(hash, text.charAt(i));
                }
            }
        }
        Dice indices = new Dice(hash);
        boolean isNew = false;
        for (int i = 0; i < HASHES; i++) {
            int index = indices.below(BITS);
            isNew |= !bits.get(index);
            bits.set(index);
        }
        return isNew;
    }

    private static long mix(long hash, long value) {
        return new Dice(hash).next() ^ value;
    }
}
