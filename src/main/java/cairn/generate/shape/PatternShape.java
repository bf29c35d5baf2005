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

    private final String purpose;

    PatternShape(String purpose) {
        this.purpose = purpose;
    }

    public String purpose() {
        return purpose;
    }

    /** A match of this length or, where chance leads to none, a shorter one. The length is at least the shortest. */
    public String draw(Automaton pattern, int length, Dice dice) {
        StringBuilder token = new StringBuilder();
        List<String> open = new ArrayList<>();
        int state = 0;
        while (token.length() < length) {
            int left = length - token.length() - 1;
            open.clear();
            // Of the ways that end in time, those that can go on the longest.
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

    /** Half of the time each group is as likely as any other, so that a lone sign stands beside the digits. */
    private char pick(List<String> groups, Dice dice) {
        String letters =
                groups.size() == 1 || (this == UNIFORM && dice.flip()) ? dice.pick(groups) : String.join("", groups);
        if (this == UNIFORM) {
            return letters.charAt(dice.below(letters.length()));
        }
        boolean lowest = this == LEAST || (this == EXTREMES && dice.flip());
        return (char) letters.chars().reduce(letters.charAt(0), lowest ? Math::min : Math::max);
    }
}
