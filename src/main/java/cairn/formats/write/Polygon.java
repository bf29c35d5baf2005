package cairn.formats.write;

import static java.util.Objects.requireNonNull;

import cairn.exec.source.Language;
import cairn.formats.file.Archive;
import cairn.formats.file.Xml;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.problem.CheckerProgram;
import cairn.problem.Checking;
import cairn.problem.Expectation;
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
        Archive zip = new Archive(out, "");
        Xml problem = new Xml("problem").with("revision", 1).with("short-name", bundle.id());
        Xml names = problem.add("names");
        for (Statement statement : bundle.statements()) {
            addStatement(bundle, statement, names, zip);
        }
        addTests(
                bundle,
                problem.add("judging")
                        .with("input-file", "")
                        .with("output-file", "")
                        .add("testset")
                        .with("name", "tests"),
                zip);
        Xml assets = problem.add("assets");
        addChecking(bundle, assets, zip);
        Xml solutions = assets.add("solutions");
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
                    solutions.add("solution").with("tag", isMain ? "main" : tag(solution.expected())),
                    path,
                    solution.source().bytes(),
                    zip);
        }
        zip.add("problem.xml", problem.text());
        zip.finish();
    }

    private static String tag(Expectation expected) {
        return switch (expected) {
            case RUN_TIME_ERROR, PARTIALLY_ACCEPTED -> "rejected";
            case BRUTE_FORCE -> "time-limit-exceeded-or-memory-limit-exceeded";
            default -> expected.folder().replace('_', '-');
        };
    }

    private static void addStatement(PackageContents bundle, Statement statement, Xml names, Archive zip)
            throws IOException {
        String language = Locale.forLanguageTag(statement.language().replace('_', '-'))
                .getDisplayLanguage(Locale.ENGLISH)
                .toLowerCase(Locale.ROOT);
        names.add("name").with("language", language).with("value", statement.title());
        Map<String, Object> properties = new TreeMap<>(Map.of("name", statement.title(), "language", language));
        Archive sections = zip.folder("statement-sections/" + language + "/");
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
    private static void addTests(PackageContents bundle, Xml set, Archive zip) throws IOException {
        List<BuiltTest> own = bundle.ownTests();
        List<BuiltTest> outside = bundle.suite().samples().stream()
                .filter(sample -> !own.contains(sample))
                .toList();
        set.add("time-limit").holding(bundle.resources().timeMillis());
        set.add("memory-limit").holding(bundle.resources().memoryMib() << 20);
        set.add("test-count").holding(outside.size() + own.size());
        set.add("input-path-pattern").holding("tests/%02d");
        set.add("answer-path-pattern").holding("tests/%02d.a");
        Xml tests = set.add("tests");
        for (BuiltTest sample : outside) {
            addTest(sample, tests, zip).with("sample", true);
        }
        Set<Integer> shown = new HashSet<>();
        Xml groups = bundle.isScored() ? set.add("groups") : new Xml("groups");
        for (TestGroup group : bundle.groups()) {
            for (int index : group.ownTests()) {
                Xml test = addTest(bundle.test(index), tests, zip);
                if (bundle.test(index).sample() && shown.add(index)) {
                    test.with("sample", true);
                }
                if (bundle.isScored()) {
                    test.with("group", group.number())
                            .with(
                                    "points",
                                    group.byTest()
                                            ? (double) group.points()
                                                    / group.ownTests().size()
                                            : index == group.ownTests().get(0) ? group.points() : 0);
                }
            }
            Xml needs = groups.add("group")
                    .with("name", group.number())
                    .with("points", group.points())
                    .with("points-policy", group.byTest() ? "each-test" : "complete-group")
                    .add("dependencies");
            group.needs().forEach(number -> needs.add("dependency").with("group", number));
        }
    }

    private static Xml addTest(BuiltTest test, Xml tests, Archive zip) throws IOException {
        String path = String.format(Locale.ROOT, "tests/%02d", tests.size() + 1);
        zip.add(path, test.input());
        zip.add(path + ".a", test.output());
        return tests.add("test").with("method", "manual");
    }

    private static void addChecking(PackageContents bundle, Xml assets, Archive zip) throws IOException {
        Checking checking = bundle.checking();
        Xml checker = assets.add("checker").with("type", "testlib");
        if (checking.isExact()) {
            checker.with("name", checking.comparison().byLines() ? "std::lcmp.cpp" : "std::wcmp.cpp");
        }
        Optional<CheckerProgram> own = checking.checkerProgram()
                .filter(program ->
                        checking.isInteractive() || !program.language().isCFamily());
        if (own.isPresent()) {
            addProgram(checker, "check", own.get(), zip);
        } else if (checking.isInteractive()) {
            addSource(
                    checker.with("name", "cairn-accept"),
                    "files/check.cpp",
                    Resources.resourceBytes("cairn/formats/accept.cpp"),
                    zip);
        } else {
            addSource(checker, "files/check.cpp", new SingleSource(checking, TargetJudge.POLYGON).bytes(), zip);
        }
        if (checking.interactorProgram().filter(CheckerProgram::kattis).isPresent()) {
            addSource(
                    assets.add("interactor"),
                    "files/interactor.cpp",
                    new SingleSource(checking, TargetJudge.POLYGON).bytes(),
                    zip);
        } else if (checking.interactorProgram().isPresent()) {
            addProgram(
                    assets.add("interactor"),
                    "interactor",
                    checking.interactorProgram().get(),
                    zip);
        }
        Xml validators = assets.add("validators");
        for (CheckerProgram validator : testlibValidators(bundle)) {
            addProgram(
                    validators.add("validator"),
                    "validator" + (validators.size() == 1 ? "" : validators.size()),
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

    private static List<CheckerProgram> testlibValidators(PackageContents bundle) {
        return bundle.task().inputRules().programs().stream()
                .map(ValidatorProgram::program)
                .filter(validator -> !validator.kattis())
                .toList();
    }

    private static void addProgram(Xml holder, String stem, CheckerProgram program, Archive zip) throws IOException {
        addSource(holder, "files/" + stem + program.language().ending(), Files.readAllBytes(program.source()), zip);
    }

    private static void addSource(Xml holder, String path, byte[] source, Archive zip) throws IOException {
        zip.add(path, source);
        holder.add("source")
                .with("path", path)
                .with(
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
