package cairn.formats.lemon;

import cairn.api.Aggregation;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.XmlElement;
import cairn.problem.output.Comparison;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import java.util.ArrayList;
import java.util.List;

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
    protected void readList() {
        String checker = problem.attribute("customchecker");
        if (!problem.attribute("comparetype").equals(TEXT)) {
            String other = "compares outputs otherwise than as text";
            throw root.unsupported(checker.isEmpty() ? other : "has a checker for Cena, " + checker);
        } else if (!problem.all("library").isEmpty()) {
            throw root.unsupported("has a library to link with each solution");
        }
        task.comparison(tokens -> tokens.withLines(Comparison.Lines.SAME_TOKENS));
        task.fileIo(fileOf(problem, "input"), fileOf(problem, "output"), root::error);
        List<Part> tests = new ArrayList<>();
        for (XmlElement test : problem.all("testcase")) {
            double millis = 1000 * number(test, "timelimit");
            double mib = number(test, "memorylimit") / 1024;
            String name = addCase(fileOf(test, "input"), fileOf(test, "output"), millis, mib);
            tests.add(new Part.Test(name, points(number(test, "score"))));
        }
        groups.add(Group.of("tests", Aggregation.SUM, tests));
        addTitle(problem.attribute("title"));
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
