package cairn.cli.command;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.judge.Judge;
import cairn.judge.Marking;
import cairn.judge.students.Assignment;
import cairn.load.ProblemCatalog;
import cairn.problem.Task;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The problems of a round that a class is marked on. One that cannot be loaded or built keeps its column, and stops no other. */
final class ContestProblems {
    private static final int DEFAULT_POINTS = 100;

    /** A problem that is loaded, or else its failure. {@code names} are those that a student's file for it may have. */
    private record Loaded(
            String id,
            List<String> names,
            @Nullable Task task,
            @Nullable RuntimeException failure) {}

    private final Invocation call;
    private final List<Loaded> problems = new ArrayList<>();
    private int exitCode = ExitCode.OK;

    ContestProblems(Invocation call, List<ProblemCatalog.Member> members) {
        this.call = call;
        for (ProblemCatalog.Member member : members) {
            try {
                add(member, members, ProblemOptions.apply(call, member.task().get(), List.of()), null);
            } catch (RuntimeException failure) {
                add(member, members, null, failure);
            }
        }
    }

    private void add(
            ProblemCatalog.Member member,
            List<ProblemCatalog.Member> all,
            @Nullable Task task,
            @Nullable RuntimeException failure) {
        String folder = FilenameUtils.getName(member.name());
        List<String> taken = problems.stream().map(Loaded::id).toList();
        String id = Phrases.uniqueName(task == null ? folder : task.id(), taken);
        Stream<String> letter =
                Stream.of(Character.toString('A' + problems.size())).filter(any -> problems.size() < 26);
        Stream<String> own = Stream.of(member.sourceName().orElse(id), id, folder);
        // A contest may judge one source on two problems. It counts for both if they have just the same names.
        boolean sharesSource = member.sourceName().isPresent()
                && all.stream()
                                .filter(other -> other.sourceName().equals(member.sourceName()))
                                .count()
                        > 1;
        List<String> names = Stream.concat(own, letter)
                .distinct()
                .limit(sharesSource ? 1 : Long.MAX_VALUE)
                .toList();
        problems.add(new Loaded(id, names, task, failure));
    }

    /** What students hand in. A broken problem needs only its names, so another's task stands in for its own. */
    List<Assignment> assignments() {
        Task any = problems.stream()
                .flatMap(problem -> Stream.ofNullable(problem.task))
                .findFirst()
                .orElseThrow(() -> requireNonNull(problems.get(0).failure));
        return problems.stream()
                .map(problem -> new Assignment(requireNonNullElse(problem.task, any), problem.names))
                .toList();
    }

    /** Builds the tests of each problem, and compiles its checker. */
    List<Marking.Problem> prepare() {
        return problems.stream().map(this::prepare).toList();
    }

    private Marking.Problem prepare(Loaded problem) {
        Task task = problem.task;
        if (task == null) {
            return broken(problem, requireNonNull(problem.failure));
        }
        try {
            call.workers.beginStage("preparing " + problem.id);
            task.checking()
                    .checkerProgram()
                    .ifPresent(program -> task.programs().compiled("the checker", program));
            task.checking()
                    .interactorProgram()
                    .ifPresent(program -> task.programs().compiled("the interactor", program));
            Judge judge = SuiteOptions.buildSuite(call, task, false).judge(RunOptions.runSettings(call, task));
            OptionalInt points = task.subtasks().isEmpty() ? OptionalInt.of(DEFAULT_POINTS) : OptionalInt.empty();
            return new Marking.Problem(problem.id, judge, points, call.has(Flag.KEEP_GOING), null);
        } catch (RuntimeException failure) {
            return broken(problem, failure);
        }
    }

    private Marking.Problem broken(Loaded problem, RuntimeException failure) {
        exitCode = Math.max(exitCode, failure instanceof UsageException ? ExitCode.USAGE : ExitCode.JURY);
        call.terminal.printError("cairn: " + problem.id + ": " + Marking.reasonOf(failure));
        return Marking.Problem.broken(problem.id, Marking.reasonOf(failure));
    }

    /** The exit code of the worst broken problem. */
    int exitCode() {
        return exitCode;
    }
}
