package cairn.formats;

import static cairn.problem.ProblemFolder.nameOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Limits;
import cairn.exec.FileIo;
import cairn.exec.source.Syntax;
import cairn.problem.CaseFormat;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.PictureFiles;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.ValidatorProgram;
import cairn.problem.builder.GivenFacts;
import cairn.problem.output.Comparison;
import cairn.statement.markup.Picture;
import cairn.suite.Suite;
import cairn.support.io.BomStripper;
import cairn.support.io.Cleanup;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.NamedOutputStream;
import cairn.support.message.UsageException;
import java.io.File;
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
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.text.StringEscapeUtils;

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
    private final Map<String, DataFile> files = new TreeMap<>();
    private final List<String> setUp = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /** Maps each test's name in the package to its name in the folder, in order. */
    private final Map<String, String> names = new LinkedHashMap<>();

    public FolderImport(Task task) {
        this.task = task;
        Limits limits = task.scope().profiles().get(0);
        setUp.add("draft(); // Read this spec against the statement, and then delete this line.");
        setUp.add("limits(" + limits.timeMillis() + ", " + limits.memoryMib() + ");");
        addChecking(task.checking());
        FileIo fileIo = task.runSettings().fileIo();
        if (fileIo.usesFiles()) {
            setUp.add("fileIo(" + quoted(fileIo.input().orElse("")) + ", "
                    + quoted(fileIo.output().orElse("")) + ");");
        }
        if (!task.runSettings().tools().preferred().isEmpty()
                && task.solutions().stream()
                        .anyMatch(solution -> solution.source().syntax() == Syntax.PYTHON)) {
            warnings.add("a folder does not choose PyPy, as the package does; pass --use pypy");
        }
        addValidators();
        addTests();
        task.subtasks().forEach(this::addSubtask);
        addSolutions();
        task.statements().byLanguage().forEach(this::addStatement);
    }

    /** Writes the folder, which must be new or empty, and returns its spec file. A failure or Ctrl-C leaves nothing. */
    public Path write(Path folder, String className) throws IOException {
        if (Files.exists(folder) && !(Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder))) {
            throw new UsageException(folder + " already exists; choose another folder with -o");
        }
        Optional<String> guess = task.inputRules().format().flatMap(CaseFormat.Parts::guessedSource);
        add(className + ".java", specSource(className, task.id(), guess.orElse(ANY_LINES), setUp));
        Path target = folder.toAbsolutePath().normalize();
        Path existing = Stream.iterate(target.getParent(), Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        Path staging =
                existing.resolve(".cairn-import-" + ProcessHandle.current().pid());
        String writing = folder.toString();
        Cleanup cleanup = Cleanup.register(() -> FileUtils.deleteQuietly(staging.toFile()));
        try (cleanup) {
            for (Map.Entry<String, DataFile> file : files.entrySet()) {
                writing = folder + File.separator + file.getKey();
                try (OutputStream out =
                        new NamedOutputStream(Folders.open(Folders.resolve(staging, file.getKey())), writing)) {
                    file.getValue().read(in -> in.transferTo(out));
                }
            }
            writing = folder.toString();
            Cleanup.uninterrupted(() -> {
                Folders.create(requireNonNull(target.getParent()));
                return Files.move(staging, target, StandardCopyOption.REPLACE_EXISTING);
            });
        } catch (IOException e) {
            throw UsageException.of("write", writing, e);
        }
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

    private static String quoted(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }

    private void add(String name, String text) {
        files.put(name, DataFile.of(name, text.getBytes(UTF_8)));
    }

    /** Adds a program to a subfolder, or to the top for "". {@code name} is that of its main source. */
    private void addProgram(String folder, String name, JuryProgram program) {
        program.files().forEach((other, file) -> addNeededFile(folder, other, file));
        files.put(folder + name, DataFile.of(program.source()));
    }

    /** Adds a header or a module where a program in this subfolder looks for it. */
    private void addNeededFile(String folder, String name, Path file) {
        String path = FilenameUtils.normalize(folder + name, true);
        if (path == null) {
            warnings.add("a program includes " + name
                    + ", which would lie outside the folder; copy it in, and correct the program");
        } else {
            files.putIfAbsent(path, DataFile.of(file));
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
            add(folder + JuryProgram.FLAGS_FILE, String.join(" ", program.arguments()) + "\n");
        }
    }

    private void addChecking(Checking checking) {
        checking.interactorProgram().ifPresent(program -> addCheckerOrInteractor("interactor", program));
        checking.checkerProgram().ifPresent(program -> addCheckerOrInteractor("checker", program));
        if (checking.interactorProgram().filter(JuryProgram::isKattis).isPresent()) {
            setUp.add("interactive();");
        }
        Comparison comparison = checking.comparison();
        if (comparison.tolerance() > 0) {
            setUp.add("tolerance(" + Math.max(comparison.tolerance(), comparison.relative()) + ");");
        }
        if (comparison.tolerance() != comparison.relative()) {
            warnings.add("the spec's tolerance is absolute or relative, where the package's was only one of the two");
        }
        setUp.addAll(comparison.ignoreCase() ? List.of("ignoreCase();") : List.of());
        setUp.addAll(comparison.byLines() ? List.of("compareLines();") : List.of());
        if (comparison.lines() == Comparison.Lines.SAME_TOKENS) {
            warnings.add(
                    "the package wants each token on the answer's line, and the spec only compares tokens; compareLines() is stricter");
        } else if (comparison.lines() == Comparison.Lines.SAME) {
            warnings.add("the package counts the spaces at the end of a line, and the spec does not");
        }
    }

    private void addCheckerOrInteractor(String role, JuryProgram program) {
        switch (program.protocol()) {
            case KATTIS -> {
                addProgram("output_validator/", nameOf(program.source()), program);
                addFlags("output_validator/", program);
            }
            case HUSTOJ -> addProgram("", "spj" + program.extension(), program);
            case TESTLIB, POLYGON -> addProgram("", role + program.extension(), program);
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
                addProgram("input_validators/validator-" + ++number + "/", nameOf(validator.source()), validator);
                addFlags("input_validators/", validator);
            } else {
                addProgram("", "validator" + validator.extension(), validator);
            }
        }
    }

    private void addTests() {
        List<TestRecipe> tests = task.tests().recipes();
        int samples = 0;
        for (TestRecipe test : tests) {
            String name = test.sample()
                    ? "sample-" + ++samples
                    : "t" + Suite.zeroPadded(names.size() - samples + 1, tests.size());
            names.put(test.name(), name);
            String stem = test.sample() ? "samples/" + samples : "tests/" + name;
            test.input().ifPresent(input -> files.put(stem + ".in", withLf(input)));
            test.answer().ifPresent(answer -> files.put(stem + ".ans", withLf(answer)));
            test.command().ifPresent(command -> setUp.add("test(" + quoted(name) + ", " + quoted(command) + ");"));
        }
        for (Path generator : task.folder().orElseThrow().generators()) {
            addProgram("generators/", nameOf(generator), JuryProgram.of(generator, CheckerProtocol.TESTLIB));
        }
        if (task.solutions().stream().noneMatch(Solution::isAccepted)) {
            setUp.add("automaticTests(0); // Drawn tests need a model in solutions/accepted.");
        } else if (!task.subtasks().stream().allMatch(SubtaskDefinition::isEqualShares)) {
            setUp.add("automaticTests(0); // Drawn tests would join the last subtask.");
        }
    }

    /** Normalizes line ends as cairn does when it judges the package, so that the folder's tests need no repair. */
    private DataFile withLf(DataFile file) {
        return DataFile.of(task.context().temp().copyWithLf(BomStripper.file(file), true));
    }

    /** Declares a subtask. Consecutive tests are listed as a range. */
    private void addSubtask(SubtaskDefinition subtask) {
        List<String> entries = new ArrayList<>();
        boolean inRange = false;
        for (Map.Entry<String, String> test : names.entrySet()) {
            boolean listed = subtask.listsTest(test.getKey());
            if (listed && inRange) {
                String first = entries.remove(entries.size() - 1).replaceFirst("[.][.].*", "");
                entries.add(first + ".." + test.getValue());
            } else if (listed) {
                entries.add(test.getValue());
            }
            inRange = listed && !test.getValue().startsWith("sample");
        }
        String tests = entries.isEmpty() ? "" : ".tests(\"" + String.join("\", \"", entries) + "\")";
        setUp.add("subtask(" + quoted(subtask.name()) + ", " + subtask.points() + ")" + tests
                + (subtask.byTest() ? ".byTest();" : ";"));
    }

    private void addSolutions() {
        Optional<Solution> model =
                task.solutions().stream().filter(Solution::isAccepted).findFirst();
        for (Solution solution : task.solutions()) {
            String name = solution.file().baseName();
            String newName = model.equals(Optional.of(solution))
                    ? "model" + solution.source().language().extension()
                    : name.replaceFirst("(?i)^model[.]", "other-model.");
            String folder = "solutions/" + solution.folder() + "/";
            GivenFacts.filesNeededBy(solution.source()).forEach((other, file) -> {
                if (mayRead(solution, file)) {
                    addNeededFile(folder, other, file);
                }
            });
            files.put(folder + newName, solution.file());
        }
    }

    private void addStatement(String language, String markdown) {
        Path root = task.folder().orElseThrow().path();
        String text = markdown;
        for (Path picture : PictureFiles.namedIn(root, markdown).distinct().toList()) {
            files.put("pictures/" + picture.getFileName(), DataFile.of(picture));
            text = text.replace(Picture.pathIn(root, picture), "pictures/" + picture.getFileName());
        }
        String name = language.equals("en") ? "statement.md" : "statement." + language + ".md";
        add(name, text + (text.contains("\n## ") ? "" : "\n## Input\n\n## Output\n"));
    }
}
