package cairn.formats.read;

import static cairn.problem.ProblemFolder.list;
import static cairn.problem.ProblemFolder.nameOf;
import static cairn.problem.ProblemFolder.stemOf;

import cairn.exec.source.Source;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.problem.builder.ClassFolders;
import cairn.problem.builder.GivenFacts;
import cairn.problem.store.TestFiles;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a folder of plain input and answer files. The programs beside them are recognized by their names. */
final class PairsReader extends PackageReader {
    private static final String DATA_FOLDER = "(?i)data|samples?|tests?|test_?(data|cases?)|inputs?|in";
    private static final String MODEL = "(?i)std|model|sol(ution)?|main|ac|answer|correct|标程";
    private static final String DOCUMENT = "(?i).*[.](txt|md|pdf|docx?|html?|tex)";

    private static final String GENERATOR = "(?i)(gen|make|mk|rand|data).*";

    /** The names that a jury gives its files. A folder src with any other may be a class's. */
    private static final String JURYS =
            MODEL + "|" + GENERATOR + "|che?c?k(er)?|spj|interactor|val(idator)?|(brute|force|bf|baoli).*|readme";

    private final Predicate<Path> students;
    private final List<Path> unnamed = new ArrayList<>();

    PairsReader(PackageRoot root, String id, Predicate<Path> students) {
        super("a folder of tests", root, id);
        this.students = students;
    }

    static boolean hasInputs(PackageRoot root) {
        return folders(root, DATA_FOLDER)
                .anyMatch(folder -> inputsIn(root, folder).findAny().isPresent());
    }

    private static Stream<Path> inputsIn(PackageRoot root, Path folder) {
        return list(folder).stream()
                .filter(file -> Files.isRegularFile(file) && TestFiles.isInputName(root.relative(file)));
    }

    /** The root, and those of its subfolders whose names match. */
    private static Stream<Path> folders(PackageRoot root, String names) {
        Stream<Path> inner =
                root.list("").stream().filter(entry -> nameOf(entry).matches(names));
        return Stream.concat(Stream.of(root.path()), inner.filter(Files::isDirectory));
    }

    @Override
    String read() {
        Set<Path> classes = classFolders();
        addPairs(this, root.path(), students.or(classes::contains));
        readPrograms(folders(root, DATA_FOLDER + "|std|src").filter(folder -> !classes.contains(folder)));
        task.fileIo(fileName("input.name"), fileName("output.name"), root::error);
        root.find("config.yml", "problem.conf", "init.yml", "data.yml")
                .ifPresent(file -> warn(root.relative(file) + " is not read, so its limits and points are lost"));

        root.find("statement.md", "problem.md")
                .ifPresentOrElse(file -> statementText(file).ifPresent(this::readStatement), this::warnOfDocument);
        return task.id();
    }

    /** HUSTOJ keeps the name of a solution's input or output file in a file beside the tests. */
    private String fileName(String holder) {
        return root.find(holder).map(root::text).orElse("").strip();
    }

    /** The subfolders that are named as a jury's are, but may hold a class. The one with the most inputs is never among them. */
    private Set<Path> classFolders() {
        Comparator<Path> byInputs =
                Comparator.comparing(folder -> inputsIn(root, folder).count());
        Path home = folders(root, DATA_FOLDER).max(byInputs).orElseThrow();
        Set<Path> classes = new HashSet<>();
        for (Path folder : folders(root, DATA_FOLDER + "|src").skip(1).toList()) {
            if (students.test(folder)) {
                classes.add(folder);
            } else if (!folder.equals(home) && list(folder).stream().anyMatch(this::mayBeStudents)) {
                classes.add(folder);
                warn("nothing is taken from " + nameOf(folder)
                        + ", which may hold students' work; put a model or a checker beside the tests");
            }
        }
        return classes;
    }

