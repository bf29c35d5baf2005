package cairn.formats.polygon;

import static cairn.problem.CheckerProtocol.TESTLIB;

import cairn.exec.ToolOptions;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.ScoreImport;
import cairn.formats.read.XmlElement;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import cairn.problem.ProblemFolder;
import cairn.problem.scoring.Group;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a Polygon package, standard or full. */
public final class PolygonReader extends PackageReader {
    private static final String KIND = "a Polygon package";

    /** The scripts and templates that Polygon puts into every package, and what it has compiled. */
    private static final String MADE_BY_POLYGON =
            "scripts|(doall|wipe)[.](sh|bat)|check[.]\\w+|solutions/.*[.]desc|.*[.]exe|files/(olymp[.]sty|(problem|tutorial)[.]tex|statements[.]ftl|testlib[.]h|CrossRun[.]jar)";

    /** What problem.xml says of how Polygon itself has built and tried the problem. */
    private static final String[] ABOUT_POLYGON = {
        "@revision", "judging/@cpu-name", "judging/@cpu-speed", "properties", "stresses"
    };

    private final XmlElement xml;

    /** {@code xml} is the root element of problem.xml. */
    public PolygonReader(PackageRoot root, String id, XmlElement xml) {
        super(KIND, root, xml.has("short-name") ? xml.attribute("short-name") : id);
        this.xml = xml;
    }

    @Override
    public String read() {
        xml.ignore(ABOUT_POLYGON);
        xml.carry(
                "@url",
                "documents",
                "materials",
                "files/materials",
                "assets/solutions/solution/@note",
                "assets/solutions/solution/extra-tags");
        Stream.of("", "files", "solutions")
                .flatMap(folder -> root.list(folder).stream())
                .filter(path -> root.relative(path).matches(MADE_BY_POLYGON))
                .forEach(root.ledger()::take);
        Stream.of("files", "stresses", "documents", "materials")
                .map(root::resolve)
                .forEach(root.ledger()::carry);
        XmlElement judging = xml.first("judging").orElseThrow(() -> root.error("problem.xml has no <judging>"));
        List<Group> groups = new PolygonTests(this, root, readJudging(judging)).read();
        readPrograms(
                judging.attribute("treat-points-from-checker-as-percent").equals("true")
                        ? PointScale.PERCENT
                        : PointScale.POINTS);
        readScoring(groups);
        return new PolygonTexts(this, root, xml).read();
    }

    /** Reads how a solution is run, and returns the testset that decides its verdict. */
    private XmlElement readJudging(XmlElement judging) {
        if (!judging.attribute("run-count").matches("1?")) {
            throw root.unsupported("runs a solution twice");
        }
        if (xml.attributes("files/resources/file/assets/asset", "name").contains("solution")) {
            throw root.unsupported("has a grader to link with each solution");
        }
        xml.ignore(
                "files/resources/file/@path",
                "files/resources/file/@type",
                "files/resources/file/@for-types",
                "files/resources/file/stages");
        XmlElement testset = mainTestset(judging);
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
        judging.ignore("@input-file", "@output-file");
        if (xml.first("assets/interactor").isEmpty()) {
            task.fileIo(
                    judging.attribute("input-file").replaceFirst("^stdin$", ""),
                    judging.attribute("output-file").replaceFirst("^stdout$", ""),
                    root::error);
        }
        return testset;
    }

    /** The testset named tests. Pretests only give an early verdict. */
    private XmlElement mainTestset(XmlElement judging) {
        List<XmlElement> testsets = new ArrayList<>(judging.all("testset"));
        List<String> names = judging.attributes("testset", "name");
        if (testsets.isEmpty()) {
            throw root.error("problem.xml has no <testset>");
        } else if (testsets.size() > 1 && !names.contains("tests")) {
            root.ledger().refuse("has the testsets " + String.join(", ", names) + " and none named tests");
        }
        XmlElement main = testsets.remove(Math.max(0, names.indexOf("tests")));
        for (XmlElement other : testsets) {
            warn("its testset " + other.attribute("name") + " is left out");
            root.find(other.attribute("name")).ifPresent(root.ledger()::take);
        }
        return main;
    }

