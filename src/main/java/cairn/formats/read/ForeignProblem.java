package cairn.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.problem.CheckerProgram;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.message.Escaper;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a reader has found in a package. */
public final class ForeignProblem {
    /** It has an input or else a command. */
    public record Test(
            String name,
            boolean sample,
            @Nullable DataFile input,
            @Nullable DataFile answer,
            String command,
            List<String> validatorArguments) {
        /** Whether both of its files are there. */
        public boolean isWhole() {
            return input != null && answer != null;
        }
    }

    public record Group(String name, int points, boolean byTest, List<String> tests) {}

    /** As in "a Polygon package". */
    public final String format;

    public final PackageRoot root;
    public String id;
    public String title;
    public int timeMillis = 1000;
    public int memoryMib = 256;

    /** If above 0, the package states no time limit, and that is so many times the slowest accepted run. */
    public double timeMultiplier;

    public RunSettings habits = new RunSettings(0, 0, Optional.empty(), Map.of());
    public final List<Test> tests = new ArrayList<>();
    public final List<Group> groups = new ArrayList<>();

    /** The model comes first. */
    public final List<Solution> solutions = new ArrayList<>();

    public final List<Path> generators = new ArrayList<>();
    public final List<CheckerProgram> validators = new ArrayList<>();
    public @Nullable CheckerProgram checker;
    public @Nullable CheckerProgram interactor;
    public double tolerance;
    public double relative;
    public boolean ignoresCase;
    public boolean comparesLines;

    /** Markdown by language. */
    public final Map<String, String> statements = new LinkedHashMap<>();

    /** What is not used as its own judge would use it. */
    public final List<String> warnings = new ArrayList<>();

    /** The answers whose inputs are missing. */
    final List<String> orphans = new ArrayList<>();

    private final List<String> leftOut = new ArrayList<>();
    private final Set<String> testNames = new HashSet<>();

    ForeignProblem(String format, PackageRoot root, String id) {
        this.format = format;
        this.root = root;
        this.id = word(id, "problem");
        this.title = id;
    }

    /** A name that any judge takes. One that has no such letters gets a few of its hash. */
    static String word(String wish, String kind) {
        String letters = wish.replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^[-_]+|-$", "");
        return letters.isEmpty()
                ? kind + "-" + Fingerprint.of(List.of(wish)).substring(0, 6)
                : letters.substring(0, Math.min(48, letters.length()));
    }

    /** Returns the name that the test has got. */
    String addTest(
            String wish,
            boolean sample,
            @Nullable DataFile input,
            @Nullable DataFile answer,
            String command,
            List<String> arguments) {
        String word = word(wish, "test");
        String name = Phrases.unique(word.matches("[0-9]+") ? (sample ? "sample-" : "test-") + word : word, testNames);
        testNames.add(name);
        tests.add(new Test(name, sample, input, answer, command, arguments));
        return name;
    }

    String addTest(String wish, boolean sample, DataFile input, @Nullable DataFile answer) {
        return addTest(wish, sample, input, answer, "", List.of());
    }

    /** Marks the test that a statement shows as a sample or, if there is none like it, adds it. */
    void addSample(String input, String answer) {
        byte[] bytes = (input.strip() + "\n").getBytes(UTF_8);
        for (int i = 0; i < tests.size(); i++) {
            Test test = tests.get(i);
            if (test.input != null
                    && test.input.read(in -> new String(in.readNBytes(2 * bytes.length + 9), UTF_8)
                            .replace("\r", "")
                            .strip()
                            .equals(input.strip()))) {
                tests.set(i, new Test(test.name, true, test.input, test.answer, "", test.validatorArguments));
                return;
            }
        }
        addTest(
                "sample",
                true,
                DataFile.of("sample.in", bytes),
                DataFile.of("sample.out", (answer.strip() + "\n").getBytes(UTF_8)));
    }

    void addGroup(String name, double points, boolean byTest, Collection<String> members) {
        if (members.isEmpty() || !(points >= 0 && points <= 1_000_000)) {
            throw root.fault("the group " + name + (members.isEmpty() ? " has no test" : " has " + points + " points"));
        }
        if (Math.abs(points - Math.rint(points)) > 0.005) {
            warn("the group " + name + " has " + Phrases.plain(points) + " points, and cairn takes "
                    + Math.round(points));
        }
        String word = word(name, "group");
        groups.add(new Group(
                Phrases.unique(
                        word.matches("(?i)[0-9]+|(sample|added).*") ? "group-" + word : word,
                        groups.stream().map(Group::name).toList()),
                (int) Math.round(points),
                byTest && members.size() > 1,
                List.copyOf(members)));
    }

