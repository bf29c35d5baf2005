package cairn.generate;

import static java.util.Objects.requireNonNull;

import cairn.api.Dice;
import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.generate.shape.GridShape;
import cairn.generate.shape.PatternShape;
import cairn.generate.shape.WordShape;
import cairn.input.BrokenRuleException;
import cairn.input.Run;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws words, lines of text, long integers and the rows of grids. */
final class WordDraw {
    private static final int MOST_REMEMBERED = 1000;

    /** Pieces are cut from so many of a case's first words. */
    private static final int MOST_CUT_UP = 20;

    private final RandomValueSource source;
    private final List<String> vocabulary;
    private final List<String> earlier = new ArrayList<>();
    private final Map<Slot, String> alphabets = new HashMap<>();
    /** The one or two letters that a shape of that name takes throughout the file. */
    private final Map<Slot, String> fewLetters = new HashMap<>();

    private final Map<List<Object>, Enum<?>> parsed = new HashMap<>();

    /** The words to cut pieces from, for each alphabet. */
    private final Map<String, List<String>> toCutUp = new HashMap<>();

    private String[] rows = {};

    /** If above 0, nearly all the words of this case are taken from so many, as names of things are. */
    private int pool;

    WordDraw(RandomValueSource source, List<String> vocabulary) {
        this.source = source;
        this.vocabulary = vocabulary;
    }

    void startCase() {
        earlier.clear();
        toCutUp.clear();
        alphabets.clear();
        boolean pooled = (source.steering.loose || source.failures() > 1) && source.dice.below(3) == 0;
        pool = pooled ? 1 + source.dice.below((int) Math.max(1, Math.min(200, source.attempt.items()))) : 0;
    }

    void beginGrid(Run run) {
        Slot slot = requireNonNull(run.slot);
        Kind.Grid grid = (Kind.Grid) slot.kind;
        long width = source.input.slots().valueOf(grid.width());
        source.requireRoom(run.length * (width + 1));
        if (run.length * width < grid.once().length()) {
            throw new BrokenRuleException(slot.variable + " has room for " + grid.once());
        }
        String free =
                alphabet(slot).replaceAll(grid.once().isEmpty() ? "$^" : "[" + Pattern.quote(grid.once()) + "]", "");
        rows = ShapeNames.parse(GridShape.class, source.shape(slot))
                .draw(run.length, (int) width, free, grid.once(), source.dice);
    }

    /** Of a large alphabet, a small case mostly takes a few letters, so that they meet again. */
    private String alphabet(Slot slot) {
        return alphabets.computeIfAbsent(slot, any -> {
            String all = Slot.letters(slot.kind);
            if (!source.steering.loose
                    || source.steering.shapes.containsKey(slot.variable)
                    || all.length() <= 6
                    || source.dice.below(3) == 0) {
                return all;
            }
            String plain = all.contains("abc") ? "abc" : all.strip().substring(0, 3);
            char other = all.charAt(source.dice.below(all.length()));
            char otherCase = (char) (plain.charAt(0) ^ 0x20);
            String few = plain.substring(source.dice.below(2))
                    + (source.dice.flip() ? other : "")
                    + (all.indexOf(otherCase) >= 0 ? otherCase : "")
                    + (all.contains(" ") ? " " : "");
            return few.chars().distinct().mapToObj(Character::toString).collect(Collectors.joining());
        });
    }

    long next(Slot slot, Range allowed) {
        Run run = source.input.run();
        String word;
        if (slot.kind instanceof Kind.Grid) {
            word = rows[requireNonNull(run).index()];
        } else if (run != null && slot.equals(run.slot) && !run.traits.isEmpty()) {
            word = inPromisedRow(slot, run, allowed);
        } else {
            word = word(slot, allowed, source.failures());
        }
        slot.setText(word);
        return word.length();
    }

