package cairn.load;

import static cairn.problem.ProblemFolder.isSource;
import static cairn.problem.ProblemFolder.list;
import static cairn.problem.ProblemFolder.nameOf;
import static java.util.Objects.requireNonNullElse;

import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.CustomDraw;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.PictureFiles;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Statements;
import cairn.problem.TestRecipe;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.output.Comparison;
import cairn.problem.store.TestFiles;
import cairn.support.io.DataFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the parts of a spec's problem by their place in its folder. Whatever seems misplaced is used or named. */
final class FolderReader {
    private static final Pattern STATEMENT =
            Pattern.compile("statement(?:[.]([\\w-]+))?[.]md", Pattern.CASE_INSENSITIVE);

    private final TaskBuilder task;
    private final boolean isInteractive;

    private final PluginGuard origin;
    private final Path folder;
    private final List<Path> spec;
    private final List<Path> files = new ArrayList<>();
    private final List<Diagnostic> warnings = new ArrayList<>();
    private final List<Path> generators = new ArrayList<>();
    private final List<Path> invalidInputs = new ArrayList<>();
    private final List<Path> invalidOutputs = new ArrayList<>();
    private final UnplacedFiles loose = new UnplacedFiles();
    private final Map<Path, Set<Path>> partsByFolder = new HashMap<>();

    private FolderReader(RegisteredProblem<?> problem, Path folder, List<Path> spec) {
        this.folder = folder;
        this.task = problem.builder();
        this.isInteractive = problem.isSaidToBeInteractive();
        this.origin = problem.origin();
        this.spec = spec;
    }

    /** {@code own} is the spec's file, and {@code spec} has all that were compiled with it. */
    static void read(RegisteredProblem<?> problem, Path own, List<Path> spec) {
        new FolderReader(problem, ProblemFolder.parentOf(own), spec).read(own);
    }

    private void read(Path specFile) {
        list(folder).forEach(this::addEntry);
        chooseModel();
        dropBlankStatements();
        Stream.concat(task.statements().byLanguage().values().stream(), task.statements().editorial().stream())
                .flatMap(markdown -> PictureFiles.namedIn(folder, markdown))
                .distinct()
                .forEach(this::used);
        UnplacedFiles.Sorted sorted = loose.sort(files.stream()
                .filter(file -> isSource(file) && Files.isRegularFile(file))
                .toList());
        files.addAll(sorted.headers());
        files.addAll(sorted.data());
        warnings.addAll(sorted.unused());
        task.folder(new ProblemFolder(
                folder,
                "a problem folder",
                Optional.of(specFile),
                files,
                generators,
                sorted.data(),
                invalidInputs,
                invalidOutputs,
                warnings));
    }

    private void addEntry(Path entry) {
        String name = nameOf(entry).toLowerCase(Locale.ROOT);
        if (!Files.isDirectory(entry)) {
            addFile(entry, name);
            return;
        }
        switch (name) {
            case "samples", "sample", "examples", "example" -> addTests(entry, true);
            case "tests", "test" -> addTests(entry, false);
            case "solutions", "solution", "submissions" -> list(entry).forEach(this::addSolutions);
            case "generators", "generator" -> list(entry).forEach(this::addGenerator);
            case "invalid_inputs", "invalid_input" -> list(entry).forEach(this::addInvalidInput);
            case "invalid_outputs", "invalid_output" -> list(entry).forEach(this::addInvalidOutput);
            case "output_validator", "output_validators" -> {
                JuryProgram program = JuryProgram.isKattis(entry, origin::fault).with(flagsIn(entry));
                if (isInteractive) {
                    setInteractor(program);
                } else {
                    setChecker(program);
                }
            }
            case "input_validator", "input_validators" -> addValidators(entry);
            default ->
                unused(
                        entry,
                        "the folders are samples, tests, solutions, generators, input_validators, output_validator, invalid_inputs and invalid_outputs");
        }
    }

