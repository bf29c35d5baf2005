package cairn.formats.hydro;

import static java.util.Objects.requireNonNullElse;

import cairn.formats.read.PackageRoot;
import cairn.problem.ProblemFolder;
import cairn.support.Lists;
import cairn.support.io.NaturalOrder;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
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

/** The files among a Hydro problem's test data, and the tests that Hydro finds in their names when no configuration lists any. */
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

    private final PackageRoot root;
    private final String folder;
    private final SortedMap<String, Path> byName = new TreeMap<>();

    /** {@code folder} is a prefix of paths. Hydro's importer pours its subfolders into it. */
    HydroFiles(PackageRoot root, String folder) {
        this.root = root;
        this.folder = folder;
        for (Path entry : root.list(folder)) {
            List<Path> files = Files.isDirectory(entry) ? ProblemFolder.children(entry) : List.of(entry);
            boolean isOutput = folder.isEmpty() && entry.endsWith("out");
            Lists.filter(files, file -> Files.isRegularFile(file) && !isOutput)
                    .forEach(file -> byName.merge(ProblemFolder.nameOf(file), file, HydroFiles::shallower));
        }
    }

    private static Path shallower(Path first, Path second) {
        return first.getNameCount() <= second.getNameCount() ? first : second;
    }

    /** A file that the configuration names. {@code role} is for the error, as in "the checker". */
    Path require(String name, String role) {
        Path elsewhere = root.hasAny(folder + name) ? null : byName.get(FilenameUtils.getName(name));
        return root.require(elsewhere == null ? folder + name : root.relative(elsewhere), role);
    }

    /** The subtasks that Hydro finds by the names alone, as a configuration would list them. */
    List<Map<String, Object>> subtasks() {
        SortedMap<BigInteger, List<Found>> bySubtask = new TreeMap<>();
        for (String name : byName.keySet()) {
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
                .filter(output -> byName.containsKey(output) && !output.equals(stem + ".txt"))
                .findFirst()
                .map(output -> new Found(name.group(), output, subtask, id));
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
