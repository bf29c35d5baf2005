package cairn.formats.lemon;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Aggregation;
import cairn.exec.source.Syntax;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.ProblemFolder;
import cairn.problem.output.Comparison;
import cairn.problem.scoring.Group;
import cairn.problem.scoring.Part;
import cairn.support.Lists;
import cairn.support.io.Json;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import com.google.gson.JsonParseException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one problem of a contest of LemonLime, which lists them as JSON in a {@code .cdf} file. */
public final class LemonReader extends ContestReader {
    /** The contest's file holds every contestant's results too. */
    private static final int MAX_MIB = 64;

    /** Ends an entry of a test case's inputs that is the number of an earlier case, on which it depends. */
    static final String DEPENDENCY = "_lemon_SUbtaskDEPENDENCE_fLAg";

    /** The configurations that LemonLime's wizard makes for C and C++, such as "C++14 O2". */
    private static final Pattern CONFIGURATION = Pattern.compile("(C(?:[+][+])?[0-9]{2})(?: (O[23]))?");

    private final YamlMap problem;

    private LemonReader(PackageRoot root, String id, YamlMap problem) {
        super("a problem of a LemonLime contest", root, id);
        this.problem = new YamlMap(root, problem.file(), problem.entries());
    }

    public static List<Listed> problemsIn(PackageRoot contest, Path cdf) {
        String file = contest.relative(cdf);
        if (cdf.toFile().length() > MAX_MIB << 20) {
            throw contest.error(file + " is past the limit of " + MAX_MIB + " MiB");
        }
        Map<?, ?> parsed;
        try {
            parsed = Json.read(contest.data(cdf).text(), Map.class);
        } catch (JsonParseException | UsageException notJson) {
            throw contest.error(
                    file + " is not a contest in JSON; if an older Lemon has saved it, save it again with LemonLime");
        }
        YamlMap settings = new YamlMap(contest, file, requireNonNullElse(parsed, Map.of()));
        if (!settings.has("tasks") || !settings.text("version", "1.0").equals("1.0")) {
            throw contest.error(file + " is not a LemonLime contest of version 1.0");
        }
        return Lists.map(
                settings.maps("tasks"),
                each -> new Listed(each.text("sourceFileName", ""), (root, id) -> new LemonReader(root, id, each)));
    }

    @Override
    protected void readList() {
        int type = (int) problem.number("taskType", 0);
        if (type != 0) {
            throw root.unsupported(type == 1 ? "takes only outputs" : "has a grader to link with each solution");
        }
        String input = fileUnless("standardInputCheck", "inputFileName");
        task.fileIo(input, fileUnless("standardOutputCheck", "outputFileName"), root::error);
        // LemonLime saves these whatever the type and the comparison. cairn finds a student's source in any layout.
        problem.ignore(
                "sourceFileName",
                "inputFileName",
                "outputFileName",
                "subFolderCheck",
                "answerFileExtension",
                "diffArguments",
                "specialJudge");
        readComparison();

        readCompilers(problem.map("compilerConfiguration"));
        readTests(problem.maps("testCases"));
        addTitle(problem.text("problemTitle", ""));
    }

    private String fileUnless(String usesStream, String name) {
        return problem.text(usesStream, "false").equals("true") ? "" : problem.text(name, "");
    }

    private void readComparison() {
        double error = Double.parseDouble("1e" + -(int) problem.number("realPrecision", 3));
        switch ((int) problem.number("comparisonMode", 1)) {
            case 0 -> task.comparison(tokens -> tokens.withLines(Comparison.Lines.SAME));
            case 1 -> task.comparison(tokens -> tokens.withLines(Comparison.Lines.SAME_TOKENS));
            case 3 -> task.comparison(tokens -> tokens.withTolerance(error, error));
            case 4 -> readChecker(CheckerProtocol.LEMON);
            case 5 -> readChecker(CheckerProtocol.TESTLIB);
            default -> throw root.unsupported("compares outputs with an external tool");
        }
    }

    /** The contest names the compiled checker, which may be for another system, so its source must lie beside it. */
    private void readChecker(CheckerProtocol protocol) {
        Path compiled = root.resolve(spelled(problem.text("specialJudge", "")));
        String stem = ProblemFolder.stemOf(compiled);
        Path source = ProblemFolder.children(ProblemFolder.parentOf(compiled)).stream()
                .filter(file -> ProblemFolder.isSource(compiled) ? file.equals(compiled) : ProblemFolder.isSource(file))
                .filter(file -> ProblemFolder.stemOf(file).equalsIgnoreCase(stem))
                .findFirst()
                .orElseThrow(() -> root.error("its checker " + root.relative(compiled)
                        + " has no source; put that beside it, as " + stem + ".cpp"));
        task.checker(root.program("checker", source, protocol));
    }

    /** A contest holds only the names of its compilers' configurations. Their flags are in the settings of LemonLime itself. */
    private void readCompilers(YamlMap configurations) {
        for (Object compiler : configurations.entries().keySet()) {
            String name = configurations.text(compiler.toString(), "default");
            Matcher known = CONFIGURATION.matcher(name);
            if (known.matches()) {
                List<String> flags = List.of(
                        "-std=" + known.group(1).toLowerCase(Locale.ROOT),
                        "-" + requireNonNullElse(known.group(2), "O0"));
                task.runSettings(usual -> usual.withFlags(name.contains("++") ? Syntax.CPP : Syntax.C, flags));
            } else if (name.equals("disable")) {
                warn("it disables " + compiler + ", and cairn marks the sources of every language");
            } else if (!name.matches("default|O2")) {
                warn("the flags of its configuration \"" + name + "\" for " + compiler
                        + " are not in the contest; pass them by an option such as --cpp-flags");
            }
        }
    }

    /** A test case of LemonLime is a subtask. If each has just one input, they are tests with their own points. */
    private void readTests(List<YamlMap> cases) {
        boolean hasSubtasks =
                cases.stream().anyMatch(each -> each.texts("inputFiles").size() > 1);

        List<Part> single = new ArrayList<>();
        for (int number = 1; number <= cases.size(); number++) {
            YamlMap each = cases.get(number - 1);
            List<String> inputs = new ArrayList<>();
            List<String> earlier = new ArrayList<>();
            for (String entry : each.texts("inputFiles")) {
                (entry.endsWith(DEPENDENCY) ? earlier : inputs).add(entry.replace(DEPENDENCY, ""));
            }
            List<String> answers = each.texts("outputFiles");
            if (inputs.isEmpty() || inputs.size() != answers.size()) {
                throw root.error("its test case " + number + " has " + Phrases.count(inputs.size(), "input") + " and "
                        + Phrases.count(answers.size(), "answer"));
            }
            Set<String> tests = new LinkedHashSet<>();
            for (String other : earlier) {
                inherit(
                        tests,
                        groups.get(dependency(number, each.parseNumber("a dependency", other)) - 1)
                                .testNames());
            }
            for (int i = 0; i < inputs.size(); i++) {
                tests.add(addCase(
                        inputs.get(i), answers.get(i), each.number("timeLimit", 0), each.number("memoryLimit", 0)));
            }
            Group group = Group.ofTests("" + number, Aggregation.MIN, points(each.number("fullScore", 0)), tests);
            if (hasSubtasks) {
                groups.add(group.roundingDown(true));
            } else {
                single.addAll(group.parts());
            }
        }
        if (!single.isEmpty()) {
            groups.add(Group.of("tests", Aggregation.SUM, single).roundingDown(true));
        }
    }
}
