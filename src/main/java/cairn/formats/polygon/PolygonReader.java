package cairn.formats.polygon;

import static cairn.problem.CheckerProtocol.POLYGON;
import static cairn.problem.CheckerProtocol.TESTLIB;

import cairn.exec.ToolOptions;
import cairn.formats.markup.StatementReader;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.XmlElement;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.OriginalText;
import cairn.problem.ProblemFolder;
import cairn.problem.TestRecipe;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a Polygon package, standard or full. */
public final class PolygonReader extends PackageReader {
    private static final String KIND = "a Polygon package";

    private final XmlElement xml;

    /** {@code xml} is the root element of problem.xml. */
    public PolygonReader(PackageRoot root, String id, XmlElement xml) {
        super(KIND, root, xml.has("short-name") ? xml.attribute("short-name") : id);
        this.xml = xml;
    }

    @Override
    public String read() {
        readJudging();
        readPrograms();
        List<XmlElement> names = xml.all("names/name");
        names.forEach(this::readStatement);
        return names.isEmpty() ? task.id() : names.get(names.size() - 1).attribute("value");
    }

    private void readJudging() {
        XmlElement judging = xml.first("judging").orElseThrow(() -> root.error("problem.xml has no <judging>"));
        if (!judging.attribute("run-count").matches("1?")) {
            throw root.unsupported("runs a solution twice");
        }
        if (xml.attributes("files/resources/file/assets/asset", "name").contains("solution")) {
            throw root.unsupported("has a grader to link with each solution");
        }
        List<XmlElement> testsets = judging.all("testset");
        if (testsets.isEmpty()) {
            throw root.error("problem.xml has no <testset>");
        }
        XmlElement testset = testsets.remove(
                Math.max(0, judging.attributes("testset", "name").indexOf("tests")));
        testsets.forEach(other -> warn("its testset " + other.attribute("name") + " is left out"));
        setLimits(
                number(testset.text("time-limit"), "in problem.xml, the time limit"),
                number(testset.text("memory-limit"), "in problem.xml, the memory limit") / (1 << 20));
        List<String> types = xml.attributes("assets/solutions/solution/source", "type");
        boolean usesCpp20 = types.stream().anyMatch(type -> type.matches("cpp.*[+][+]2.*"));
        task.runSettings(usual ->
                usual.withTools(usesCpp20 ? CPP_20 : ToolOptions.DEFAULT).withSameTimeForAllLanguages());
        if (types.stream().anyMatch(type -> type.startsWith("python.pypy3"))) {
            preferPyPy();
        }
        if (xml.first("assets/interactor").isEmpty()) {
            task.fileIo(
                    judging.attribute("input-file").replaceFirst("^stdin$", ""),
                    judging.attribute("output-file").replaceFirst("^stdout$", ""),
                    root::error);
        }
        readTests(testset);
    }

    private void readTests(XmlElement testset) {
        Map<String, Map<String, Double>> groups = new LinkedHashMap<>();
        int index = 0;
        for (XmlElement test : testset.all("tests/test")) {
            String path = format(testset.text("input-path-pattern"), ++index);
            Optional<DataFile> input = root.find(path).map(root::data);
            Optional<Path> answer = root.find(format(testset.text("answer-path-pattern"), index));
            String name = format("test-%02d", index);
            String group = test.attribute("group");
            List<String> arguments = group.isEmpty() ? List.of() : List.of("--testset", "tests", "--group", group);
            if (input.isPresent()) {
                boolean isSample = test.attribute("sample").equals("true");
                addTest(name, isSample, input.get(), answer.map(root::data).orElse(null), arguments);
            } else if (test.has("cmd") && !test.has("from-file")) {
                Optional<String> command = Optional.of(test.attribute("cmd"));
                TestRecipe recipe = new TestRecipe.Imported(
                        name, name(), false, input, Optional.empty(), command, Optional.of(arguments));
                task.tests().add(recipe);
            } else {
                throw root.error("the test " + path + " is missing"
                        + (test.has("cmd") ? ", and its generator writes several at once; take a full package" : ""));
            }
            double points =
                    test.has("points") ? number(test.attribute("points"), "in problem.xml, a test's points") : 0;
            groups.computeIfAbsent(group, absent -> new LinkedHashMap<>()).put(name, points);
        }
        Stream<Double> testPoints = groups.values().stream().flatMap(tests -> tests.values().stream());
        Stream<String> groupPoints = testset.attributes("groups/group", "points").stream();
        if (testPoints.anyMatch(points -> points != 0) || groupPoints.anyMatch(points -> !points.matches("[0.]*"))) {
            groups.forEach((name, tests) -> readGroup(testset, name, tests));
        }
    }

    private String format(String pattern, int index) {
        if (!pattern.matches("[^%]*%(0?[1-9])?d[^%]*")) {
            throw root.error("in problem.xml, \"" + pattern + "\" is not a path pattern, such as tests/%02d");
        }
        return String.format(Locale.ROOT, pattern, index);
    }

