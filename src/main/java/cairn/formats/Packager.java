package cairn.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.audit.selftest.SelfTests;
import cairn.formats.program.SingleSource;
import cairn.formats.write.Capability;
import cairn.formats.write.Carried;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageFormat;
import cairn.formats.write.PackageOptions;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.judge.SolutionResult;
import cairn.problem.CheckerTrial;
import cairn.problem.JuryProgram;
import cairn.problem.MissingPart;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.ValidatorProgram;
import cairn.statement.ResourceLimits;
import cairn.statement.Statement;
import cairn.suite.Suite;
import cairn.support.io.AtomicFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Packages suites in one format, and collects the warnings and the import instructions for each. */
public final class Packager {
    private final PackageFormat format;
    private final PackageOptions options;

    /**
     * A finished package.
     *
     * @param file its path, named after the problem or the round
     * @param upload the file to give the judge: {@code file}, or a copy under the name that the judge requires
     * @param beside the files of a statement that has no place in the package
     */
    public record Written(
            String problem,
            String format,
            String file,
            String upload,
            List<String> beside,
            int tests,
            List<String> warnings,
            String howToImport) {}

    public Packager(String format, PackageOptions options) {
        this.format = Formats.named(format);
        this.options = options;
        if (options.round().isPresent() && !this.format.can(Capability.ROUNDS)) {
            throw new UsageException("a package for " + format
                    + " holds one problem, so leave out --round; only hydro, fps and lemon hold several");
        }
    }

    /** Throws if the format cannot hold a problem. This is quick, so call it before building the tests. */
    public void requireSupported(Task task) {
        format.whyUnsupported(task.checking()).ifPresent(why -> {
            throw new UsageException(task.id() + " has " + task.checking().description() + ", which the format "
                    + format.name() + " cannot carry: " + why);
        });
        Statement.requireLanguages(task, options.languages());
        options.requireOwner(task);
        withoutTestlib(task, format.can(Capability.VALIDATOR))
                .filter(any -> !format.suppliesTestlib())
                .ifPresent(program -> {
                    Path source = task.folder().orElseThrow().path().relativize(program.source());
                    throw new UsageException(
                            Escaper.text(source + " of " + task.id() + " needs testlib.h, which a judge of the format "
                                    + format.name() + " does not supply; put a copy at "
                                    + source.resolveSibling("testlib.h") + " in the package"));
                });
        if (format.can(Capability.STATEMENT) && task.statements().byLanguage().isEmpty()) {
            throw task.missingPartError(MissingPart.STATEMENT);
        }
        if (format.can(Capability.SOLUTIONS)
                && !task.isPackage()
                && task.solutions().stream().noneMatch(Solution::isAccepted)) {
            throw task.missingPartError(MissingPart.ACCEPTED_SOLUTION);
        }
    }

    /** Writes each package atomically, and none if a problem is refused or {@code checkTarget} throws for a file. */
    public List<Written> write(List<Suite> suites, Path root, Consumer<Path> checkTarget) throws IOException {
        suites.forEach(suite -> requireSupported(suite.task()));
        List<List<String>> selfTestWarnings =
                suites.stream().map(Packager::selfTest).toList();
        List<PackageContents> problems = suites.stream().map(this::contentsOf).toList();
        Path folder = root.resolve(format.name());
        try (TempDir temp = new TempDir()) {
            Optional<Path> round =
                    options.round().map(name -> temp.write("", out -> format.writeRound(name, problems, out)));
            Map<Path, Path> staged = new LinkedHashMap<>();
            List<Written> packages = new ArrayList<>();
            for (int i = 0; i < problems.size(); i++) {
                PackageContents problem = problems.get(i);
                PackageWriter writer = format.writer(problem);
                Path file = round.orElseGet(() -> temp.write("", writer::write));
                Map<Path, Path> statement = statementFiles(problem, folder.resolve(problem.id() + "-statement"), temp);
                PackageWarnings warnings = new PackageWarnings(problem, format);
                warnings.checkAll(writer, Files.size(file), problems);
                selfTestWarnings.get(i).forEach(warnings::add);
                Written written = describe(problem, writer, folder, statement.keySet(), warnings.toList());
                staged.putAll(statement);
                staged.put(Path.of(written.upload()), file);
                staged.put(Path.of(written.file()), file);
                packages.add(written);
            }
            staged.keySet().forEach(checkTarget);
            staged.forEach((target, file) -> AtomicFile.write(target, out -> Files.copy(file, out)));
            return packages;
        }
    }

