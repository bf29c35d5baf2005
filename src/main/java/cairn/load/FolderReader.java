package cairn.load;

import static cairn.problem.ProblemFolder.isSource;
import static cairn.problem.ProblemFolder.list;
import static cairn.problem.ProblemFolder.nameOf;

import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.CustomGeneratorSource;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.TestRecipe;
import cairn.problem.builder.ClassFolders;
import cairn.problem.builder.TaskBuilder;
import cairn.problem.output.Comparison;
import cairn.problem.store.TestFiles;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.FileNames;
import cairn.support.io.Folders;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Adds the parts of a problem folder to its spec's problem: statements, tests, solutions and jury programs, each found by its name and place. */
final class FolderReader {

    private static final String FOLDERS =
            "samples, tests, solutions, generators, attachments, input_validators, output_validator, invalid_inputs and invalid_outputs";

    private final TaskBuilder task;
    private final PluginGuard guard;
    private final Path spec;

    private final boolean isInteractive;
    private final Path folder;
    private final Predicate<Path> students;
    private final FileUsage files = new FileUsage();
    private final FolderTexts texts;

    private final Set<Path> acceptedEntries = new HashSet<>();
    private final List<Path> generators = new ArrayList<>();
    private final List<Path> badInputs = new ArrayList<>();
    private final List<Path> badOutputs = new ArrayList<>();

    FolderReader(TaskBuilder task, PluginGuard guard, Path spec, boolean isInteractive, Predicate<Path> students) {
        this.task = task;
        this.guard = guard;
        this.spec = spec;
        this.texts = new FolderTexts(task, guard, files);

        this.isInteractive = isInteractive;
        this.students = students;
        this.folder = ProblemFolder.parentOf(spec);
    }

    /** {@code specSources} are all the files that were compiled with the spec. */
    void read(List<Path> specSources) {
        for (Path entry : list(folder)) {
            String name = nameOf(entry).toLowerCase(Locale.ROOT);
            if (specSources.stream().anyMatch(source -> source.endsWith(nameOf(entry)))) {
                files.use(entry);
                continue;
            }
            refuseIfGrader(entry);
            if (Files.isDirectory(entry)) {
                addFolder(entry, name);
            } else if (!texts.add(entry)) {
                addFile(entry, name);
            }
        }
        chooseModel();
        texts.finish(folder);
        List<Path> data = files.resolveUnplaced(acceptedEntries, task::warn);
        String kind = "a problem folder";
        task.folder(new ProblemFolder(
                folder, kind, Optional.of(spec), files.used(), generators, data, badInputs, badOutputs, List.of()));
    }

    /** Refuses code that is to be linked with each solution, in the places where other tools keep it. */
    private void refuseIfGrader(Path entry) {
        String name = nameOf(entry).toLowerCase(Locale.ROOT);
        boolean isGrader = Files.isDirectory(entry)
                ? name.matches("graders?")
                        || (name.equals("include")
                                && list(entry).stream()
                                        .anyMatch(inner -> nameOf(inner).matches("c|cpp|java|python3?")
                                                && !Lists.filter(ProblemFolder.filesAt(inner), ProblemFolder::isSource)
                                                        .isEmpty()))
                : isSource(entry) && ProblemFolder.stemOf(entry).matches("(?i)grader|stub|manager");
        refuseIf(isGrader, entry, "is a grader to link with each solution");
    }

    private void refuseIf(boolean found, Path file, String feature) {
        if (found) {
            throw new UsageException(Escaper.text(file + " " + feature + ", which cairn does not support"));
        }
    }

    private JuryProgram singlePass(JuryProgram program) {
        refuseIf(
                DataFile.of(program.source()).latin1Text().contains("nextpass.in"),
                program.source(),
                "asks by nextpass.in for several passes of a solution");
        return files.use(program);
    }

