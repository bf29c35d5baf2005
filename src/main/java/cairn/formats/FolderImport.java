package cairn.formats;

import static cairn.problem.ProblemFolder.nameOf;

import cairn.api.Limits;
import cairn.formats.read.Ledger;
import cairn.formats.write.ScoreSpec;
import cairn.problem.CaseFormat;
import cairn.problem.CheckerProtocol;
import cairn.problem.Extras;
import cairn.problem.JuryProgram;
import cairn.problem.PictureFiles;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.ValidatorProgram;
import cairn.problem.builder.GivenFacts;
import cairn.statement.markup.Picture;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Converts another judge's package into a problem folder, for {@code cairn import}. The guessed spec is marked as a draft. */
public final class FolderImport {
    private static final String ANY_LINES = """
                // No layout was found that reads all the tests, so this takes any lines. Write the real one here.
                final Variable T = casesUntilEnd(1_000_000);
                final Variable LINE = text("line", 0, 1_000_000);

                protected void input(Input in) {
                    in.line(LINE);
                }
            """;

    private final Task task;
    private final NewFolder files = new NewFolder();
    private final List<String> setUp = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final SpecSettings settings = new SpecSettings(setUp, warnings);

    /** Maps each test's name in the package to its name in the folder, in order. */
    private final Map<String, String> names = new LinkedHashMap<>();

    public FolderImport(Task task) {
        this.task = task;
        Limits limits = task.scope().profiles().get(0);
        setUp.add("draft(); // Read this spec against the statement, and then delete this line.");
        setUp.add("limits(" + limits.timeMillis() + ", " + limits.memoryMib() + ");");
        settings.addRunning(task.runSettings());
        settings.addChecking(task.checking());
        settings.addCredits(task.extras());
        task.checking().interactorProgram().ifPresent(program -> addCheckerOrInteractor("interactor", program));
        task.checking().checkerProgram().ifPresent(program -> addCheckerOrInteractor("checker", program));
        addValidators();
        addTests();
        setUp.addAll(ScoreSpec.lines(task, names));
        task.solutions().forEach(this::addSolution);
        task.statements().byLanguage().forEach(this::addStatement);
        task.statements().originals().values().stream()
                .flatMap(text -> text.losses().stream())
                .distinct()
                .sorted()
                .forEach(warnings::add);
        addExtras(task.extras());
    }

    /** Writes the folder, which must be new or empty, and returns its spec file. A failure or Ctrl-C leaves nothing. */
    public Path write(Path folder, String className) throws IOException {

        Optional<String> guess = task.inputRules().format().flatMap(CaseFormat.Parts::guessedSource);
        files.add(className + ".java", specSource(className, task.id(), guess.orElse(ANY_LINES), setUp));
        files.write(folder);
        return folder.resolve(className + ".java");
    }

    /** The source of a spec with these members, and with these statements in its {@code setUp}. */
    public static String specSource(String className, String id, String members, List<String> setUp) {
        return "import cairn.api.*;\n\npublic class " + className + " extends Spec {\n" + members
                + "\n    protected void setUp() {\n" + String.join("\n", setUp).indent(8)
                + "    }\n\n    protected String id() {\n        return \"" + id + "\";\n    }\n}\n";
    }

    /** The ways in which the folder behaves differently from the package. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Adds a program to a subfolder, or to the top for "". {@code name} is that of its main source. */
    private void addProgram(String folder, String name, JuryProgram program) {
        add(folder + name, DataFile.of(program.source()));
        program.files().forEach((other, file) -> add(folder + other, DataFile.of(file)));
    }

    private void add(String path, DataFile file) {
        if (files.admits(path, file)) {
            files.add(path, file);
        } else {
            warnings.add(file.baseName() + " is left out, since " + path
                    + " is another file or lies outside the folder; copy it in, and correct what names it");
        }
    }

    /** A package's solution could name any of the user's files as a header. */
    private static boolean mayRead(Solution solution, Path file) {
        Path real = Uncheck.get(file::toRealPath);
        return solution.access().readable().stream()
                .anyMatch(allowed -> real.startsWith(Uncheck.<Path>get(allowed::toRealPath)));
    }

    private void addFlags(String folder, JuryProgram program) {
        if (!program.arguments().isEmpty()) {
            files.add(folder + JuryProgram.FLAGS_FILE, String.join(" ", program.arguments()) + "\n");
        }
    }

    private void addCheckerOrInteractor(String role, JuryProgram program) {
        if (program.isKattis()) {
            addProgram("output_validator/", nameOf(program.source()), program);
            addFlags("output_validator/", program);
        } else {
            addProgram("", role + program.extension(), program);
        }
    }

