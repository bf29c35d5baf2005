package cairn.formats.dmoj;

import static cairn.api.Aggregation.MIN;
import static cairn.api.Aggregation.SUM;

import cairn.exec.source.Language;
import cairn.formats.read.Ledger;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.TestListReader;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import cairn.problem.ProblemFolder;
import cairn.problem.output.Comparison;
import cairn.problem.output.Comparison.Lines;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Reads the folder of a problem on a DMOJ judge. Its limits and its statement are on the site, and not in the folder. */
final class DmojReader extends TestListReader {
    static final String FILE = "init.yml";
    static final String TESTLIB_ARGUMENTS = "{input_file} {output_file} {answer_file}";

    private static final int MAX_BATCHES = 1000;
    private static final Comparison STANDARD = Comparison.TOKENS.withLines(Lines.SAME_TOKENS_BUT_FOR_BLANK_LINES);

    /** The keys that every case inherits, and that only stop a runaway program or change what the site shows. */
    private static final String[] HARMLESS = {
        "output_limit_length", "output_prefix_length", "wall_time_factor", "binary_data"
    };

    private final YamlMap init;
    private final Optional<PackageRoot> archive;

    /** The files of the archive that no case has used. */
    private final Set<String> unused = new TreeSet<>();

    /** The cases since the last batch, each with its own points. */
    private final List<Part.Test> single = new ArrayList<>();

    /** The last group with no points. A failure in such a group skips all later cases. */
    private List<String> gate = List.of();

    private final Map<String, Integer> copies = new HashMap<>();
    private int batches;

    DmojReader(PackageRoot root, String id) {
        super("a DMOJ package", root, id);
        init = YamlMap.read(root, FILE);
        archive = init.has("archive")
                ? Optional.of(unpack(root.require(init.text("archive", ""), "the archive")))
                : Optional.empty();
    }

    private PackageRoot unpack(Path zip) {
        PackageRoot unpacked =
                new PackageRoot(root.data(zip).name(), PackageRoot.unpack(zip).path());
        unused.addAll(Lists.map(ProblemFolder.filesAt(unpacked.path()), unpacked::relative));
        return unpacked;
    }

    @Override
    protected void readList() {
        refuseCode(init);
        init.carry("hints", "short_circuit", "unbuffered");
        if (String.valueOf(init.entries().get("unbuffered")).matches("(?i)true|yes|on")) {
            warn("DMOJ runs its solutions unbuffered; here, a solution must flush its output itself");
        }
        readChecking();
        boolean isListed = init.has("test_cases") && !init.hasMap("test_cases");
        List<YamlMap> cases = isListed
                ? init.maps("test_cases")
                : new CasePatterns(root).cases(init.map("test_cases"), List.copyOf(unused));
        init.maps("pretest_test_cases").forEach(entry -> addEntry(entry, true));
        cases.forEach(entry -> addEntry(entry, false));
        closeSingleCases();
        if (groups.stream().anyMatch(group -> !group.needs().isEmpty())
                && task.checking().program().flatMap(JuryProgram::partialPoints).isPresent()) {
            warn("DMOJ lets partial points pass a dependency, while cairn asks for all the points");
        }
        if (!unused.isEmpty()) {
            warn("these files of its archive are not used: " + Ledger.abridge(unused));
        }
    }

    /** Refuses what would run as a part of DMOJ itself. A key that ends in a plus is computed by Python code. */
    private YamlMap refuseCode(YamlMap settings) {
        settings.carry(HARMLESS);
        for (Object key : settings.entries().keySet()) {
            String feature = switch (key.toString()) {
                case "custom_judge" -> "has a judge of its own in Python";
                case "signature_grader" -> "has a grader to link with each solution";
                case "generator" -> "generates its tests while it judges";
                default -> key.toString().endsWith("+") ? "computes a key in Python" : "";
            };
            if (!feature.isEmpty()) {
                throw root.unsupported(feature + " (" + key + ")");
            }
        }
        return settings;
    }

    private void readChecking() {
        YamlMap checker = init.hasMap("checker")
                ? init.map("checker")
                : new YamlMap(root, FILE, Map.of("name", init.text("checker", "standard")));
        String name = checker.text("name", "");
        YamlMap args = checker.map("args");

        args.ignore("pe_allowed");
        switch (init.has("interactive") ? "interactive" : name) {
            case "interactive" -> task.interactor(bridged("interactor", init.map("interactive")));
            case "bridged" -> task.checker(bridged("checker", args));
            case "standard" -> task.comparison(any -> STANDARD);
            case "floats" -> compareNumbers(args, args.text("error_mode", "default"));
            case "floatsabs" -> compareNumbers(args, "absolute");
            case "floatsrel" -> compareNumbers(args, "relative");
            case "rstripped" -> task.comparison(Comparison::lineByLine);
            case "identical" -> compareBytes();
            default -> root.ledger().refuse("has the checker " + name + ", a module of DMOJ in Python");
        }
    }