    private void readScoring(List<Group> groups) {
        Optional<JuryProgram> checker = task.checking().checkerProgram();
        if (groups.isEmpty()
                && checker.filter(program -> program.scale() == PointScale.POINTS)
                        .flatMap(JuryProgram::partialPoints)
                        .isPresent()) {
            warn(
                    "its checker gives points, but its tests have none; a solution passes a test if it earns as much as the jury's answer");
        }
        boolean asksForGroup = checker.filter(
                        program -> DataFile.of(program.source()).latin1Text().contains("checker.group()"))
                .isPresent();
        if (asksForGroup && groups.isEmpty()) {
            root.ledger().refuse("has no points, but a checker that depends on a test's group");
        }
        ScoreImport.declare(
                this,
                Lists.map(
                        groups,
                        group -> asksForGroup
                                ? group.withCheckerFlags(PolygonTests.argumentsFor(group.name()))
                                : group));
    }

    /** The path of a program's source. Sets aside what Polygon has compiled of it, and its own tests of it. */
    private String sourcePath(XmlElement program) {
        program.ignore("@type", "@name", "source/@type", "binary/@type", "copy", "testset", "runs");
        program.attributes("binary", "path").forEach(path -> root.ledger().take(root.resolve(path)));
        return program.first("source").map(source -> source.attribute("path")).orElse("");
    }

    private JuryProgram program(XmlElement element, String role) {
        return root.program(role, root.require(sourcePath(element), "the source of the " + role), TESTLIB);
    }

    private void readPrograms(PointScale scale) {
        xml.first("assets/interactor")
                .ifPresent(element ->
                        task.interactor(program(element, "interactor").withScale(scale)));
        xml.first("assets/checker").ifPresent(element -> readChecker(element, scale));
        xml.all("assets/validators/validator").forEach(element -> task.addValidator(program(element, "validator")));
        List<Path> generators = new ArrayList<>();
        for (XmlElement executable : xml.all("files/executables/executable")) {
            Path source = root.resolve(sourcePath(executable));
            Stream<String> commands = task.tests().stream().flatMap(test -> test.command().stream());
            if (commands.anyMatch(command -> ProblemFolder.commandCalls(command, source))) {
                generators.add(program(executable, "generator").source());
            }
        }
        task.folder(ProblemFolder.ofPackage(root.path(), KIND, generators));
        List<XmlElement> solutions = new ArrayList<>(xml.all("assets/solutions/solution"));
        solutions.sort(Comparator.comparing(each -> !each.attribute("tag").equals("main")));
        solutions.forEach(this::readSolution);
    }

    /** A standard checker that only compares tokens becomes a comparison, which needs no compiler and suits every format. */
    private void readChecker(XmlElement element, PointScale scale) {
        String name = element.attribute("name").replaceAll("^std::|[.]cpp$", "");
        Optional<Path> source = root.find(sourcePath(element)).filter(Files::isRegularFile);
        boolean isBuiltIn = task.checking().isInteractive()
                ? name.equals("cairn-accept")
                : (name.matches("[wnlf]cmp") || source.isEmpty()) && useStandardChecker(name);
        source.ifPresent(root.ledger()::take);
        if (!isBuiltIn) {
            task.checker(program(element, "checker").withScale(scale));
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
            root.ledger().take(root.resolve(path));
            warn("the solution " + path + " is left out, since its tag is " + tag);
        } else if (!Files.isRegularFile(root.resolve(path))) {
            leaveOutSolution(expected.get(), path, "it is missing");
        } else {
            addSolution(expected.get(), root.resolve(path), false);
        }
    }
}
