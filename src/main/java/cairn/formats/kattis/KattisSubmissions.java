package cairn.formats.kattis;

import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.support.Lists;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Reads a Kattis package's example submissions, and what their folders and submissions.yaml expect of them. */
record KattisSubmissions(PackageReader reader, PackageRoot root) {
    void read(boolean byFirstFailure) {
        // The file says nothing of how a contestant is judged.
        YamlMap rules = YamlMap.read(root, "submissions/submissions.yaml").descriptive();
        List<String> globs = Lists.map(rules.entries().keySet(), String::valueOf);
        for (Path entry : Lists.flatMap(root.list("submissions"), ProblemFolder::children)) {
            String path = root.relative(entry).substring("submissions/".length());
            List<YamlMap> own = Lists.map(Lists.filter(globs, glob -> path.matches(regexOf(glob))), rules::map);
            List<Path> inside = ProblemFolder.children(entry);
            expectation(Expectation.ofFolder(path.replaceFirst("/.*", "")), own).ifPresent(expected -> {
                root.ledger().carry(entry);
                reader.addSolution(expected, inside.size() == 1 ? inside.get(0) : entry, byFirstFailure);
            });
        }
        // Any accepted solution can be the model, so prefer the fastest language.
        reader.sortSolutions(Comparator.comparing(Solution::expected)
                .thenComparing(solution -> !solution.file().baseName().startsWith("model."))
                .thenComparing(solution -> solution.source().language().timeFactor()));
    }

    /** A glob has {@code *} and {@code {a,b}}, and matches a submission or its folder. */
    private static String regexOf(String glob) {
        String escaped = glob.replaceAll("[^\\w*]", "[\\\\$0]").replace("*", "[^/]*");
        return escaped.replaceAll("\\[.\\{]([^{}]*)\\[.}]", "($1)").replace("[\\,]", "|") + "(/.*)?";
    }

    /** The expectation that is nearest to the verdicts that the rules permit and require. Empty if there is none. */
    private static Optional<Expectation> expectation(Optional<Expectation> byFolder, List<YamlMap> rules) {
        Set<String> failures = new TreeSet<>(Set.of("WA", "TLE", "RTE"));
        boolean mustFail = byFolder.filter(Expectation::mustFail).isPresent();
        for (YamlMap rule : rules) {
            failures.retainAll(rule.has("permitted") ? rule.words("permitted") : failures);
            mustFail |= rule.has("required") && !rule.words("required").contains("AC");
        }
        Expectation nearest = switch (String.join(" ", failures)) {
            case "" -> Expectation.ACCEPTED;
            case "TLE" -> mustFail ? Expectation.TIME_LIMIT_EXCEEDED : Expectation.TIME_LIMIT_EXCEEDED_OR_ACCEPTED;
            case "WA" -> Expectation.WRONG_ANSWER;
            case "RTE" -> Expectation.RUN_TIME_ERROR;
            case "RTE TLE" -> Expectation.BRUTE_FORCE;
            default -> Expectation.REJECTED;
        };
        boolean isStated = byFolder.isEmpty() || rules.stream().anyMatch(rule -> rule.has("permitted"));
        return isStated && (mustFail || !nearest.mustFail()) ? Optional.of(nearest) : byFolder;
    }
}
