package cairn.plugin;

import static cairn.problem.ProblemFolder.isSource;
import static cairn.problem.ProblemFolder.list;
import static cairn.problem.ProblemFolder.nameOf;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Expected;
import cairn.io.DataFile;
import cairn.message.Words;
import cairn.problem.CheckerProgram;
import cairn.problem.PictureFiles;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.TestRecipe;
import cairn.source.Language;
import cairn.store.TestFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the parts of a spec's problem by their place in its folder. Whatever seems misplaced is used or named. */
final class FolderReader {
    private static final Pattern STATEMENT =
            Pattern.compile("statement(?:[.]([\\w-]+))?[.]md", Pattern.CASE_INSENSITIVE);
    private static final Pattern COMPANION = Pattern.compile(
            "out|target|__pycache__|(readme|licen[cs]e|makefile|notes).*|.*[.](png|jpe?g|gif|svg|pdf|class|iml)|.*~",
            Pattern.CASE_INSENSITIVE);

    private final PluginProblem<?> parts;

    private final PluginOrigin origin;
    private final Path folder;
    private final List<Path> spec;
    private final List<Path> files = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<Path> generators = new ArrayList<>();

    private FolderReader(PluginProblem<?> parts, Path folder, List<Path> spec) {
        this.folder = folder;
        this.parts = parts;

        this.origin = parts.origin;
        this.spec = spec;
    }

