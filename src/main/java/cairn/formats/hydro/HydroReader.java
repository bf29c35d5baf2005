package cairn.formats.hydro;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.source.Language;
import cairn.formats.markup.StatementReader;
import cairn.formats.plain.PairsReader;
import cairn.formats.program.TestlibAdapter;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.Extras.Leftover;
import cairn.problem.JuryProgram;
import cairn.problem.OriginalText;
import cairn.problem.ProblemFolder;
import cairn.problem.Task;
import cairn.problem.builder.GivenFacts;
import cairn.problem.output.Comparison;
import cairn.statement.ResourceLimits;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Reads a problem as Hydro exports it, or just its test data with their {@code config.yaml}. */
final class HydroReader extends PackageReader {
    private static final Pattern STATEMENT = Pattern.compile("problem(?:[_.]([\\w-]+))?[.](md|pdf)");
    private static final String KEPT = "problem[.]yaml|(testdata|std|solution)/.*";
    private static final String ATTACHMENTS = "additional_file";

    private final YamlMap problem;

    /** The folder of the tests, as a prefix of paths. */
    private final String data;

    private final YamlMap config;
    private final Predicate<Path> students;

    private Set<ResourceLimits> limitsOfTests = Set.of();

    /** True if Hydro could import and judge the package as it is. */
    private boolean isComplete;

    HydroReader(PackageRoot root, String id, Predicate<Path> students) {
        this(root, id, students, YamlMap.read(root, "problem.yaml").descriptive());
    }

    private HydroReader(PackageRoot root, String id, Predicate<Path> students, YamlMap problem) {
        super("a Hydro package", root, problem.text("pid", id));
        this.problem = problem;
        this.data = root.hasAny("testdata") ? "testdata/" : "";
        this.config = YamlMap.read(root, data + "config.yaml", data + "config.yml");
        this.students = students;
    }

    @Override
    public String read() {
        readConfig();
        readTests();
        root.list("std").forEach(file -> addSolution(Expectation.ACCEPTED, file, false));
        addModels(root.list(data));
        String title = problem.text("title", problem.text("name", task.id()));
        readTexts(title);
        task.extras().tags().addAll(problem.texts("tag"));
        return title;
    }

    private void readConfig() {
        String type = config.text("type", "default").toLowerCase(Locale.ROOT);
        if (!type.matches("default|interactive")) {
            throw root.unsupported("is of the type " + type);
        }
        refuseIf(!config.words("user_extra_files").isEmpty(), "has user_extra_files to link with each solution");
        refuseIf(config.number("multi_pass", 0) > 1, "runs a solution several times on a test (multi_pass)");
        refuseIf(config.file().isEmpty() && root.hasAny(data + "config.ini"), "has its points in config.ini");
        // Those that are of use are taken below. Hydro's judge passes over the others.
        config.carry("detail", "langs", "score", "subType", "num_processes", "manager", "filename", "key");
        config.carry("checker_type", "checker", "interactor", "judge_extra_files");
        if (config.entries().get("langs") instanceof List<?> all
                && Lists.filter(all, language -> String.valueOf(language).startsWith("py"))
                        .equals(List.of("py.pypy3"))) {
            preferPyPy();
        }
        if (config.has("validator")) {
            task.addValidator(program("validator", CheckerProtocol.TESTLIB));
        }
        if (type.equals("interactive")) {
            task.interactor(program("interactor", CheckerProtocol.HYDRO));
            return;
        }
        String stem = config.text("filename", "");
        if (!stem.isEmpty()) {
            task.fileIo(stem + ".in", stem + ".out", root::error);
        }
        String checkerType = config.text("checker_type", "default");
        switch (checkerType) {
            case "default" -> task.comparison(Comparison::lineByLine);
            case "strict" -> task.comparison(tokens -> tokens.withLines(Comparison.Lines.SAME));
            case "testlib" -> readChecker(CheckerProtocol.HYDRO);
            case "kattis", "hustoj", "qduoj", "syzoj", "lemon" ->
                readChecker(CheckerProtocol.valueOf(checkerType.toUpperCase(Locale.ROOT)));
            default -> throw root.unsupported("has a checker of the type " + checkerType);
        }
    }

    private void refuseIf(boolean has, String feature) {
        if (has) {
            root.ledger().refuse(feature);
        }
    }

    private void readChecker(CheckerProtocol protocol) {
        String name = fileOf("checker");
        if (name.contains(".")) {
            JuryProgram checker = program("checker", protocol);
            // Hydro ignores the score of an output that such a checker accepts, and gives that of one that it rejects.
            refuseIf(
                    checker.isKattis()
                            && !checker.isScripted()
                            && checker.partialPoints().isPresent(),
                    "has a kattis checker with scores");
            task.checker(checker);
        } else if (!useStandardChecker(name)) {
            throw root.unsupported("names the standard checker \"" + name + "\"");
        }
    }

    private String fileOf(String role) {
        config.ignore(role + ".lang");
        return config.hasMap(role) ? config.map(role).text("file", "") : config.text(role, "");
    }

