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
import cairn.problem.Checking;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Reads a problem as Hydro exports it, or just its test data with their {@code config.yaml}. */
final class HydroReader extends PackageReader {
    /** The keys of config.yaml that say how outputs are checked. */
    private static final List<String> CHECKING = List.of("checker_type", "checker", "interactor", "judge_extra_files");

    private static final Pattern STATEMENT = Pattern.compile("problem(?:[_.]([\\w-]+))?[.](md|pdf)");
    private static final String ATTACHMENTS = "additional_file";

    private final YamlMap problem;

    /** The folder of the tests, as a prefix of paths. */
    private final String data;

    private final YamlMap config;
    private final HydroFiles files;
    private final Predicate<Path> students;

    /** The files of the checker or the interactor, and the checking that they make. */
    private final Set<Path> checkerFiles = new LinkedHashSet<>();

    private Checking ownChecking = Checking.EXACT;
    private Set<ResourceLimits> limitsOfTests = Set.of();

    HydroReader(PackageRoot root, String id, Predicate<Path> students) {
        this(root, id, students, YamlMap.read(root, "problem.yaml").descriptive());
    }

    private HydroReader(PackageRoot root, String id, Predicate<Path> students, YamlMap problem) {
        super("a Hydro package", root, problem.text("pid", id));
        this.problem = problem;
        this.data = root.hasAny("testdata") ? "testdata/" : "";
        this.config = YamlMap.read(root, data + "config.yaml", data + "config.yml");
        this.files = new HydroFiles(root, data);
        this.students = students;
    }

    @Override
    public String read() {
        readConfig();
        ownChecking = task.checking();
        readTests();
        root.list("std").forEach(file -> addSolution(Expectation.ACCEPTED, file, false));
        addModels(root.list(data));
        String title = problem.text("title", problem.text("name", task.id()));
        readTexts(title);
        task.extras().tags().addAll(problem.texts("tag"));
        List.of("pid", "tag", "name", "content").forEach(key -> keepKey(problem, key));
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
        CHECKING.forEach(config::carry);
        if (config.entries().get("langs") instanceof List<?> all
                && Lists.filter(all, language -> String.valueOf(language).startsWith("py"))
                        .equals(List.of("py.pypy3"))) {
            preferPyPy();
        }
        if (config.has("validator")) {
            task.addValidator(program("validator", CheckerProtocol.TESTLIB));
            keepKey(config, "validator");
            checkerFiles.forEach(this::keepFile);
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
            case "default", "" -> task.comparison(Comparison::lineByLine);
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
            task.checker(program("checker", protocol));
        } else if (!useStandardChecker(name)) {
            throw name.isEmpty()
                    ? root.error("it has a checker_type but no checker")
                    : root.unsupported("names the standard checker \"" + name + "\"");
        }
    }

    private String fileOf(String role) {
        return config.hasMap(role) ? config.map(role).text("file", "") : config.text(role, "");
    }

    /** Loads the program that config.yaml names under this key. */
    private JuryProgram program(String role, CheckerProtocol protocol) {
        Path file = files.require(fileOf(role), "the " + role);
        SortedMap<String, Path> extras = new TreeMap<>();
        config.texts("judge_extra_files")
                .forEach(name -> extras.put(name, files.require(name, "one of judge_extra_files")));
        checkerFiles.add(file);
        checkerFiles.addAll(extras.values());
        if (fileOf(role).endsWith(".bash") && extras.containsKey("run")) {
            JuryProgram scripted =
                    new JuryProgram(root.resolve(data + "run"), CheckerProtocol.KATTIS, extras, List.of());
            return TestlibAdapter.unwrap(scripted, role).orElse(scripted);
        }
        extras.forEach((name, extra) -> refuseIf(
                !ProblemFolder.isHeader(extra) && !ProblemFolder.isSource(extra),
                "gives its " + role + " the file " + name + " (judge_extra_files)"));
        // Hydro names a language by the key lang, or else by the extensions, as in checker.cc.cc17.
        String stated = config.hasMap(role) ? config.map(role).text("lang", "auto") : "auto";
        String name = stated.equals("auto") ? ProblemFolder.nameOf(file) : role + "." + stated;
        String plainName = name.replaceFirst("([.]\\w+)[.@]\\w+$", "$1");
        if (!ProblemFolder.isSource(file) && Language.of(plainName).isPresent()) {
            Path folder = new TempDir().folder();
            extras.values().forEach(extra -> Uncheck.apply(Folders::copy, extra, folder.resolve(extra.getFileName())));
            file = Uncheck.apply(Folders::copy, file, folder.resolve(plainName));
        }
        JuryProgram program = root.program(role, file, protocol);
        checkerFiles.addAll(Lists.filter(program.files().values(), header -> header.startsWith(root.path())));
        return program;
    }

    private void readTests() {
        limitsOfTests = new HydroSubtasks(this, root, files, config).read();
        limitsOfTests.forEach(limits -> setLimits((double) limits.timeMillis(), (double) limits.memoryMib()));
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
            keep(root.relative(file), "", root.data(file));
        }
    }

    /** A statement's pictures, and a PDF that it embeds, lie among the attachments but belong to the statement. */
    private void claimAttachments(String language, OriginalText statement) {
        Map<String, DataFile> attachments = task.extras().attachments();
        attachments
                .keySet()
                .removeAll(Lists.filter(
                        statement.files().keySet(), name -> name.matches("(?i).*[.](png|jpe?g|gif|svg|bmp|webp)")));
        StatementReader.embeddedPdf(statement.text())
                .map(attachments::remove)
                .ifPresent(pdf -> task.extras().pdfs().put(language, pdf));
    }

    /** cairn has one pair of limits for all tests, so the user must choose between different ones. */
    @Override
    public void assumeTheRest(GivenFacts given) {
        refuseIf(
                given.timeMillis().isEmpty() && differ(ResourceLimits::timeMillis),
                "has tests with different time limits (--time-limit sets one for all)");
        refuseIf(
                given.memoryMib().isEmpty() && differ(ResourceLimits::memoryMib),
                "has tests with different memory limits (--memory-limit sets one for all)");
        if (task.checking().equals(ownChecking)) {
            CHECKING.forEach(key -> keepKey(config, key));
            checkerFiles.forEach(this::keepFile);
        }
    }

    private boolean differ(ToLongFunction<ResourceLimits> limit) {
        return limitsOfTests.stream().mapToLong(limit).distinct().count() > 1;
    }

    /** Has a Hydro package get a key back just as it is. Other formats say the same in their own way, so it is never named as lost. */
    private void keepKey(YamlMap yaml, String key) {
        Optional.ofNullable(yaml.entries().get(key)).ifPresent(value -> keep(yaml.file(), key, value));
    }

    /** True if a problem came from Hydro, and has kept a key or a file whose name matches. */
    static boolean hasKept(Task task, String names) {
        return task.extras().leftovers().stream()
                .anyMatch(each -> each.isNamed()
                        && each.format().equals("hydro")
                        && (each.key().isEmpty() ? each.file() : each.key()).matches(names));
    }

    private void keepFile(Path file) {
        keep("testdata/" + ProblemFolder.nameOf(file), "", root.data(file));
    }

    private void keep(String file, String key, Object value) {
        List<Leftover> kept = task.extras().leftovers();
        kept.removeIf(
                each -> each.isNamed() && each.file().equals(file) && each.key().equals(key));
        kept.add(new Leftover("hydro", file, key, value, true));
    }
}
