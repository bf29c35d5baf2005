package cairn.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Expected;
import cairn.io.AtomicFile;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Visible;
import cairn.io.Words;
import cairn.io.Workers;
import cairn.judge.Judge;
import cairn.judge.SolutionCheck;
import cairn.plugin.ProblemParts;
import cairn.run.RunRules;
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
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Packages suites in one format. */
public final class Packager {
    public static final List<String> FORMATS = List.of("zip", "kattis", "domjudge", "icpc", "hydro", "fps");

    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*include[ \\t]*[\"<]([^\">\\n]+)");

    private final String format;
    private final Exporter exporter;
    private final Credits credits;
    private final List<String> languages;
    private final ResourceLimits.Changes changes;

    /**
     * A finished package.
     *
     * @param file where it lies under the problem's id
     * @param upload the file to give the judge: the same one, or a copy under the name that the judge demands
     */
    public record Written(
            String problem,
            String format,
            String file,
            String upload,
            int tests,
            List<String> warnings,
            String howToImport) {}

    /** With no language named, all go in. */
    public Packager(String format, Credits credits, List<String> languages, ResourceLimits.Changes changes) {
        this.format = format;
        this.exporter = exporter(format);
        this.credits = credits;
        this.languages = languages;
        this.changes = changes;
    }

    private static Exporter exporter(String format) {
        return switch (format) {
            case "zip" -> new PlainZip();
            case "kattis" -> new KattisLegacy();
            case "domjudge" -> new Domjudge();
            case "icpc" -> new Icpc();
            case "hydro" -> new Hydro();
            case "fps" -> new Fps();
            default -> throw new UsageException(Words.unknown("format", format, FORMATS));
        };
    }

    /** Refuses a problem that the format cannot hold, before any time is spent on its tests. */
    public void requireFit(ProblemParts<?> parts) {
        exporter.whyNoChecker().filter(why -> parts.hasOwnChecker()).ifPresent(why -> {
            throw new UsageException(parts.id() + (parts.tolerance() > 0 ? " has a tolerance" : " has its own checker")
                    + ", which the format " + format + " cannot carry: " + why
                    + ". Right answers would be rejected; use kattis, domjudge or icpc");
        });
        for (String language : languages) {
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

    /** Writes each package whole or not at all, and none if a problem is refused or {@code veto} throws for its file. */
    public List<Written> write(List<Suite<?>> suites, Path root, Workers workers, Consumer<Path> veto)
            throws IOException {
        try (Scratch scratch = new Scratch()) {
            Map<Written, Path> drafts = new LinkedHashMap<>();
            for (Suite<?> suite : suites) {
                requireFit(suite.posed().parts());
                // It refuses what build refuses. Its warnings come below, under the package's own limits.
                FolderCheck.of(suite, workers);
                Bundle bundle = bundle(suite);
                Path draft = scratch.write(exporter.ending(), out -> exporter.write(bundle, out));
                List<String> warnings = new ArrayList<>(exporter.warnings(bundle, Files.size(draft)));
                bundle.statements().forEach(statement -> warnings.addAll(statement.warnings()));
                warnings.addAll(namesakes(suite.posed().id(), suites));
                if (exporter.holdsSolutions()) {
                    warnings.addAll(lostHeaders(suite.posed().parts()));
                }
                warnings.addAll(failingSolutions(bundle, workers));
                Written written = describe(bundle, root.resolve(format), warnings);
                veto.accept(Path.of(written.file()));
                veto.accept(Path.of(written.upload()));
                drafts.put(written, draft);
            }
            drafts.forEach((written, draft) -> Stream.of(written.upload(), written.file())
                    .distinct()
                    .forEach(file -> AtomicFile.write(Path.of(file), out -> Files.copy(draft, out))));
            return List.copyOf(drafts.keySet());
        }
    }

    private Bundle bundle(Suite<?> suite) {
        ResourceLimits resources = changes.appliedTo(suite.posed().limits());
        if (changes.memoryMib().isEmpty()) {
            resources = new ResourceLimits(resources.timeMillis(), exporter.defaultMemoryMib(resources.memoryMib()));
        }
        // A bundled problem is validated by cairn alone, whatever tests a plugin has added to it.
        boolean bundled = suite.posed().parts().origin().bundled();
        return new Bundle(
                suite,
                exporter.holdsStatement() ? Statement.of(suite, languages) : List.of(),
                resources,
                changes,
                credits,
                bundled ? List.of() : suite.posed().parts().plugins());
    }

    /** If an accepted program disagrees with the answers, one of the two is wrong. */
    private static List<String> failingSolutions(Bundle bundle, Workers workers) {
        RunRules rules = new RunRules(
                bundle.resources().timeMillis(),
                bundle.resources().memoryMib(),
                Optional.empty(),
                bundle.suite().jury().rules().flags());
        return SolutionCheck.ofAll(
                        new Judge(bundle.suite().jury(), bundle.suite().solved(), rules, workers),
                        solution -> solution.expected() == Expected.ACCEPTED)
                .stream()
                .filter(check -> !check.passed())
                .map(SolutionCheck::summary)
                .toList();
    }

    /** A judge takes a solution as one file. */
    private static List<String> lostHeaders(ProblemParts<?> parts) {
        Set<String> own = parts.folder().stream()
                .flatMap(folder -> folder.files().stream())
                .map(file -> file.getFileName().toString())
                .collect(Collectors.toSet());
        return parts.solutions().stream()
                .flatMap(solution -> INCLUDE.matcher(solution.file().read(in -> new String(in.readAllBytes(), UTF_8)))
                        .results()
                        .map(include -> FilenameUtils.getName(include.group(1)))
                        .filter(own::contains)
                        .map(header -> solution.path() + " includes " + header
                                + ", which the judge will not have; paste it in"))
                .toList();
    }

    private List<String> namesakes(String id, List<Suite<?>> suites) {
        String name = exporter.shortName(id);
        return suites.stream()
                .map(suite -> suite.posed().id())
                .filter(other -> !other.equals(id) && exporter.shortName(other).equals(name))
                .map(other ->
                        "it shares the short name " + name + " with " + other + "; a judge takes only one of them")
                .toList();
    }

    private Written describe(Bundle bundle, Path folder, List<String> warnings) {
        String id = bundle.posed().id();
        String name = exporter.shortName(id);
        Path file = folder.resolve(id + exporter.ending());
        // The copy has a folder of its own, since another problem's id may be this one's short name.
        Path upload = name.equals(id) ? file : folder.resolve(id).resolve(name + exporter.ending());
        String which = upload.equals(file)
                ? ""
                : "Use the copy " + Visible.text(upload.toString()) + ", named like the folder in it. ";
        return new Written(
                id,
                format,
                file.toString(),
                upload.toString(),
                bundle.suite().tests().size(),
                warnings,
                which + exporter.howToImport(bundle));
    }
}
