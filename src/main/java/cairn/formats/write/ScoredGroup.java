package cairn.formats.write;

import cairn.api.Aggregation;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Points;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.io.FileNames;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A group at the top of a package's tree of scoring.
 *
 * @param dependencies the numbers, from 1, of the earlier groups that it depends on, directly or not
 * @param ownTests its tests without those that the dependencies stand for. There is at least one
 */
public record ScoredGroup(
        int number, Group group, List<BuiltTest> tests, List<Integer> dependencies, List<BuiltTest> ownTests) {
    String name() {
        return group.name();
    }

    public BigDecimal points() {
        return Points.exact(group.points());
    }

    public Aggregation aggregation() {
        return group.aggregation();
    }

    public List<String> checkerFlags() {
        return group.checkerFlags();
    }

    /** The points of each of {@link #tests}. */
    public List<BigDecimal> testPoints() {
        return Lists.map(group.tests(), test -> Points.exact(test.points()));
    }

    /** The value of a validator's {@code --group} that all the tests satisfy. The group 0 is the whole problem. */
    public String subtask() {
        return Stream.concat(Stream.of(name()), tests.get(0).subtasks().stream())
                .filter(subtask ->
                        tests.stream().allMatch(test -> test.subtasks().contains(subtask)))
                .findFirst()
                .orElse("0");
    }

    /** A name that any judge accepts, and that sorts in order, as in {@code 01-small}. */
    public String label() {
        return String.format(Locale.ROOT, "%02d-%s", number, FileNames.safe(name(), "-"))
                .replaceFirst("-+$", "");
    }
}
