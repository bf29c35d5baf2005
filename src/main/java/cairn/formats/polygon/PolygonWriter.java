package cairn.formats.polygon;

import cairn.exec.FileIo;
import cairn.exec.source.Language;
import cairn.formats.file.XmlBuilder;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.TestGroup;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.Solution;
import cairn.problem.ValidatorProgram;
import cairn.problem.store.BuiltTest;
import cairn.statement.Statement;
import cairn.support.io.Json;
import cairn.support.io.Resources;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Writes a full package as Polygon exports it, for the tools and judges that read those. */
public record PolygonWriter(PackageContents contents) implements PackageWriter.Zipped {
    @Override
    public void addFiles(ZipWriter zip) {
        XmlBuilder problem = new XmlBuilder("problem").attribute("revision", 1).attribute("short-name", contents.id());
        XmlBuilder names = problem.addChild("names");
        contents.statements().forEach(statement -> addStatement(statement, names, zip));
        FileIo files = contents.task().runSettings().fileIo();
        XmlBuilder judging = problem.addChild("judging")
                .attribute("input-file", files.input().orElse(""))
                .attribute("output-file", files.output().orElse(""));
        addTests(judging.addChild("testset").attribute("name", "tests"), zip);
        XmlBuilder assets = problem.addChild("assets");
        addCheckerAndInteractor(assets, zip);
        addValidatorsAndHeaders(assets.addChild("validators"), zip);
        addSolutions(assets.addChild("solutions"), zip);
        zip.add("problem.xml", problem.toDocument());
    }

    private void addSolutions(XmlBuilder parent, ZipWriter zip) {
        List<Solution> solutions = contents.task().solutions();
        Optional<Solution> firstAccepted =
                solutions.stream().filter(Solution::isAccepted).findFirst();
        Solution main = contents.task().solver().model().or(() -> firstAccepted).orElseThrow();
        Set<String> taken = new HashSet<>();
        for (Solution solution : solutions) {
            String name = solution.file().baseName();
            String path = "solutions/" + (taken.add(name) ? name : solution.folder() + "-" + name);
            String tag = solution.equals(main) ? "main" : tag(solution.expected());
            addSource(
                    parent.addChild("solution").attribute("tag", tag),
                    path,
                    solution.source().bytes(),
                    zip);
        }
    }

    private static String tag(Expectation expected) {
        return switch (expected) {
            case RUN_TIME_ERROR, PARTIALLY_ACCEPTED -> "rejected";
            case BRUTE_FORCE -> "time-limit-exceeded-or-memory-limit-exceeded";
            default -> expected.folder().replace('_', '-');
        };
    }

    private void addStatement(Statement statement, XmlBuilder names, ZipWriter zip) {
        Locale locale = Locale.forLanguageTag(statement.language().replace('_', '-'));
        String language = locale.getDisplayLanguage(Locale.ENGLISH).toLowerCase(Locale.ROOT);
        names.addChild("name").attribute("language", language).attribute("value", statement.title());
        Map<String, Object> properties = new TreeMap<>(Map.of("name", statement.title(), "language", language));
        ZipWriter sections = zip.folder("statement-sections/" + language + "/");
        sections.add("name.tex", statement.title());
        statement.latexParts().forEach((part, tex) -> {
            String section =
                    part == Statement.Part.STORY ? "legend" : part.name().toLowerCase(Locale.ROOT);
            sections.add(section + ".tex", tex);
            properties.put(section, tex);
        });
        List<Sample> samples = contents.suite().samples().stream()
                .map(test -> new Sample(test.input().text(), test.output().text()))
                .toList();
        properties.put("sampleTests", samples);
        sections.addAll("", statement.pictures());
        zip.addAll("statements/" + language + "/", statement.pictures());
        zip.add("statements/" + language + "/problem-properties.json", Json.write(properties));
    }

    private record Sample(String input, String output) {}

    /** Writes the tests. Polygon allows a test one group, so a shared test is copied into each group that does not depend on its first. */
    private void addTests(XmlBuilder testset, ZipWriter zip) {
        List<BuiltTest> grouped = contents.ownTests();
        List<BuiltTest> ungrouped = new ArrayList<>(contents.suite().samples());
        ungrouped.removeAll(grouped);
        testset.addChild("time-limit").setText(contents.timeMillis());
        testset.addChild("memory-limit").setText(contents.memoryMib() << 20);
        testset.addChild("test-count").setText(ungrouped.size() + grouped.size());
        testset.addChild("input-path-pattern").setText("tests/%02d");
        testset.addChild("answer-path-pattern").setText("tests/%02d.a");
        XmlBuilder tests = testset.addChild("tests");
        ungrouped.forEach(sample -> addTest(sample, tests, zip).attribute("sample", true));
        Set<BuiltTest> markedSamples = new HashSet<>();
        XmlBuilder groups = contents.isScored() ? testset.addChild("groups") : new XmlBuilder("groups");
        for (TestGroup group : contents.groups()) {
            List<BuiltTest> members = group.ownTests();
            for (BuiltTest test : members) {
                XmlBuilder element = addTest(test, tests, zip);
                if (test.sample() && markedSamples.add(test)) {
                    element.attribute("sample", true);
                }
                if (contents.isScored()) {
                    int allOnFirst = test.equals(members.get(0)) ? group.points() : 0;
                    double points = group.byTest() ? (double) group.points() / members.size() : allOnFirst;
                    element.attribute("group", group.number()).attribute("points", points);
                }
            }
            XmlBuilder dependencies = groups.addChild("group")
                    .attribute("name", group.number())
                    .attribute("points", group.points())
                    .attribute("points-policy", group.byTest() ? "each-test" : "complete-group")
                    .addChild("dependencies");
            group.dependencies()
                    .forEach(id -> dependencies.addChild("dependency").attribute("group", id));
        }
    }

