package cairn.judge;

import static java.util.Objects.requireNonNull;

import cairn.exec.PrecompiledHeaders;
import cairn.exec.RunSettings;
import cairn.exec.ToolOptions;
import cairn.input.report.InvalidInputException;
import cairn.judge.students.Roster;
import cairn.judge.students.Skipped;
import cairn.judge.students.Student;
import cairn.judge.students.Submission;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.store.SolvedTest;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Marks every student on every problem. A student is one job, which copies, compiles and runs each program and then lets
 * go of it, so that only the marks stay in memory and on disk.
 *
 * @param origin says where each student's programs come from
 */
public record Marking(List<Problem> problems, Function<Student, Origin> origin, Workers workers, Listener listener) {
    /** Where a program comes from. That decides whether it runs again, and whether its trouble ends the command. */
    public enum Origin {
        PROBLEM,
        COMMAND_LINE,
        CLASS
    }

    /**
     * A problem, ready for marking unless it is broken.
     *
     * @param points what the tests share equally, for a problem that has no points of its own
     * @param error why there is no judge
     */
    public record Problem(
            String id,
            @Nullable Judge judge,
            OptionalInt points,
            boolean keepGoing,
            @Nullable String error) {
        public static Problem broken(String id, String error) {
            return new Problem(id, null, OptionalInt.empty(), false, error);
        }

        private boolean runsEveryTest() {
            return keepGoing || points.isPresent();
        }

        private Ranking.Problem column() {
            if (judge == null) {
                return new Ranking.Problem(id, null, 0, 0, List.of(), error);
            }
            List<SubtaskDefinition> subtasks = judge.task().subtasks();
            int total = points.orElse(
                    subtasks.stream().mapToInt(SubtaskDefinition::points).sum());
            return new Ranking.Problem(
                    id,
                    subtasks.isEmpty() && points.isEmpty() ? null : total,
                    judge.settings().timeMillis(),
                    judge.settings().memoryMib(),
                    judge.tests().stream().map(SolvedTest::name).toList(),
                    null);
        }
    }

    /** Hears of work as soon as it is done, on any thread. */
    public interface Listener {
        void judged(SolutionResult result);

        void marked(Standing student);
    }

    private record Done(Standing standing, List<Skipped> skipped) {}

    /** Marks the students. The ranking lists them in the roster's order until it is {@linkplain Ranking#sorted sorted}. */
    public Ranking mark(String title, Roster roster) {
        List<Student> students = roster.students();
        List<Standing> standings = new ArrayList<>();
        List<Skipped> skipped = new ArrayList<>(roster.skipped());
        // Problems that are compiled alike share their precompiled headers.
        Map<ToolOptions, PrecompiledHeaders> headers = new ConcurrentHashMap<>();
        Function<RunSettings, PrecompiledHeaders> headersFor = settings -> headers.computeIfAbsent(
                settings.tools(), tools -> new PrecompiledHeaders(students.size() * problems.size(), settings));
        workers.beginStage("marking");
        try {
            workers.forEach(students, student -> mark(student, headersFor), done -> {
                standings.add(done.standing);
                skipped.addAll(done.skipped);
            });
        } finally {
            headers.values().forEach(PrecompiledHeaders::close);
        }
        Ranking ranking =
                Ranking.of(title, problems.stream().map(Problem::column).toList(), standings, skipped);
        if (ranking.marks().allMatch(mark -> mark.result() == null)) {
            // Nothing can run here, as for lack of a sandbox, so an earlier sheet is better than an empty one.
            ranking.marks()
                    .filter(mark -> mark.file() != null)
                    .flatMap(mark -> Stream.ofNullable(mark.reason()))
                    .findFirst()
                    .ifPresent(reason -> {
                        throw new UsageException(reason);
                    });
        }
        return ranking;
    }

    private Done mark(Student student, Function<RunSettings, PrecompiledHeaders> headers) {
        List<Mark> marks;
        List<String> remarks = new ArrayList<>();
        List<Skipped> skipped = List.of();
        try {
            Student.Work work = student.read();
            skipped = work.skipped();
            work.submissions().stream()
                    .filter(submission -> submission.status() == Submission.Status.READY)
                    .forEach(submission -> remarks.addAll(submission.notes()));
            List<Integer> columns = IntStream.range(0, problems.size()).boxed().toList();
            marks = workers.map(
                    columns,
                    at -> mark(student, problems.get(at), work.submissions().get(at), headers));
        } catch (RuntimeException failure) {
            marks = problems.stream()
                    .map(problem -> failed(student, problem, null, failure))
                    .toList();
        }
        Standing standing = Standing.of(student, marks, remarks);
        listener.marked(standing);
        return new Done(standing, skipped);
    }

    private Mark mark(
            Student student,
            Problem problem,
            Submission submission,
            Function<RunSettings, PrecompiledHeaders> headers) {
        Judge judge = problem.judge;
        String file = student.isSingleFile() ? student.name() : student.name() + "/" + submission.relative();
        if (submission.status() != Submission.Status.READY) {
            return missing(problem, submission);
        } else if (judge == null) {
            return Mark.missing(problem.id, Mark.Status.NOT_JUDGED, file, null);
        }
        try (Submission.Staged staged = submission.stage()) {
            Solution solution = staged.solution();
            PrecompiledHeaders shared = headers.apply(judge.settings());
            SolutionResult result = switch (origin.apply(student)) {
                case PROBLEM -> judge.judge(solution, shared, problem.runsEveryTest());
                case COMMAND_LINE -> judge.uncached().judge(solution, shared, problem.runsEveryTest());
                case CLASS -> judge.mark(file, solution, shared, problem.runsEveryTest());
            };
            if (problem.points.isPresent()) {
                result = result.scoredByTest(problem.points.getAsInt(), judge.tests());
            }
            listener.judged(result);
            return Mark.of(problem.id, ResultGrid.row(judge, result, student, file));
        } catch (RuntimeException | StackOverflowError failure) {
            return failed(student, problem, file, failure);
        }
    }

    private Mark missing(Problem problem, Submission submission) {
        Mark.Status status = switch (submission.status()) {
            case NOT_HANDED_IN -> Mark.Status.NOT_HANDED_IN;
            case MISNAMED -> Mark.Status.MISNAMED;
            default -> Mark.Status.NOT_JUDGED;
        };
        // In a contest, leaving out a problem is usual, and needs no explanation.
        boolean isUsual = status == Mark.Status.NOT_HANDED_IN && problems.size() > 1;
        return Mark.missing(problem.id, status, null, isUsual ? null : submission.reason());
    }

    /** Whatever goes wrong with one program of a class costs only that mark. */
    private Mark failed(Student student, Problem problem, @Nullable String file, Throwable failure) {
        if (origin.apply(student) != Origin.CLASS) {
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        }
        return Mark.missing(problem.id, Mark.Status.NOT_JUDGED, file, reasonOf(failure));
    }

    /** The words for a failure that stops only a part of the marking. */
    public static String reasonOf(Throwable failure) {
        if (failure instanceof UncheckedIOException unchecked) {
            return "a file cannot be used: " + UsageException.reason(requireNonNull(unchecked.getCause()));
        }
        boolean isExplained = failure instanceof UsageException
                || failure instanceof JuryException
                || failure instanceof InvalidInputException;
        return isExplained ? String.valueOf(failure.getMessage()) : "internal error: " + failure;
    }
}