    private void addFile(Path file, String name) {
        Matcher statement = STATEMENT.matcher(nameOf(file));
        if (statement.matches()) {
            String language = requireNonNullElse(statement.group(1), "en");
            if (!task.addStatement(language, origin.text(used(file)))) {
                throw origin.fault(file + " is a second statement in " + language + "; delete one");
            }
        } else if (name.equals("editorial.md")) {
            task.editorial(origin.text(used(file)));
        } else if (spec.stream().anyMatch(source -> nameOf(source).equals(nameOf(file)))) {
            used(file);
        } else if (name.startsWith("checker.") && isSource(file)) {
            setChecker(JuryProgram.of(file, CheckerProtocol.TESTLIB));
        } else if (name.startsWith("spj.") && isSource(file)) {
            setChecker(JuryProgram.of(file, CheckerProtocol.HUSTOJ));
        } else if (name.startsWith("validator.") && isSource(file)) {
            task.addValidator(used(JuryProgram.of(file, CheckerProtocol.TESTLIB)));
        } else if (name.startsWith("interactor.") && isSource(file)) {
            setInteractor(JuryProgram.of(file, CheckerProtocol.TESTLIB));
        } else if (!isPart(file)) {
            unused(file, placeFor(file, name));
        }
    }

    private static String placeFor(Path file, String name) {
        if (isSource(file)) {
            return "a solution belongs in solutions/accepted or the like, a generator in generators, and a checker or interactor is named so";
        }
        return name.endsWith(".md") || name.endsWith(".tex")
                ? "a statement is named statement.md or statement.zh.md"
                : "a test belongs in tests or samples";
    }

    private void addTests(Path tests, boolean samples) {
        if (list(tests).isEmpty()) {
            return;
        }
        // It stays open, since a zip among the tests is read only when they are built.
        TestFiles found = new TestFiles(List.of(tests), List.of(".in", ".txt"));
        found.notes().forEach(note -> warnings.add(Diagnostic.note("tests", "", note)));
        List<DataFile> unused = new ArrayList<>(found.all());
        for (TestFiles.Pair pair : found.pairs()) {
            if (pair.input().name().equals(tests.toString())) {
                unused(tests, "it holds no file that is named like an input, such as 1.in");
                return;
            }
            String name = samples ? Registrar.nextSampleName(task) : freeTestName(pair.name());
            task.addTest(new TestRecipe.Given(
                    name, origin.title(), samples, pair.input(), Optional.ofNullable(pair.answer())));
            unused.removeIf(file -> file.name().equals(pair.input().name())
                    || (pair.answer() != null
                            && file.name().equals(pair.answer().name())));
        }
        found.all().forEach(file -> used(Path.of(file.name())));
        unused.stream()
                .forEach(file ->
                        unused(Path.of(file.name()), "it is neither an input, such as 1.in, nor the answer of one"));
    }

    /** A name like this one that every judge takes, and that no test has. */
    private String freeTestName(String wish) {
        String letters = wish.replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^[-_]+|-$", "");
        String base = letters.matches("[0-9]*|(sample|added).*") ? ("test-" + letters).replaceFirst("-$", "") : letters;
        return Phrases.uniqueName(
                base.substring(0, Math.min(48, base.length())),
                task.tests().stream().map(TestRecipe::name).toList());
    }

    private void addInvalidInput(Path file) {
        if (Files.isRegularFile(file)
                && nameOf(file).matches("(?i).*[.](in|txt)")
                && !UnplacedFiles.isCompanion(nameOf(file))) {
            invalidInputs.add(used(file));
        } else {
            unused(file, "an input that must be invalid is named as 1.in");
        }
    }

    private void addInvalidOutput(Path file) {
        Path output = file.resolveSibling(FilenameUtils.getBaseName(nameOf(file)) + ".out");
        if (!Files.isRegularFile(output) || !Files.isRegularFile(ProblemFolder.inputOf(output))) {
            unused(file, "an output that must be refused is named as 1.out, and has its input 1.in beside it");
        } else if (used(file).equals(output)) {
            invalidOutputs.add(file);
        }
    }

