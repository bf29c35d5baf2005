package cairn.formats.polygon;

import cairn.api.Aggregation;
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
import cairn.formats.write.ScorePlan;
import cairn.formats.write.ScoreRules;
import cairn.formats.write.ScoreRules.Feature;
import cairn.formats.write.ScoredGroup;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.Extras;
import cairn.problem.JuryProgram;
import cairn.problem.OriginalText;
import cairn.problem.OriginalText.Kind;
import cairn.problem.PointScale;
import cairn.problem.Solution;
import cairn.problem.Statements;
import cairn.problem.ValidatorProgram;
import cairn.problem.store.BuiltTest;
import cairn.statement.Statement;
import cairn.statement.Statement.Part;
import cairn.statement.StatementSource;
import cairn.support.Lists;
import cairn.support.io.Json;
import cairn.support.io.Resources;
import cairn.support.message.UsageException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Writes a full package as Polygon exports it, for the tools and judges that read those. */
record PolygonWriter(PackageContents contents) implements PackageWriter.Zipped {
    private static final ScoreRules RULES = ScoreRules.of(Aggregation.MIN, Aggregation.SUM)
            .with(Feature.GATES, Feature.POINTS_BY_TEST)
            .decimals(9);

    @Override
    public void addFiles(ZipWriter zip) {
        XmlBuilder problem = new XmlBuilder("problem").attribute("revision", 1).attribute("short-name", contents.id());
        XmlBuilder names = problem.addChild("names");
        contents.statements().forEach(statement -> addStatement(statement, names, zip));
        FileIo files = contents.task().runSettings().fileIo();
        XmlBuilder judging = problem.addChild("judging")
                .attribute("input-file", files.input().orElse(""))
                .attribute("output-file", files.output().orElse(""));
        if (keepsPartialPoints() && contents.checking().program().orElseThrow().scale() != PointScale.POINTS) {
            judging.attribute("treat-points-from-checker-as-percent", true);
        }
        addTests(judging.addChild("testset").attribute("name", "tests"), zip);
        XmlBuilder assets = problem.addChild("assets");
        addCheckerAndInteractor(assets, zip);
        addValidatorsAndHeaders(assets.addChild("validators"), zip);
        addSolutions(assets.addChild("solutions"), zip);
        addExtras(problem, zip);
        zip.add("problem.xml", problem.toDocument());
        contents.carried().addFiles(zip);
    }

    private boolean keepsPartialPoints() {
        return TargetJudge.POLYGON.keepsPartialPoints(contents.checking());
    }

    private ScorePlan plan() {
        return ScorePlan.of(contents, keepsPartialPoints() ? RULES.with(Feature.PARTIAL_POINTS) : RULES);
    }

    private void addExtras(XmlBuilder problem, ZipWriter zip) {
        Extras extras = contents.task().extras();
        XmlBuilder statements = problem.addChild("statements");
        extras.pdfs().forEach((code, pdf) -> {
            String path = "statements/.pdf/" + languageOf(code) + "/problem.pdf";
            XmlBuilder element = statements.addChild("statement").attribute("language", languageOf(code));
            element.attribute("path", path).attribute("type", "application/pdf");
            zip.add(path, pdf);
        });
        XmlBuilder attachments = problem.addChild("files").addChild("attachments");
        extras.attachments().forEach((name, file) -> {
            attachments.addChild("file").attribute("path", "attachments/" + name);
            zip.add("attachments/" + name, file);
        });
        XmlBuilder tags = problem.addChild("tags");
        extras.tags().forEach(tag -> tags.addChild("tag").attribute("value", tag));
    }

    /** Polygon names a language by a word, such as "english". */
    private static String languageOf(String code) {
        return Locale.forLanguageTag(code.replace('_', '-'))
                .getDisplayLanguage(Locale.ENGLISH)
                .toLowerCase(Locale.ROOT);
    }

