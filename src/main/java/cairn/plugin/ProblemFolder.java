package cairn.plugin;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Expected;
import cairn.io.DataFile;
import cairn.io.Folders;
import cairn.io.NaturalOrder;
import cairn.io.UsageException;
import cairn.store.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Finds the parts of a spec's problem by their place in its folder. Whatever seems misplaced is used or named. */
final class ProblemFolder<C> {
    private static final Pattern STATEMENT =
            Pattern.compile("statement(?:[.]([\\w-]+))?[.]md", Pattern.CASE_INSENSITIVE);
    private static final Pattern SOURCE =
            Pattern.compile(".*[.](c|cc|cpp|cxx|c\\+\\+|java|py)", Pattern.CASE_INSENSITIVE);
    private static final Pattern COMPANION = Pattern.compile(
            "out|target|__pycache__|(readme|licen[cs]e|makefile|notes).*|.*[.](h|hpp|png|jpe?g|gif|svg|pdf|class|iml)|.*~",
            Pattern.CASE_INSENSITIVE);

    private final ProblemParts<C> parts;
    private final Path folder;
    private final PluginOrigin origin;
    private final List<Path> spec;

    private ProblemFolder(ProblemParts<C> parts, Path folder, List<Path> spec) {
        this.parts = parts;
        this.folder = folder;
        this.origin = parts.origin();
        this.spec = spec;
    }

