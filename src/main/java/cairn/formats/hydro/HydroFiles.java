package cairn.formats.hydro;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.support.Lists;
import cairn.support.io.NaturalOrder;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds tests and subtasks in the names of files, as Hydro does when no configuration lists any. */
final class HydroFiles {
    /** The names of inputs, in the order in which Hydro tries them. A test whose name has a subtask's number is in that subtask. */
    private static final List<Pattern> INPUTS = Stream.of(
                    "(?<stem>[\\w.-]*?(?:(?<subtask>\\d*)[-_])?(?<id>\\d+))[.](in|IN|txt|TXT|in[.]txt|IN[.]TXT)(?<tail>)",
                    "(?<stem>\\D*)[.](in|IN)(?<tail>\\d+)(?<subtask>)(?<id>)",
                    "(?<stem>\\D*(?<subtask>\\d+)[-_](?<id>\\d+))[.](in|IN)(?<tail>)",
                    "(?<stem>(?<id>\\d+)[-_].*)[.](in|IN)(?<tail>)(?<subtask>)")
            .map(Pattern::compile)
            .toList();

    private static final List<String> ANSWERS =
            List.of("out", "OUT", "out.txt", "OUT.TXT", "ans", "ANS", "ans.txt", "ANS.TXT", "ou", "OU", "txt");

    /** A test as its name describes it. {@code subtask} is empty if the name has none. */
    private record Found(String input, String output, String subtask, double id) {}

    private final SortedMap<String, String> paths = new TreeMap<>();

    /** Hydro's importer pours the subfolders of the test data into one, so only the files' own names count. */
    HydroFiles(List<String> files) {
        files.forEach(path -> paths.putIfAbsent(FilenameUtils.getName(path), path));
    }

    /** The subtasks that Hydro finds by the names alone, as a configuration would list them. */
    List<Map<String, Object>> subtasks() {
        SortedMap<BigInteger, List<Found>> bySubtask = new TreeMap<>();
        for (String name : paths.keySet()) {
            INPUTS.stream()
                    .flatMap(pattern -> find(pattern.matcher(name)).stream())
                    .findFirst()
                    .ifPresent(test -> bySubtask
                            .computeIfAbsent(
                                    new BigInteger(test.subtask.isEmpty() ? "1" : test.subtask),
                                    id -> new ArrayList<>())
                            .add(test));
        }
        return Lists.map(bySubtask.entrySet(), subtask -> describe(subtask.getKey(), subtask.getValue()));
    }

    private Optional<Found> find(Matcher name) {
        if (!name.matches()) {
            return Optional.empty();
        }
        String stem = name.group("stem");
        List<String> stems = List.of(stem, stem.replace("input", "output").replace("INPUT", "OUTPUT"));
        String subtask = requireNonNullElse(name.group("subtask"), "");
        double id = Double.parseDouble("0" + name.group("id") + name.group("tail"));
        return ANSWERS.stream()
                .flatMap(extension -> stems.stream().map(each -> each + "." + extension + name.group("tail")))
                .filter(output -> paths.containsKey(output) && !output.equals(stem + ".txt"))
                .findFirst()
                .map(output -> new Found(
                        requireNonNull(paths.get(name.group())), requireNonNull(paths.get(output)), subtask, id));
    }

    /** The first name decides whether a subtask is all or nothing. */
    private static Map<String, Object> describe(BigInteger id, List<Found> tests) {
        Comparator<Found> order =
                Comparator.comparingDouble(Found::id).thenComparing(Found::input, NaturalOrder::compare);
        List<Map<String, String>> cases =
                Lists.map(Lists.sorted(tests, order), test -> Map.of("input", test.input, "output", test.output));
        return Map.of("id", id, "type", tests.get(0).subtask.isEmpty() ? "sum" : "min", "cases", cases);
    }
}