    private static XmlBuilder addTest(BuiltTest test, XmlBuilder tests, ZipWriter zip) {
        String path = String.format(Locale.ROOT, "tests/%02d", tests.childCount() + 1);
        zip.add(path, test.input());
        zip.add(path + ".a", test.output());
        return tests.addChild("test").attribute("method", "manual");
    }

    private void addCheckerAndInteractor(XmlBuilder assets, ZipWriter zip) {
        Checking checking = contents.checking();
        XmlBuilder checker = assets.addChild("checker").attribute("type", "testlib");
        if (checking.isExact()) {
            checker.attribute("name", checking.comparison().byLines() ? "std::lcmp.cpp" : "std::wcmp.cpp");
        }
        JuryProgram ownChecker = checking.checkerProgram().orElse(null);
        if (ownChecker != null && (checking.isInteractive() || !ownChecker.isCFamily())) {
            addProgram(checker, "check", ownChecker, zip);
        } else if (checking.isInteractive()) {
            byte[] acceptAll = Resources.resourceBytes("cairn/formats/accept.cpp");
            addSource(checker.attribute("name", "cairn-accept"), "files/check.cpp", acceptAll, zip);
        } else {
            addSource(checker, "files/check.cpp", new SingleSource(checking, TargetJudge.POLYGON).bytes(), zip);
        }
        JuryProgram interactor = checking.interactorProgram().orElse(null);
        if (interactor != null && interactor.isKattis()) {
            byte[] wrapped = new SingleSource(checking, TargetJudge.POLYGON).bytes();
            addSource(assets.addChild("interactor"), "files/interactor.cpp", wrapped, zip);
        } else if (interactor != null) {
            addProgram(assets.addChild("interactor"), "interactor", interactor, zip);
        }
    }

    private void addValidatorsAndHeaders(XmlBuilder validators, ZipWriter zip) {
        Map<String, Path> headers = new TreeMap<>();
        contents.checking().checkerProgram().ifPresent(checker -> headers.putAll(checker.files()));
        contents.checking().interactorProgram().ifPresent(interactor -> headers.putAll(interactor.files()));
        for (JuryProgram validator : testlibValidators()) {
            String stem = "validator" + (validators.childCount() == 0 ? "" : validators.childCount() + 1);
            addProgram(validators.addChild("validator"), stem, validator, zip);
            headers.putAll(validator.files());
        }
        headers.keySet().removeIf(name -> !Language.isHeader(name));
        zip.addAll("files/", headers);
    }

    private List<JuryProgram> testlibValidators() {
        return contents.task().inputRules().programs().stream()
                .map(ValidatorProgram::program)
                .filter(validator -> !validator.isKattis())
                .toList();
    }

    private static void addProgram(XmlBuilder parent, String stem, JuryProgram program, ZipWriter zip) {
        addSource(parent, "files/" + stem + program.extension(), ProgramFolder.bytesOf(program.source()), zip);
    }

    private static void addSource(XmlBuilder parent, String path, byte[] source, ZipWriter zip) {
        zip.add(path, source);
        String type = switch (Language.of(path).orElseThrow().syntax()) {
            case C -> "c.gcc";
            case CPP -> "cpp.g++17";
            case JAVA -> "java11";
            case PYTHON -> "python.3";
            case PASCAL -> "pas.fpc";
            case RUST -> "rust";
            case GO -> "go";
            case OTHER -> throw new UsageException("cairn does not know what Polygon calls the language of " + path);
        };
        parent.addChild("source").attribute("path", path).attribute("type", type);
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        if (testlibValidators().isEmpty()) {
            warnings.add("it has no validator, since Polygon takes only one that is written with testlib");
        }
    }

    @Override
    public String howToImport() {
        return "Give it to a judge or a tool that reads Polygon's packages, such as Polygon2DOMjudge. Polygon itself imports no package; there, add the files one by one.";
    }
}