    private void addSolutions(XmlBuilder parent, ZipWriter zip) {
        List<Solution> solutions = contents.task().solutions();
        Optional<Solution> firstAccepted =
                solutions.stream().filter(Solution::isAccepted).findFirst();
        Optional<Solution> main = contents.task().solver().model().or(() -> firstAccepted);
        Set<String> taken = new HashSet<>();
        for (Solution solution : solutions) {
            String name = solution.file().baseName();
            String path = "solutions/" + (taken.add(name) ? name : solution.folder() + "-" + name);
            String tag = main.equals(Optional.of(solution)) ? "main" : tag(solution.expected());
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
        String language = languageOf(statement.language());
        names.addChild("name").attribute("language", language).attribute("value", statement.title());
        Map<String, Object> properties = new TreeMap<>(Map.of("name", statement.title(), "language", language));
        ZipWriter sections = zip.folder("statement-sections/" + language + "/");
        sections.add("name.tex", statement.title());
        Map<String, String> texts = new TreeMap<>();
        statement
                .latexParts()
                .forEach((part, tex) ->
                        texts.put(part == Part.STORY ? "legend" : part.name().toLowerCase(Locale.ROOT), tex));
        statement.original().ifPresent(original -> texts.putAll(original.sections()));
        Map<String, Path> pictures = new TreeMap<>(statement.pictures());
        tutorialOf(statement, contents).ifPresent(editorial -> {
            Optional<OriginalText> tex =
                    contents.task().statements().original(Statements.keyOf(editorial), Kind.POLYGON_TEX);
            StatementSource text = StatementSource.editorial(contents.task(), editorial);
            texts.put("tutorial", tex.map(OriginalText::text).orElseGet(text::latex));
            pictures.putAll(tex.map(OriginalText::files).orElseGet(text::pictures));
        });
        texts.values().removeIf(String::isBlank);
        texts.forEach((section, tex) -> sections.add(section + ".tex", tex));
        properties.putAll(texts);
        List<Statement.Sample> samples = statement.shownSamples();
        for (int i = 0; i < samples.size(); i++) {
            String name = String.format(Locale.ROOT, "example.%02d", i + 1);
            sections.add(name, samples.get(i).input());
            sections.add(name + ".a", samples.get(i).output());
        }
        properties.put("sampleTests", samples);
        sections.addAll("", pictures);
        zip.addAll("statements/" + language + "/", pictures);
        zip.add("statements/" + language + "/problem-properties.json", Json.write(properties));
    }

    /** A tutorial is a section of the statement in its language, or of the only one. */
    static Optional<Extras.Editorial> tutorialOf(Statement statement, PackageContents contents) {
        boolean isOnly = contents.statements().size() == 1;
        List<Extras.Editorial> all = contents.task().extras().editorials();
        return Lists.first(all, editorial -> isOnly || editorial.language().equals(statement.language()));
    }

    /** Writes the tests. Polygon allows a test one group, so a shared test is copied into each group that does not depend on its first. */
    private void addTests(XmlBuilder testset, ZipWriter zip) {
        ScorePlan plan = plan();
        List<BuiltTest> grouped = Lists.flatMap(plan.groups(), ScoredGroup::ownTests);
        List<BuiltTest> ungrouped = Lists.filter(contents.suite().samples(), sample -> !grouped.contains(sample));
        testset.addChild("time-limit").setText(contents.timeMillis());
        testset.addChild("memory-limit").setText(contents.memoryMib() << 20);
        testset.addChild("test-count").setText(ungrouped.size() + grouped.size());
        testset.addChild("input-path-pattern").setText("tests/%02d");
        testset.addChild("answer-path-pattern").setText("tests/%02d.a");
        XmlBuilder tests = testset.addChild("tests");
        ungrouped.forEach(sample -> addTest(sample, tests, zip).attribute("sample", true));
        Set<BuiltTest> markedSamples = new HashSet<>();
        XmlBuilder groups = contents.isScored() ? testset.addChild("groups") : new XmlBuilder("groups");
        for (ScoredGroup group : plan.groups()) {
            boolean byTest = group.aggregation() == Aggregation.SUM;
            // A complete group's points are those of its first test.
            List<BigDecimal> points = byTest ? group.testPoints() : List.of(group.points());
            for (int i = 0; i < group.ownTests().size(); i++) {
                BuiltTest test = group.ownTests().get(i);
                XmlBuilder element = addTest(test, tests, zip);
                if (test.sample() && markedSamples.add(test)) {
                    element.attribute("sample", true);
                }
                if (contents.isScored()) {
                    BigDecimal own = i < points.size() ? points.get(i) : BigDecimal.ZERO;
                    element.attribute("group", group.number()).attribute("points", own.toPlainString());
                }
            }
            XmlBuilder dependencies = groups.addChild("group")
                    .attribute("name", group.number())
                    .attribute("points", group.points().toPlainString())
                    .attribute("points-policy", byTest ? "each-test" : "complete-group")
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
        if (!checking.isOwnCode() && !checking.isInteractive()) {
            checking.comparison()
                    .standardChecker()
                    .ifPresent(name -> checker.attribute("name", "std::" + name + ".cpp"));
        }
        XmlBuilder judge = checking.isInteractive() ? assets.addChild("interactor") : checker;
        String stem = checking.isInteractive() ? "interactor" : "check";
        if (checking.program().filter(program -> !program.isCFamily()).isPresent()) {
            addProgram(judge, stem, checking.program().orElseThrow(), zip);
        } else {
            addSource(
                    judge,
                    "files/" + stem + ".cpp",
                    new SingleSource(contents.suite(), TargetJudge.POLYGON).bytes(),
                    zip);
        }
        if (checking.checkerAfterInteractor().isPresent()) {
            addProgram(checker, "check", checking.checkerAfterInteractor().get(), zip);
        } else if (checking.isInteractive()) {
            byte[] acceptAll = Resources.resourceBytes("cairn/formats/accept.cpp");
            addSource(checker.attribute("name", "cairn-accept"), "files/check.cpp", acceptAll, zip);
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
        plan().warnings().forEach(warnings::add);
        warnings.checkEditorial();
        if (testlibValidators().isEmpty()) {
            warnings.add("it has no validator, since Polygon takes only one that is written with testlib");
        }
    }

    @Override
    public String howToImport() {
        return "Give it to a judge or a tool that reads Polygon's packages, such as Polygon2DOMjudge. Polygon itself imports no package; there, add the files one by one.";
    }
}
