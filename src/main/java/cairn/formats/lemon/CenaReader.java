package cairn.formats.lemon;

import cairn.formats.read.PackageRoot;
import cairn.formats.read.XmlElement;
import cairn.problem.output.Comparison;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads one problem of a contest of Cena, which lists them in {@code data/dataconf.xml}. Its solutions always use files. */
public final class CenaReader extends ContestReader {
    public static final String FILE = "data/dataconf.xml";

    /** The usual {@code comparetype}, which ignores extra spaces and the empty lines at the end. */
    private static final String TEXT = "1";

    private final XmlElement problem;

    private CenaReader(PackageRoot root, String id, XmlElement problem) {
        super("a problem of a Cena contest", root, id);
        this.problem = problem;
    }

    public static List<Listed> problemsIn(PackageRoot contest) {
        return XmlElement.parse(contest, FILE).all("contest/problem").stream()
                .map(each -> new Listed(each.attribute("filename"), (root, id) -> new CenaReader(root, id, each)))
                .toList();
    }

    @Override
    public String read() {
        if (!problem.attribute("comparetype").equals(TEXT)) {
            String checker = problem.attribute("customchecker");
            String other = "compares outputs otherwise than as text";
            throw root.unsupported(checker.isEmpty() ? other : "has a checker for Cena, " + checker);
        } else if (!problem.all("library").isEmpty()) {
            throw root.unsupported("has a library to link with each solution");
        }
        task.comparison(tokens -> tokens.withLines(Comparison.Lines.SAME_TOKENS));
        task.fileIo(fileOf(problem, "input"), fileOf(problem, "output"), root::error);
        Map<String, Double> pointsByTest = new LinkedHashMap<>();
        for (XmlElement test : problem.all("testcase")) {
            double millis = 1000 * number(test, "timelimit");
            double mib = number(test, "memorylimit") / 1024;
            String name = addCase(fileOf(test, "input"), fileOf(test, "output"), millis, mib);
            pointsByTest.put(name, number(test, "score"));
        }
        addScoredTests("tests", pointsByTest);
        addTitle(problem.attribute("title"));
        return task.id();
    }

    private String fileOf(XmlElement holder, String side) {
        List<String> names = holder.attributes(side, "filename");
        if (names.size() != 1 || names.get(0).isEmpty()) {
            throw root.unsupported("has " + (names.size() > 1 ? "several " + side + " files" : "no " + side + " file")
                    + " for a test");
        }
        return names.get(0);
    }

    private double number(XmlElement test, String attribute) {
        return number(test.attribute(attribute), "in " + FILE + ", a test's " + attribute);
    }
}