    /** An absolute tolerance of 0 would compare numbers as text. */
    private void compareNumbers(YamlMap args, String mode) {
        double error = Double.parseDouble("1e-" + inRange("the precision", args.number("precision", 6), 30));
        double absolute = mode.equals("relative") ? Double.MIN_NORMAL : error;
        task.comparison(any -> STANDARD.withTolerance(absolute, mode.equals("absolute") ? 0 : error));
    }

    /** A checker or an interactor that is a program of its own. Its other files are headers, which lie beside it. */
    private JuryProgram bridged(String role, YamlMap settings) {
        settings.ignore(
                "lang",
                "feedback",
                "unbuffered",
                "time_limit",
                "memory_limit",
                "compiler_time_limit",
                "preprocessing_time");
        String type = settings.text("type", "default");
        boolean omitsOutput = role.equals("interactor") && !type.equals("testlib");
        String arguments =
                settings.text("args_format_string", omitsOutput ? "{input_file} {answer_file}" : TESTLIB_ARGUMENTS);
        List<String> sources = Lists.filter(settings.texts("files"), file -> !Language.isHeader(file));
        if (sources.size() != 1 || !arguments.matches("\\{input_file} (\\{output_file} )?\\{answer_file}")) {
            throw root.unsupported("has a bridged " + role + " that is not one source file with the usual arguments");
        }
        CheckerProtocol protocol =
                arguments.equals(TESTLIB_ARGUMENTS) ? CheckerProtocol.TESTLIB : CheckerProtocol.HUSTOJ;
        // cairn writes its own wrapper as the type coci, and that states a share in testlib's words too.
        boolean isOwn =
                type.equals("coci") && testFile(sources.get(0)).latin1Text().contains("Written by cairn");
        if (!type.matches("default|testlib") && !isOwn) {
            root.ledger().refuse("has a bridged " + role + " of the type " + type);
        }
        return program(role, sources.get(0), protocol, isOwn ? PointScale.SHARE : PointScale.POINTS);
    }

    /** Adds a case or a batch. A pretest is worth nothing, unless it is a batch. */
    private void addEntry(YamlMap own, boolean isPretest) {
        YamlMap entry = refuseCode(own).withDefaults(init);
        BigDecimal points = points(entry.number("points", 1));
        if (own.has("batched")) {
            List<String> tests = Lists.map(
                    own.maps("batched"), each -> addCase(refuseCode(each).withDefaults(entry)));
            int number = ++batches;
            List<String> needs = Lists.map(
                    entry.texts("dependencies"),
                    other -> "" + dependency(number, entry.parseNumber("dependencies", other)));
            addGroup(Group.ofTests("" + number, MIN, points, tests), needs);
        } else if (isPretest || points.signum() == 0) {
            String test = addCase(entry);
            addGroup(Group.ofTests("pretest-" + test, MIN, BigDecimal.ZERO, List.of(test)), List.of());
        } else {
            single.add(new Part.Test(addCase(entry), points));
        }
    }

    private void addGroup(Group group, List<String> needs) {
        closeSingleCases();
        inRange("the number of batches and pretests", groups.size() + 1, MAX_BATCHES);
        groups.add(group.needing(
                Stream.concat(gate.stream(), needs.stream()).distinct().toList()));
        gate = group.points().signum() == 0 ? List.of(group.name()) : gate;
    }

    private void closeSingleCases() {
        if (!single.isEmpty()) {
            groups.add(Group.of("tests", SUM, single).needing(gate));
            single.clear();
        }
    }

    private String addCase(YamlMap test) {
        String name = FilenameUtils.getBaseName(test.text("in", "").replace('\0', ' '))
                .replaceFirst("^[0-9]+-(?=[A-Za-z])", "");
        // Many cases may name one file, or none.
        int copy = copies.merge(safeName(name, "test").toLowerCase(Locale.ROOT), 1, Integer::sum);
        return addCase(
                copy == 1 ? name : copy + "-" + name,
                name.matches("(?i)(sample|example).*"),
                caseFile(test.text("in", "")),
                caseFile(test.text("out", "")));
    }

    /** A file of the folder hides one of the archive. A file that a case does not name is empty. */
    private DataFile caseFile(String path) {
        if (path.isEmpty()) {
            return DataFile.of("an empty file", new byte[0]);
        } else if (archive.isEmpty() || root.hasAny(path)) {
            return testFile(path);
        }
        unused.remove(path);
        return archive.get().data(archive.get().require(path, "a test's file"));
    }
}