    private String inPromisedRow(Slot slot, Run run, Range allowed) {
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
                Arrays.sort(
                        rows,
                        Comparator.<String>comparingInt(word -> slot.kind instanceof Kind.Digits ? word.length() : 0)
                                .thenComparing(word -> word));
            }
        }
        return rows[run.index()];
    }

    private String word(Slot slot, Range allowed, int failures) {
        Dice dice = source.dice;
        String shape = source.shape(slot);
        if (isKnownWordNext(slot, shape, failures)) {
            boolean fromSamples =
                    !vocabulary.isEmpty() && (earlier.isEmpty() || dice.below(failures > 0 ? 2 : 12) == 0);
            String old = fromSamples ? dice.pick(vocabulary) : earlier.isEmpty() ? "\n" : dice.pick(earlier);
            if (source.wished(slot, allowed).contains(old.length()) && isSpelledRight(slot, old)) {
                if (!shape.equals(ShapeNames.REPEATED)) {
                    source.stray();
                }
                return tidy(slot, old);
            }
        }
        int length = (int) source.sizes.next(slot, allowed);
        String word;
        if (failures > 1 && !source.steering.holds(slot.variable)) {
            source.stray();
            word = fresh(slot, "", (int) source.wished(slot, allowed).clamp(length + failures / 8L), allowed);
        } else {
            word = fresh(slot, shape, length, allowed);
        }
        String tidy = tidy(slot, word);
        if (!tidy.equals(word) && source.steering.shapes.containsKey(slot.variable) && source.input.run() != null) {
            source.stray();
        }
        remember(tidy);
        return tidy;
    }

    private void remember(String word) {
        if (earlier.size() < MOST_CUT_UP) {
            toCutUp.clear();
        }
        if (earlier.size() < MOST_REMEMBERED) {
            earlier.add(word);
        }
    }

    private static boolean isSpelledRight(Slot slot, String word) {
        if (slot.kind instanceof Kind.Pattern token) {
            return Automaton.of(token.expression()).matches(word);
        }
        String letters = Slot.letters(slot.kind);
        return word.chars().allMatch(letter -> letters.indexOf(letter) >= 0);
    }

    /** A new word in a shape or, given none, with uniform letters. */
    private String fresh(Slot slot, String shape, int length, Range allowed) {
        Dice dice = source.dice;
        String letters = Slot.letters(slot.kind);
        if (slot.kind instanceof Kind.Pattern token) {
            PatternShape form = shapeOf(PatternShape.class, shape, PatternShape.UNIFORM);
            // A pattern need not have a match of every length.
            return IntStream.range(0, 100)
                    .mapToObj(longer -> form.draw(
                            Automaton.of(token.expression()), (int) allowed.clamp((long) length + longer), dice))
                    .filter(match -> allowed.contains(match.length()))
                    .findFirst()
                    .orElseThrow(() -> new BrokenRuleException(
                            slot.variable + " matches its pattern with " + allowed + " letters"));
        }
        return switch (shape) {
            case "" -> WordShape.UNIFORM.draw(length, letters, dice);
            case ShapeNames.TUNED -> WordShape.tuned(length, letters, source.knobsOf(slot));
            case ShapeNames.PIECES -> ofPieces(letters, length, allowed);
            case ShapeNames.COMMON_PREFIX -> {
                String start = earlier.isEmpty() || !isSpelledRight(slot, earlier.get(0)) ? "" : earlier.get(0);
                int shared = Math.min(start.length(), length - Math.min(length / 2, 1 + dice.below(5)));
                yield start.substring(0, shared) + WordShape.UNIFORM.draw(length - shared, letters, dice);
            }
            default -> {
                WordShape form = shapeOf(WordShape.class, shape, WordShape.UNIFORM);
                int few = form == WordShape.ONE_LETTER ? 1 : form == WordShape.TWO_LETTERS ? 2 : 0;
                yield form.draw(
                        length,
                        few > 0 && source.steering.shapes.containsKey(slot.variable)
                                ? fewLetters.computeIfAbsent(slot, first -> someOf(letters, few, slot))
                                : alphabet(slot),
                        dice);
            }
        };
    }

    private <E extends Enum<E>> E shapeOf(Class<E> type, String name, E otherwise) {
        return type.cast(parsed.computeIfAbsent(
                List.of(type, name), first -> ShapeNames.find(type, name).orElse(otherwise)));
    }

    /** So many letters with which a word may also start and end. */
    private String someOf(String letters, int count, Slot slot) {
        String usable =
                letters.length() == 1 ? letters : letters.replace(slot.kind instanceof Kind.Digits ? "0" : " ", "");
        return source.dice.shuffled(List.of(usable.split(""))).stream()
                .limit(count)
                .collect(Collectors.joining());
    }

    /** A rule may ask for a word that stood before, for one like the samples', or for a new one. */
    private boolean isKnownWordNext(Slot slot, String shape, int failures) {
        Dice dice = source.dice;
        if (pool > 0 && !source.steering.shapes.containsKey(slot.variable)) {
            return dice.below(pool) < earlier.size() && dice.below(failures > 0 ? 4 : 30) > 0;
        }
        if (shape.equals(ShapeNames.REPEATED) && failures == 0) {
            return dice.below(earlier.size() + 4) >= 3;
        }
        return failures > 0 ? dice.flip() : source.steering.varied && dice.below(5) == 0;
    }

    private String ofPieces(String letters, int length, Range allowed) {
        Dice dice = source.dice;
        List<String> known = toCutUp.computeIfAbsent(
                letters,
                first -> Stream.concat(vocabulary.stream(), earlier.stream().limit(MOST_CUT_UP))
                        .filter(word -> !word.isEmpty()
                                && word.chars().limit(100).allMatch(letter -> letters.indexOf(letter) >= 0))
                        .toList());
        StringBuilder word = new StringBuilder();
        while (word.length() < length) {
            String piece =
                    known.isEmpty() || dice.below(6) == 0 ? WordShape.UNIFORM.draw(1, letters, dice) : dice.pick(known);
            piece = piece.length() > 2 && dice.flip() ? ValueEdits.withSlip(piece, letters, dice) : piece;
            boolean whole = dice.flip();
            int from = whole || dice.flip() ? 0 : dice.below(piece.length());
            int to = whole || dice.flip() ? piece.length() : from + 1 + dice.below(piece.length() - from);
            for (int at = from; at < to; at++) {
                if (letters.indexOf(piece.charAt(at)) >= 0) {
                    word.append(piece.charAt(at));
                }
            }
        }
        return word.substring(
                0, source.steering.varied ? (int) Math.min(allowed.clamp(length + 16L), word.length()) : length);
    }

    /** A long integer starts with no 0, and a line of text neither starts nor ends with a space. */
    private String tidy(Slot slot, String word) {
        if (slot.kind instanceof Kind.Digits && word.length() > 1 && word.charAt(0) == '0') {
            return "1" + word.substring(1);
        }
        if (slot.kind instanceof Kind.Word && (word.startsWith(" ") || word.endsWith(" "))) {
            String letters = Slot.letters(slot.kind).replace(" ", "");
            return word.replaceAll(
                    "^ | $", Matcher.quoteReplacement(letters.contains("a") ? "a" : letters.substring(0, 1)));
        }
        return word;
    }
}
