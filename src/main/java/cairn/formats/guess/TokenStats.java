package cairn.formats.guess;

import cairn.api.Range;
import cairn.support.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Statistics of how one variable's tokens are spelled, which decide its type: integer, real, tag, pattern or word. */
final class TokenStats {
    private static final int MAX_TAG_WORDS = 8;
    private static final int MAX_PATTERN_LENGTH = 12;

    private final boolean isTagColumn;
    private final IntSummaryStatistics lengths = new IntSummaryStatistics();
    private final DoubleSummaryStatistics reals = new DoubleSummaryStatistics();
    private final Set<String> distinctTokens = new TreeSet<>();
    private final BitSet parities = new BitSet();
    private final BitSet characters = new BitSet();
    private final BitSet firstCharacters = new BitSet();
    private final BitSet laterCharacters = new BitSet();
    private final List<BitSet> charactersByPosition = new ArrayList<>();
    private final BitSet oncePerBlock = new BitSet();
    private final int[] occurrencesInBlock = new int[256];

    private boolean isReal = true;
    private boolean hasLeadingZero;
    private int decimals;

    TokenStats(boolean isTagColumn) {
        this.isTagColumn = isTagColumn;
        oncePerBlock.set(0, 256);
    }

    /** Records a token. {@code number} is its value if it is an integer. */
    void add(String token, @Nullable Long number) {
        lengths.accept(token.length());
        if (number != null) {
            reals.accept(number.doubleValue());
            parities.set(Math.floorMod(number, 2));
        } else if (isReal && token.matches("-?(0|[1-9][0-9]{0,16})[.][0-9]{1,30}")) {
            reals.accept(Double.parseDouble(token));
            decimals = Math.max(decimals, token.length() - 1 - token.indexOf('.'));
        } else {
            isReal = false;
        }
        hasLeadingZero |= token.length() > 1 && token.charAt(0) == '0';
        if (distinctTokens.size() <= MAX_TAG_WORDS) {
            distinctTokens.add(token);
        }
        for (int i = 0; i < token.length(); i++) {
            characters.set(token.charAt(i));
            (i == 0 ? firstCharacters : laterCharacters).set(token.charAt(i));
            occurrencesInBlock[token.charAt(i)]++;
        }
        for (int i = 0; i < token.length() && lengths.getMax() <= MAX_PATTERN_LENGTH && !isInteger(); i++) {
            if (charactersByPosition.size() == i) {
                charactersByPosition.add(new BitSet());
            }
            charactersByPosition.get(i).set(token.charAt(i));
        }
    }

    void endBlock() {
        if (!isInteger()) {
            IntStream.range(0, 256).filter(c -> occurrencesInBlock[c] != 1).forEach(oncePerBlock::clear);
            Arrays.fill(occurrencesInBlock, 0);
        }
    }

    boolean isInteger() {
        return isReal && decimals == 0;
    }

    /** True if every token is an integer or a decimal fraction. */
    boolean isReal() {
        return isReal;
    }

    /** True if the tokens could be big integers: digits only, with no leading zero. */
    boolean isDigits() {
        return alphabet().equals("0-9") && !hasLeadingZero;
    }

    /** True if the tokens are a few words that recur, such as the names of operations. */
    boolean isTag() {
        boolean recur = distinctTokens.size() <= MAX_TAG_WORDS && lengths.getCount() >= 3L * distinctTokens.size();
        return isTagColumn || (!isReal && recur && lengths.getMax() <= 30 && !hasSpace());
    }

    boolean hasSpace() {
        return characters.get(' ');
    }

    boolean isPrintableAscii() {
        return characters.stream().allMatch(c -> c >= ' ' && c <= '~');
    }

    List<String> tagWords() {
        return List.copyOf(distinctTokens);
    }

    Range lengths() {
        return new Range(lengths.getMin(), lengths.getMax());
    }

    /** The minimum, the maximum and the decimal places, as arguments of {@code real(...)}. */
    String realArguments() {
        return reals.getMin() + ", " + reals.getMax() + ", " + decimals;
    }

    /** True if the integers are all even or all odd. False if they are few or round, as it may be coincidence. */
    boolean hasOneParity() {
        return parities.cardinality() == 1
                && distinctTokens.size() > MAX_TAG_WORDS
                && distinctTokens.stream().anyMatch(token -> !token.endsWith("0"));
    }

    /** The characters that occur exactly once in every grid, such as a maze's start; empty if all of them do. */
    String uniqueCells() {
        String cells = oncePerBlock.stream().mapToObj(Character::toString).collect(Collectors.joining());
        return oncePerBlock.equals(characters) ? "" : cells;
    }

    /**
     * A regular expression for tokens whose characters depend on the position, as in 12:30. If no other variable gives
     * their length, also for short tokens whose first character is of its own kind, as in Bob and +ham.
     */
    Optional<String> regex(boolean hasFreeLength) {
        if (lengths.getMin() == lengths.getMax()
                && charactersByPosition.size() == lengths.getMax()
                && charactersByPosition.stream().anyMatch(set -> !set.intersects(charactersByPosition.get(0)))) {
            return Optional.of(Lists.join(charactersByPosition, TokenStats::anyOf, ""));
        }
        boolean hasInitial = !laterCharacters.isEmpty() && !firstCharacters.intersects(laterCharacters);
        String repetitions = "{" + (lengths.getMin() - 1) + "," + (lengths.getMax() - 1) + "}";
        return hasFreeLength && hasInitial && lengths.getMax() <= 100
                ? Optional.of(anyOf(firstCharacters) + anyOf(laterCharacters) + repetitions)
                : Optional.empty();
    }

    private static String anyOf(BitSet set) {
        return "[" + withRanges(set).replaceAll("[\\[\\]\\\\^&]", "\\\\$0") + "]";
    }

    /** All the characters seen, with ranges such as a-z, and with any dash last. */
    String alphabet() {
        return withRanges(characters);
    }

    private static String withRanges(BitSet set) {
        StringBuilder text = new StringBuilder();
        for (int c : set.stream().filter(each -> each != '-').toArray()) {
            boolean isInsideRange = Character.toString(c).matches("[1-8B-Yb-y]") && set.get(c - 1) && set.get(c + 1);
            text.append(isInsideRange ? '-' : (char) c);
        }
        return text.toString().replaceAll("-+", "-") + (set.get('-') ? "-" : "");
    }
}