    /** A program of another judge's package that counts on that judge for testlib.h. */
    private static Optional<JuryProgram> withoutTestlib(Task task, boolean orValidator) {
        Stream<JuryProgram> validators = task.inputRules().programs().stream()
                .map(ValidatorProgram::program)
                .filter(any -> orValidator);
        return Stream.concat(task.checking().programs(), validators)
                .filter(program -> task.isPackage() && SingleSource.lacksTestlib(program))
                .findFirst();
    }

    private static List<String> selfTest(Suite suite) {
        if (withoutTestlib(suite.task(), false).isEmpty()) {
            new CheckerTrial(suite.task()).requireRefusal(suite.solved());
        }
        return withoutTestlib(suite.task(), true)
                .map(program -> List.of(ProblemFolder.nameOf(program.source())
                        + " was not tried, and no self-test was run, since the package has no testlib.h"))
                .orElseGet(() -> SelfTests.runQuick(suite));
    }

    private PackageContents contentsOf(Suite suite) {
        Task task = suite.task();
        ResourceLimits limits = options.overrides().appliedTo(task.limits());
        if (options.overrides().memoryMib().isEmpty()) {
            limits = new ResourceLimits(limits.timeMillis(), format.memoryMib(limits.memoryMib()));
        }
        Map<String, String> stems = new HashMap<>();
        suite.byStem().forEach((stem, test) -> stems.put(test.name(), stem));
        List<Statement> statements =
                format.dialect().isEmpty() ? List.of() : Statement.of(suite, options.languages(), format.markup());
        boolean canJudge = withoutTestlib(task, false).isEmpty();
        List<SolutionResult> results = suite.judge(task.programs().runSettings(limits.timeMillis(), limits.memoryMib()))
                .checkOwn(solution ->
                        canJudge && (solution.isAccepted() || format.can(Capability.SOLUTIONS) || !task.isPackage()));
        return new PackageContents(
                suite, statements, limits, options, results, new Carried(task, format.name()), stems);
    }

    /** The statements and their pictures, keyed by their paths beside the package, if the format has no place for them. */
    private Map<Path, Path> statementFiles(PackageContents problem, Path folder, TempDir temp) {
        Map<Path, Path> files = new LinkedHashMap<>();
        if (!format.can(Capability.STATEMENT)) {
            for (Statement statement : problem.statements()) {
                String text = statement.markdown(format.dialect().orElseThrow(), problem.creditLine());
                Path target = folder.resolve("statement." + statement.language() + ".md");
                files.put(target, temp.write("", text.getBytes(UTF_8)));
            }
            problem.pictures().forEach((name, file) -> files.put(folder.resolve(name), file));
        }
        return files;
    }

    private Written describe(
            PackageContents problem, PackageWriter writer, Path folder, Set<Path> statement, List<String> warnings) {
        String id = options.round().orElse(problem.id());
        String shortName = format.shortName(id);
        String extension = format.extension();
        String file = folder.resolve(id + extension).toString();
        String upload = file;
        String howTo = writer.howToImport();
        if (!shortName.equals(id)) {
            // The copy has a folder of its own, since another problem's id may be this one's short name.
            upload = folder.resolve(id).resolve(shortName + extension).toString();
            howTo = "Use the copy " + Escaper.text(upload) + ", named like the folder in it. " + howTo;
        }
        List<String> beside = statement.stream().map(Path::toString).toList();
        if (!beside.isEmpty()) {
            howTo += " The statement has no place in it, and is in " + Escaper.text(beside.get(0))
                    + (beside.size() > 1 ? " and beside that." : ".");
        }
        int tests = problem.suite().tests().size();
        return new Written(problem.id(), format.name(), file, upload, beside, tests, warnings, howTo);
    }
}