    /** Tests that each earn their own points make a group for each amount. */
    void addByTest(String name, Map<String, Double> points) {
        Map<Double, List<String>> byAmount = new LinkedHashMap<>();
        points.forEach((test, amount) ->
                byAmount.computeIfAbsent(amount, first -> new ArrayList<>()).add(test));
        byAmount.forEach((amount, members) -> addGroup(name, amount * members.size(), true, members));
    }

    void addSolution(Expectation expected, Path file, boolean byFirstFailure) {
        if (!ProblemFolder.isSource(file)) {
            if (!file.toString().matches("(?i).*[.](exe|bin|class|o|pyc|txt|md)")) {
                leftOut.add(root.relative(file));
            }
            return;
        }
        solutions.add(new Solution(
                expected, null, root.data(file), List.of(ProblemFolder.parentOf(file)), false, byFirstFailure));
    }

    /** {@code role} is as in "the checker". */
    CheckerProgram program(String role, Path source, CheckerProtocol convention) {
        if (!ProblemFolder.isSource(source)) {
            throw root.fault(role + " " + root.relative(source) + " is not in " + Language.titles());
        }
        return ExportedPrograms.unwrapped(source).orElseGet(() -> CheckerProgram.of(source, convention));
    }

    /** Takes one of testlib's stock checkers by its name, if cairn can compare in the same way. */
    boolean compareAs(String stock) {
        Matcher real = Pattern.compile("rcmp([469])|dcmp").matcher(stock);
        if (real.matches()) {
            tolerance = Double.parseDouble("1e-" + requireNonNullElse(real.group(1), "6"));
            relative = tolerance;
        } else if (stock.matches("rcmp|acmp|rncmp")) {
            tolerance = stock.equals("rncmp") ? 1.5e-5 : 1.5e-6;
        }
        ignoresCase = stock.matches("n?yesno");
        comparesLines = stock.matches("[lf]cmp");
        return tolerance > 0 || ignoresCase || comparesLines || stock.matches("[wnih]cmp");
    }

    void limit(double millis, double mib) {
        if (!(millis >= 1 && millis <= 3_600_000 && mib >= 1 && mib <= 1 << 20)) {
            throw root.fault("its limits of " + millis + " ms and " + mib + " MiB make no sense");
        }
        timeMillis = (int) Math.round(millis);
        memoryMib = (int) Math.round(mib);
    }

    void addStatement(String language, String heading, String body) {
        statements.putIfAbsent(
                language,
                "# " + Markup.markdown(heading.strip().replaceAll("\\s+", " ")) + "\n\n" + body.strip() + "\n");
    }

    void warn(String warning) {
        warnings.add(Escaper.text(warning));
    }

    UsageException cannotCarry(String what) {
        return root.fault("it " + what + ", which cairn cannot carry");
    }

    /** Checks what no single reader can. */
    ForeignProblem finished() {
        if (tests.isEmpty()) {
            throw root.fault("it has no test");
        }
        if (solutions.stream().noneMatch(Solution::isAccepted)) {
            tests.stream().filter(test -> test.answer == null).findFirst().ifPresent(test -> {
                throw root.fault(
                        "the test " + test.name + " has no answer file, and there is no accepted solution to give one");
            });
        }
        if (!orphans.isEmpty()) {
            warn(orphans.get(0) + " has no input, so that test is missing"
                    + (orphans.size() > 1 ? ", and so are " + (orphans.size() - 1) + " more" : ""));
        }
        if (!leftOut.isEmpty()) {
            warn("a solution must be one file in " + Language.titles() + ", so these are left out: "
                    + String.join(", ", leftOut));
        }
        if (groups.isEmpty()
                && checker != null
                && checker.convention() == CheckerProtocol.POLYGON
                && checker.partialPoints().isPresent()) {
            warn(
                    "its checker gives points, but its tests have none; a solution passes a test if it earns as much as the jury's answer");
        }
        if (statements.isEmpty()) {
            warn("it has no statement that cairn can read, so its statement is only a title");
            addStatement("en", title, "");
        }
        return this;
    }
}
