package cairn.formats.hydro;

import cairn.api.Aggregation;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.ScoreImport;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.problem.scoring.Points;
import cairn.statement.ResourceLimits;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Adds the tests of a Hydro problem, and scores them as Hydro's judge does. */
final class HydroSubtasks {
    private static final Pattern AMOUNT = Pattern.compile("(?i)([0-9]+(?:[.][0-9]*)?) *([a-z]*)");

    private final PackageReader reader;
    private final PackageRoot root;
    private final String data;
    private final YamlMap config;
    private final Checking checking;
    private final Map<List<String>, String> testsByFiles = new HashMap<>();
    private final Set<ResourceLimits> limits = new LinkedHashSet<>();

    /** {@code data} is the folder of the tests, as a prefix of paths. */
    HydroSubtasks(PackageReader reader, PackageRoot root, String data, YamlMap config) {
        this.reader = reader;
        this.root = root;
        this.data = data;
        this.config = config;
        this.checking = reader.task().checking();
    }

    /** Adds the tests and their points, and returns the different limits that they have. */
    Set<ResourceLimits> read() {
        List<YamlMap> subtasks = byId(subtasks());
        List<Double> scores = scores(subtasks, 100);
        List<Group> groups = new ArrayList<>();
        for (YamlMap subtask : subtasks) {
            String id = subtask.text("id", Integer.toString(groups.size() + 1));
            groups.add(group(subtasks.size() == 1 ? "tests" : id, subtask, scores.get(groups.size()))
                    .needing(subtask.words("if")));
        }
        if (!groups.isEmpty() && !isPassFail(groups)) {
            ScoreImport.declare(reader, withEffectiveNeeds(groups));
        }
        return groups.isEmpty() ? Set.of(limitsOf(config)) : limits;
    }

    /** A problem without points is written as one all-or-nothing subtask of 100. */
    private boolean isPassFail(List<Group> groups) {
        Group first = groups.get(0);
        Optional<String> partial = checking.program().flatMap(JuryProgram::partialPoints);
        boolean isAll = first.aggregation() == Aggregation.MIN && first.points().doubleValue() == 100;
        return groups.size() == 1 && isAll && partial.isEmpty();
    }

    /** A list of cases overrides the subtasks, and with no case in either, the files' names decide. */
    private List<YamlMap> subtasks() {
        if (config.entries().get("cases") instanceof List<?> cases && !cases.isEmpty()) {
            config.ignore("cases", "subtasks");
            return listing(List.of(Map.of("type", "sum", "cases", cases)));
        }
        List<YamlMap> listed = config.maps("subtasks");
        if (listed.stream().anyMatch(subtask -> !subtask.maps("cases").isEmpty())) {
            return listed;
        }
        List<Path> files = data.isEmpty() ? root.list("") : ProblemFolder.filesAt(root.resolve(data));
        List<String> names = Lists.map(files, file -> root.relative(file).substring(data.length()));
        return listing(new HydroFiles(names).subtasks());
    }

    private List<YamlMap> listing(List<Map<String, Object>> subtasks) {
        return new YamlMap(root, config.file(), Map.of("subtasks", subtasks)).maps("subtasks");
    }

    private static List<YamlMap> byId(List<YamlMap> items) {
        return Lists.sorted(items, Comparator.comparingDouble(item -> item.number("id", 0)));
    }

    private static List<Double> scores(List<YamlMap> items, double total) {
        return filledIn(Lists.map(items, item -> item.number("score", 0)), total);
    }

    /** Those of the stated scores that are 0 share what the others leave of the total. The last ones get the odd points. */
    static List<Double> filledIn(List<Double> stated, double total) {
        List<Double> scores = new ArrayList<>(stated);
        double left = Math.max(
                0, total - scores.stream().mapToDouble(Double::doubleValue).sum());
        int count = Collections.frequency(scores, 0.0);
        int rank = 0;
        for (int i = 0; i < scores.size(); i++) {
            if (scores.get(i) == 0) {
                scores.set(i, Math.floor(left / count) + (rank++ >= count - left % count ? 1 : 0));
            }
        }
        return scores;
    }