    private void addValidators() {
        if (task.tests().recipes().stream()
                        .map(TestRecipe::validatorArguments)
                        .distinct()
                        .count()
                > 1) {
            warnings.add(
                    "the package gives its input validators other arguments for some tests, and the folder has one set for all;"
                            + " state each subtask's limits in the spec");
        }

        int number = 0;
        for (ValidatorProgram each : task.inputRules().programs()) {
            JuryProgram validator = each.program();
            number++;
            if (validator.isKattis()) {
                addProgram("input_validators/validator-" + number + "/", nameOf(validator.source()), validator);
                addFlags("input_validators/", validator);
            } else {
                addProgram("", (number == 1 ? "validator" : "validator." + number) + validator.extension(), validator);
            }
        }
    }

    private void addTests() {
        List<TestRecipe> tests = task.tests().recipes();
        boolean hasModel = task.solutions().stream().anyMatch(Solution::isAccepted);
        // A folder without a model needs a test that is no sample.
        boolean keepsSamples = hasModel || !tests.stream().allMatch(TestRecipe::sample);
        int samples = 0;
        for (TestRecipe test : tests) {
            boolean isSample = test.sample() && keepsSamples;
            String name =
                    isSample ? "sample-" + ++samples : "t" + Suite.zeroPadded(names.size() - samples + 1, tests.size());
            names.put(test.name(), name);
            String stem = isSample ? "samples/" + samples : "tests/" + name;
            test.input().ifPresent(input -> files.add(stem + ".in", withLf(input)));
            test.answer().ifPresent(answer -> files.add(stem + ".ans", withLf(answer)));
            test.command().ifPresent(command -> settings.call("test", name, command));
        }
        for (Path generator : task.folder().orElseThrow().generators()) {
            addProgram("generators/", nameOf(generator), JuryProgram.of(generator, CheckerProtocol.TESTLIB));
        }
        if (!hasModel) {
            setUp.add("automaticTests(0); // Drawn tests need a model in solutions/accepted.");
        } else if (!task.subtasks().stream().allMatch(SubtaskDefinition::isEqualShares)) {
            setUp.add("automaticTests(0); // Drawn tests would join the last subtask.");
        }
    }

    /** Normalizes line ends as cairn does when it judges the package, so that the folder's tests need no repair. */
    private DataFile withLf(DataFile file) {
        return DataFile.of(task.context().temp().copyWithLf(BomStripper.file(file), true));
    }

    /** Adds a solution under a free name. If its headers or modules clash with another's, it gets a folder of its own. */
    private void addSolution(Solution solution) {
        boolean isModel = Lists.first(task.solutions(), Solution::isAccepted).equals(Optional.of(solution));
        String extension = "." + FilenameUtils.getExtension(solution.file().baseName());
        String own = FilenameUtils.getBaseName(solution.file().baseName());
        String stem = isModel ? "model" : own.replaceFirst("(?i)^model$", "other-model");
        Map<String, Path> needed = GivenFacts.filesNeededBy(solution.source());
        needed.values().removeIf(file -> !mayRead(solution, file));
        String verdict = "solutions/" + solution.folder() + "/";
        String free = Phrases.firstFree(
                stem,
                each -> !files.has(verdict + each + extension) && !files.has(verdict + each + "/" + each + extension));
        boolean fits = needed.entrySet().stream()
                .allMatch(part -> files.admits(verdict + part.getKey(), DataFile.of(part.getValue())));
        String folder = fits ? verdict : verdict + free + "/";
        add(folder + free + extension, solution.file());
        needed.forEach((name, file) -> add(folder + name, DataFile.of(file)));
    }

    private void addStatement(String language, String markdown) {
        addText("statement", language, markdown + (markdown.contains("\n## ") ? "" : "\n## Input\n\n## Output\n"));
    }

    /** Adds a statement or an editorial. Its pictures keep their paths, by which it names them. */
    private void addText(String stem, String language, String markdown) {
        Path root = task.folder().orElseThrow().path();
        PictureFiles.namedIn(root, markdown)
                .forEach(picture -> add(Picture.pathIn(root, picture), DataFile.of(picture)));
        files.add(nameFor(stem, language, ".md"), markdown);
    }

    private static String nameFor(String stem, String language, String extension) {
        return stem + (language.equals("en") ? "" : "." + language) + extension;
    }

    private void addExtras(Extras extras) {
        extras.attachments().forEach((path, file) -> add("attachments/" + path, file));
        extras.pdfs().forEach((language, file) -> add(nameFor("statement", language, ".pdf"), file));
        for (Extras.Editorial editorial : extras.editorials()) {
            String stem =
                    Phrases.firstFree("editorial", each -> !files.has(nameFor(each, editorial.language(), ".md")));
            addText(stem, editorial.language(), editorial.markdown());
        }
        List<Extras.Leftover> lost = Lists.filter(extras.leftovers(), each -> !each.isNamed());
        if (!lost.isEmpty()) {
            warnings.add("left behind, since a folder has no place for them: " + Ledger.describe(lost));
        }
    }
}
