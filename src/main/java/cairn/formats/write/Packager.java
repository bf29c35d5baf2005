package cairn.formats.write;

import static java.util.Objects.requireNonNull;

import cairn.audit.selftest.SelfTests;
import cairn.problem.Checking;
import cairn.problem.MissingPart;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.statement.ResourceLimits;
import cairn.statement.Statement;
import cairn.suite.Suite;
import cairn.support.io.AtomicFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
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
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Packages suites in one format. */
public final class Packager {

    private final PackageFormat format;
    private final Exporter exporter;
    private final PackageOptions options;

    /**
     * A finished package.
     *
     * @param file where it lies under the problem's id, or the round's name
     * @param upload the file to give the judge: the same one, or a copy under the name that the judge demands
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
        this.format = PackageFormat.named(format);
        this.exporter = this.format.exporter;
        this.options = options;
        if (options.round().isPresent() && !(exporter instanceof RoundExporter)) {
            throw new UsageException("a package for " + format
                    + " holds one problem, so leave out --round; only hydro, fps and lemon hold several");
        }
    }

    /** Refuses a problem that the format cannot hold, before any time is spent on its tests. */
    public void requireFit(Task task) {
        Checking checking = task.checking();
        format.whyNot(checking).ifPresent(why -> {
            throw new UsageException(task.id() + " has " + checking.description() + ", which the format " + format
                    + " cannot carry: " + why);
        });
        for (String language : options.languages()) {
            if (!task.statements().byLanguage().containsKey(language)) {
                throw new UsageException(Phrases.unknown(
                        "language of " + task.id(),
                        language,
                        task.statements().byLanguage().keySet()));
            }
        }
        if (format.holdsStatement() && task.statements().byLanguage().isEmpty()) {
            throw task.lacks(MissingPart.STATEMENT);
        }
        if (format.holdsSolutions() && task.solutions().stream().noneMatch(Solution::isAccepted)) {
            throw task.lacks(MissingPart.ACCEPTED_SOLUTION);
        }
    }

    /** Writes each package whole or not at all, and none if a problem is refused or {@code veto} throws for a file. */
    public List<Written> write(List<Suite> suites, Path root, Consumer<Path> veto) throws IOException {
        suites.forEach(suite -> requireFit(suite.task()));
        Map<String, List<String>> flaws = new HashMap<>();
        suites.forEach(suite -> flaws.put(suite.task().id(), SelfTests.beforeWriting(suite)));
        List<PackageContents> bundles =
                suites.stream().map(suite -> bundle(suite)).toList();
        Path folder = root.resolve(format.toString());
        try (TempDir temp = new TempDir()) {
            Optional<Path> shared = options.round()
                    .map(round -> temp.write("", out -> ((RoundExporter) exporter).write(round, bundles, out)));
            Map<Path, Path> drafts = new LinkedHashMap<>();
            List<Written> packages = new ArrayList<>();
            for (PackageContents bundle : bundles) {
                Path draft = shared.orElseGet(() -> temp.write("", out -> exporter.write(bundle, out)));
                List<String> beside = new ArrayList<>();
                (exporter instanceof DataExporter data ? data.statementBeside(bundle) : Map.<String, byte[]>of())
                        .forEach((name, content) -> {
                            Path file =
                                    folder.resolve(bundle.id() + "-statement").resolve(name);
                            drafts.put(file, temp.write("", content));
                            beside.add(file.toString());
                        });
                Stream<String> warnings = Stream.concat(
                        warnings(bundle, Files.size(draft), bundles).stream(),
                        requireNonNull(flaws.get(bundle.id())).stream());
                Written written =
                        describe(bundle, folder, beside, warnings.distinct().toList());
                drafts.put(Path.of(written.upload()), draft);
                drafts.put(Path.of(written.file()), draft);
                packages.add(written);
            }
            drafts.keySet().forEach(veto);
            drafts.forEach((file, draft) -> AtomicFile.write(file, out -> Files.copy(draft, out)));
            return packages;
        }
    }

    private PackageContents bundle(Suite suite) {

        ResourceLimits resources = options.changes().appliedTo(suite.task().limits());
        if (options.changes().memoryMib().isEmpty()) {
            resources = new ResourceLimits(resources.timeMillis(), exporter.defaultMemoryMib(resources.memoryMib()));
        }
        return new PackageContents(
                suite,
                options.passFail() ? List.of() : TestGroup.of(suite, format.sharesPoints()),
                format == PackageFormat.ZIP ? List.of() : Statement.of(suite, options.languages()),
                resources,
                options.changes(),
                options.credits(),
                suite.judge(suite.task().programs().runSettings(resources.timeMillis(), resources.memoryMib()))
                        .checkOwn(solution -> solution.isAccepted()
                                || format.holdsSolutions()
                                || !suite.task().isPackage()));
    }

    private List<String> warnings(PackageContents bundle, long bytes, List<PackageContents> all) {
        List<String> warnings = new ArrayList<>(exporter.warnings(bundle, bytes));
        bundle.statements().forEach(statement -> warnings.addAll(statement.warnings()));
        String name = format.shortName(bundle.id());
        all.stream()
                .map(PackageContents::id)
                .filter(other ->
                        !other.equals(bundle.id()) && format.shortName(other).equals(name))
                .forEach(other -> warnings.add(
                        "it shares the short name " + name + " with " + other + "; a judge takes only one of them"));
        if (format.holdsSolutions()) {
            warnings.addAll(ProblemWarnings.lostHeaders(bundle.task()));
        }
        warnings.addAll(ProblemWarnings.notCarried(bundle, format));
        warnings.addAll(ProblemWarnings.testsWithoutPoints(bundle));
        warnings.addAll(ProblemWarnings.failingSolutions(bundle));
        warnings.addAll(ProblemWarnings.wrongPoints(bundle));
        warnings.addAll(ProblemWarnings.survivors(bundle));
        return warnings;
    }

    private Written describe(PackageContents bundle, Path folder, List<String> beside, List<String> warnings) {
        String id = options.round().orElse(bundle.id());
        String name = format.shortName(id);
        Path file = folder.resolve(id + format.ending());
        // The copy has a folder of its own, since another problem's id may be this one's short name.
        Path upload = name.equals(id) ? file : folder.resolve(id).resolve(name + format.ending());
        String which = upload.equals(file)
                ? ""
                : "Use the copy " + Escaper.text(upload.toString()) + ", named like the folder in it. ";
        String statement = beside.isEmpty()
                ? ""
                : " The statement has no place in it, and is in " + Escaper.text(beside.get(0))
                        + (beside.size() > 1 ? " and beside that." : ".");
        return new Written(
                bundle.id(),
                format.toString(),
                file.toString(),
                upload.toString(),
                beside,
                bundle.suite().tests().size(),
                warnings,
                which + exporter.howToImport(bundle) + statement);
    }
}
