package cairn.formats.guess;

import java.util.List;
import java.util.Set;

/**
 * Guesses whether the statement limits a sum over the file.
 *
 * @param counts the numbers that say how many there are of something
 * @param sides the pairs of numbers that are a height and a width
 */
record TotalGuess(Survey survey, Set<Seen> counts, Set<Set<Seen>> sides) {
    /** A sum has a limit only if it has stayed far below what its terms' own limits allow. Random values add up to half of that. */
    boolean isLimited(List<Seen> term, long greatest) {
        Seen first = term.get(0);
        boolean isItem = term.size() == 1
                && first.isNumber()
                && first.block.form() != Block.Form.LONE
                && first.values.greatest > 1000
                && greatest / 2 <= first.values.greatest;
        double most =
                term.stream().mapToDouble(seen -> (double) seen.values.greatest).reduce(1, (a, b) -> a * b)
                        * (double) survey.mostCases
                        * mostOf(first.block.count())
                        * mostOf(first.block.length());
        return (isItem || isSize(term, greatest))
                && first.values.least >= 0
                && (isItem ? 20 : 2.0) * (double) greatest < most
                && most > 100_000;
    }

    /** Two numbers may never have been large together by chance, unless they are the sides of something. */
    private boolean isSize(List<Seen> term, long greatest) {
        Seen first = term.get(0);
        if (term.size() == 1) {
            return counts.contains(first) || first.isFreeWord();
        }
        Seen second = term.get(1);
        return sides.contains(Set.copyOf(term))
                || (counts.contains(first)
                        && greatest / 4 <= first.values.greatest
                        && second.isNumber()
                        && second.values.least >= 0
                        && second.values.greatest > 1000);
    }

    private double mostOf(Length length) {
        return length.a() < 0 ? 1 : (double) survey.lone.get(length.a()).values.greatest;
    }
}
