package cairn.formats.kattis;

import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.Expectation;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.scoring.Points;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Kattis package's example submissions, and what their folders and submissions.yaml expect of them. */
record KattisSubmissions(PackageReader reader, PackageRoot root, boolean isLegacy) {
    void read() {
        // The file says nothing of how a contestant is judged.
        YamlMap rules = YamlMap.read(root, "submissions/submissions.yaml").descriptive();
        List<String> globs = Lists.map(rules.entries().keySet(), String::valueOf);
        Set<DataFile> models = new HashSet<>();
        for (Path entry : Lists.flatMap(root.list("submissions"), ProblemFolder::children)) {
            String folder = ProblemFolder.nameOf(ProblemFolder.parentOf(entry));
            String path = folder + "/" + ProblemFolder.nameOf(entry);
            List<YamlMap> own = Lists.map(Lists.filter(globs, glob -> path.matches(regexOf(glob))), rules::map);
            Optional<Expectation> expected = expectation(Expectation.ofFolder(folder), own);
            List<Path> inside = ProblemFolder.children(entry);
            List<Solution> solutions = reader.task().solutions();
            int index = solutions.size();
            expected.ifPresent(
                    verdict -> reader.addSolution(verdict, inside.size() == 1 ? inside.get(0) : entry, isLegacy));
            for (YamlMap rule : solutions.size() > index ? own : List.<YamlMap>of()) {
                if (rule.entries().get("score") instanceof Number) {
                    BigDecimal score = Points.of(rule.number("score", 0));
                    solutions.set(index, solutions.get(index).withPoints(score));
                }
                if (rule.text("model_solution", "").equals("true")) {
                    models.add(solutions.get(index).file());
                }
            }
        }
        // Any accepted solution can be the model, so prefer the fastest language.
        reader.sortSolutions(Comparator.comparing(Solution::expected)
                .thenComparing(solution -> !models.contains(solution.file())
                        && !solution.file().baseName().startsWith("model."))
                .thenComparing(solution -> solution.source().language().timeFactor()));
    }

    /** A glob has {@code *} and {@code {a,b}}, and matches a submission or its folder. */
    private static String regexOf(String glob) {
        String quoted = Pattern.quote(glob.replaceFirst("/$", "")).replace("*", "\\E[^/]*\\Q");
        return Pattern.compile("\\{([^{}]*)}")
                        .matcher(quoted)
                        .replaceAll(choice -> Matcher.quoteReplacement(
                                "\\E(\\Q" + choice.group(1).replace(",", "\\E|\\Q") + "\\E)\\Q"))
                + "(/.*)?";
    }

    /** The expectation that is nearest to the verdicts that the rules permit and require. Empty if there is none. */
    private static Optional<Expectation> expectation(Optional<Expectation> byFolder, List<YamlMap> rules) {
        List<YamlMap> permitting = Lists.filter(rules, rule -> rule.has("permitted"));
        boolean requiresFailure = Lists.map(rules, rule -> rule.words("required")).stream()
                .anyMatch(verdicts -> !verdicts.isEmpty() && !verdicts.contains("AC"));
        boolean mustFail =
                requiresFailure || byFolder.filter(Expectation::mustFail).isPresent();
        Set<String> failures = new TreeSet<>(Set.of("WA", "TLE", "RTE"));
        permitting.forEach(rule -> failures.retainAll(rule.words("permitted")));
        return permitting.isEmpty() && byFolder.isPresent()
                ? byFolder
                : switch (String.join(" ", failures)) {
                    case "" -> Optional.of(Expectation.ACCEPTED);
                    case "TLE" ->
                        Optional.of(
                                mustFail
                                        ? Expectation.TIME_LIMIT_EXCEEDED
                                        : Expectation.TIME_LIMIT_EXCEEDED_OR_ACCEPTED);
                    case "WA" -> Optional.of(Expectation.WRONG_ANSWER).filter(any -> mustFail);
                    case "RTE" -> Optional.of(Expectation.RUN_TIME_ERROR).filter(any -> mustFail);
                    case "RTE TLE" -> Optional.of(Expectation.BRUTE_FORCE).filter(any -> mustFail);
                    default -> Optional.of(Expectation.REJECTED).filter(any -> mustFail);
                };
    }
}
