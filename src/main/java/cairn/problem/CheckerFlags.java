package cairn.problem;

import cairn.problem.output.Comparison;
import cairn.support.Lists;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;

/** The words by which a subtask, or a Kattis package, changes how outputs are checked. */
public final class CheckerFlags {
    private CheckerFlags() {}

    /**
     * Adds flags to a way of checking. A checker or interactor program gets them as arguments. Otherwise they are those of
     * Kattis's default validator, and {@link IllegalArgumentException} is thrown for any other.
     */
    public static Checking applied(Checking checking, List<String> flags) {
        JuryProgram program = checking.program().orElse(null);
        if (program == null) {
            return new Checking(applied(checking.comparison(), flags), checking.checker(), checking.interactor());
        }
        Optional<JuryCode> flagged = Optional.of(program.withArguments(Lists.concat(program.arguments(), flags)));
        return checking.isInteractive()
                ? new Checking(checking.comparison(), checking.checker(), flagged)
                : new Checking(checking.comparison(), flagged, Optional.empty());
    }

    private static Comparison applied(Comparison comparison, List<String> flags) {
        Comparison result = comparison;
        for (Iterator<String> words = flags.iterator(); words.hasNext(); ) {
            String flag = words.next();
            double error = flag.startsWith("float_") && words.hasNext() ? NumberUtils.toDouble(words.next(), -1) : -1;
            result = switch (flag) {
                case "case_sensitive" -> result.ignoringCase(false);
                case "space_change_sensitive" -> result.withLines(Comparison.Lines.SAME);
                case "float_tolerance" -> tolerant(result, error, error);
                case "float_absolute_tolerance" -> tolerant(result, error, result.relative());
                case "float_relative_tolerance" -> tolerant(result, result.tolerance(), error);
                default -> throw new IllegalArgumentException("the checker flag " + flag + " is unknown");
            };
        }
        return result;
    }

    /** An absolute tolerance of 0 would compare numbers as text, so it is made a little more. */
    private static Comparison tolerant(Comparison comparison, double absolute, double relative) {
        if (!(absolute >= 0 && relative >= 0)) {
            throw new IllegalArgumentException("a tolerance among checker flags is followed by a number, such as 1e-6");
        }
        return comparison.withTolerance(Math.max(1e-30, absolute), relative);
    }
}
