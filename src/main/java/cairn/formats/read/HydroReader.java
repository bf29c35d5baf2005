package cairn.formats.read;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.SubtaskDefinition;
import cairn.problem.output.Comparison;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Reads a problem as Hydro exports it, or just its test data with their {@code config.yaml}. */
final class HydroReader extends PackageReader {
    private static final Pattern AMOUNT = Pattern.compile("(?i)([0-9]+(?:[.][0-9]*)?) *([a-z]*)");
    private static final Pattern STATEMENT = Pattern.compile("problem(?:_([\\w-]+))?[.]md");

    private final String title;
    private final String data;
    private final YamlMap config;
    private final Map<String, String> testsByInput = new HashMap<>();

    HydroReader(PackageRoot root, String id) {
        this(root, id, YamlMap.in(root, root.find("problem.yaml")));
    }

    private HydroReader(PackageRoot root, String id, YamlMap yaml) {
        super("a Hydro package", root, yaml.text("pid", id));
        this.data = root.find("testdata").isPresent() ? "testdata/" : "";
        this.config = YamlMap.in(root, root.find(data + "config.yaml", data + "config.yml"));
        this.title = yaml.text("title", id);
    }

    @Override
    String read() {
        readConfig();
        readTests();
        root.list("").forEach(this::readStatement);
        root.list("std").forEach(file -> addSolution(Expectation.ACCEPTED, file, false));
        PairsReader.addModel(this, root.list(data));
        return title;
    }

    private void readConfig() {
        String type = config.text("type", "default");
        if (!type.matches("default|interactive")) {
            throw cannotCarry("is of the type " + type);
        }
        if (!config.words("user_extra_files").isEmpty()) {
            throw cannotCarry("has user_extra_files to link with each solution");
        }
        limit(millis(config.text("time", "1s")), mib(config.text("memory", "256m")));
        task.runSettings(new RunSettings(
                0, 0, Optional.of(config.text("filename", "")).filter(name -> name.matches("[\\w-]+")), Map.of()));
        if (config.has("validator")) {
            task.addValidator(program("validator", CheckerProtocol.TESTLIB));
        }
        if (type.equals("interactive")) {
            task.interactor(program("interactor", CheckerProtocol.TESTLIB));
            return;
        }
        String convention = config.text("checker_type", "default");
        switch (convention) {
            case "default", "strict" -> task.comparison(Comparison::lineByLine);
            case "testlib", "qduoj" -> readChecker(CheckerProtocol.TESTLIB);
            case "kattis", "hustoj", "syzoj", "lemon" ->
                readChecker(CheckerProtocol.valueOf(convention.toUpperCase(Locale.ROOT)));
            default -> throw cannotCarry("has a checker of the type " + convention);
        }
    }

    private void readChecker(CheckerProtocol convention) {
        String name = fileOf("checker");
        if (name.contains(".")) {
            task.checker(program("checker", convention));
        } else if (!compareAs(name)) {
            throw cannotCarry("names the stock checker \"" + name + "\"");
        }
    }

    private String fileOf(String role) {
        return config.hasMap(role) ? config.map(role).text("file", "") : config.text(role, "");
    }

    /** Hydro takes all of a file's endings for its language, as in {@code checker.cc.cc17}. */
    private JuryProgram program(String role, CheckerProtocol convention) {
        Path file = root.require(data + fileOf(role), "the " + role);
        List<String> extras = config.words("judge_extra_files");
        if (fileOf(role).endsWith(".bash") && extras.contains("run")) {
            SortedMap<String, Path> files = new TreeMap<>();
            extras.forEach(name -> files.put(name, root.require(data + name, "one of judge_extra_files")));
            JuryProgram scripted = new JuryProgram(root.place(data + "run"), CheckerProtocol.KATTIS, files, List.of());
            return ExportedPrograms.behindScripts(scripted, role).orElse(scripted);
        }
        String plain = ProblemFolder.nameOf(file).replaceFirst("([.]\\w+)[.]\\w+$", "$1");
        if (!ProblemFolder.isSource(file) && Language.of(plain).isPresent()) {
            Path copy = new TempDir().folder().resolve(plain);
            Uncheck.apply(Folders::copy, file, copy);
            file = copy;
        }
        return program("the " + role, file, convention);
    }

    /** A time without a unit is in milliseconds, and a size in MiB. */
    private double millis(String text) {
        return amount(text, Map.of("", 1.0, "ms", 1.0, "s", 1000.0, "us", 0.001));
    }

    private double mib(String text) {
        return amount(text.replaceFirst("(?i)i?b$", ""), Map.of("", 1.0, "m", 1.0, "k", 1.0 / 1024, "g", 1024.0));
    }

