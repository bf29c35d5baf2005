package cairn.formats.read;

import cairn.api.Limits;
import cairn.exec.ToolOptions;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.TestRecipe;
import cairn.problem.builder.GivenFacts;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.output.Comparison;
import cairn.support.Lists;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.io.FileNames;
import cairn.support.io.Folders;
import cairn.support.message.Diagnostic;
import cairn.support.message.Escaper;
import cairn.support.message.Markup;
import cairn.support.message.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The base of the readers of other judges' packages. A subclass parses one format, and adds what it finds to a
 * {@link TaskBuilder} through the methods here.
 */
public abstract class PackageReader {
    /** The names that a model solution goes by, without the extension. */
    protected static final String MODEL = "(?i)std|model|sol(ution)?|main|ac|answer|correct|标程";

    public static final ToolOptions CPP_20 = ToolOptions.DEFAULT.withFlags(Syntax.CPP, List.of("-O2", "-std=gnu++20"));

    protected final PackageRoot root;
    protected final TaskBuilder task;

    private final Map<String, Integer> lastCopies = new HashMap<>();

    private final Set<String> testNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private boolean prefersPyPy;

    /** {@code kind} describes the format, as in "a Polygon package". */
    public PackageReader(String kind, PackageRoot root, String id) {
        this.root = root;
        this.task = new TaskBuilder(safeName(id, "problem"), root.name());
        task.folder(ProblemFolder.ofPackage(root.path(), kind, List.of()));
        task.draft();
        task.automaticTests(0);
        setLimits(1000, 256);
    }

    /** Reads the whole package into the builder, and returns the problem's title. */
    protected abstract String read();

    public TaskBuilder task() {
        return task;
    }

    /** The package's path as the user gave it. */
    public String name() {
        return root.name();
    }

    /** If the package states no time limit, the multiple of the slowest accepted run that its judge would allow. */
    public OptionalDouble timeMultiplier() {
        return OptionalDouble.empty();
    }

    /** A time limit that is derived is rounded up to a multiple of this. */
    public long timeResolutionMillis() {
        return 1000;
    }

    /** Makes a name that every judge accepts. One with no usable character becomes its kind and a part of its hash. */
    public static String safeName(String name, String kind) {
        String safe = FileNames.safe(name);
        return safe.isEmpty()
                ? kind + "-" + Fingerprint.of(List.of(name)).substring(0, 6)
                : safe.substring(0, Math.min(48, safe.length()));
    }

    /** Adds a test, and returns its unique name. {@code arguments} are for the validator. */
    public String addTest(
            String name, boolean sample, DataFile input, @Nullable DataFile answer, List<String> arguments) {
        String safe = safeName(name, "test");
        String base = safe.matches("[0-9]+") ? (sample ? "sample-" : "test-") + safe : safe;
        String unique = base;
        while (!testNames.add(unique)) {
            unique = base + "-" + (1 + lastCopies.merge(base, 1, Integer::sum));
        }
        Optional<DataFile> answerFile = Optional.ofNullable(answer);
        TestRecipe test = new TestRecipe.Imported(
                unique, name(), sample, Optional.of(input), answerFile, Optional.empty(), Optional.of(arguments));
        task.tests().add(test);
        return unique;
    }

    public void warnOfOrphanAnswer(String path) {
        warn("package", path, path + " has no input, so that test is missing");
    }

    public void addSolution(Expectation expected, Path file, boolean byFirstFailure) {
        if (ProblemFolder.isSource(file)) {
            FileAccess access = FileAccess.ofPackage(root.path(), List.of(ProblemFolder.parentOf(file)));
            task.solutions().add(new Solution(expected, null, root.data(file), access, false, byFirstFailure));
            chooseModel();
        } else if (!file.toString().matches("(?i).*[.](exe|bin|class|o|pyc|txt|md)")) {
            leaveOutSolution(expected, root.relative(file), "it is not one file in " + Language.listTitles());
        }
    }

    /** Warns of a solution that cairn cannot run. If it is an accepted one, the problem is not ready. */
    public void leaveOutSolution(Expectation expected, String path, String reason) {
        String kind = expected == Expectation.ACCEPTED && !Language.isHeader(path) ? "unrunnable-accepted" : "package";
        warn(kind, path, "the solution " + path + " is left out, since " + reason);
    }

    /** Adds the solutions in those subfolders of {@code parent} that are named for a verdict, such as wrong_answer. */
    public void addSolutionFolders(String parent, boolean byFirstFailure) {
        for (Path folder : root.list(parent)) {
            Optional<Expectation> expected = Expectation.ofFolder(ProblemFolder.nameOf(folder));
            for (Path entry : expected.isPresent() ? ProblemFolder.children(folder) : List.<Path>of()) {
                List<Path> inside = ProblemFolder.children(entry);
                addSolution(expected.get(), inside.size() == 1 ? inside.get(0) : entry, byFirstFailure);
            }
        }
    }

    /** Adds the files that are named like a model solution, with the fastest language first. */
    public void addModels(List<Path> files) {
        files.stream()
                .filter(file -> ProblemFolder.isSource(file)
                        && ProblemFolder.stemOf(file).matches(MODEL))
                .sorted(Comparator.comparing(
                        file -> Source.of(DataFile.of(file)).language().timeFactor()))
                .forEach(file -> addSolution(Expectation.ACCEPTED, file, false));
    }

    /** Reorders the solutions. The first accepted one becomes the model. */
    public void sortSolutions(Comparator<Solution> order) {
        task.solutions().sort(order);
        chooseModel();
    }

