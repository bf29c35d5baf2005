package cairn.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Limits;
import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.TestRecipe;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.output.Comparison;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.Escaper;
import cairn.support.message.Markup;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the readers of all package formats share: the package's files, and the ways to add what they hold to a {@link TaskBuilder}. */
public abstract class PackageReader {
    final PackageRoot root;
    final TaskBuilder task;

    private final String kind;
    private final List<Path> generators = new ArrayList<>();
    private final List<Diagnostic> warnings = new ArrayList<>();
    private final List<String> orphanAnswers = new ArrayList<>();
    private final List<String> leftOutSolutions = new ArrayList<>();
    private final Set<String> testNames = new HashSet<>();

    /** {@code kind} is as in "a Polygon package". */
    PackageReader(String kind, PackageRoot root, String id) {
        this.kind = kind;
        this.root = root;
        this.task = new TaskBuilder(safeName(id, "problem"), root.name());
        task.draft();
        task.automaticTests(0);
        limit(1000, 256);
        describeFolder();
    }

    /** Reads the whole package into the builder, and returns the problem's title. */
    abstract String read();

    public TaskBuilder task() {
        return task;
    }

    /** The package as the user has named it. */
    public String name() {
        return root.name();
    }

    /** If the package states no time limit, the multiple of the slowest accepted run that its judge would allow. */
    public OptionalDouble timeMultiplier() {
        return OptionalDouble.empty();
    }

    /** A name that any judge takes. A name with no usable character becomes its kind and a part of its hash. */
    static String safeName(String name, String kind) {
        String letters = name.replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^[-_]+|-$", "");
        return letters.isEmpty()
                ? kind + "-" + Fingerprint.of(List.of(name)).substring(0, 6)
                : letters.substring(0, Math.min(48, letters.length()));
    }

    /** Adds a test that has an input or else a command, and returns the name that it has got. */
    String addTest(
            String wanted,
            boolean sample,
            @Nullable DataFile input,
            @Nullable DataFile answer,
            String command,
            List<String> validatorArguments) {
        String safe = safeName(wanted, "test");
        String name =
                Phrases.uniqueName(safe.matches("[0-9]+") ? (sample ? "sample-" : "test-") + safe : safe, testNames);
        testNames.add(name);
        task.addTest(new TestRecipe.Imported(
                name,
                root.name(),
                sample,
                Optional.ofNullable(input),
                Optional.ofNullable(answer),
                Optional.of(command).filter(any -> input == null),
                Optional.of(validatorArguments)));
        return name;
    }

    String addTest(String wanted, boolean sample, DataFile input, @Nullable DataFile answer) {
        return addTest(wanted, sample, input, answer, "", List.of());
    }

    /** Marks the test that a statement shows as a sample or, if there is no such test, adds it. */
    void addSample(String input, String answer) {
        byte[] bytes = (input.strip() + "\n").getBytes(UTF_8);
        Predicate<DataFile> isShown = file -> file.read(in -> new String(in.readNBytes(2 * bytes.length + 9), UTF_8))
                .replace("\r", "")
                .strip()
                .equals(input.strip());
        for (TestRecipe test : task.tests()) {
            if (test instanceof TestRecipe.Imported imported
                    && test.input().filter(isShown).isPresent()) {
                task.replaceTest(test, imported.asSample());
                return;
            }
        }
        addTest(
                "sample",
                true,
                DataFile.of("sample.in", bytes),
                DataFile.of("sample.out", (answer.strip() + "\n").getBytes(UTF_8)));
    }

    void addOrphanAnswer(String path) {
        orphanAnswers.add(path);
    }

    void addGroup(String name, double points, boolean byTest, Collection<String> members) {
        if (members.isEmpty() || !(points >= 0 && points <= 1_000_000)) {
            throw root.fault("the group " + name + (members.isEmpty() ? " has no test" : " has " + points + " points"));
        }
        if (Math.abs(points - Math.rint(points)) > 0.005) {
            warn("the group " + name + " has " + Phrases.decimal(points) + " points, and cairn takes "
                    + Math.round(points));
        }
        String safe = safeName(name, "group");
        String free = Phrases.uniqueName(
                safe.matches("(?i)[0-9]+|(sample|added).*") ? "group-" + safe : safe,
                task.subtasks().stream().map(SubtaskDefinition::name).toList());
        task.putSubtask(new SubtaskDefinition(
                free,
                (int) Math.round(points),
                Map.of(),
                Map.of(),
                List.copyOf(members),
                byTest && members.size() > 1));
    }

    /** Adds tests that each earn their own points, as one group for each amount. */
    void addByTest(String name, Map<String, Double> points) {
        Map<Double, List<String>> byAmount = new LinkedHashMap<>();
        points.forEach((test, amount) ->
                byAmount.computeIfAbsent(amount, first -> new ArrayList<>()).add(test));
        byAmount.forEach((amount, members) -> addGroup(name, amount * members.size(), true, members));
    }

    void addSolution(Expectation expected, Path file, boolean byFirstFailure) {
        if (ProblemFolder.isSource(file)) {
            task.addSolution(new Solution(
                    expected, null, root.data(file), List.of(ProblemFolder.parentOf(file)), false, byFirstFailure));
            chooseModel();
        } else if (!file.toString().matches("(?i).*[.](exe|bin|class|o|pyc|txt|md)")) {
            leftOutSolutions.add(root.relative(file));
        }
    }

