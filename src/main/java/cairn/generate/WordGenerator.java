package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.generate.shape.GridShape;
import cairn.generate.shape.PatternShape;
import cairn.generate.shape.WordShape;
import cairn.input.BrokenRuleException;
import cairn.input.ItemCursor;
import cairn.input.Slot;
import cairn.support.pattern.Automaton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws words, lines of text, long integers and the rows of grids. */
final class WordGenerator extends KindGenerator {
    private static final int MAX_REMEMBERED = 1000;

    /** The shape "pieces" cuts up this many of a case's first words. */
    private static final int MAX_PIECE_SOURCES = 20;

    private final List<String> vocabulary;
    private final List<String> earlier = new ArrayList<>();
    private final Map<Slot, String> alphabets = new HashMap<>();
    /** The characters that the shapes "one-letter" and "two-letters" use throughout the file. */
    private final Map<Slot, String> fewLetters = new HashMap<>();

    /** The words to cut pieces from, for each alphabet. */
    private final Map<String, List<String>> pieceSources = new HashMap<>();

    private String[] rows = {};

    /** If above 0, nearly all words of this case come from a pool of this size, as names in real data do. */
    private int pool;

    WordGenerator(RandomValueSource source, List<String> vocabulary) {
        super(source);
        this.vocabulary = vocabulary;
    }

    void startCase() {
        earlier.clear();
        pieceSources.clear();
        alphabets.clear();
        boolean pooled = (options.randomShapes || source.failures() > 1) && dice.below(3) == 0;
        pool = pooled ? 1 + dice.below((int) Math.max(1, Math.min(200, source.attempt.maxSize()))) : 0;
    }

    void beginGrid(ItemCursor run) {
        Slot slot = requireNonNull(run.slot);
        Kind.Grid grid = (Kind.Grid) slot.kind;
        long width = input.slots().valueOf(grid.width());
        source.requireRoom(run.length * (width + 1));
        if (run.length * width < grid.once().length()) {
            throw new BrokenRuleException(slot.variable + " has room for " + grid.once());
        }
        String free =
                alphabet(slot).replaceAll(grid.once().isEmpty() ? "$^" : "[" + Pattern.quote(grid.once()) + "]", "");
        rows = ShapeNames.parse(GridShape.class, source.shape(slot))
                .draw(run.length, (int) width, free, grid.once(), dice);
    }

    /** The characters to use in this case. A random case mostly takes a few of a large alphabet, so that they recur. */
    private String alphabet(Slot slot) {
        return alphabets.computeIfAbsent(slot, any -> {
            String all = Slot.alphabetOf(slot.kind);
            boolean isRandom = options.randomShapes && !options.shapes.containsKey(slot.variable);
            if (!isRandom || all.length() <= 6 || dice.below(3) == 0) {
                return all;
            }
            String plain = all.contains("abc") ? "abc" : all.strip().substring(0, 3);
            char other = all.charAt(dice.below(all.length()));
            char otherCase = (char) (plain.charAt(0) ^ 0x20);
            String few = plain.substring(dice.below(2))
                    + (dice.flip() ? other : "")
                    + (all.indexOf(otherCase) >= 0 ? otherCase : "")
                    + (all.contains(" ") ? " " : "");
            return few.chars().distinct().mapToObj(Character::toString).collect(Collectors.joining());
        });
    }

    long next(Slot slot, Range allowed) {
        ItemCursor run = input.run();
        String word;
        if (slot.kind instanceof Kind.Grid) {
            word = rows[requireNonNull(run).index()];
        } else if (run != null && slot.equals(run.slot) && !run.traits.isEmpty()) {
            word = inRowWithTraits(slot, run, allowed);
        } else {
            word = word(slot, allowed, source.failures());
        }
        slot.setText(word);
        return word.length();
    }

