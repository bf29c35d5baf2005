package cairn.judge;

import cairn.io.Words;
import cairn.plugin.ScoredSubtask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A solution's points. A subtask gives all of its own or none. */
public record Score(List<Part> parts) {
    /**
     * One subtask. {@code judge --json} prints it as it is, so programs rely on the names of the components.
     *
     * @param verdict that of the first of its tests that the solution fails, or AC; null if it has no test
     */
    public record Part(
            String name,
            int points,
            int maxPoints,
            @Nullable Verdict verdict,
            @Nullable String failedTest) {}

    public int points() {
        return parts.stream().mapToInt(Part::points).sum();
    }

    public boolean includes(ScoredSubtask subtask) {
        return parts.stream().anyMatch(part -> part.name.equals(subtask.name()) && part.points > 0);
    }

    int most() {
        return parts.stream().mapToInt(Part::maxPoints).sum();
    }

    /** As in "30 of 100 points". */
    @Override
    public String toString() {
        return points() + " of " + Words.count(most(), "point");
    }
}