    /** Reorders the solutions, of which the first accepted one is the model. */
    public void sortSolutions(Comparator<Solution> order) {
        task.solutions(task.solutions().stream().sorted(order).toList());
        chooseModel();
    }

    private void chooseModel() {
        task.model(
                task.solutions().stream().filter(Solution::isAccepted).limit(1).toList());
    }

    void addGenerator(Path source) {
        generators.add(program("the generator", source, CheckerProtocol.TESTLIB).source());
        describeFolder();
    }

    /** {@code role} is as in "the checker". */
    JuryProgram program(String role, Path source, CheckerProtocol protocol) {
        if (!ProblemFolder.isSource(source)) {
            throw root.fault(role + " " + root.relative(source) + " is not in " + Language.listTitles());
        }
        return ExportedPrograms.unwrapped(source).orElseGet(() -> JuryProgram.of(source, protocol));
    }

    /** Compares outputs as one of testlib's stock checkers does. Returns false if cairn has no comparison like it. */
    boolean compareAs(String stock) {
        double error = switch (stock) {
            case "rcmp4" -> 1e-4;
            case "rcmp6", "dcmp" -> 1e-6;
            case "rcmp9" -> 1e-9;
            default -> 0;
        };
        Comparison comparison = switch (stock) {
            case "rcmp", "acmp" -> Comparison.TOKENS.within(1.5e-6, 0);
            case "rncmp" -> Comparison.TOKENS.within(1.5e-5, 0);
            case "yesno", "nyesno" -> Comparison.TOKENS.ignoringCase(true);
            case "lcmp", "fcmp" -> Comparison.TOKENS.lineByLine();
            default -> Comparison.TOKENS.within(error, error);
        };
        task.comparison(any -> comparison);
        return !comparison.equals(Comparison.TOKENS) || stock.matches("[wnih]cmp");
    }

    Limits limits() {
        return task.profiles().get(0);
    }

    void limit(double millis, double mib) {
        if (!(millis >= 1 && millis <= 3_600_000 && mib >= 1 && mib <= 1 << 20)) {
            throw root.fault("its limits of " + millis + " ms and " + mib + " MiB make no sense");
        }
        task.profiles(List.of(Limits.profile("official", (int) Math.round(millis), (int) Math.round(mib))));
    }

    public void timeLimit(long millis) {
        limit((double) millis, limits().memoryMib());
    }

    /** The text of a statement's file. One that cannot be read is left out with a warning, since it changes no verdict. */
    Optional<String> statementText(Path file) {
        try {
            return Optional.of(root.text(file));
        } catch (UsageException unreadable) {
            warn("a statement is left out: " + unreadable.getMessage());
            return Optional.empty();
        }
    }

    void addStatement(String language, String heading, String body) {
        task.addStatement(
                language,
                "# " + Markup.markdown(heading.strip().replaceAll("\\s+", " ")) + "\n\n" + body.strip() + "\n");
    }

    /** Warns of something that cairn does not use as the package's own judge would. */
    public void warn(String message) {
        warnings.add(Diagnostic.warning("package", "", Escaper.text(message)));
        describeFolder();
    }

    private void describeFolder() {
        task.folder(new ProblemFolder(
                root.path(),
                kind,
                Optional.empty(),
                List.of(),
                List.copyOf(generators),
                List.of(),
                List.of(),
                List.of(),
                warnings.stream().distinct().toList()));
    }

    UsageException cannotCarry(String what) {
        return root.fault("it " + what + ", which cairn cannot carry");
    }

    /** Reads the package, and checks what no single format can. */
    PackageReader readAndCheck() {
        String title = read();
        if (task.tests().isEmpty()) {
            throw root.fault("it has no test");
        }
        task.tests().stream()
                .filter(test -> !task.hasModel() && test.answer().isEmpty())
                .findFirst()
                .ifPresent(test -> {
                    throw root.fault("the test " + test.name()
                            + " has no answer file, and there is no accepted solution to give one");
                });
        if (!orphanAnswers.isEmpty()) {
            warn(orphanAnswers.get(0) + " has no input, so that test is missing"
                    + (orphanAnswers.size() > 1 ? ", and so are " + (orphanAnswers.size() - 1) + " more" : ""));
        }
        if (!leftOutSolutions.isEmpty()) {
            warn("a solution must be one file in " + Language.listTitles() + ", so these are left out: "
                    + String.join(", ", leftOutSolutions));
        }
        task.checking()
                .checkerProgram()
                .filter(checker -> task.subtasks().isEmpty() && checker.protocol() == CheckerProtocol.POLYGON)
                .flatMap(JuryProgram::partialPoints)
                .ifPresent(
                        any -> warn(
                                "its checker gives points, but its tests have none; a solution passes a test if it earns as much as the jury's answer"));
        if (task.statements().byLanguage().isEmpty()) {
            warn("it has no statement that cairn can read, so its statement is only a title");
            addStatement("en", title, "");
        }
        return this;
    }
}