    private String inRowWithTraits(Slot slot, ItemCursor run, Range allowed) {
        if (run.index() == 0) {
            Collection<String> words = run.traits.contains(Trait.DISTINCT) ? new LinkedHashSet<>() : new ArrayList<>();
            int repeats = 0;
            while (words.size() < run.length) {
                repeats = words.add(word(slot, allowed, repeats)) ? Math.max(0, repeats - 1) : repeats + 1;
                if (repeats > 200) {
                    throw new BrokenRuleException(run.length + " values of " + slot.variable + " differ");
                }
            }
            rows = words.toArray(new String[0]);
            if (run.traits.contains(Trait.SORTED)) {
                boolean numeric = slot.kind instanceof Kind.Digits;
                Comparator<String> byLength = Comparator.comparingInt(word -> numeric ? word.length() : 0);
                Arrays.sort(rows, byLength.thenComparing(word -> word));
            }
        }
        return rows[run.index()];
    }

    private String word(Slot slot, Range allowed, int failures) {
        String shape = source.shape(slot);
        if (isKnownWordNext(slot, shape, failures)) {
            String old = knownWord(failures);
            if (source.requested(slot, allowed).contains(old.length()) && isAllowed(slot, old)) {
                if (!shape.equals(ShapeNames.REPEATED)) {
                    source.markRelaxed();
                }
                return normalize(slot, old);
            }
        }
        int length = (int) source.sizes.next(slot, allowed);
        if (failures > 1 && !options.isFixed(slot.variable)) {
            source.markRelaxed();
            shape = "";
            length = (int) source.requested(slot, allowed).clamp(length + failures / 8L);
        }
        String word = fresh(slot, shape, length, allowed);
        String normalized = normalize(slot, word);
        if (!normalized.equals(word) && options.shapes.containsKey(slot.variable) && input.run() != null) {
            source.markRelaxed();
        }
        if (earlier.size() < MAX_PIECE_SOURCES) {
            pieceSources.clear();
        }
        if (earlier.size() < MAX_REMEMBERED) {
            earlier.add(normalized);
        }
        return normalized;
    }

    /** An earlier word or one of the vocabulary, or a word that no slot allows if there is neither. */
    private String knownWord(int failures) {
        boolean fromSamples = !vocabulary.isEmpty() && (earlier.isEmpty() || dice.below(failures > 0 ? 2 : 12) == 0);
        return fromSamples ? dice.pick(vocabulary) : earlier.isEmpty() ? "\n" : dice.pick(earlier);
    }

    private static boolean isAllowed(Slot slot, String word) {
        if (slot.kind instanceof Kind.Pattern token) {
            return Automaton.of(token.expression()).matches(word);
        }
        String alphabet = Slot.alphabetOf(slot.kind);
        return word.chars().allMatch(letter -> alphabet.indexOf(letter) >= 0);
    }

    /** A new word in a shape, or with uniform characters if the shape is "". */
    private String fresh(Slot slot, String shape, int length, Range allowed) {
        String alphabet = Slot.alphabetOf(slot.kind);
        if (slot.kind instanceof Kind.Pattern token) {
            PatternShape form = ShapeNames.find(PatternShape.class, shape).orElse(PatternShape.UNIFORM);
            // A pattern need not have a match of every length.
            for (long longer = 0; longer < 100; longer++) {
                String match = form.draw(Automaton.of(token.expression()), (int) allowed.clamp(length + longer), dice);
                if (allowed.contains(match.length())) {
                    return match;
                }
            }
            throw new BrokenRuleException(slot.variable + " matches its pattern with " + allowed + " characters");
        }
        return switch (shape) {
            case "" -> WordShape.UNIFORM.draw(length, alphabet, dice);
            case ShapeNames.TUNED -> WordShape.tuned(length, alphabet, source.parametersOf(slot));
            case ShapeNames.PIECES -> ofPieces(alphabet, length, allowed);
            case ShapeNames.COMMON_PREFIX -> {
                String start = earlier.isEmpty() || !isAllowed(slot, earlier.get(0)) ? "" : earlier.get(0);
                int shared = Math.min(start.length(), length - Math.min(length / 2, 1 + dice.below(5)));
                yield start.substring(0, shared) + WordShape.UNIFORM.draw(length - shared, alphabet, dice);
            }
            default -> {
                WordShape form = ShapeNames.find(WordShape.class, shape).orElse(WordShape.UNIFORM);
                int few = form == WordShape.ONE_LETTER ? 1 : form == WordShape.TWO_LETTERS ? 2 : 0;
                boolean sameInFile = few > 0 && options.shapes.containsKey(slot.variable);
                yield form.draw(length, sameInFile ? fewLetters(slot, few) : alphabet(slot), dice);
            }
        };
    }