    private void addSolutions(Path entry) {
        Expectation expected = Expectation.ofFolder(nameOf(entry)).orElse(null);
        if (expected == null || !Files.isDirectory(entry)) {
            unused(
                    entry,
                    "a solution belongs in the folder accepted, wrong_answer, time_limit_exceeded, run_time_error or partially_accepted there");
            return;
        }
        for (Path file : list(entry)) {
            if (!Files.isRegularFile(file) || !isSource(file)) {
                unused(file, "a solution is one file in " + Language.listTitles());
            } else if (!isPart(file)) {
                task.addSolution(new Solution(expected, null, DataFile.of(used(file)), List.of(folder), false));
            }
        }
    }

    private void chooseModel() {
        List<Solution> accepted =
                task.solutions().stream().filter(Solution::isAccepted).toList();
        List<Solution> named = accepted.stream()
                .filter(solution ->
                        FilenameUtils.getBaseName(solution.file().baseName()).equalsIgnoreCase("model"))
                .toList();
        task.model(named.isEmpty() ? accepted : named);
    }

    /** The outline that an import leaves must not pass for a translation. */
    private void dropBlankStatements() {
        Statements statements = task.statements();
        statements.byLanguage().forEach((language, text) -> {
            if (!statements.areBlank() && !Statements.hasText(text)) {
                task.removeStatement(language);
                warnings.add(Diagnostic.warning(
                        "statement", "", "a statement that has only headings is left out; write or delete it"));
            }
        });
    }

    private void addGenerator(Path file) {
        boolean called = Stream.concat(
                        task.tests().stream().flatMap(test -> test.command().stream()),
                        task.draw().map(CustomDraw::command).stream())
                .anyMatch(command -> ProblemFolder.calls(command, file));
        if (called && isSource(file)) {
            generators.add(used(file));
        } else if (!isPart(file)) {
            unused(
                    file,
                    isSource(file)
                            ? "no test calls it; in setUp, write test(\"name\", \"" + nameOf(file) + " ARGUMENTS\")"
                            : "a generator is one file in " + Language.listTitles()
                                    + ", and names the files that it reads");
        }
    }

    private void setChecker(JuryProgram program) {
        Comparison comparison = task.checking().comparison();
        if (task.checking().checker().isPresent() || comparison.tolerance() > 0 || comparison.ignoreCase()) {
            throw origin.fault(program.source()
                    + " is a second way to check outputs; keep only one checker, tolerance or ignoreCase");
        }
        task.checker(used(program));
    }

    private void setInteractor(JuryProgram program) {
        if (task.checking().isInteractive()) {
            throw origin.fault(program.source() + " is a second interactor; keep only one");
        }
        task.interactor(used(program));
    }

    /** Each is a source, or a folder with one program. */
    private void addValidators(Path validators) {
        for (Path entry : list(validators)) {
            if (Files.isDirectory(entry) || (isSource(entry) && !isPart(entry))) {
                JuryProgram program = Files.isDirectory(entry)
                        ? JuryProgram.isKattis(entry, origin::fault)
                        : JuryProgram.of(entry, CheckerProtocol.KATTIS);
                task.addValidator(used(program.with(flagsIn(validators))));
            }
        }
    }

    private List<String> flagsIn(Path programs) {
        Path file = programs.resolve(JuryProgram.FLAGS_FILE);
        return Files.isRegularFile(file)
                ? Stream.of(origin.text(used(file)).split("\\s+"))
                        .filter(word -> !word.isEmpty())
                        .toList()
                : List.of();
    }

    private JuryProgram used(JuryProgram program) {
        files.add(program.source());
        files.addAll(program.files().values());

        return program;
    }

    private Path used(Path file) {
        files.add(file);
        return file;
    }

    private void unused(Path path, String why) {
        loose.add(path, why);
    }

    /** Whether a file is a module or the like of a program beside it, and so a part of the problem. */
    private boolean isPart(Path file) {
        return isSource(file)
                && partsByFolder
                        .computeIfAbsent(ProblemFolder.parentOf(file), ProblemFolder::partsIn)
                        .contains(file)
                && files.add(file);
    }
}
