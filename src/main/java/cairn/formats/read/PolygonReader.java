package cairn.formats.read;

import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Reads a package of Polygon, standard or full. */
final class PolygonReader extends PackageReader {
    private static final List<String> SECTIONS =
            List.of("legend", "input", "output", "interaction", "scoring", "notes");

    private final XmlElement xml;

    PolygonReader(PackageRoot root, String id) {
        this(root, id, XmlElement.in(root, root.require("problem.xml", "its description")));
    }

    private PolygonReader(PackageRoot root, String id, XmlElement xml) {
        super("a Polygon package", root, xml.attribute("short-name").isEmpty() ? id : xml.attribute("short-name"));
        this.xml = xml;
    }

    @Override
    String read() {
        readJudging();
        readPrograms();
        List<XmlElement> names = xml.all("names/name");
        names.forEach(this::readStatement);
        return names.isEmpty() ? task.id() : names.get(names.size() - 1).attribute("value");
    }

    private void readJudging() {
        XmlElement judging = xml.first("judging").orElseThrow(() -> root.fault("problem.xml has no <judging>"));
        if (!judging.attribute("run-count").matches("1?")) {
            throw cannotCarry("runs a solution twice");
        }
        if (xml.all("files/resources/file").stream()
                .anyMatch(file -> file.all("assets/asset").stream()
                        .anyMatch(asset -> asset.attribute("name").equals("solution")))) {
            throw cannotCarry("has a grader to link with each solution");
        }
        List<XmlElement> sets = judging.all("testset");
        XmlElement set = sets.stream()
                .min(Comparator.comparing(each -> !each.attribute("name").equals("tests")))
                .orElseThrow(() -> root.fault("problem.xml has no <testset>"));
        sets.stream()
                .filter(other -> !other.equals(set))
                .forEach(other -> warn("its testset " + other.attribute("name") + " is left out"));
        limit(
                number(set.text("time-limit"), "the time limit"),
                number(set.text("memory-limit"), "the memory limit") / (1 << 20));
        boolean isNewer = xml.all("assets/solutions/solution/source").stream()
                .anyMatch(source -> source.attribute("type").matches("cpp.*[+][+]2.*"));
        task.runSettings(new RunSettings(
                0,
                0,
                Optional.of(judging.attribute("input-file"))
                        .filter(file ->
                                file.equals(judging.attribute("output-file").replace(".out", ".in"))
                                        && file.endsWith(".in"))
                        .map(FilenameUtils::getBaseName),
                isNewer ? Map.of(Language.CPP, List.of("-O2", "-std=gnu++20")) : Map.of(),
                true));
        readTests(set);
    }

    private double number(String text, String what) {
        if (!text.matches("[0-9]{1,15}([.][0-9]*)?")) {
            throw root.fault("in problem.xml, " + what + " is \"" + text + "\", which is no number");
        }
        return Double.parseDouble(text);
    }

    private void readTests(XmlElement set) {
        Map<String, Map<String, Double>> groups = new LinkedHashMap<>();
        int number = 0;
        for (XmlElement test : set.all("tests/test")) {
            String path = numbered(set.text("input-path-pattern"), ++number);
            DataFile input = root.find(path).map(root::data).orElse(null);
            if (input == null
                    && (test.attribute("cmd").isEmpty()
                            || !test.attribute("from-file").isEmpty())) {
                throw root.fault("the test " + path + " is missing"
                        + (test.attribute("cmd").isEmpty()
                                ? ""
                                : ", and its generator writes several at once; take a full package"));
            }
            String group = test.attribute("group");
            String name = addTest(
                    String.format(Locale.ROOT, "test-%02d", number),
                    input != null && test.attribute("sample").equals("true"),
                    input,
                    root.find(numbered(set.text("answer-path-pattern"), number))
                            .filter(any -> input != null)
                            .map(root::data)
                            .orElse(null),
                    test.attribute("cmd"),
                    group.isEmpty() ? List.of() : List.of("--testset", "tests", "--group", group));
            groups.computeIfAbsent(group, first -> new LinkedHashMap<>())
                    .put(
                            name,
                            test.attribute("points").isEmpty()
                                    ? 0
                                    : number(test.attribute("points"), "a test's points"));
        }
        readGroups(set.all("groups/group"), groups);
    }

    private String numbered(String pattern, int number) {
        if (!pattern.matches("[^%]*%(0?[1-9])?d[^%]*")) {
            throw root.fault("in problem.xml, \"" + pattern + "\" is no pattern of a path, such as tests/%02d");
        }
        return String.format(Locale.ROOT, pattern, number);
    }