    /** The file's {@code count} characters for a variable, picked among those with which a word may start and end. */
    private String fewLetters(Slot slot, int count) {
        return fewLetters.computeIfAbsent(slot, first -> {
            String all = Slot.alphabetOf(slot.kind);
            String usable = all.length() == 1 ? all : all.replace(slot.kind instanceof Kind.Digits ? "0" : " ", "");
            return String.join(
                    "", dice.shuffled(List.of(usable.split(""))).subList(0, Math.min(count, usable.length())));
        });
    }

    /** True if the next word should be an earlier one or one of the vocabulary. A rule may need either that or a new word. */
    private boolean isKnownWordNext(Slot slot, String shape, int failures) {
        if (pool > 0 && !options.shapes.containsKey(slot.variable)) {
            return dice.below(pool) < earlier.size() && dice.below(failures > 0 ? 4 : 30) > 0;
        }
        if (shape.equals(ShapeNames.REPEATED) && failures == 0) {
            return dice.below(earlier.size() + 4) >= 3;
        }
        return failures > 0 ? dice.flip() : options.randomSizes && dice.below(5) == 0;
    }

    private String ofPieces(String alphabet, int length, Range allowed) {
        Predicate<String> fits =
                word -> !word.isEmpty() && word.chars().limit(100).allMatch(each -> alphabet.indexOf(each) >= 0);
        Stream<String> sources =
                Stream.concat(vocabulary.stream(), earlier.stream().limit(MAX_PIECE_SOURCES));
        List<String> known = pieceSources.computeIfAbsent(
                alphabet, first -> sources.filter(fits).toList());
        StringBuilder word = new StringBuilder();
        while (word.length() < length) {
            boolean isNoise = known.isEmpty() || dice.below(6) == 0;
            String piece = isNoise ? WordShape.UNIFORM.draw(1, alphabet, dice) : dice.pick(known);
            piece = piece.length() > 2 && dice.flip() ? ValueMutator.withTypo(piece, alphabet, dice) : piece;
            boolean whole = dice.flip();
            int from = whole || dice.flip() ? 0 : dice.below(piece.length());
            int to = whole || dice.flip() ? piece.length() : from + 1 + dice.below(piece.length() - from);
            for (int at = from; at < to; at++) {
                if (alphabet.indexOf(piece.charAt(at)) >= 0) {
                    word.append(piece.charAt(at));
                }
            }
        }
        return word.substring(
                0, options.randomSizes ? (int) Math.min(allowed.clamp(length + 16L), word.length()) : length);
    }

    /** Replaces a long integer's leading 0, and a space at either end of a line of text. */
    private String normalize(Slot slot, String word) {
        if (slot.kind instanceof Kind.Digits && word.length() > 1 && word.charAt(0) == '0') {
            return "1" + word.substring(1);
        }
        if (slot.kind instanceof Kind.Word && (word.startsWith(" ") || word.endsWith(" "))) {
            String alphabet = Slot.alphabetOf(slot.kind).replace(" ", "");
            return word.replaceAll(
                    "^ | $", Matcher.quoteReplacement(alphabet.contains("a") ? "a" : alphabet.substring(0, 1)));
        }
        return word;
    }
}
