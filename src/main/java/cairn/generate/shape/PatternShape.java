package cairn.generate.shape;

import cairn.api.Dice;
import cairn.support.pattern.Automaton;
import java.util.ArrayList;
import java.util.List;

/** The shapes of a token that matches a pattern. */
public enum PatternShape {
    UNIFORM("uniform letters"),
    LEAST("the lowest letters"),
    GREATEST("the highest letters"),
    EXTREMES("the lowest or the highest letter in each place");

    public final String description;

    PatternShape(String description) {
        this.description = description;
    }

    /** Draws a match of this length, or a shorter one at a dead end. The length must be at least the shortest match's. */
    public String draw(Automaton pattern, int length, Dice dice) {
        StringBuilder token = new StringBuilder();
        List<String> open = new ArrayList<>();
        int state = 0;
        while (token.length() < length) {
            int left = length - token.length() - 1;
            open.clear();
            // Among the transitions that can still reach a match in time, keep those that allow the longest one.
            int best = 0;
            for (String group : pattern.groups()) {
                int next = pattern.next(state, group.charAt(0));
                int reach = next == Automaton.NONE || pattern.shortest(next) > left
                        ? -1
                        : pattern.longest(next) == Automaton.NONE ? left : Math.min(left, pattern.longest(next));
                if (reach > best) {
                    open.clear();
                    best = reach;
                }
                if (reach == best) {
                    open.add(group);
                }
            }
            if (open.isEmpty()) {
                break;
            }
            char letter = pick(open, dice);
            token.append(letter);
            state = pattern.next(state, letter);
        }
        return token.toString();
    }

    /** Picks a character. Half of the time all groups are equally likely, so that a sign is as common as a digit. */
    private char pick(List<String> groups, Dice dice) {
        String alphabet =
                groups.size() == 1 || (this == UNIFORM && dice.flip()) ? dice.pick(groups) : String.join("", groups);
        if (this == UNIFORM) {
            return alphabet.charAt(dice.below(alphabet.length()));
        }
        boolean lowest = this == LEAST || (this == EXTREMES && dice.flip());
        return (char) alphabet.chars().reduce(alphabet.charAt(0), lowest ? Math::min : Math::max);
    }
}
