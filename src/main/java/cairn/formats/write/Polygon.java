package cairn.formats.write;

import static java.util.Objects.requireNonNull;

import cairn.exec.source.Language;
import cairn.formats.file.XmlBuilder;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.Solution;
import cairn.problem.ValidatorProgram;
import cairn.problem.store.BuiltTest;
import cairn.statement.Statement;
import cairn.support.io.Json;
import cairn.support.io.Resources;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A full package as Polygon exports it, for the tools and judges that read those. */
final class Polygon implements Exporter {
    private static final Map<Statement.Part, String> SECTIONS = Map.of(
            Statement.Part.STORY,
            "legend",
            Statement.Part.INPUT,
            "input",
            Statement.Part.OUTPUT,
            "output",
            Statement.Part.NOTES,
            "notes");

    @Override
    public void write(PackageContents bundle, OutputStream out) throws IOException {
        ZipWriter zip = new ZipWriter(out, "");
        XmlBuilder problem = new XmlBuilder("problem").attribute("revision", 1).attribute("short-name", bundle.id());
        XmlBuilder names = problem.addChild("names");
        for (Statement statement : bundle.statements()) {
            addStatement(bundle, statement, names, zip);
        }
        addTests(
                bundle,
                problem.addChild("judging")
                        .attribute("input-file", "")
                        .attribute("output-file", "")
                        .addChild("testset")
                        .attribute("name", "tests"),
                zip);
        XmlBuilder assets = problem.addChild("assets");
        addChecking(bundle, assets, zip);
        XmlBuilder solutions = assets.addChild("solutions");
        Set<String> taken = new HashSet<>();
        for (Solution solution : bundle.task().solutions()) {
            String name = solution.file().baseName();
            String path = "solutions/" + (taken.add(name) ? name : solution.folder() + "-" + name);
            boolean isMain = bundle.task()
                    .solver()
                    .model()
                    .map(solution::equals)
                    .orElse(solution.isAccepted() && taken.add("/main"));
            addSource(
                    solutions.addChild("solution").attribute("tag", isMain ? "main" : tag(solution.expected())),
                    path,
                    solution.source().bytes(),
                    zip);
        }
        zip.add("problem.xml", problem.toDocument());
        zip.finish();
    }

    private static String tag(Expectation expected) {
        return switch (expected) {
            case RUN_TIME_ERROR, PARTIALLY_ACCEPTED -> "rejected";
            case BRUTE_FORCE -> "time-limit-exceeded-or-memory-limit-exceeded";
            default -> expected.folder().replace('_', '-');
        };
    }

    private static void addStatement(PackageContents bundle, Statement statement, XmlBuilder names, ZipWriter zip)
            throws IOException {
        String language = Locale.forLanguageTag(statement.language().replace('_', '-'))
                .getDisplayLanguage(Locale.ENGLISH)
                .toLowerCase(Locale.ROOT);
        names.addChild("name").attribute("language", language).attribute("value", statement.title());
        Map<String, Object> properties = new TreeMap<>(Map.of("name", statement.title(), "language", language));
        ZipWriter sections = zip.folder("statement-sections/" + language + "/");
        sections.add("name.tex", statement.title());
        for (Map.Entry<Statement.Part, String> part : statement.latexParts().entrySet()) {
            String section = requireNonNull(SECTIONS.get(part.getKey()));
            sections.add(section + ".tex", part.getValue());
            properties.put(section, part.getValue());
        }
        properties.put(
                "sampleTests",
                bundle.suite().samples().stream()
                        .map(sample -> new TreeMap<>(Map.of(
                                "input",
                                sample.input().text(),
                                "output",
                                sample.output().text())))
                        .toList());
        sections.addAll("", statement.pictures());
        zip.addAll("statements/" + language + "/", statement.pictures());
        zip.add("statements/" + language + "/problem-properties.json", Json.write(properties));
    }

    /** A test is in one group, so one that several share stands in each that does not depend on the others. */
    private static void addTests(PackageContents bundle, XmlBuilder set, ZipWriter zip) throws IOException {
        List<BuiltTest> own = bundle.ownTests();
        List<BuiltTest> outside = bundle.suite().samples().stream()
                .filter(sample -> !own.contains(sample))
                .toList();
        set.addChild("time-limit").setText(bundle.resources().timeMillis());
        set.addChild("memory-limit").setText(bundle.resources().memoryMib() << 20);
        set.addChild("test-count").setText(outside.size() + own.size());
        set.addChild("input-path-pattern").setText("tests/%02d");
        set.addChild("answer-path-pattern").setText("tests/%02d.a");
        XmlBuilder tests = set.addChild("tests");
        for (BuiltTest sample : outside) {
            addTest(sample, tests, zip).attribute("sample", true);
        }
        Set<Integer> shown = new HashSet<>();
        XmlBuilder groups = bundle.isScored() ? set.addChild("groups") : new XmlBuilder("groups");
        for (TestGroup group : bundle.groups()) {
            for (int index : group.ownTests()) {
                XmlBuilder test = addTest(bundle.test(index), tests, zip);
                if (bundle.test(index).sample() && shown.add(index)) {
                    test.attribute("sample", true);
                }
                if (bundle.isScored()) {
                    test.attribute("group", group.number())
                            .attribute(
                                    "points",
                                    group.byTest()
                                            ? (double) group.points()
                                                    / group.ownTests().size()
                                            : index == group.ownTests().get(0) ? group.points() : 0);
                }
            }
            XmlBuilder needs = groups.addChild("group")
                    .attribute("name", group.number())
                    .attribute("points", group.points())
                    .attribute("points-policy", group.byTest() ? "each-test" : "complete-group")
                    .addChild("dependencies");
            group.needs().forEach(number -> needs.addChild("dependency").attribute("group", number));
        }
    }

