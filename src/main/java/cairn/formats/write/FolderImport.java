package cairn.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Limits;
import cairn.problem.CaseFormat;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.PictureFiles;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.ValidatorProgram;
import cairn.suite.Suite;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Writes a problem that was opened from a package as an ordinary folder, with its guessed spec as a draft. */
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
    private final TempDir temp;
    private final Map<String, DataFile> files = new TreeMap<>();
    private final List<String> setUp = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /** The new names of the tests, in order. */
    private final Map<String, String> names = new LinkedHashMap<>();

    public FolderImport(Task task) {
        this.temp = task.context().temp();
        this.task = task;
        Limits limits = task.scope().profiles().get(0);
        setUp.add("draft(); // Read this spec against the statement, and then delete this line.");
        setUp.add("limits(" + limits.timeMillis() + ", " + limits.memoryMib() + ");");
        addChecking(task.checking());
        addValidators();
        addTests();
        task.subtasks().forEach(this::addSubtask);
        addSolutions();
        task.statements().byLanguage().forEach(this::addStatement);
    }

    /** Returns the spec's file. The folder is written whole or not at all, and must be new or empty. */
    public Path write(Path folder, String className) throws IOException {
        if (Files.exists(folder) && !(Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder))) {
            throw new UsageException(folder + " already exists; choose another folder with -o");
        }
        add(
                className + ".java",
                specSource(
                        className,
                        task.id(),
                        task.inputRules()
                                .format()
                                .flatMap(CaseFormat.Parts::guessedSource)
                                .orElse(ANY_LINES),
                        setUp));
        Path whole = folder.toAbsolutePath().normalize();
        Path draft = whole.resolveSibling(
                "." + whole.getFileName() + "-" + ProcessHandle.current().pid());
        try {
            for (Map.Entry<String, DataFile> file : files.entrySet()) {
                try (OutputStream out = Folders.open(Folders.resolve(draft, file.getKey()))) {
                    file.getValue().read(in -> in.transferTo(out));
                }
            }
            Files.move(draft, whole, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
        }
        return folder.resolve(className + ".java");
    }

    /** The source of a spec with these members, and with these statements in its {@code setUp}. */
    public static String specSource(String className, String id, String members, List<String> setUp) {
        return "import cairn.api.*;\n\npublic class " + className + " extends Spec {\n" + members
                + "\n    protected void setUp() {\n" + String.join("\n", setUp).indent(8)
                + "    }\n\n    protected String id() {\n        return \"" + id + "\";\n    }\n}\n";
    }

    /** What the folder does otherwise than the package. */
    public List<String> warnings() {
        return warnings;
    }

    private void add(String name, String text) {
        files.put(name, DataFile.of(name, text.getBytes(UTF_8)));
    }

    private void addProgram(String folder, String stem, JuryProgram program) {
        program.files().forEach((name, file) -> files.put(folder + name, DataFile.of(file)));
        String name = stem.isEmpty()
                ? ProblemFolder.nameOf(program.source())
                : stem + program.language().extension();
        files.put(folder + name, DataFile.of(program.source()));
    }

    private void addFlags(String folder, JuryProgram program) {
        if (!program.arguments().isEmpty()) {
            add(folder + JuryProgram.FLAGS_FILE, String.join(" ", program.arguments()) + "\n");
        }
    }

    private void addChecking(Checking checking) {
        checking.interactorProgram().ifPresent(program -> addJudge("interactor", program));
        checking.checkerProgram().ifPresent(program -> addJudge("checker", program));
        if (checking.interactorProgram().filter(JuryProgram::isKattis).isPresent()) {
            setUp.add("interactive();");
        }
        if (checking.comparison().tolerance() > 0) {
            setUp.add("tolerance("
                    + Math.max(
                            checking.comparison().tolerance(),
                            checking.comparison().relative()) + ");");
        }
        if (checking.comparison().tolerance() != checking.comparison().relative()) {
            warnings.add("the spec's tolerance is absolute or relative, where the package's was only one of the two");
        }
        setUp.addAll(checking.comparison().ignoreCase() ? List.of("ignoreCase();") : List.of());
        setUp.addAll(checking.comparison().byLines() ? List.of("compareLines();") : List.of());
    }

    private void addJudge(String role, JuryProgram program) {
        switch (program.protocol()) {
            case KATTIS -> {
                addProgram("output_validator/", "", program);
                addFlags("output_validator/", program);
            }
            case HUSTOJ -> addProgram("", "spj", program);
            case TESTLIB, POLYGON -> addProgram("", role, program);
            case SYZOJ, LEMON ->
                throw new UsageException("a folder cannot hold a checker under "
                        + program.protocol().title() + "; use the package in place");
        }
        if (program.protocol() == CheckerProtocol.POLYGON
                && program.partialPoints().isPresent()) {
            warnings.add(
                    "in a folder, quitp gives a share of a test's points, and on Polygon the points themselves; check the "
                            + role);
        }
    }

    private void addValidators() {
        int number = 0;
        for (ValidatorProgram each : task.inputRules().programs()) {
            JuryProgram validator = each.program();
            if (validator.isKattis()) {
                addProgram("input_validators/validator-" + ++number + "/", "", validator);
                addFlags("input_validators/", validator);
            } else {
                addProgram("", "validator", validator);
            }
        }
    }

    private void addTests() {
        int samples = 0;
        for (TestRecipe test : task.tests().recipes()) {
            samples += test.sample() ? 1 : 0;
            String name = test.sample()
                    ? "sample-" + samples
                    : "t"
                            + Suite.padded(
                                    names.size() - samples + 1,
                                    task.tests().recipes().size());
            names.put(test.name(), name);
            String stem = test.sample() ? "samples/" + samples : "tests/" + name;
            test.input().ifPresent(input -> files.put(stem + ".in", withLf(input)));
            test.answer().ifPresent(answer -> files.put(stem + ".ans", withLf(answer)));
            test.command()
                    .ifPresent(command ->
                            setUp.add("test(\"" + name + "\", \"" + StringEscapeUtils.escapeJava(command) + "\");"));
        }
        task.folder()
                .orElseThrow()
                .generators()
                .forEach(
                        generator -> addProgram("generators/", "", JuryProgram.of(generator, CheckerProtocol.TESTLIB)));
        if (task.solutions().stream().noneMatch(Solution::isAccepted)) {
            setUp.add("automaticTests(0); // Drawn tests need a model in solutions/accepted.");
        } else if (!task.subtasks().isEmpty()) {
            setUp.add("automaticTests(0); // Drawn tests would join the last subtask.");
        }
    }

    /** As the package's tests are judged, so that the folder has nothing to repair. */
    private DataFile withLf(DataFile file) {
        return DataFile.of(temp.copyWithLf(BomStripper.file(file), true));
    }

    /** Tests that follow each other are listed as a range. */
    private void addSubtask(SubtaskDefinition subtask) {
        List<String> entries = new ArrayList<>();
        boolean follows = false;
        for (Map.Entry<String, String> test : names.entrySet()) {
            boolean listed = subtask.lists(test.getKey());
            if (listed && follows) {
                entries.set(
                        entries.size() - 1,
                        entries.get(entries.size() - 1).replaceFirst("[.][.].*", "") + ".." + test.getValue());
            } else if (listed) {
                entries.add(test.getValue());
            }
            follows = listed && !test.getValue().startsWith("sample");
        }
        setUp.add("subtask(\"" + subtask.name() + "\", " + subtask.points() + ").tests(\""
                + String.join("\", \"", entries) + "\")" + (subtask.byTest() ? ".byTest();" : ";"));
    }

    private void addSolutions() {
        Optional<Solution> model =
                task.solutions().stream().filter(Solution::isAccepted).findFirst();
        for (Solution solution : task.solutions()) {
            String name = solution.file().baseName();
            String own = model.equals(Optional.of(solution))
                    ? "model" + solution.source().language().extension()
                    : name.replaceFirst("(?i)^model[.]", "other-model.");
            files.put("solutions/" + solution.folder() + "/" + own, solution.file());
        }
    }

    private void addStatement(String language, String markdown) {
        Path root = task.folder().orElseThrow().path();
        String text = markdown;
        for (Path picture : PictureFiles.namedIn(root, markdown).distinct().toList()) {
            files.put("pictures/" + picture.getFileName(), DataFile.of(picture));
            text = text.replace(
                    Folders.relative(
                            root.toAbsolutePath().normalize(),
                            picture.toAbsolutePath().normalize()),
                    "pictures/" + picture.getFileName());
        }
        add(
                language.equals("en") ? "statement.md" : "statement." + language + ".md",
                text + (text.contains("\n## ") ? "" : "\n## Input\n\n## Output\n"));
    }
}
