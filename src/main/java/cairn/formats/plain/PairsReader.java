package cairn.formats.plain;

import static cairn.problem.ProblemFolder.children;
import static cairn.problem.ProblemFolder.isHeader;
import static cairn.problem.ProblemFolder.nameOf;
import static cairn.problem.ProblemFolder.stemOf;
import static cairn.problem.store.TestFiles.isInputName;

import cairn.formats.markup.StatementReader;
import cairn.formats.read.HustojPoints;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.OriginalText;
import cairn.problem.ProblemFolder;
import cairn.problem.TestRecipe;
import cairn.problem.builder.ClassFolders;
import cairn.problem.builder.GivenFacts;
import cairn.problem.store.TestFiles;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.message.Diagnostic;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Reads a folder of plain input and answer files. The programs beside them are recognized by their names. */
public final class PairsReader extends PackageReader {
    private static final String DATA_FOLDER = "(?i)data|samples?|tests?|test_?(data|cases?)|inputs?|in";
    private static final String GROUP_FOLDER = "(?i)(sub(task)?|group)[-_ ]?[0-9]+|secret|pretests?";

    /** A test with a folder of its own, as in Test01/ADD.INP and 1/input.txt. A lone 1001/test.in is a problem of an archive. */
    private static final String TEST_IN_FOLDER = "(?i)(test|case|testcase)[-_ ]?[0-9]+/.*|[0-9]+/in(put)?([.].*)?";

    /** Other judges' settings, HUSTOJ's scoring checker, and code that a judge adds to each solution. */
    private static final String UNHONOURED =
            "(?i)(config|init|data|task)[.]ya?ml|problem[.]conf|nextpass[.]in|upj([.].*)?|(prepend|append|grader)[.].*";

    private static final int MAX_DEPTH = 8;
    private static final String DOCUMENT = "(?i).*[.](txt|md|pdf|docx?|html?|tex)";

    private static final String CHECKER = "che?c?k(er)?|[st]pj";
    private static final String SAMPLE = "(?i)(.*/)?([0-9]+-)?(sample|example).*";
    private static final String GENERATOR = "(?i)(gen|make|mk|rand|data).*";

    /** The names that a jury gives its files. A folder src with any other may be a class's. */
    private static final String JURYS =
            MODEL + "|" + GENERATOR + "|" + CHECKER + "|interactor|val(idator)?|(brute|force|bf|baoli).*|readme";

    private final Predicate<Path> students;
    private final List<Path> unnamed = new ArrayList<>();

    public PairsReader(PackageRoot root, String id, Predicate<Path> students) {
        super(ProblemFolder.BARE_TESTS, root, id);
        this.students = students;
    }

    static boolean hasInputs(PackageRoot root) {
        boolean hasJury = root.list("").stream()
                .anyMatch(file -> ProblemFolder.isSource(file) && stemOf(file).matches("(?i)std|model|" + CHECKER));
        return !inputsIn(root, root.path()).isEmpty()
                || root.list("").stream()
                        .anyMatch(folder -> holdsTests(
                                root, folder, hasJury && nameOf(folder).matches(DATA_FOLDER), MAX_DEPTH));
    }

    /** True if a subfolder holds tests of the problem above it, and is no problem of its own: by its name, or if that {@code isKnown}. */
    private static boolean holdsTests(PackageRoot root, Path folder, boolean isKnown, int depth) {
        List<Path> inputs = inputsIn(root, folder);
        if (inputs.size() == 1 && (nameOf(folder) + "/" + nameOf(inputs.get(0))).matches(TEST_IN_FOLDER)) {
            return true;
        }
        return depth > 0
                && (isKnown || nameOf(folder).matches(DATA_FOLDER + "|" + GROUP_FOLDER))
                && (!inputs.isEmpty()
                        || children(folder).stream().anyMatch(inner -> holdsTests(root, inner, isKnown, depth - 1)));
    }

    private static List<Path> inputsIn(PackageRoot root, Path folder) {
        return Lists.filter(children(folder), file -> Files.isRegularFile(file) && isInputName(root.relative(file)));
    }

    /** The root, and those of its subfolders whose names match. */
    private static List<Path> folders(PackageRoot root, String names) {
        List<Path> named = Lists.filter(root.list(""), entry -> nameOf(entry).matches(names));
        return Lists.concat(List.of(root.path()), Lists.filter(named, Files::isDirectory));
    }

    @Override
    public String read() {
        List<Path> classes = Lists.filter(folders(root, DATA_FOLDER + "|src"), this::leavesOut);
        Map<String, String> files = addPairs(this, root.path(), students.or(classes::contains));
        if (files.values().stream().anyMatch(file -> file.matches(".+\\[[0-9]+].*"))) {
            HustojPoints.declare(this, files);
        }
        readPrograms(Lists.filter(folders(root, DATA_FOLDER + "|std|src"), folder -> !classes.contains(folder)));
        task.fileIo(fileName("input.name"), fileName("output.name"), root::error);

        root.find("statement.pdf", "problem.pdf")
                .ifPresent(pdf -> task.extras().pdfs().put("en", root.data(pdf)));
        root.find("statement.md", "problem.md").ifPresentOrElse(this::readStatement, this::warnOfDocument);
        return task.id();
    }

    /** HUSTOJ keeps the name of a solution's input or output file in a file beside the tests. */
    private String fileName(String holder) {
        return root.find(holder).map(root::text).orElse("").strip();
    }