    private void addFolder(Path entry, String name) {
        switch (name) {
            case "samples", "sample", "examples", "example" -> addTests(entry, true);
            case "tests", "test" -> addTests(entry, false);
            case "solutions", "solution", "submissions" -> list(entry).forEach(this::addSolutions);
            case "attachments", "attachment" ->
                ProblemFolder.filesAt(entry)
                        .forEach(file -> task.extras()
                                .attachments()
                                .put(Folders.relative(entry, file), DataFile.of(files.use(file))));
            case "generators", "generator" -> list(entry).forEach(this::addGenerator);
            case "invalid_inputs", "invalid_input" -> list(entry).forEach(this::addInvalidInput);
            case "invalid_outputs", "invalid_output" -> list(entry).forEach(this::addInvalidOutput);
            case "input_validator", "input_validators" -> list(entry).forEach(this::addInputValidator);
            case "output_validator", "output_validators" -> {
                Consumer<JuryProgram> role = isInteractive ? this::setInteractor : this::setChecker;
                role.accept(JuryProgram.findKattis(entry, guard::fault).withArguments(flagsIn(entry)));
            }
            default -> files.unplaced(entry, "the folders are " + FOLDERS);
        }
    }

    private void addFile(Path file, String name) {
        if (isSource(file)) {
            addProgram(file, name);
        } else if (name.endsWith(".md") || name.endsWith(".tex")) {
            files.unplaced(file, "a statement is named statement.md or statement.zh.md");
        } else {
            files.unplaced(file, "a test belongs in tests or samples");
        }
    }

    private void addProgram(Path file, String name) {
        if (name.startsWith("checker.") || name.startsWith("spj.")) {
            setChecker(
                    JuryProgram.of(file, name.startsWith("spj.") ? CheckerProtocol.HUSTOJ : CheckerProtocol.TESTLIB));
        } else if (name.startsWith("validator.")) {
            task.addValidator(files.use(JuryProgram.of(file, CheckerProtocol.TESTLIB)));
        } else if (name.startsWith("interactor.")) {
            setInteractor(JuryProgram.of(file, CheckerProtocol.TESTLIB));
        } else if (!files.useIfDependency(file)) {
            files.unplaced(
                    file,
                    "a solution belongs in solutions/accepted or the like, a generator in generators, and a checker or interactor is named so");
        }
    }

    private void addTests(Path tests, boolean areSamples) {
        if (list(tests).isEmpty()) {
            return;
        }
        // Never closed, since a zip among the tests is read only when they are built.
        List<String> extensions = List.of(".in", ".txt");
        TestFiles found = list(tests).stream().noneMatch(Files::isDirectory)
                ? new TestFiles(List.of(tests), extensions)
                : new ClassFolders(students).testsIn(tests, extensions, task::warn);
        found.skipped().forEach(task::warn);
        Set<String> paired = new HashSet<>();
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        task.tests().forEach(test -> taken.add(test.name()));
        for (TestFiles.Pair pair : found.pairs()) {
            if (pair.input().name().equals(tests.toString())) {
                files.unplaced(tests, "it holds no file that is named like an input, such as 1.in");
                return;
            }
            String name = areSamples ? Registrar.nextSampleName(task) : freeTestName(pair.name(), taken);
            Optional<DataFile> answer = Optional.ofNullable(pair.answer());
            task.tests().add(new TestRecipe.Manual(name, guard.title(), areSamples, pair.input(), answer));
            paired.add(pair.input().name());
            answer.map(DataFile::name).ifPresent(paired::add);
        }
        for (DataFile file : found.all()) {
            Path path = files.use(Path.of(file.name()));
            if (!paired.contains(file.name())) {
                files.unplaced(path, "it is neither an input, such as 1.in, nor the answer of one");
            }
        }
    }

    /** A test name that is close to the given one, that every judge takes, and that no test has yet. */
    private static String freeTestName(String preferred, Set<String> taken) {
        String safe = FileNames.safe(preferred);
        String base = safe.matches("[0-9]*|(sample|added).*") ? ("test-" + safe).replaceFirst("-$", "") : safe;
        return Phrases.firstFree(base.substring(0, Math.min(48, base.length())), taken::add);
    }

    private void addInvalidInput(Path file) {
        if (Files.isRegularFile(file) && nameOf(file).matches("(?i).*[.](in|txt)") && !FileUsage.isIgnored(file)) {
            badInputs.add(files.use(file));
        } else {
            files.unplaced(file, "an input that must be invalid is named as 1.in");
        }
    }

    private void addInvalidOutput(Path file) {
        Path output = file.resolveSibling(ProblemFolder.stemOf(file) + ".out");
        if (!Files.isRegularFile(output) || !Files.isRegularFile(ProblemFolder.inputOf(output))) {
            files.unplaced(file, "an output that must be refused is named as 1.out, and has its input 1.in beside it");
        } else if (files.use(file).equals(output)) {
            badOutputs.add(file);
        }
    }