    /** A group that depends on others also holds their tests. Without any points, there are no groups to keep. */
    private void readGroups(List<XmlElement> described, Map<String, Map<String, Double>> groups) {
        if (groups.values().stream().flatMap(tests -> tests.values().stream()).allMatch(points -> points == 0)
                && described.stream()
                        .allMatch(group -> group.attribute("points").matches("[0.]*"))) {
            return;
        }
        Map<String, Set<String>> whole = new HashMap<>();
        groups.forEach((name, tests) -> {
            Optional<XmlElement> group = described.stream()
                    .filter(each -> each.attribute("name").equals(name))
                    .findFirst();
            Set<String> members = new LinkedHashSet<>(tests.keySet());
            group.ifPresent(each -> each.all("dependencies/dependency")
                    .forEach(needed -> members.addAll(whole.getOrDefault(needed.attribute("group"), Set.of()))));
            whole.put(name, members);
            if (group.filter(each -> each.attribute("points-policy").equals("complete-group"))
                    .isPresent()) {
                String stated = group.orElseThrow().attribute("points");
                addGroup(
                        name,
                        stated.isEmpty()
                                ? tests.values().stream()
                                        .mapToDouble(points -> points)
                                        .sum()
                                : number(stated, "a group's points"),
                        false,
                        members);
                return;
            }
            if (members.size() > tests.size()) {
                warn("the tests of the group " + name + " earn their points even if a group that it depends on fails");
            }
            addByTest(name.isEmpty() ? "tests" : name, tests);
        });
    }

    private Path sourceOf(XmlElement program, String role) {
        return root.require(
                program.first("source").map(source -> source.attribute("path")).orElse(""), "the source of " + role);
    }

    private void readPrograms() {
        xml.first("assets/interactor")
                .ifPresent(program -> task.interactor(
                        program("the interactor", sourceOf(program, "the interactor"), CheckerProtocol.POLYGON)));
        xml.first("assets/checker").ifPresent(this::readChecker);
        for (XmlElement validator : xml.all("assets/validators/validator")) {
            task.addValidator(program("the validator", sourceOf(validator, "the validator"), CheckerProtocol.TESTLIB));
        }
        for (XmlElement program : xml.all("files/executables/executable/source")) {
            Path file = root.place(program.attribute("path"));
            if (task.tests().stream()
                    .anyMatch(test -> test.command()
                            .filter(command -> ProblemFolder.calls(command, file))
                            .isPresent())) {
                addGenerator(root.require(program.attribute("path"), "a generator"));
            }
        }
        xml.all("assets/solutions/solution").stream()
                .sorted(Comparator.comparing(
                        solution -> !solution.attribute("tag").equals("main")))
                .forEach(this::readSolution);
    }

    /** The stock checkers that only compare tokens need not be compiled, and go into every format. */
    private void readChecker(XmlElement checker) {
        String stock = checker.attribute("name").replaceAll("^std::|[.]cpp$", "");
        boolean hasSource = checker.first("source")
                .flatMap(source -> root.find(source.attribute("path")))
                .isPresent();
        boolean isNative =
                !task.checking().isInteractive() && (stock.matches("[wn]cmp") || !hasSource) && compareAs(stock);
        if (!isNative && !(stock.equals("cairn-accept") && task.checking().isInteractive())) {
            task.checker(program("the checker", sourceOf(checker, "the checker"), CheckerProtocol.POLYGON));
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
        String path =
                solution.first("source").map(source -> source.attribute("path")).orElse("");
        if (expected.isEmpty() || root.find(path).filter(Files::isRegularFile).isEmpty()) {
            warn("the solution " + path + " is left out, since "
                    + (expected.isEmpty() ? "its tag is " + tag : "it is missing"));
        } else {
            addSolution(expected.get(), root.place(path), false);
        }
    }

    private void readStatement(XmlElement name) {
        String language = name.attribute("language");
        String code = Stream.of(Locale.getISOLanguages())
                .filter(each -> Locale.forLanguageTag(each)
                        .getDisplayLanguage(Locale.ENGLISH)
                        .equalsIgnoreCase(language))
                .map(each -> Locale.forLanguageTag(each).toLanguageTag())
                .findFirst()
                .orElse(safeName(language, "language"));
        List<String> folders = List.of("statement-sections/" + language, "statements/" + language);
        Optional<Path> properties = root.find(folders.get(1) + "/problem-properties.json");
        YamlMap fields = YamlMap.in(
                root, properties.filter(any -> root.find(folders.get(0)).isEmpty()));
        StringBuilder body = new StringBuilder();
        for (String section : SECTIONS) {
            Optional<Path> file = root.find(folders.get(0) + "/" + section + ".tex");
            String tex = file.flatMap(this::statementText).orElseGet(() -> fields.text(section, ""));
            if (!tex.isBlank()) {
                String place = file.map(root::relative).orElse(fields.file() + ", " + section);
                body.append(Headings.of(section, code))
                        .append(new TexConverter(this, place, folders, tex).markdown())
                        .append("\n\n");
            }
        }

        if (body.length() > 0) {
            addStatement(code, name.attribute("value"), body.toString());
        }
    }
}
