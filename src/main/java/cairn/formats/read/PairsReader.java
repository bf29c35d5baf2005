package cairn.formats.read;

import cairn.exec.source.Source;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.store.TestFiles;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Reads a folder of bare inputs and answers. The programs beside them are told by their names. */
final class PairsReader extends PackageReader {
    static final String DATA = "(?i)data|samples?|tests?|test_?(data|cases?)|inputs?|in";

    private static final String MODEL = "(?i)std|model|sol(ution)?|main|ac|answer|correct|标程";

    private static final String DOCUMENT = "(?i).*[.](txt|md|pdf|docx?|html?|tex)";

    PairsReader(PackageRoot root, String id) {
        super("a folder of tests", root, id);
    }

    @Override
    String read() {
        addPairs(this, root.path());
        List<Path> others = new ArrayList<>();
        for (Path file : entries(root).filter(ProblemFolder::isSource).toList()) {
            String stem = stem(file).toLowerCase(Locale.ROOT);
            if (stem.matches("che?c?k(er)?|spj")) {
                task.checker(program(
                        "the checker",
                        file,
                        stem.equals("spj") ? conventionOfSpj(root.data(file).rawText()) : CheckerProtocol.TESTLIB));
            } else if (stem.equals("interactor")) {
                task.interactor(program("the interactor", file, CheckerProtocol.TESTLIB));
            } else if (stem.matches("val(idator)?")) {
                task.addValidator(program("the validator", file, CheckerProtocol.TESTLIB));
            } else if (!stem.matches("(gen|make|mk|rand|data).*")) {
                others.add(file);
            }
        }
        boolean hasModel = addModel(this, others);
        KattisReader.addSolutions(this, "solutions", false);
        if (!hasModel && task.solutions().stream().noneMatch(Solution::isAccepted) && others.size() == 1) {
            addSolution(Expectation.ACCEPTED, others.get(0), false);
        } else {
            others.stream()
                    .filter(file -> !stem(file).matches(MODEL))
                    .forEach(file -> warn(root.relative(file) + " is not used; a model is named std or model"));
        }
        root.find("config.yml", "problem.conf", "init.yml", "data.yml")
                .ifPresent(file -> warn(root.relative(file) + " is not read, so its limits and points are lost"));
        warn("it states no limits, so they are 1 s and 256 MiB; --time-limit and --memory-limit set others");
        root.find("statement.md", "problem.md")
                .flatMap(this::statementText)
                .ifPresent(text -> addStatement(
                        Headings.languageOf(text),
                        text.startsWith("# ")
                                ? text.lines().findFirst().orElseThrow().substring(2)
                                : task.id(),
                        MarkdownSource.placed(
                                this,
                                MarkdownSource.withoutSamples(this, text.replaceFirst("^# .*", "")),
                                List.of(""))));
        root.list("").stream()
                .filter(file -> task.statements().byLanguage().isEmpty()
                        && ProblemFolder.nameOf(file).matches(DOCUMENT))
                .filter(file -> task.tests().stream()
                        .flatMap(test -> Stream.concat(test.input().stream(), test.answer().stream()))
                        .noneMatch(data -> data.baseName().equals(ProblemFolder.nameOf(file))))
                .limit(1)
                .forEach(file ->
                        warn(root.relative(file) + " is not read; a statement is Markdown, and is named statement.md"));
        return task.id();
    }

    private static Stream<Path> entries(PackageRoot root) {
        return root.list("").stream()
                .flatMap(entry ->
                        Files.isDirectory(entry) && ProblemFolder.nameOf(entry).matches(DATA + "|std|src")
                                ? ProblemFolder.list(entry).stream()
                                : Stream.of(entry));
    }

    private static String stem(Path file) {
        return FilenameUtils.getBaseName(ProblemFolder.nameOf(file));
    }

    /** Adds those of these files that are named like a model, and returns whether there are any. */
    static boolean addModel(PackageReader reader, List<Path> files) {
        List<Path> models = files.stream()
                .filter(file -> ProblemFolder.isSource(file) && stem(file).matches(MODEL))
                .sorted(Comparator.comparing(
                        file -> Source.of(DataFile.of(file)).language().timeFactor()))
                .toList();
        models.forEach(file -> reader.addSolution(Expectation.ACCEPTED, file, false));
        return !models.isEmpty();
    }

    /** Only HUSTOJ's kind reads a third argument without testlib's help. QDUOJ's gets the input and the output, as testlib's does first. */
    static CheckerProtocol conventionOfSpj(String source) {
        return !source.contains("registerTestlibCmd")
                        && Pattern.compile("\\w\\s*\\[\\s*3\\s*]")
                                .matcher(source)
                                .find()
                ? CheckerProtocol.HUSTOJ
                : CheckerProtocol.TESTLIB;
    }

    /** Returns the names of the tests. A suite that cairn has built into the folder is no part of it. */
    static List<String> addPairs(PackageReader reader, Path folder) {
        TestFiles files = new TestFiles(List.of(folder));
        files.notes().forEach(reader::warn);
        files.orphans().forEach(file -> reader.addOrphanAnswer(file.relative()));
        return files.pairs().stream()
                .filter(pair -> !pair.input().relative().startsWith("out/")
                        && !pair.input().name().equals(folder.toString()))
                .map(pair -> reader.addTest(
                        pair.name().replaceFirst("^(" + DATA + ")/", ""),
                        pair.name().matches("(?i)(.*/)?([0-9]+-)?(sample|example).*"),
                        pair.input(),
                        pair.answer()))
                .toList();
    }
}
