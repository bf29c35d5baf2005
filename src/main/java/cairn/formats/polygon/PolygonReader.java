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
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a Polygon package, standard or full. */
final class PolygonReader extends PackageReader {
    private static final String KIND = "a Polygon package";

    /** The scripts and templates that Polygon puts into every package, and what it has compiled. */
    private static final String MADE_BY_POLYGON =
            "scripts|(doall|wipe)[.](sh|bat)|check[.]\\w+|solutions/.*[.]desc|.*[.]exe|files/(olymp[.]sty|(problem|tutorial)[.]tex|statements[.]ftl|testlib[.]h|CrossRun[.]jar)";

    private final XmlElement xml;

    /** {@code xml} is the root element of problem.xml. */
    PolygonReader(PackageRoot root, String id, XmlElement xml) {
        super(KIND, root, xml.has("short-name") ? xml.attribute("short-name") : id);
        this.xml = xml;
    }

    @Override
    public String read() {
        xml.ignore("@revision", "judging/@cpu-name", "judging/@cpu-speed", "properties", "stresses");
        xml.carry("@url", "documents", "materials", "files/materials");
        Stream.of("", "files", "solutions")
                .flatMap(folder -> root.list(folder).stream())
                .filter(path -> root.relative(path).matches(MADE_BY_POLYGON))
                .forEach(root.ledger()::take);
        List.of("files", "stresses", "documents")
                .forEach(folder -> root.ledger().carry(root.resolve(folder)));
        XmlElement judging = xml.first("judging").orElseThrow(() -> root.error("problem.xml has no <judging>"));
        ScoreImport.declare(this, new PolygonTests(this, root, readJudging(judging)).read());
        boolean isPercent =
                judging.attribute("treat-points-from-checker-as-percent").equals("true");
        readPrograms(isPercent ? PointScale.PERCENT : PointScale.POINTS);
        return new PolygonTexts(this, root, xml).read(task.id());
    }

    /** Reads how a solution is run, and returns the testset that decides its verdict. */
    private XmlElement readJudging(XmlElement judging) {
        if (!judging.attribute("run-count").matches("1?")) {
            throw root.unsupported("runs a solution twice");
        }
        if (xml.attributes("files/resources/file/assets/asset", "name").contains("solution")) {
            throw root.unsupported("has a grader to link with each solution");
        }
        xml.all("files/resources/file").forEach(file -> file.ignore("@path", "@type", "@for-types", "stages"));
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

    /** The path of a program's source. Sets aside what Polygon has compiled of it, and its own tests of it. */
    private String sourcePath(XmlElement program) {
        program.ignore("@type", "@name", "source/@type", "binary/@type", "copy", "testset", "runs");
        program.attributes("binary", "path").forEach(path -> root.ledger().take(root.resolve(path)));
        return program.first("source").map(source -> source.attribute("path")).orElse("");
    }

    /** A program that cairn had wrapped has its own scale again. */
    private JuryProgram program(XmlElement element, String role, PointScale scale) {
        Path source = root.require(sourcePath(element), "the source of the " + role);
        JuryProgram program = root.program(role, source, TESTLIB);
        return program.source().equals(source) ? program.withScale(scale) : program;
    }

    private void readPrograms(PointScale scale) {
        xml.first("assets/interactor").ifPresent(element -> task.interactor(program(element, "interactor", scale)));
        xml.first("assets/checker").ifPresent(element -> readChecker(element, scale));
        xml.all("assets/validators/validator")
                .forEach(element -> task.addValidator(program(element, "validator", scale)));
        List<Path> generators = new ArrayList<>();
        for (XmlElement executable : xml.all("files/executables/executable")) {
            Path source = root.resolve(sourcePath(executable));
            Stream<String> commands = task.tests().stream().flatMap(test -> test.command().stream());
            if (commands.anyMatch(command -> ProblemFolder.commandCalls(command, source))) {
                generators.add(program(executable, "generator", scale).source());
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
            JuryProgram checker = program(element, "checker", scale);
            task.checker(checker);
            if (DataFile.of(checker.source()).latin1Text().contains("checker.group()")) {
                root.ledger().refuse("has a checker that asks for a test's group");
            } else if (task.subtasks().isEmpty()
                    && scale == PointScale.POINTS
                    && checker.partialPoints().isPresent()) {
                warn(
                        "its checker gives points, but its tests have none; a solution passes a test if it earns as much as the jury's answer");
            }
        }
    }

    private void readSolution(XmlElement solution) {
        solution.carry("@note", "extra-tags");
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