    /**
     * True for a subfolder that is named as a jury's is, but may hold a class: src with any file that no jury names so, or a folder
     * with such a program and fewer tests than another. It is named in a warning, unless the user has called it a class.
     */
    private boolean leavesOut(Path folder) {
        if (folder.equals(root.path()) || students.test(folder)) {
            return !folder.equals(root.path());
        }
        List<Path> strangers = Lists.filter(
                children(folder), file -> !isHeader(file) && !stemOf(file).matches(JURYS));
        boolean isClass = folder.endsWith("src")
                ? !strangers.isEmpty() || children(folder).stream().anyMatch(students)
                : strangers.stream().anyMatch(ProblemFolder::isSource) && hasFewerTests(folder);
        if (isClass) {
            warn("nothing is taken from " + nameOf(folder)
                    + ", which may hold students' work; put a model or a checker beside the tests");
        }
        return isClass;
    }

    /** True if another folder has more inputs than this one, not counting samples. */
    private boolean hasFewerTests(Path folder) {
        ToLongFunction<Path> tests = each ->
                Lists.count(inputsIn(root, each), file -> !root.relative(file).matches(SAMPLE));
        return folders(root, DATA_FOLDER).stream().mapToLong(tests).max().orElse(0) > tests.applyAsLong(folder);
    }

    private void readPrograms(List<Path> folders) {
        List<Path> sources = new ArrayList<>();
        folders.forEach(folder -> sources.addAll(Lists.filter(children(folder), ProblemFolder::isSource)));
        for (Path file : sources) {
            String stem = stemOf(file).toLowerCase(Locale.ROOT);
            if (stem.matches(CHECKER)) {
                task.checking().checkerProgram().ifPresent(other -> refuse(file, "a second checker"));
                task.checker(root.checker(file));
            } else if (stem.equals("interactor")) {
                task.interactor(root.program("interactor", file, CheckerProtocol.TESTLIB));
            } else if (stem.matches("val(idator)?")) {
                task.addValidator(root.program("validator", file, CheckerProtocol.TESTLIB));
            } else if (!stem.matches(MODEL + "|" + GENERATOR) && !nameOf(file).matches(UNHONOURED)) {
                unnamed.add(file);
            }
        }
        addModels(sources);
        addSolutionFolders("solutions", false);
    }

    /** The only source without a role is the model, unless it is a student's, or a spec that came in a zip. */
    @Override
    public void assumeTheRest(GivenFacts given) {
        for (Path file : Lists.filter(root.list(""), entry -> Files.isRegularFile(entry) && !students.test(entry))) {
            if (nameOf(file).matches(UNHONOURED)) {
                refuse(file, "a file that may change a verdict or points");
            } else if (nameOf(file).matches("(?i)(" + CHECKER + "|interactor)([.]exe)?")
                    && !task.checking().isOwnCode()) {
                refuse(file, "a program without its source");
            }
        }
        unnamed.removeIf(file -> given.names(file) || students.test(file));
        if (!task.hasModel() && unnamed.size() == 1 && !isSpec(unnamed.get(0))) {
            addSolution(Expectation.ACCEPTED, unnamed.get(0), false);
        } else {
            String ofSpec = "a spec is loaded only from its own folder, never from an archive";
            String ofOther = "a model is named std or model, or by --model";
            unnamed.forEach(file -> warn(root.relative(file) + " is not used; " + (isSpec(file) ? ofSpec : ofOther)));
        }
        if (given.timeMillis().isEmpty() && given.memoryMib().isEmpty()) {
            warn("it states no limits, so they are 1 s and 256 MiB; --time-limit and --memory-limit set others");
        }
    }

    private void refuse(Path file, String what) {
        root.ledger().refuse("has " + root.relative(file) + " (" + what + ")");
    }

    private static boolean isSpec(Path source) {
        return DataFile.of(source).latin1Text().contains("cairn.api");
    }

    private void readStatement(Path file) {
        new StatementReader(this, root, OriginalText.Kind.MARKDOWN, "").addStatement("", task.id(), file);
    }

    /** Names the first document that is no test's file, since it is probably the statement. */
    private void warnOfDocument() {
        Set<String> others = new LinkedHashSet<>(Lists.map(root.list(""), root::relative));
        for (TestRecipe test : task.tests()) {
            Stream.concat(test.input().stream(), test.answer().stream())
                    .forEach(file -> others.remove(file.baseName()));
        }
        Lists.first(
                        others,
                        file -> file.matches(DOCUMENT) && task.extras().pdfs().isEmpty())
                .ifPresent(file -> warn(file + " is not read; a statement is Markdown, and is named statement.md"));
    }

    /** Adds a folder's tests, except for a suite that cairn has built into it, and returns their inputs' names by theirs. */
    public static Map<String, String> addPairs(PackageReader reader, Path folder, Predicate<Path> students) {
        Consumer<Diagnostic> warnings = note -> reader.warn(note.message());
        TestFiles files = new ClassFolders(students).testsIn(folder, List.of(".in"), warnings);
        files.skipped().forEach(warnings);
        files.orphans().forEach(file -> reader.warnOfOrphanAnswer(file.relative()));
        Map<String, String> names = new LinkedHashMap<>();
        for (TestFiles.Pair pair : files.pairs()) {
            DataFile input = pair.input();
            if (!input.relative().startsWith("out/") && !input.name().equals(folder.toString())) {
                String name = pair.name().replaceFirst("^(" + DATA_FOLDER + ")/", "");
                boolean isSample = pair.name().matches(SAMPLE);
                names.put(reader.addTest(name, isSample, input, pair.answer(), List.of()), input.relative());
            }
        }
        return names;
    }
}