    private Group group(String id, YamlMap subtask, double score) {
        String type = subtask.text("type", "min");
        List<YamlMap> cases = byId(subtask.maps("cases"));
        if (!type.matches("min|max|sum") || cases.isEmpty()) {
            throw root.error(
                    "the subtask " + id + (cases.isEmpty() ? " has no test" : " has the unknown type " + type));
        }
        List<Double> scores = scores(cases, score);
        List<Part> tests = new ArrayList<>();
        for (YamlMap test : cases) {
            double own = test.number("score", 0);
            double points = switch (type) {
                case "sum" -> scores.get(tests.size());
                case "min" -> own == 0 ? score : Math.min(own, score);
                default -> own == 0 ? score : own;
            };
            // Hydro caps or stops a subtask at its score, and takes Lemon's 0 of 0 for a pass.
            if ((own > score && !type.equals("sum")) || (points == 0 && checking.protocol() == CheckerProtocol.LEMON)) {
                reader.warn("Hydro may score the subtask " + id + " otherwise, as a case is worth 0, or more than all");
            }
            limits.add(limitsOf(test.withDefaults(subtask.withDefaults(config))));
            tests.add(new Part.Test(addTest(test), Points.of(points)));
        }
        return Group.of(id, Aggregation.valueOf(type.toUpperCase(Locale.ROOT)), tests)
                .roundingDown(checking.isOwnCode());
    }

    /** Hydro passes over an unknown id. It runs no test of a min subtask without points, which fails only with what it needs itself. */
    private List<Group> withEffectiveNeeds(List<Group> groups) {
        Map<String, List<String>> gates = new HashMap<>();
        Predicate<Group> isSkipped = group ->
                group.aggregation() == Aggregation.MIN && group.points().signum() == 0;
        groups.forEach(group -> gates.put(group.name(), isSkipped.test(group) ? List.of() : List.of(group.name())));
        List<Group> effective = new ArrayList<>();
        for (Group group : groups) {
            List<String> needs = Lists.flatMap(group.needs(), id -> gates.getOrDefault(id, List.of()));
            if (isSkipped.test(group)) {
                gates.put(group.name(), needs);
            }
            effective.add(group.needing(needs));
        }
        looseNeeds(effective).forEach(reader::warn);
        return effective;
    }

    /** Warnings of the needs that Hydro may miss. It stops a max subtask at its first full score, and does not follow the needs of a later subtask. */
    static List<String> looseNeeds(List<Group> groups) {
        List<String> loose = new ArrayList<>();
        Set<String> needed = new HashSet<>();
        for (Group group : groups) {
            if (group.aggregation() == Aggregation.MAX
                    || (needed.contains(group.name()) && !group.needs().isEmpty())) {
                loose.add(group.name());
            }
            needed.addAll(group.needs());
        }
        loose.retainAll(needed);
        return Lists.map(loose, name -> "Hydro may overlook a failure in the subtask " + name + ", which others need");
    }

    /** Adds a test unless it has been added, and returns its name. */
    private String addTest(YamlMap test) {
        return testsByFiles.computeIfAbsent(List.of(test.text("input", ""), test.text("output", "")), pair -> {
            String name = FilenameUtils.getName(pair.get(0)).replaceAll("(?i)^[0-9]+-(?=[a-z])|[.](in|txt)", "");
            DataFile empty = DataFile.of(name, new byte[0]);
            DataFile input = file(pair.get(0), "an input").orElse(empty);
            // Without an answer, a checker gets an empty file, and a comparison needs the model's output.
            DataFile answer = file(pair.get(1), "an answer").orElse(checking.isOwnCode() ? empty : null);
            return reader.addTest(name, false, input, answer, List.of());
        });
    }

    private Optional<DataFile> file(String name, String role) {
        return name.matches("|/dev/null") ? Optional.empty() : Optional.of(root.data(root.require(data + name, role)));
    }

    /** Without a unit, a time is in milliseconds and a memory in MiB. */
    private ResourceLimits limitsOf(YamlMap holder) {
        double millis =
                amount(holder.text("time", "1s"), Map.of("", 1.0, "m", 1.0, "ms", 1.0, "s", 1000.0, "us", 0.001));
        String memory = holder.text("memory", "256m").replaceFirst("(?i)i?b$", "");
        double mib = amount(memory, Map.of("", 1.0, "m", 1.0, "k", 1.0 / 1024, "g", 1024.0));
        return new ResourceLimits(Math.round(millis), (long) Math.ceil(mib));
    }

    private double amount(String text, Map<String, Double> units) {
        Matcher amount = AMOUNT.matcher(text.strip());
        Double unit = amount.matches() ? units.get(amount.group(2).toLowerCase(Locale.ROOT)) : null;
        if (unit == null) {
            throw root.error("in " + config.file() + ", \"" + text + "\" is not a limit, such as 2s or 256m");
        }
        return unit * Double.parseDouble(amount.group(1));
    }
}