    private double amount(String text, Map<String, Double> units) {
        Matcher amount = AMOUNT.matcher(text.strip());
        Double unit = amount.matches() ? units.get(amount.group(2).toLowerCase(Locale.ROOT)) : null;
        if (unit == null) {
            throw root.fault("in " + config.file() + ", \"" + text + "\" is no limit, such as 2s or 256m");
        }
        return unit * Double.parseDouble(amount.group(1));
    }

    private void readTests() {
        List<YamlMap> subtasks = config.maps("subtasks");
        if (subtasks.isEmpty()) {
            List<String> tests = config.has("cases") ? testsOf(config) : PairsReader.addPairs(this, root.place(data));
            if (!tests.isEmpty()) {
                addGroup(
                        "tests",
                        config.number("score", 0) > 0 ? config.number("score", 0) * tests.size() : 100,
                        true,
                        tests);
            }
            return;
        }
        double left = Math.max(
                0,
                100
                        - subtasks.stream()
                                .mapToDouble(subtask -> subtask.number("score", 0))
                                .sum());
        long sharing = subtasks.stream()
                .filter(subtask -> subtask.number("score", 0) == 0)
                .count();
        Map<String, Set<String>> byId = new HashMap<>();
        for (YamlMap subtask : subtasks) {
            double points =
                    subtask.number("score", 0) > 0 ? subtask.number("score", 0) : Math.floor(left / (double) sharing--);
            left -= subtask.number("score", 0) > 0 ? 0 : points;
            readSubtask(subtask, points, byId);
        }
        // One subtask that is all or nothing is how a problem without points is written.
        List<SubtaskDefinition> groups = task.subtasks();
        if (subtasks.size() == 1
                && groups.size() == 1
                && !groups.get(0).byTest()
                && groups.get(0).points() == 100) {
            task.removeSubtasks();
        }
    }

    private void readSubtask(YamlMap subtask, double points, Map<String, Set<String>> byId) {
        String id = subtask.text("id", Integer.toString(byId.size() + 1));
        List<String> own = testsOf(subtask);
        Set<String> tests = new LinkedHashSet<>(own);
        subtask.words("if").forEach(needed -> tests.addAll(byId.getOrDefault(needed, Set.of())));
        byId.put(id, tests);
        String type = subtask.text("type", "min");
        if (type.equals("max") || (type.equals("sum") && tests.size() > own.size())) {
            warn("the subtask " + id
                    + (type.equals("max")
                            ? " takes the least of its tests' scores, not the greatest"
                            : " earns points even if one that it depends on fails"));
        }
        List<YamlMap> cases = subtask.maps("cases");
        if (type.equals("sum") && !cases.isEmpty() && cases.stream().allMatch(each -> each.has("score"))) {
            Map<String, Double> each = new LinkedHashMap<>();
            IntStream.range(0, own.size())
                    .forEach(i -> each.put(own.get(i), cases.get(i).number("score", 0)));
            addByTest(id, each);
        } else {
            addGroup(id, points, type.equals("sum"), type.equals("sum") ? own : tests);
        }
    }

    private List<String> testsOf(YamlMap holder) {
        List<String> names = new ArrayList<>();
        for (YamlMap test : holder.maps("cases")) {
            String input = test.text("input", "");
            String output = test.text("output", "");
            takeLimits(test.over(holder));
            names.add(testsByInput.computeIfAbsent(
                    input,
                    first -> addTest(
                            FilenameUtils.getBaseName(input).replaceFirst("^[0-9]+-(?=[A-Za-z])", ""),
                            false,
                            root.data(root.require(data + input, "an input")),
                            output.isEmpty() || output.equals("/dev/null")
                                    ? null
                                    : root.data(root.require(data + output, "an answer")))));
        }
        return names;
    }

    /** cairn has one limit for all tests, so that is the greatest. */
    private void takeLimits(YamlMap test) {
        double millis = test.has("time") ? millis(test.text("time", "")) : limits().timeMillis();
        double mib = test.has("memory") ? mib(test.text("memory", "")) : limits().memoryMib();

        if (task.tests().isEmpty()) {
            limit(millis, mib);
        } else if (Math.round(millis) != limits().timeMillis() || Math.round(mib) != limits().memoryMib()) {
            limit(Math.max(millis, limits().timeMillis()), Math.max(mib, limits().memoryMib()));
            warn("its tests have different limits, and cairn takes the greatest for all");
        }
    }

    private void readStatement(Path file) {
        Matcher name = STATEMENT.matcher(ProblemFolder.nameOf(file));
        String source = name.matches() ? statementText(file).orElse(null) : null;
        if (source != null) {
            String text = MarkdownSource.withoutSamples(this, source).replace("](file://", "](");
            addStatement(
                    requireNonNullElse(name.group(1), Headings.languageOf(text)),
                    title,
                    MarkdownSource.placed(this, text, List.of("additional_file")));
        }
    }
}