    /** Loads the program that config.yaml names under this key. */
    private JuryProgram program(String role, CheckerProtocol protocol) {
        Path file = root.require(data + fileOf(role), "the " + role);
        SortedMap<String, Path> extras = new TreeMap<>();
        config.texts("judge_extra_files")
                .forEach(name -> extras.put(name, root.require(data + name, "one of judge_extra_files")));
        if (fileOf(role).endsWith(".bash") && extras.containsKey("run")) {
            JuryProgram scripted =
                    new JuryProgram(root.resolve(data + "run"), CheckerProtocol.KATTIS, extras, List.of());
            return TestlibAdapter.unwrap(scripted, role).orElse(scripted);
        }
        extras.forEach((name, extra) -> refuseIf(
                !ProblemFolder.isHeader(extra) && !ProblemFolder.isSource(extra),
                "gives its " + role + " the file " + name + " (judge_extra_files)"));
        // Hydro names a language variant by a second extension, as in checker.cc.cc17.
        String plainName = ProblemFolder.nameOf(file).replaceFirst("([.]\\w+)[.@]\\w+$", "$1");
        if (!ProblemFolder.isSource(file) && Language.of(plainName).isPresent()) {
            Path folder = new TempDir().folder();
            extras.values().forEach(extra -> Uncheck.apply(Folders::copy, extra, folder.resolve(extra.getFileName())));
            file = Uncheck.apply(Folders::copy, file, folder.resolve(plainName));
        }
        return root.program(role, file, protocol);
    }

    private void readTests() {
        limitsOfTests = new HydroSubtasks(this, root, data, config).read();
        limitsOfTests.forEach(limits -> setLimits((double) limits.timeMillis(), (double) limits.memoryMib()));
        isComplete = !task.tests().isEmpty() && !data.isEmpty() && problem.has("title");
        if (task.tests().isEmpty()
                && !PairsReader.addPairs(this, root.resolve(data), students).isEmpty()) {
            warn("Hydro would find no test, since config.yaml lists none and their names have no numbers");
        }
        refuseIf(problem.has("limits"), "has limits in problem.yaml, which override those of config.yaml");
    }

    private void readTexts(String title) {
        StatementReader texts = new StatementReader(this, root, OriginalText.Kind.HYDRO, ATTACHMENTS);
        for (Path file : root.list("")) {
            Matcher name = STATEMENT.matcher(ProblemFolder.nameOf(file));
            if (name.matches() && name.group(2).equals("md")) {
                texts.addStatement(requireNonNullElse(name.group(1), ""), title, file);
            } else if (name.matches()) {
                task.extras().pdfs().put(requireNonNullElse(name.group(1), "en"), root.data(file));
            }
        }
        if (task.statements().byLanguage().isEmpty() && problem.has("content")) {
            texts.addStatement("", title, "problem.yaml", Map.of("", problem.text("content", "")));
        }
        root.find(ATTACHMENTS).ifPresent(this::addAttachments);
        task.statements().originals().forEach(this::claimAttachments);
        for (Path file : Lists.filter(root.list("solution"), Files::isRegularFile)) {
            statementText(file).ifPresent(text -> texts.addEditorial(root.relative(file), text));
        }
    }

    /** A statement's pictures, and a PDF that it embeds, lie among the attachments but belong to the statement. */
    private void claimAttachments(String language, OriginalText statement) {
        Map<String, DataFile> attachments = task.extras().attachments();
        Set<String> named = statement.files().keySet();
        attachments.keySet().removeIf(name -> named.contains(name) && name.matches("(?i).*[.](png|jpe?g|gif|svg)"));
        StatementReader.embeddedPdf(statement.text())
                .map(attachments::remove)
                .ifPresent(pdf -> task.extras().pdfs().put(language, pdf));
    }

    /** Unless the user has changed the problem, a package for Hydro gets all that is not its statement back as it came. */
    @Override
    public void complete(GivenFacts given, boolean inRound) {
        super.complete(given, inRound);
        Function<ResourceLimits, List<Long>> effective = own -> List.of(
                given.timeMillis().orElse(own.timeMillis()), given.memoryMib().orElse(own.memoryMib()));
        refuseIf(
                limitsOfTests.stream().map(effective).distinct().count() > 1,
                "has tests with different limits (--time-limit and --memory-limit set one for all)");
        boolean hasAnswers =
                task.tests().stream().allMatch(test -> test.answer().isPresent());
        if (isComplete && given.equals(GivenFacts.NONE) && hasAnswers) {
            List<Leftover> kept = task.extras().leftovers();
            kept.removeIf(each -> each.key().isEmpty() && each.file().matches(KEPT));
            for (Path file : ProblemFolder.filesAt(root.path())) {
                if (root.relative(file).matches(KEPT)) {
                    kept.add(new Leftover("hydro", root.relative(file), "", root.data(file), true));
                }
            }
        }
    }

    /** True if {@link #complete} has kept a problem's files. */
    static boolean hasKeptFiles(Task task) {
        return task.extras().leftovers().stream()
                .anyMatch(each -> each.isNamed()
                        && each.format().equals("hydro")
                        && each.file().equals("problem.yaml"));
    }
}