    private static XmlBuilder addTest(BuiltTest test, XmlBuilder tests, ZipWriter zip) throws IOException {
        String path = String.format(Locale.ROOT, "tests/%02d", tests.childCount() + 1);
        zip.add(path, test.input());
        zip.add(path + ".a", test.output());
        return tests.addChild("test").attribute("method", "manual");
    }

    private static void addChecking(PackageContents bundle, XmlBuilder assets, ZipWriter zip) throws IOException {
        Checking checking = bundle.checking();
        XmlBuilder checker = assets.addChild("checker").attribute("type", "testlib");
        if (checking.isExact()) {
            checker.attribute("name", checking.comparison().byLines() ? "std::lcmp.cpp" : "std::wcmp.cpp");
        }
        Optional<JuryProgram> own = checking.checkerProgram()
                .filter(program ->
                        checking.isInteractive() || !program.language().isCFamily());
        if (own.isPresent()) {
            addProgram(checker, "check", own.get(), zip);
        } else if (checking.isInteractive()) {
            addSource(
                    checker.attribute("name", "cairn-accept"),
                    "files/check.cpp",
                    Resources.resourceBytes("cairn/formats/accept.cpp"),
                    zip);
        } else {
            addSource(checker, "files/check.cpp", new SingleSource(checking, TargetJudge.POLYGON).bytes(), zip);
        }
        if (checking.interactorProgram().filter(JuryProgram::isKattis).isPresent()) {
            addSource(
                    assets.addChild("interactor"),
                    "files/interactor.cpp",
                    new SingleSource(checking, TargetJudge.POLYGON).bytes(),
                    zip);
        } else if (checking.interactorProgram().isPresent()) {
            addProgram(
                    assets.addChild("interactor"),
                    "interactor",
                    checking.interactorProgram().get(),
                    zip);
        }
        XmlBuilder validators = assets.addChild("validators");
        for (JuryProgram validator : testlibValidators(bundle)) {
            addProgram(
                    validators.addChild("validator"),
                    "validator" + (validators.childCount() == 1 ? "" : validators.childCount()),
                    validator,
                    zip);
        }
        Map<String, Path> headers = new TreeMap<>();
        Stream.of(
                        checking.checkerProgram().stream(),
                        checking.interactorProgram().stream(),
                        testlibValidators(bundle).stream())
                .flatMap(programs -> programs)
                .forEach(program -> headers.putAll(program.files()));
        headers.keySet().removeIf(name -> !Language.isHeader(name));
        zip.addAll("files/", headers);
    }

    private static List<JuryProgram> testlibValidators(PackageContents bundle) {
        return bundle.task().inputRules().programs().stream()
                .map(ValidatorProgram::program)
                .filter(validator -> !validator.isKattis())
                .toList();
    }

    private static void addProgram(XmlBuilder holder, String stem, JuryProgram program, ZipWriter zip)
            throws IOException {
        addSource(holder, "files/" + stem + program.language().extension(), Files.readAllBytes(program.source()), zip);
    }

    private static void addSource(XmlBuilder holder, String path, byte[] source, ZipWriter zip) throws IOException {
        zip.add(path, source);
        holder.addChild("source")
                .attribute("path", path)
                .attribute(
                        "type",
                        switch (Language.of(path).orElseThrow()) {
                            case C -> "c.gcc";
                            case CPP -> "cpp.g++17";
                            case JAVA -> "java11";
                            case PYTHON -> "python.3";
                            case PASCAL -> "pas.fpc";
                            case RUST -> "rust";
                            case GO -> "go";
                        });
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        return testlibValidators(bundle).isEmpty()
                ? List.of("it has no validator, since Polygon takes only one that is written with testlib")
                : List.of();
    }

    @Override
    public String howToImport(PackageContents bundle) {
        return "Give it to a judge or a tool that reads Polygon's packages, such as Polygon2DOMjudge. Polygon itself imports no package; there, add the files one by one.";
    }
}
