package cairn.input.scan;

import cairn.support.pattern.Alphabet;

/** Writes alphabets as statements do. */
public final class Alphabets {
    private Alphabets() {}

    public static String shown(String letters) {
        return Alphabet.abbreviate(letters);
    }
}