    /** Adds a group, which problem.xml need not describe. A group that depends on others also holds their tests. */
    private void readGroup(XmlElement testset, String name, Map<String, Double> pointsByTest) {
        int index = testset.attributes("groups/group", "name").indexOf(name);
        XmlElement group = index < 0 ? null : testset.all("groups/group").get(index);
        List<String> dependencies = group == null ? List.of() : group.attributes("dependencies/dependency", "group");
        Set<String> tests = withDependencies(name, pointsByTest.keySet(), dependencies);
        if (group != null && group.attribute("points-policy").equals("complete-group")) {
            double sum = pointsByTest.values().stream().reduce(0.0, Double::sum);
            double points =
                    group.has("points") ? number(group.attribute("points"), "in problem.xml, a group's points") : sum;
            addGroup(name, points, false, tests);
            return;
        }
        if (tests.size() > pointsByTest.size()) {
            warn("the tests of the group " + name + " earn their points even if a group that it depends on fails");
        }
        addScoredTests(name.isEmpty() ? "tests" : name, pointsByTest);
    }

    private static String sourcePath(XmlElement program) {
        return program.first("source").map(source -> source.attribute("path")).orElse("");
    }

    private JuryProgram program(String path, String role, CheckerProtocol protocol) {
        return root.program(role, root.require(path, "the source of the " + role), protocol);
    }

    private void readPrograms() {
        xml.first("assets/interactor")
                .ifPresent(element -> task.interactor(program(sourcePath(element), "interactor", POLYGON)));
        xml.first("assets/checker").ifPresent(this::readChecker);
        xml.all("assets/validators/validator")
                .forEach(element -> task.addValidator(program(sourcePath(element), "validator", TESTLIB)));
        List<Path> generators = new ArrayList<>();
        for (String path : xml.attributes("files/executables/executable/source", "path")) {
            Stream<String> commands = task.tests().stream().flatMap(test -> test.command().stream());
            if (commands.anyMatch(command -> ProblemFolder.commandCalls(command, root.resolve(path)))) {
                generators.add(program(path, "generator", TESTLIB).source());
            }
        }
        task.folder(ProblemFolder.ofPackage(root.path(), KIND, generators));
        List<XmlElement> solutions = xml.all("assets/solutions/solution");
        solutions.sort(Comparator.comparing(each -> !each.attribute("tag").equals("main")));
        solutions.forEach(this::readSolution);
    }

    /** A standard checker that only compares tokens becomes a comparison, which needs no compiler and suits every format. */
    private void readChecker(XmlElement element) {
        String name = element.attribute("name").replaceAll("^std::|[.]cpp$", "");
        boolean hasSource = element.first("source").isPresent() && root.hasAny(sourcePath(element));
        boolean isBuiltIn = task.checking().isInteractive()
                ? name.equals("cairn-accept")
                : (name.matches("[wn]cmp") || !hasSource) && useStandardChecker(name);
        if (isBuiltIn) {
            return;
        }
        JuryProgram checker = program(sourcePath(element), "checker", POLYGON);
        task.checker(checker);
        boolean isUnscored = checker.protocol() == POLYGON && task.subtasks().isEmpty();
        if (isUnscored && checker.partialPoints().isPresent()) {
            warn(
                    "its checker gives points, but its tests have none; a solution passes a test if it earns as much as the jury's answer");
        }
    }

    private void readSolution(XmlElement solution) {
        String tag = solution.attribute("tag");
        Optional<Expectation> expected = switch (tag) {
            case "main" -> Optional.of(Expectation.ACCEPTED);
            case "presentation-error" -> Optional.of(Expectation.WRONG_ANSWER);
            case "time-limit-exceeded-or-memory-limit-exceeded" -> Optional.of(Expectation.BRUTE_FORCE);
            default -> Expectation.ofFolder(tag);
        };
        String path = sourcePath(solution);
        if (expected.isEmpty()) {
            warn("the solution " + path + " is left out, since its tag is " + tag);
        } else if (!Files.isRegularFile(root.resolve(path))) {
            leaveOutSolution(expected.get(), path, "it is missing");
        } else {
            addSolution(expected.get(), root.resolve(path), false);
        }
    }

    /** Reads one language's statement from its TeX sections or, if it has none, from problem-properties.json. */
    private void readStatement(XmlElement name) {
        String language = name.attribute("language");
        String code = Stream.of(Locale.getISOLanguages())
                .map(Locale::forLanguageTag)
                .filter(locale -> locale.getDisplayLanguage(Locale.ENGLISH).equalsIgnoreCase(language))
                .map(Locale::toLanguageTag)
                .findFirst()
                .orElse(safeName(language, "language"));
        String sections = "statement-sections/" + language;
        String json = "statements/" + language + "/problem-properties.json";
        Optional<String> jsonText =
                root.find(json).filter(any -> !root.hasAny(sections)).flatMap(this::statementText);
        YamlMap properties = YamlMap.parse(root, json, jsonText.orElse(""));
        Map<String, String> texts = new LinkedHashMap<>();
        for (String section : List.of("legend", "input", "output", "interaction", "scoring", "notes")) {
            Optional<Path> file = root.find(sections + "/" + section + ".tex");
            String tex = file.isPresent() ? statementText(file.get()).orElse(null) : properties.text(section, "");
            if (tex == null) {
                return;
            }
            texts.put(section, tex);
        }
        new StatementReader(this, root, OriginalText.Kind.POLYGON_TEX, sections, "statements/" + language)
                .addStatement(code, name.attribute("value"), jsonText.isPresent() ? json : sections, texts);
    }
}
