package cairn.formats.hydro;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.source.Language;
import cairn.formats.markup.StatementReader;
import cairn.formats.plain.PairsReader;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.OriginalText;
import cairn.problem.ProblemFolder;
import cairn.problem.SubtaskDefinition;
import cairn.problem.output.Comparison;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Reads a problem as Hydro exports it, or just its test data with their {@code config.yaml}. */
public final class HydroReader extends PackageReader {
    private static final Pattern AMOUNT = Pattern.compile("(?i)([0-9]+(?:[.][0-9]*)?) *([a-z]*)");
    private static final Pattern STATEMENT = Pattern.compile("problem(?:_([\\w-]+))?[.]md");

    private final String title;

    /** The folder of the tests, as a prefix of paths. */
    private final String data;

    private final YamlMap config;
    private final Predicate<Path> students;
    private final Map<String, String> testsByInput = new HashMap<>();

    /** {@code yaml} is the package's problem.yaml. */
    public HydroReader(PackageRoot root, String id, YamlMap yaml, Predicate<Path> students) {
        super("a Hydro package", root, yaml.text("pid", id));
        this.data = root.hasAny("testdata") ? "testdata/" : "";
        this.config = YamlMap.read(root, data + "config.yaml", data + "config.yml");
        this.students = students;
        this.title = yaml.text("title", id);
    }

    @Override
    public String read() {
        readConfig();
        readTests();
        root.list("").forEach(this::readStatement);
        root.list("std").forEach(file -> addSolution(Expectation.ACCEPTED, file, false));
        PairsReader.addModels(this, root.list(data));
        return title;
    }

    private void readConfig() {
        String type = config.text("type", "default");
        if (!type.matches("default|interactive")) {
            throw root.unsupported("is of the type " + type);
        }
        if (!config.words("user_extra_files").isEmpty()) {
            throw root.unsupported("has user_extra_files to link with each solution");
        }
        setLimits(millis(config.text("time", "1s")), mib(config.text("memory", "256m")));
        List<String> pythons = Lists.filter(config.words("langs"), language -> language.startsWith("py"));
        if (pythons.equals(List.of("py.pypy3"))) {
            preferPyPy();
        }
        if (config.has("validator")) {
            task.addValidator(program("validator", CheckerProtocol.TESTLIB));
        }
        if (type.equals("interactive")) {
            task.interactor(program("interactor", CheckerProtocol.TESTLIB));
            return;
        }
        String stem = config.text("filename", "");
        if (!stem.isEmpty()) {
            task.fileIo(stem + ".in", stem + ".out", root::error);
        }
        String checkerType = config.text("checker_type", "default");
        switch (checkerType) {
            case "default", "strict" -> task.comparison(Comparison::lineByLine);
            case "testlib", "qduoj" -> readChecker(CheckerProtocol.TESTLIB);
            case "kattis", "hustoj", "syzoj", "lemon" ->
                readChecker(CheckerProtocol.valueOf(checkerType.toUpperCase(Locale.ROOT)));
            default -> throw root.unsupported("has a checker of the type " + checkerType);
        }
    }

    private void readChecker(CheckerProtocol protocol) {
        String name = fileOf("checker");
        if (name.contains(".")) {
            task.checker(program("checker", protocol));
        } else if (!useStandardChecker(name)) {
            throw root.unsupported("names the standard checker \"" + name + "\"");
        }
    }

    private String fileOf(String role) {
        return config.hasMap(role) ? config.map(role).text("file", "") : config.text(role, "");
    }

    /** Loads the program that config.yaml names under this key. */
    private JuryProgram program(String role, CheckerProtocol protocol) {
        Path file = root.require(data + fileOf(role), "the " + role);
        List<String> extras = config.words("judge_extra_files");
        if (fileOf(role).endsWith(".bash") && extras.contains("run")) {
            SortedMap<String, Path> files = new TreeMap<>();
            extras.forEach(name -> files.put(name, root.require(data + name, "one of judge_extra_files")));
            JuryProgram scripted =
                    new JuryProgram(root.resolve(data + "run"), CheckerProtocol.KATTIS, files, List.of());
            return PackageRoot.behindScripts(scripted, role).orElse(scripted);
        }
        // Hydro names a language variant by a second extension, as in checker.cc.cc17.
        String plainName = ProblemFolder.nameOf(file).replaceFirst("([.]\\w+)[.]\\w+$", "$1");
        if (!ProblemFolder.isSource(file) && Language.of(plainName).isPresent()) {
            file = Uncheck.apply(Folders::copy, file, new TempDir().folder().resolve(plainName));
        }
        return root.program(role, file, protocol);
    }

    /** Parses a time limit, which is in milliseconds if it has no unit. */
    private double millis(String text) {
        return amount(text, Map.of("", 1.0, "ms", 1.0, "s", 1000.0, "us", 0.001));
    }

