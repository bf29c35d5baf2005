package cairn.input;

import cairn.input.scan.Window;
import java.util.List;

/** Reads one of a few words. What follows a tag depends on it, so a wrong one ends the reading. */
final class TagReader {
    private TagReader() {}

    /** Returns the word's position, which is in {@code min..max}. */
    static int read(ByteSource source, Slot slot, List<String> words, int min, int max) {
        Window window = source.window;
        window.fill();
        int first = window.at + (source.isMidLine() ? 1 : 0);
        for (int i = min; i <= max && (first == window.at || window.bytes[window.at] == ' '); i++) {
            String word = words.get(i);
            int same = 0;
            while (same < word.length() && window.bytes[first + same] == word.charAt(same)) {
                same++;
            }
            if (same == word.length() && NumberReader.endsToken(window.bytes[first + same])) {
                window.at = first + same;
                source.lastLength = same;
                return i;
            }
        }
        return min + careful(source, slot, words.subList(min, max + 1));
    }

    private static int careful(ByteSource source, Slot slot, List<String> choices) {
        source.reachToken(slot);
        Token token = new Token(source.window);
        if (!choices.contains(token.plain())) {
            boolean otherCase = choices.stream().anyMatch(token.plain()::equalsIgnoreCase);
            throw source.findings.miscount(
                    source.window.place(),
                    slot.variable + " is \"" + token.shown() + "\", allowed " + String.join(", ", choices),
                    otherCase ? "Change its letter case." : "Correct it, or the count of the items before it.",
                    slot.variable,
                    null);
        }
        source.lastLength = token.plain().length();
        token.passFolded(source.findings);
        return choices.indexOf(token.plain());
    }
}
