package cairn.formats.write;

import cairn.exec.source.Language;
import cairn.exec.source.SourceText;
import cairn.judge.SolutionResult;
import cairn.problem.JuryProgram;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The warnings that do not depend on the judge. */
final class ProblemWarnings {

    private ProblemWarnings() {}

    /** If an accepted program disagrees with the answers, one of the two is wrong. */
    static List<String> failingSolutions(PackageContents bundle) {
        return bundle.results().stream()
                .filter(result -> result.solution().isAccepted() && !result.passed())
                .map(SolutionResult::summary)
                .toList();
    }

    /** The contest would give such a solution other points than the setter means to. */
    static List<String> wrongPoints(PackageContents bundle) {
        return bundle.results().stream()
                .filter(result -> result.solution().points() != null && (result.survives() || result.fallsShort()))
                .map(result -> result.pointsSummary() + "; see cairn audit")
                .toList();
    }

    static List<String> testsWithoutPoints(PackageContents bundle) {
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

    /** What the problem has, and this format cannot say. */
    static List<String> notCarried(PackageContents bundle, PackageFormat format) {
        List<String> warnings = new ArrayList<>();
        Optional<JuryProgram> program = bundle.checking().program();
        program.flatMap(JuryProgram::partialPoints)
                .filter(any -> !format.carriesShares(bundle))
                .ifPresent(way -> warnings.add("the " + bundle.checking().role() + " gives partial points by " + way
                        + ", which this package cannot carry; let it accept or reject, and use subtasks"));
        program.filter(own -> !own.arguments().isEmpty() && !format.isKattis())
                .ifPresent(own -> warnings.add("the " + bundle.checking().role() + " does not get its arguments, "
                        + String.join(" ", own.arguments())));
        if (bundle.checking().comparison().byLines() && !format.comparesLines()) {
            warnings.add("the problem compares lines, and this package only tokens");
        }
        bundle.task().subtasks().stream()
                .filter(subtask -> bundle.isScored()
                        && subtask.byTest()
                        && !format.isKattis()
                        && subtask.points() % bundle.suite().testsOf(subtask).size() != 0)
                .forEach(subtask -> warnings.add("the tests of the subtask " + subtask.name()
                        + " cannot all have the same whole number of points, so some get one more"));
        boolean mindsZero = format == PackageFormat.DMOJ || (format == PackageFormat.HYDRO && bundle.points() < 100);
        bundle.subtasks().stream()
                .filter(group -> group.points() == 0 && mindsZero)
                .forEach(group -> warnings.add("the group " + group.name() + " has 0 points; "
                        + (format == PackageFormat.DMOJ
                                ? "after a failure in it, DMOJ skips all later tests"
                                : "Hydro gives it what is left of 100")));
        if (format.isKattis() && bundle.task().inputRules().validators().isEmpty()) {
            warnings.add(
                    "it has no input validator, which verifyproblem demands; `cairn import` guesses a spec for you to check");
        }
        if (bundle.task().runSettings().fileIo().isPresent()) {
            warnings.add("its solutions use the files "
                    + bundle.task().runSettings().fileIo().orElseThrow()
                    + ".in and .out, and those in this package must use the standard streams");
        }
        return warnings;
    }

    /** A judge takes a solution as one file. */
    static List<String> lostHeaders(Task task) {
        Set<String> own =
                task.files().stream().map(file -> file.getFileName().toString()).collect(Collectors.toSet());
        return task.solutions().stream()
                .flatMap(solution -> new SourceText(solution.file().rawText(), Language.CPP)
                        .includes().stream()
                                .map(include -> FilenameUtils.getName(include.name()))
                                .filter(own::contains)
                                .map(header -> solution.path() + " includes " + header
                                        + ", which the judge will not have; paste it in"))
                .toList();
    }

    /** The contest would accept these, or may. */
    static List<String> survivors(PackageContents bundle) {
        Stream<String> programs = bundle.results().stream()
                .filter(result -> !result.solution().isAccepted()
                        && (result.whyNotRun() != null || (result.solution().points() == null && result.survives())))
                .map(SolutionResult::summary);
        return Stream.concat(programs, bundle.suite().survivors().stream().map(name -> "no test rejects " + name))
                .map(warning -> warning + "; see cairn audit")
                .toList();
    }
}
