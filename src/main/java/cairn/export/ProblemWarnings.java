package cairn.export;

import cairn.judge.SolutionResult;
import cairn.problem.ProblemParts;
import cairn.source.Language;
import cairn.source.SourceText;
import cairn.store.BuiltTest;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The warnings that do not depend on the judge. */
final class ProblemWarnings {

    private ProblemWarnings() {}

    /** If an accepted program disagrees with the answers, one of the two is wrong. */
    static List<String> failingSolutions(Bundle bundle) {
        return bundle.results().stream()
                .filter(result -> result.solution().isAccepted() && !result.passed())
                .map(SolutionResult::summary)
                .toList();
    }

    /** The contest would give such a solution other points than the setter means to. */
    static List<String> wrongPoints(Bundle bundle) {
        return bundle.results().stream()
                .filter(result -> result.solution().points() != null && (result.survives() || result.fallsShort()))
                .map(result -> result.pointsSummary() + "; see cairn audit")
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
    static List<String> lostHeaders(ProblemParts parts) {
        Set<String> own = parts.files().stream()
                .map(file -> file.getFileName().toString())
                .collect(Collectors.toSet());
        return parts.solutions().stream()
                .flatMap(solution -> new SourceText(solution.file().text(), Language.CPP)
                        .includes().stream()
                                .map(include -> FilenameUtils.getName(include.name()))
                                .filter(own::contains)
                                .map(header -> solution.path() + " includes " + header
                                        + ", which the judge will not have; paste it in"))
                .toList();
    }

    /** The contest would accept these, or may. */
    static List<String> survivors(Bundle bundle) {
        Stream<String> programs = bundle.results().stream()
                .filter(result -> !result.solution().isAccepted()
                        && (result.obstacle() != null || (result.solution().points() == null && result.passed())))
                .map(SolutionResult::summary);
        return Stream.concat(programs, bundle.suite().survivors().stream().map(name -> "no test rejects " + name))
                .map(warning -> warning + "; see cairn audit")
                .toList();
    }
}