    /** {@code spec} has the files that were compiled. */
    static void read(PluginProblem<?> parts, Path folder, List<Path> spec) {
        FolderReader reader = new FolderReader(parts, folder, spec);
        list(folder).forEach(reader::addEntry);
        reader.chooseModel();
        Stream.concat(parts.statements.values().stream(), Stream.ofNullable(parts.editorial))
                .flatMap(markdown -> PictureFiles.namedIn(folder, markdown))
                .distinct()
                .forEach(reader::used);
        parts.folder = new ProblemFolder(folder, reader.files, reader.generators, reader.notes);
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
            case "output_validator", "output_validators" -> {
                CheckerProgram program = CheckerProgram.kattis(entry, origin);
                if (parts.validatorInteracts) {
                    setInteractor(program);
                } else {
                    setChecker(program);
                }
            }
            default -> {
                if (!COMPANION.matcher(name).matches() && !list(entry).stream().allMatch(this::isCompanion)) {
                    unused(entry, "the folders are samples, tests, solutions, generators and output_validator");
                }
            }
        }
    }

    /** Whether a file needs no place of its own. A header or a module that a program beside it imports is a part. */
    private boolean isCompanion(Path file) {
        if (ProblemFolder.isHeader(file) || ProblemFolder.isImported(file)) {
            used(file);
            return true;
        }
        return !isSource(file) && COMPANION.matcher(nameOf(file)).matches();
    }

    private void addFile(Path file, String name) {
        Matcher statement = STATEMENT.matcher(nameOf(file));
        if (statement.matches()) {
            String language = requireNonNullElse(statement.group(1), "en");
            if (parts.statements.putIfAbsent(language, origin.text(used(file))) != null) {
                throw origin.fault(file + " is a second statement in " + language + "; delete one");
            }
        } else if (name.equals("editorial.md")) {
            parts.editorial = origin.text(used(file));
        } else if (spec.stream().anyMatch(source -> nameOf(source).equals(nameOf(file)))) {
            used(file);
        } else if (name.startsWith("checker.") && isSource(file)) {
            setChecker(CheckerProgram.testlib(file));
        } else if (name.startsWith("interactor.") && isSource(file)) {
            setInteractor(CheckerProgram.testlib(file));
        } else if (!isCompanion(file)) {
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
        notes.addAll(found.notes());
        List<DataFile> unused = new ArrayList<>(found.all());
        for (TestFiles.Pair pair : found.pairs()) {
            if (pair.input().name().equals(tests.toString())) {
                unused(tests, "it holds no file that is named like an input, such as 1.in");
                return;
            }
            String name = samples ? "sample-" + (parts.samples.size() + 1) : freeTestName(pair.name());
            (samples ? parts.samples : parts.tests)
                    .add(new TestRecipe.Given(name, origin, samples, pair.input(), pair.answer()));
            unused.removeIf(file -> file.name().equals(pair.input().name())
                    || (pair.answer() != null
                            && file.name().equals(pair.answer().name())));
        }
        found.all().forEach(file -> used(Path.of(file.name())));
        unused.stream()
                .filter(file -> !COMPANION.matcher(file.baseName()).matches())
                .forEach(file ->
                        unused(Path.of(file.name()), "it is neither an input, such as 1.in, nor the answer of one"));
    }

    /** A name like this one that every judge takes, and that no test has. */
    private String freeTestName(String wish) {
        String letters = wish.replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^[-_]+|-$", "");
        String base = letters.matches("[0-9]*|(sample|added).*") ? ("test-" + letters).replaceFirst("-$", "") : letters;
        return Words.unique(
                base.substring(0, Math.min(48, base.length())),
                parts.tests.stream().map(TestRecipe::name).toList());
    }

    private void addSolutions(Path entry) {
        String name = nameOf(entry).toLowerCase(Locale.ROOT).replace('-', '_');
        Expected expected = Stream.of(Expected.values())
                .filter(each -> Solution.folderOf(each).equals(name))
                .findFirst()
                .orElse(null);
        if (!Solution.folderOf(expected).equals(name) || !Files.isDirectory(entry)) {
            if (!isCompanion(entry)) {
                unused(
                        entry,
                        "a solution belongs in the folder accepted, wrong_answer, time_limit_exceeded, run_time_error or partially_accepted there");
            }
            return;
        }
        for (Path file : list(entry)) {
            if (Files.isRegularFile(file) && isSource(file)) {
                parts.solutions.add(new Solution(expected, null, DataFile.of(used(file)), List.of(folder), false));
            } else if (!isCompanion(file)) {
                unused(file, "a solution is one file in " + Language.titles());
            }
        }
    }

    private void chooseModel() {
        List<Solution> accepted =
                parts.solutions.stream().filter(Solution::isAccepted).toList();
        List<Solution> named = accepted.stream()
                .filter(solution ->
                        FilenameUtils.getBaseName(solution.file().baseName()).equalsIgnoreCase("model"))
                .toList();
        parts.modelChoices.addAll(named.isEmpty() ? accepted : named);
    }

    private void addGenerator(Path file) {
        boolean called = parts.tests.stream()
                .anyMatch(test ->
                        test instanceof TestRecipe.Printed printed && ProblemFolder.calls(printed.command(), file));
        if (called && isSource(file)) {
            generators.add(used(file));
        } else if (!isCompanion(file)) {
            unused(
                    file,
                    isSource(file)
                            ? "no test calls it; in setUp, write test(\"name\", \"" + nameOf(file) + " ARGUMENTS\")"
                            : "a generator is one file in " + Language.titles());
        }
    }

    private void setChecker(CheckerProgram program) {
        if (parts.outputChecker != null || parts.checkerProgram != null || parts.tolerance > 0 || parts.ignoresCase) {
            throw origin.fault(program.source()
                    + " is a second way to check outputs; keep only one checker, tolerance or ignoreCase");
        }
        parts.checkerProgram = used(program);
    }

    private void setInteractor(CheckerProgram program) {
        if (parts.checking().isInteractive()) {
            throw origin.fault(program.source() + " is a second interactor; keep only one");
        }
        parts.interactorProgram = used(program);
    }

    private CheckerProgram used(CheckerProgram program) {
        files.add(program.source());
        files.addAll(program.files().values());
        return program;
    }

    private Path used(Path file) {
        files.add(file);
        return file;
    }

    private void unused(Path path, String why) {
        notes.add("warning: " + path.normalize() + " is not used: " + why);
    }
}