    /** Parses a memory limit, which is in MiB if it has no unit. */
    private double mib(String text) {
        return amount(text.replaceFirst("(?i)i?b$", ""), Map.of("", 1.0, "m", 1.0, "k", 1.0 / 1024, "g", 1024.0));
    }

    private double amount(String text, Map<String, Double> units) {
        Matcher amount = AMOUNT.matcher(text.strip());
        Double unit = amount.matches() ? units.get(amount.group(2).toLowerCase(Locale.ROOT)) : null;
        if (unit == null) {
            throw root.error("in " + config.file() + ", \"" + text + "\" is not a limit, such as 2s or 256m");
        }
        return unit * Double.parseDouble(amount.group(1));
    }

    private static double score(YamlMap holder) {
        return holder.number("score", 0);
    }

    private void readTests() {
        if (!config.maps("subtasks").isEmpty()) {
            readSubtasks(config.maps("subtasks"));
            return;
        }
        List<String> tests =
                config.has("cases") ? addCases(config) : PairsReader.addPairs(this, root.resolve(data), students);
        if (!tests.isEmpty()) {
            addGroup("tests", score(config) > 0 ? score(config) * tests.size() : 100, true, tests);
        }
    }

    /** The subtasks that have no score share what the others leave of 100 points. */
    private void readSubtasks(List<YamlMap> subtasks) {
        double pointsLeft = Math.max(
                0, 100 - subtasks.stream().mapToDouble(HydroReader::score).sum());
        long unscored = Lists.count(subtasks, subtask -> score(subtask) == 0);
        int index = 0;
        for (YamlMap subtask : subtasks) {
            double points = score(subtask);
            if (!(points > 0)) {
                points = Math.floor(pointsLeft / (double) unscored--);
                pointsLeft -= points;
            }
            readSubtask(subtask, subtask.text("id", Integer.toString(++index)), points);
        }
        // A problem without points is written as one all-or-nothing subtask.
        SubtaskDefinition first = task.subtasks().get(0);
        if (task.subtasks().size() == 1 && !first.byTest() && first.points().intValue() == 100) {
            task.subtasks().clear();
        }
    }

    private void readSubtask(YamlMap subtask, String id, double points) {
        List<String> tests = addCases(subtask);
        Set<String> withRequired = withDependencies(id, tests, subtask.words("if"));
        boolean isSum = subtask.text("type", "min").equals("sum");
        if (subtask.text("type", "min").equals("max")) {
            warn("the subtask " + id + " takes the minimum of its tests' scores, not the maximum");
        } else if (isSum && withRequired.size() > tests.size()) {
            warn("the subtask " + id + " earns points even if one that it depends on fails");
        }
        List<YamlMap> cases = subtask.maps("cases");
        if (isSum && !cases.isEmpty() && cases.stream().allMatch(test -> test.has("score"))) {
            Map<String, Double> pointsByTest = new LinkedHashMap<>();
            cases.forEach(test -> pointsByTest.put(testsByInput.get(test.text("input", "")), score(test)));
            addScoredTests(id, pointsByTest);
        } else {
            addGroup(id, points, isSum, isSum ? tests : withRequired);
        }
    }

    /** Adds the tests listed under {@code cases}, each input only once, and returns their names. */
    private List<String> addCases(YamlMap holder) {
        List<String> names = new ArrayList<>();
        for (YamlMap test : holder.maps("cases")) {
            mergeLimits(test.withDefaults(holder));
            names.add(testsByInput.computeIfAbsent(test.text("input", ""), input -> addCase(input, test)));
        }
        return names;
    }

    private String addCase(String input, YamlMap test) {
        String name = FilenameUtils.getBaseName(input).replaceFirst("^[0-9]+-(?=[A-Za-z])", "");
        String output = test.text("output", "");
        DataFile inputFile = root.data(root.require(data + input, "an input"));
        DataFile answer = output.matches("|/dev/null") ? null : root.data(root.require(data + output, "an answer"));
        return addTest(name, false, inputFile, answer, List.of());
    }

    /** Raises the problem's limits to those of a test, since cairn has one pair of limits for all tests. */
    private void mergeLimits(YamlMap test) {
        double millis = test.has("time") ? millis(test.text("time", "")) : limits().timeMillis();
        double mib = test.has("memory") ? mib(test.text("memory", "")) : limits().memoryMib();
        if (task.tests().isEmpty()) {
            setLimits(millis, mib);
        } else if (Math.round(millis) != limits().timeMillis() || Math.round(mib) != limits().memoryMib()) {
            setLimits(Math.max(millis, limits().timeMillis()), Math.max(mib, limits().memoryMib()));
            warn("its tests have different limits, and cairn uses the largest for all");
        }
    }

    private void readStatement(Path file) {
        Matcher name = STATEMENT.matcher(ProblemFolder.nameOf(file));
        if (name.matches()) {
            new StatementReader(this, root, OriginalText.Kind.HYDRO, "additional_file")
                    .addStatement(requireNonNullElse(name.group(1), ""), title, file);
        }
    }
}