    /** {@code spec} has the files that were compiled. */
    static <C> void read(ProblemParts<C> parts, Path folder, List<Path> spec) {
        ProblemFolder<C> reader = new ProblemFolder<>(parts, folder, spec);
        parts.folder = folder;
        list(folder).forEach(reader::addEntry);
        reader.chooseModel();
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !TestFiles.isLitter(nameOf(entry)))
                    .sorted(Comparator.comparing(ProblemFolder::nameOf, NaturalOrder::compare))
                    .toList();
        } catch (IOException e) {
            throw UsageException.of("read", folder, e);
        }
    }

    private static String nameOf(Path path) {
        return path.getFileName().toString();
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
            case "generators", "generator" ->
                list(entry).stream()
                        .filter(file -> SOURCE.matcher(nameOf(file)).matches())
                        .forEach(this::addGenerator);
            case "output_validator", "output_validators" -> addKattisChecker(entry);
            default -> {
                if (!COMPANION.matcher(name).matches()
                        && !list(entry).stream()
                                .allMatch(
                                        file -> COMPANION.matcher(nameOf(file)).matches())) {
                    unused(entry, "the folders are samples, tests, solutions, generators and output_validator");
                }
            }
        }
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
        } else if (name.startsWith("checker.") && SOURCE.matcher(name).matches()) {
            SortedMap<String, Path> headers = new TreeMap<>();
            list(folder).stream()
                    .filter(other -> nameOf(other).matches(".*[.](h|hpp)"))
                    .forEach(header -> headers.put(nameOf(header), header));
            setChecker(new CheckerProgram(used(file), false, headers));
        } else if (spec.stream().noneMatch(source -> nameOf(source).equals(nameOf(file)))
                && !COMPANION.matcher(name).matches()) {
            unused(
                    file,
                    SOURCE.matcher(name).matches()
                            ? "a solution belongs in solutions/accepted or the like, a generator in generators, and a checker is named checker"
                            : name.endsWith(".md") || name.endsWith(".tex")
                                    ? "a statement is named statement.md or statement.zh.md"
                                    : "a test belongs in tests or samples");
        }
    }

    private void addTests(Path tests, boolean samples) {
        if (list(tests).isEmpty()) {
            return;
        }
        // It stays open, since a zip among the tests is read only when they are built.
        TestFiles files = new TestFiles(List.of(tests), List.of(".in", ".txt"));
        parts.notes.addAll(files.notes());
        Set<DataFile> unused = new LinkedHashSet<>(files.all());
        for (TestFiles.Pair pair : files.pairs()) {
            if (pair.input().name().equals(tests.toString())) {
                unused(tests, "it holds no file that is named like an input, such as 1.in");
                return;
            }
            String name = samples ? "sample-" + (parts.samples.size() + 1) : parts.freeTestName(pair.name());
            (samples ? parts.samples : parts.tests)
                    .add(new TestRecipe.Given<>(name, origin, samples, pair.input(), pair.answer()));
            unused.remove(pair.input());
            unused.remove(pair.answer());
        }
        files.all().forEach(file -> parts.files.add(Path.of(file.name())));
        unused.stream()
                .filter(file -> !COMPANION.matcher(file.baseName()).matches())
                .forEach(file ->
                        unused(Path.of(file.name()), "it is neither an input, such as 1.in, nor the answer of one"));
    }

    private void addSolutions(Path entry) {
        String name = nameOf(entry).toLowerCase(Locale.ROOT).replace('-', '_');
        Optional<Expected> expected = Stream.of(Expected.values())
                .filter(each -> Solution.folderOf(each).equals(name))
                .findFirst();
        if (expected.isEmpty() || !Files.isDirectory(entry)) {
            if (!COMPANION.matcher(name).matches()) {
                unused(
                        entry,
                        "a solution belongs in the folder accepted, wrong_answer, time_limit_exceeded or run_time_error there");
            }
            return;
        }
        for (Path file : list(entry)) {
            if (Files.isRegularFile(file) && SOURCE.matcher(nameOf(file)).matches()) {
                parts.solutions.add(new Solution(expected.get(), nameOf(file), DataFile.of(used(file)), false));
            } else if (!COMPANION.matcher(nameOf(file)).matches()) {
                unused(file, "a solution is one file in C, C++, Java or Python");
            }
        }
    }

    private void chooseModel() {
        List<Solution> accepted = parts.solutions.stream()
                .filter(solution -> solution.expected() == Expected.ACCEPTED)
                .toList();
        List<Solution> named = accepted.stream()
                .filter(solution ->
                        FilenameUtils.getBaseName(solution.fileName()).equalsIgnoreCase("model"))
                .toList();
        parts.modelChoices.addAll(named.isEmpty() ? accepted : named);
    }

    private void addGenerator(Path file) {
        parts.generators.put(nameOf(file), used(file));
        boolean called = parts.tests.stream()
                .anyMatch(test -> test instanceof TestRecipe.Printed<C> printed
                        && ProblemParts.calls(printed.command(), nameOf(file)));
        if (!called) {
            unused(file, "no test calls it; in setUp, write test(\"name\", \"" + nameOf(file) + " ARGUMENTS\")");
        }
    }

    /** The program may lie in the folder itself, or in the one folder inside it. */
    private void addKattisChecker(Path entry) {
        List<Path> inside = list(entry);
        Path home = inside.size() == 1 && Files.isDirectory(inside.get(0)) ? inside.get(0) : entry;
        SortedMap<String, Path> files = Uncheck.apply(Folders::filesUnder, home);
        List<Path> sources = list(home).stream()
                .filter(file -> SOURCE.matcher(nameOf(file)).matches())
                .toList();
        List<Path> mains = sources.size() == 1
                ? sources
                : sources.stream()
                        .filter(file -> nameOf(file).matches("(?i)(_*main_*|validat\\w*|output_validator)[.].*"))
                        .toList();
        if (mains.size() != 1) {
            throw origin.fault(
                    home
                            + " must hold one program in C, C++, Java or Python; if it has several sources, name the first main");
        }
        files.values().forEach(this::used);
        setChecker(new CheckerProgram(mains.get(0), true, files));
    }

    private void setChecker(CheckerProgram program) {
        if (parts.checkerProgram != null || parts.outputChecker != null || parts.tolerance > 0) {
            throw origin.fault(
                    program.source() + " is a second way to check outputs; keep only one checker or tolerance");
        }
        parts.checkerProgram = program;
    }

    private Path used(Path file) {
        parts.files.add(file);
        return file;
    }

    private void unused(Path path, String why) {
        parts.notes.add("warning: " + path.normalize() + " is not used: " + why);
    }
}