    /** In src, a jury keeps only programs with its usual names, and in a second folder of tests only generators. */
    private boolean mayBeStudents(Path file) {
        if (ProblemFolder.parentOf(file).endsWith("src")) {
            return students.test(file)
                    || !(ProblemFolder.isHeader(file) || stemOf(file).matches(JURYS));
        }
        return ProblemFolder.isSource(file) && !stemOf(file).matches(GENERATOR);
    }

    private void readPrograms(Stream<Path> folders) {
        List<Path> sources = folders.flatMap(folder -> list(folder).stream())
                .filter(ProblemFolder::isSource)
                .toList();
        for (Path file : sources) {
            String stem = stemOf(file).toLowerCase(Locale.ROOT);
            if (stem.matches("che?c?k(er)?|spj")) {
                task.checker(PackagePrograms.loadChecker(root, file));
            } else if (stem.equals("interactor")) {
                task.interactor(PackagePrograms.load(root, "interactor", file, CheckerProtocol.TESTLIB));
            } else if (stem.matches("val(idator)?")) {
                task.addValidator(PackagePrograms.load(root, "validator", file, CheckerProtocol.TESTLIB));
            } else if (!stem.matches(MODEL + "|" + GENERATOR)) {
                unnamed.add(file);
            }
        }
        addModels(this, sources);
        addSolutionFolders("solutions", false);
    }

    /** The only source without a role is the model, unless it is a student's, or a spec that came in a zip. */
    @Override
    void assumeTheRest(GivenFacts given) {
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

    private static boolean isSpec(Path source) {
        return DataFile.of(source).latin1Text().contains("cairn.api");
    }

    private void readStatement(String text) {
        String title = text.startsWith("# ") ? text.split("[\r\n]", 2)[0].substring(2) : task.id();
        String body = statementIn("").adapt(extractSamples(text.replaceFirst("^# .*", "")));
        addStatement(StatementContext.languageOf(text), title, body);
    }

    /** Names the first document that is no test's file, since it is probably the statement. */
    private void warnOfDocument() {
        Set<String> testFiles = task.tests().stream()
                .flatMap(test -> Stream.concat(test.input().stream(), test.answer().stream()))
                .map(DataFile::baseName)
                .collect(Collectors.toSet());
        root.list("").stream()
                .map(root::relative)
                .filter(file -> file.matches(DOCUMENT) && !testFiles.contains(file))
                .findFirst()
                .ifPresent(file -> warn(file + " is not read; a statement is Markdown, and is named statement.md"));
    }

    /** Adds the files that are named like a model solution, with the fastest language first. */
    static void addModels(PackageReader reader, List<Path> files) {
        files.stream()
                .filter(file -> ProblemFolder.isSource(file) && stemOf(file).matches(MODEL))
                .sorted(Comparator.comparing(
                        file -> Source.of(DataFile.of(file)).language().timeFactor()))
                .forEach(file -> reader.addSolution(Expectation.ACCEPTED, file, false));
    }

    /** Adds a folder's tests, except for a suite that cairn has built into it, and returns their names. */
    static List<String> addPairs(PackageReader reader, Path folder, Predicate<Path> students) {
        TestFiles files =
                new ClassFolders(students).testsIn(folder, List.of(".in"), note -> reader.warn(note.message()));
        files.skipped().forEach(note -> reader.warn(note.message()));
        files.orphans().forEach(file -> reader.warnOfOrphanAnswer(file.relative()));
        List<String> names = new ArrayList<>();
        for (TestFiles.Pair pair : files.pairs()) {
            DataFile input = pair.input();
            if (!input.relative().startsWith("out/") && !input.name().equals(folder.toString())) {
                String name = pair.name().replaceFirst("^(" + DATA_FOLDER + ")/", "");
                boolean isSample = pair.name().matches("(?i)(.*/)?([0-9]+-)?(sample|example).*");
                names.add(reader.addTest(name, isSample, input, pair.answer(), List.of()));
            }
        }
        return names;
    }
}