    private void addSolutions(Path entry) {
        Expectation expected = Expectation.ofFolder(nameOf(entry)).orElse(null);
        if (expected == null || !Files.isDirectory(entry)) {
            files.unplaced(
                    entry,
                    "a solution belongs in the folder accepted, wrong_answer, time_limit_exceeded, run_time_error or partially_accepted there");
            return;
        }
        acceptedEntries.addAll(expected == Expectation.ACCEPTED ? list(entry) : List.of());
        for (Path each : list(entry)) {
            refuseIfGrader(each);
            Path file = mainOf(each);
            if (!Files.isRegularFile(file) || !isSource(file)) {
                files.unplaced(file, "a solution is one file in " + Language.listTitles());
            } else if (!files.useIfDependency(file)) {
                FileAccess access = FileAccess.ofSetter(List.of(folder));
                task.solutions().add(new Solution(expected, null, DataFile.of(files.use(file)), access, false));
            }
        }
    }

    /** The source of a solution that has a folder to itself, with its headers and modules. Any other entry stands for itself. */
    private Path mainOf(Path entry) {
        List<Path> inside = ProblemFolder.children(entry);
        List<Path> programs = Lists.filter(inside, file -> isSource(file) && !files.useIfDependency(file));
        if (programs.size() != 1) {
            return entry;
        }
        Lists.filter(ProblemFolder.filesAt(entry), ProblemFolder::isHeader).forEach(files::use);
        return programs.get(0);
    }

    /** The model is the accepted solution that is named "model", or else the only accepted one. */
    private void chooseModel() {
        List<Solution> accepted = Lists.filter(task.solutions(), Solution::isAccepted);
        List<Solution> named = Lists.filter(
                accepted, each -> FilenameUtils.getBaseName(each.path()).equalsIgnoreCase("model"));
        task.model(named.isEmpty() ? accepted : named);
        for (Path entry : accepted.isEmpty() ? acceptedEntries : Set.<Path>of()) {
            boolean hasOutputs = ProblemFolder.filesAt(entry).stream()
                    .anyMatch(file -> nameOf(file).matches("(?i)(?!a[.]out).*[.](out|ans)|output.*[.]txt"));
            refuseIf(hasOutputs, entry, "hands in outputs, as for an output-only task");
        }
    }

    private void addGenerator(Path file) {
        List<String> commands = new ArrayList<>();
        task.tests().forEach(test -> test.command().ifPresent(commands::add));
        task.draw().map(CustomGeneratorSource::command).ifPresent(commands::add);
        if (!isSource(file)) {
            String advice =
                    "a generator is one file in " + Language.listTitles() + ", and names the files that it reads";
            files.unplaced(file, advice);
        } else if (commands.stream().anyMatch(command -> ProblemFolder.commandCalls(command, file))) {
            generators.add(files.use(file));
        } else if (!files.useIfDependency(file)) {
            files.unplaced(
                    file, "no test calls it; in setUp, write test(\"name\", \"" + nameOf(file) + " ARGUMENTS\")");
        }
    }

    private void setChecker(JuryProgram program) {
        Comparison comparison = task.checking().comparison();
        if (task.checking().checker().isPresent() || comparison.tolerance() > 0 || comparison.ignoreCase()) {
            throw guard.fault(program.source()
                    + " is a second way to check outputs; keep only one checker, tolerance or ignoreCase");
        }
        task.checker(singlePass(program));
    }

    private void setInteractor(JuryProgram program) {
        guard.require(!task.checking().isInteractive(), program.source() + " is a second interactor; keep only one");
        task.interactor(singlePass(program));
    }

    /** Adds a Kattis input validator, which is a source or a folder with one program. */
    private void addInputValidator(Path entry) {
        if (Files.isDirectory(entry) || (isSource(entry) && !files.useIfDependency(entry))) {
            JuryProgram program = Files.isDirectory(entry)
                    ? JuryProgram.findKattis(entry, guard::fault)
                    : JuryProgram.of(entry, CheckerProtocol.KATTIS);
            task.addValidator(files.use(program.withArguments(flagsIn(ProblemFolder.parentOf(entry)))));
        }
    }

    private List<String> flagsIn(Path programs) {
        Path file = programs.resolve(JuryProgram.FLAGS_FILE);
        String text = Files.isRegularFile(file) ? guard.readText(files.use(file)) : "";
        return Stream.of(text.split("\\s+")).filter(word -> !word.isEmpty()).toList();
    }
}