    private void chooseModel() {
        task.model(Lists.first(task.solutions(), Solution::isAccepted).stream().toList());
    }

    /** Compares outputs as one of testlib's standard checkers does. Returns false if cairn has no such comparison. */
    public boolean useStandardChecker(String name) {
        Optional<Comparison> comparison = Comparison.ofStandardChecker(name);
        comparison.ifPresent(standard -> task.comparison(any -> standard));
        return comparison.isPresent();
    }

    /** Compares lines exactly, which is the nearest that cairn has to a checker that compares bytes. */
    public void compareBytes() {
        useStandardChecker("fcmp");
        warn(
                "its checker compares bytes; cairn compares lines, and overlooks a missing or extra line end after the last");
    }

    /** Parses a number of an XML file. {@code what} is for the error, as in "in problem.xml, the time limit". */
    public double number(String text, String what) {
        if (!text.matches("[0-9]{1,15}([.][0-9]*)?")) {
            throw root.error(what + " is \"" + text + "\", which is not a number");
        }
        return Double.parseDouble(text);
    }

    protected Limits limits() {
        return task.profiles().get(0);
    }

    public void setLimits(double millis, double mib) {
        if (!(millis >= 1 && millis <= 3_600_000 && mib >= 1 && mib <= 1 << 20)) {
            throw root.error("its limits of " + millis + " ms and " + mib + " MiB are out of range");
        }
        task.profiles(List.of(Limits.profile("official", (int) Math.round(millis), (int) Math.round(mib))));
    }

    public void setTimeLimit(long millis) {
        setLimits((double) millis, limits().memoryMib());
    }

    /** The text of a statement's file. One that cannot be read is left out with a warning, since it changes no verdict. */
    public Optional<String> statementText(Path file) {
        try {
            return Optional.of(root.text(file));
        } catch (UsageException unreadable) {
            warn("a statement is left out: " + unreadable.getMessage());
            return Optional.empty();
        }
    }

    public void addStatement(String language, String title, String body) {
        String heading = "# " + Markup.markdown(title.strip().replaceAll("\\s+", " "));
        task.addStatement(language, heading + "\n\n" + body.strip() + "\n");
    }

    /** Warns of something that cairn does not use as the package's own judge would. */
    public void warn(String message) {
        warn("package", "", message);
    }

    private void warn(String kind, String subject, String message) {
        task.warn(Diagnostic.warning(kind, Escaper.text(subject), Escaper.text(message)));
    }

    /** Runs Python solutions with PyPy where it is installed, as the package's own judge does. */
    public void preferPyPy() {
        prefersPyPy = true;
    }

    /** Settles what neither the package nor the user has stated. */
    protected void assumeTheRest(GivenFacts given) {}

    /** Adds what the user has said of the problem, and checks that nothing is still missing. */
    public void complete(GivenFacts given, boolean inRound) {
        given.addTo(task, inRound);
        long millis = given.timeMillis().orElse(limits().timeMillis());
        setLimits((double) millis, (double) given.memoryMib().orElse(limits().memoryMib()));
        assumeTheRest(given);
        for (TestRecipe test : task.tests()) {
            if (!task.hasModel() && test.answer().isEmpty()) {
                throw root.error("the test " + test.name()
                        + " has no answer file, and there is no accepted solution to give one; --model names one");
            }
        }
        choosePython();
        new Leftovers(root, task).addTo(ownFolders()).ifPresent(this::warn);
    }

    /** The folders whose every file belongs to this problem, and must be accounted for. */
    protected List<Path> ownFolders() {
        return List.of(root.path());
    }

    /** Throws if the package has something that may change a verdict or points, and that cairn does not honour. */
    public void requireHonoured() {
        List<String> obstacles = root.ledger().obstacles();
        if (!obstacles.isEmpty()) {
            throw root.error(String.join("; and ", obstacles));
        }
    }

    /** Publishes a file, or each file under a folder, for contestants to download. */
    public void addAttachments(Path path) {
        Path base = Files.isDirectory(path) ? path : ProblemFolder.parentOf(path);
        ProblemFolder.filesAt(path)
                .forEach(file -> task.extras().attachments().put(Folders.relative(base, file), root.data(file)));
    }

    /** A solution asks for PyPy by its first line too. */
    private void choosePython() {
        List<Solution> python =
                Lists.filter(task.solutions(), each -> each.source().syntax() == Syntax.PYTHON);
        Stream<String> texts = python.stream().map(each -> each.file().latin1Text());
        if (prefersPyPy || texts.anyMatch(text -> text.matches("#!.*pypy(?s).*"))) {
            task.runSettings(usual -> usual.withTools(usual.tools().preferring("pypy")));
            if (!python.isEmpty() && task.runSettings().tools().preferred().isEmpty()) {
                String note =
                        "its Python solutions were judged with PyPy, which is not installed, so they may be too slow here; install pypy3";
                task.warn(Diagnostic.note("pypy", "", note));
            }
        }
    }

    /** Reads the package, and then makes the checks that are common to all formats. */
    public PackageReader readAndCheck() {
        String title = read();
        if (task.tests().isEmpty()) {
            throw root.error("it has no test");
        }
        if (task.statements().byLanguage().isEmpty()) {
            if (task.extras().pdfs().isEmpty()) {
                warn("it has no statement that cairn can read, so its statement is only a title");
            }
            addStatement("en", title, "");
        }
        return this;
    }
}
