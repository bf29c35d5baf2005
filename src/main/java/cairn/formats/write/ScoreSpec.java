package cairn.formats.write;

import static java.util.Objects.requireNonNull;

import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.support.Lists;
import cairn.support.io.Json;
import cairn.support.io.NaturalOrder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;

/** Prints a package's subtasks as the lines of a spec's {@code setUp}. */
public final class ScoreSpec {
    private ScoreSpec() {}

    /** {@code names} gives each test's name in the setter's folder. */
    public static List<String> lines(Task task, Map<String, String> names) {
        NavigableSet<String> sorted = new TreeSet<>(NaturalOrder::compare);
        sorted.addAll(names.values());
        return Lists.map(task.scoring().definitions(), subtask -> {
            List<String> tests = Lists.map(
                    task.scoring().listedIn(subtask.name()).keySet(), test -> requireNonNull(names.get(test)));
            SubtaskDefinition.Rule rule = subtask.rule();
            String scoring = switch (rule.aggregation()) {
                case MIN -> "";
                case SUM -> rule.parts().isEmpty() ? ".byTest()" : ".scoredBy(Aggregation.SUM)";
                default -> ".scoredBy(Aggregation." + rule.aggregation() + ")";
            };
            return "subtask(" + quoted(subtask.name()) + ", " + subtask.points().toPlainString() + ")"
                    + call("of", rule.parts(), ScoreSpec::quoted)
                    + call("tests", ranges(tests, sorted), ScoreSpec::quoted)
                    + scoring
                    + call("testPoints", rule.testPoints(), BigDecimal::toPlainString)
                    + (rule.roundsDown() && task.checking().program().isPresent() ? ".roundedDown()" : "")
                    + call("needs", rule.needs(), ScoreSpec::quoted)
                    + call("checkerFlags", rule.checkerFlags(), ScoreSpec::quoted)
                    + ";";
        });
    }

    /** Joins tests that follow each other among {@code all} into ranges. A sample stands alone. */
    private static List<String> ranges(List<String> tests, NavigableSet<String> all) {
        List<String> entries = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < tests.size(); i++) {
            String test = tests.get(i);
            if (i + 1 == tests.size()
                    || test.startsWith("sample")
                    || !tests.get(i + 1).equals(all.higher(test))) {
                entries.add(i == first ? test : tests.get(first) + ".." + test);
                first = i + 1;
            }
        }
        return entries;
    }

    private static <T> String call(String method, List<T> arguments, Function<T, String> text) {
        return arguments.isEmpty() ? "" : "." + method + "(" + Lists.join(arguments, text, ", ") + ")";
    }

    /** A string in JSON is one in Java too. */
    private static String quoted(String text) {
        return Json.write(text).strip();
    }
}
