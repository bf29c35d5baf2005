package cairn.cli.view;

import static java.util.Objects.requireNonNullElse;

import cairn.suite.TestFacts;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A stored suite as a table, with a row for each test. */
public final class SuiteView {
    private SuiteView() {}

    public static List<String> lines(Path folder, List<TestFacts> tests) {
        Map<String, Function<TestFacts, String>> columns = new LinkedHashMap<>();
        columns.put("test", test -> FilenameUtils.getBaseName(test.file()));
        columns.put("input", test -> Phrases.size(test.bytes()));
        columns.put("sizes", TestFacts::sizesInWords);
        columns.put(
                "tags",
                test -> test.tags().values().stream().map(Phrases::shares).collect(Collectors.joining("; ")));
        columns.put("answer", TestFacts::answer);
        columns.put("subtasks", test -> String.join(" ", test.subtasks()));
        columns.put("purpose", test -> requireNonNullElse(test.fault(), test.purpose()));
        columns.values().removeIf(column -> tests.stream().map(column).allMatch(String::isEmpty));
        Table table = new Table("  ");
        table.row(List.copyOf(columns.keySet()));
        tests.forEach(test -> table.row(
                columns.values().stream().map(column -> column.apply(test)).toList()));
        return Stream.concat(
                        Stream.of("", "tests, as built in " + Escaper.text(folder.toString())), table.lines().stream())
                .toList();
    }
}
