package cairn.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.judge.SolutionCheck;
import cairn.plugin.ProblemParts;
import cairn.store.BuiltTest;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** The warnings that do not depend on the judge. */
final class ProblemWarnings {
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*include[ \\t]*[\"<]([^\">\\n]+)");

    private ProblemWarnings() {}

    /** If an accepted program disagrees with the answers, one of the two is wrong. */
    static List<String> failingSolutions(Bundle bundle) {
        return bundle
                .run(
                        bundle.suite().solved(),
                        solution -> KattisTree.ownFolder(solution).equals("accepted"))
                .stream()
                .filter(check -> !check.passed())
                .map(SolutionCheck::summary)
                .toList();
    }

    /** The contest would give such a solution other points than the setter means to. */
    static List<String> wrongPoints(Bundle bundle) {
        return bundle.run(bundle.suite().solved(), solution -> solution.points().isPresent()).stream()
                .filter(check -> check.survives() || check.fallsShort())
                .map(check -> check.solution().path() + " gets " + check.score() + ", and should get "
                        + check.solution().points().orElseThrow() + "; see cairn audit")
                .toList();
    }

    static List<String> testsWithoutPoints(Bundle bundle) {
        List<BuiltTest> counted = bundle.copiedTests();
        List<String> names = bundle.suite().tests().stream()
                .filter(test -> !test.sample() && !counted.contains(test))
                .map(BuiltTest::name)
                .toList();
        return names.isEmpty()
                ? List.of()
                : List.of("these tests are in no subtask, so a judge with subtasks will not run them: "
                        + String.join(", ", names) + "; add a subtask with the problem's full limits");
    }

    /** A judge takes a solution as one file. */
    static List<String> lostHeaders(ProblemParts<?> parts) {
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
}
