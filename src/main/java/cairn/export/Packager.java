package cairn.export;

import cairn.api.Expected;
import cairn.export.program.Checking;
import cairn.io.AtomicFile;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.io.Workers;
import cairn.plugin.ProblemParts;
import cairn.statement.ResourceLimits;
import cairn.statement.Statement;
import cairn.suite.FolderCheck;
import cairn.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Packages suites in one format. */
public final class Packager {
    public static final List<String> FORMATS =
            List.of("zip", "kattis", "domjudge", "icpc", "hydro", "fps", "luogu", "dmoj", "uoj", "lemon");

    private final String format;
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
        this.format = format;
        this.exporter = exporter(format);
        this.options = options;
        if (options.round().isPresent() && !(exporter instanceof RoundExporter)) {
            throw new UsageException("a package for " + format
                    + " holds one problem, so leave out --round; only hydro, fps and lemon hold several");
        }
    }

    private static Exporter exporter(String format) {
        return switch (format) {
            case "zip" -> new PlainZip();
            case "kattis" -> new KattisLegacy();
            case "domjudge" -> new Domjudge();
            case "icpc" -> new Icpc();
            case "hydro" -> new Hydro();
            case "fps" -> new Fps();
            case "luogu" -> new Luogu();
            case "dmoj" -> new Dmoj();
            case "uoj" -> new Uoj();
            case "lemon" -> new Lemon();
            default -> throw new UsageException(Words.unknown("format", format, FORMATS));
        };
    }

    /** Refuses a problem that the format cannot hold, before any time is spent on its tests. */
    public void requireFit(ProblemParts<?> parts) {
        Checking checking = new Checking(parts);
        checking.whyNowhere().or(() -> exporter.whyNot(checking)).ifPresent(why -> {
            throw new UsageException(parts.id() + " has " + checking.description() + ", which the format " + format
                    + " cannot carry: " + why);
        });
        for (String language : options.languages()) {
            if (!parts.statements().containsKey(language)) {
                throw new UsageException(Words.unknown(
                        "language of " + parts.id(),
                        language,
                        parts.statements().keySet()));
            }
        }
        if (exporter.holdsStatement() && parts.statements().isEmpty()) {
            throw parts.lacks("statement", "statement");
        }
        if (exporter.holdsSolutions()
                && parts.solutions().stream().noneMatch(solution -> solution.expected() == Expected.ACCEPTED)) {
            throw parts.lacks("accepted solution", "solution");
        }
    }

    /** Writes each package whole or not at all, and none if a problem is refused or {@code veto} throws for a file. */
    public List<Written> write(List<Suite<?>> suites, Path root, Workers workers, Consumer<Path> veto)
            throws IOException {
        List<Bundle> bundles =
                suites.stream().map(suite -> bundle(suite, workers)).toList();
        Path folder = root.resolve(format);
        try (Scratch scratch = new Scratch()) {
            Optional<Path> shared = options.round()
                    .map(round -> scratch.write("", out -> ((RoundExporter) exporter).write(round, bundles, out)));
            Map<Path, Path> drafts = new LinkedHashMap<>();
            List<Written> packages = new ArrayList<>();
            for (Bundle bundle : bundles) {
                Path draft = shared.orElseGet(() -> scratch.write("", out -> exporter.write(bundle, out)));
                List<String> beside = new ArrayList<>();
                (exporter instanceof DataExporter data ? data.statementBeside(bundle) : Map.<String, byte[]>of())
                        .forEach((name, content) -> {
                            Path file =
                                    folder.resolve(bundle.id() + "-statement").resolve(name);
                            drafts.put(file, scratch.write("", out -> out.write(content)));
                            beside.add(file.toString());
                        });
                Written written = describe(bundle, folder, beside, warnings(bundle, Files.size(draft), bundles));
                drafts.put(Path.of(written.upload()), draft);
                drafts.put(Path.of(written.file()), draft);
                packages.add(written);
            }
            drafts.keySet().forEach(veto);
            drafts.forEach((file, draft) -> AtomicFile.write(file, out -> Files.copy(draft, out)));
            return packages;
        }
    }

    private Bundle bundle(Suite<?> suite, Workers workers) {
        requireFit(suite.posed().parts());
        // It refuses what build refuses. Its warnings come later, under the package's own limits.
        FolderCheck.of(suite, workers);
        ResourceLimits resources = options.changes().appliedTo(suite.posed().limits());
        if (options.changes().memoryMib().isEmpty()) {
            resources = new ResourceLimits(resources.timeMillis(), exporter.defaultMemoryMib(resources.memoryMib()));
        }
        return new Bundle(
                suite,
                options.passFail() ? List.of() : TestGroup.of(suite),
                exporter.holdsStatement() || exporter instanceof DataExporter
                        ? Statement.of(suite, options.languages())
                        : List.of(),
                resources,
                options.changes(),
                options.credits(),
                workers);
    }

    private List<String> warnings(Bundle bundle, long bytes, List<Bundle> all) {
        List<String> warnings = new ArrayList<>(exporter.warnings(bundle, bytes));
        bundle.statements().forEach(statement -> warnings.addAll(statement.warnings()));
        String name = exporter.shortName(bundle.id());
        all.stream()
                .map(Bundle::id)
                .filter(other ->
                        !other.equals(bundle.id()) && exporter.shortName(other).equals(name))
                .forEach(other -> warnings.add(
                        "it shares the short name " + name + " with " + other + "; a judge takes only one of them"));
        if (exporter.holdsSolutions()) {
            warnings.addAll(ProblemWarnings.lostHeaders(bundle.posed().parts()));
        }
        warnings.addAll(ProblemWarnings.testsWithoutPoints(bundle));
        warnings.addAll(ProblemWarnings.failingSolutions(bundle));
        warnings.addAll(ProblemWarnings.wrongPoints(bundle));
        return warnings;
    }

    private Written describe(Bundle bundle, Path folder, List<String> beside, List<String> warnings) {
        String id = options.round().orElse(bundle.id());
        String name = exporter.shortName(id);
        Path file = folder.resolve(id + exporter.ending());
        // The copy has a folder of its own, since another problem's id may be this one's short name.
        Path upload = name.equals(id) ? file : folder.resolve(id).resolve(name + exporter.ending());
        String which = upload.equals(file)
                ? ""
                : "Use the copy " + Visible.text(upload.toString()) + ", named like the folder in it. ";
        String statement = beside.isEmpty()
                ? ""
                : " The statement has no place in it, and is in " + Visible.text(beside.get(0))
                        + (beside.size() > 1 ? " and beside that." : ".");
        return new Written(
                bundle.id(),
                format,
                file.toString(),
                upload.toString(),
                beside,
                bundle.suite().tests().size(),
                warnings,
                which + exporter.howToImport(bundle) + statement);
    }
}
