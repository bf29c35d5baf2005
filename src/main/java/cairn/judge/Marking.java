package cairn.judge;

import static java.util.Objects.requireNonNull;

import cairn.exec.PrecompiledHeaders;
import cairn.exec.RunSettings;
import cairn.exec.ToolOptions;
import cairn.input.report.InvalidInputException;
import cairn.judge.ResultGrid.Row;
import cairn.judge.Standing.Mark;
import cairn.judge.Standing.Status;
import cairn.judge.students.Roster;
import cairn.judge.students.Skipped;
import cairn.judge.students.Student;
import cairn.judge.students.Submission;
import cairn.problem.CheckerTrial;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.Verdict;
import cairn.problem.scoring.Points;
import cairn.problem.store.FileTree;
import cairn.problem.store.SolvedTest;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Marks every student on every problem. A student is one job, which copies, compiles and runs each program and then lets
 * go of it, so that only the marks stay in memory and on disk.
 */
public final class Marking {
    private final List<Path> classes;
    private final boolean own;
    private final boolean keepGoing;
    private final Workers workers;
    private final List<Ranking.Problem> problems = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Map<String, Judge> judges = new HashMap<>();

    /** Problems that are compiled alike share their precompiled headers. */
    private final Map<ToolOptions, PrecompiledHeaders> headers = new HashMap<>();

    private final Map<Solution, SolutionResult> ownResults = new ConcurrentHashMap<>();

    private record Done(Student student, Standing standing, List<Skipped> skipped) {}

    /** {@code paths} are the sources and classes that the user has named. With none, the problem's own solutions are judged. */
    public Marking(List<Path> paths, boolean keepGoing, Workers workers) {
        this.classes = paths.stream()
                .filter(path -> Files.isDirectory(path) || FileTree.isArchive(path.toString()))
                .toList();
        this.own = paths.isEmpty();
        this.keepGoing = keepGoing;
        this.workers = workers;
    }

    /** Adds a problem. If it has no points of its own, its tests share {@code points} equally, unless that is null. */
    public void add(String id, Judge judge, @Nullable Integer points) {
        new CheckerTrial(judge.task()).requireRefusal(judge.tests());
        BigDecimal shared = points == null ? null : BigDecimal.valueOf(points);
        BigDecimal total = judge.task().scoring().hasPoints()
                ? Points.rounded(judge.task().scoring().points(), 5)
                : shared;
        List<String> tests = judge.tests().stream().map(SolvedTest::name).toList();
        RunSettings settings = judge.settings();
        problems.add(new Ranking.Problem(id, total, settings.timeMillis(), settings.memoryMib(), tests, null));
        judges.put(id, judge);
    }

    /** Adds a problem that keeps its column, and gives no marks. */
    public void addBroken(String id, String error) {
        problems.add(new Ranking.Problem(id, null, 0, 0, List.of(), error));
        notes.add(id + " is not judged, and is in no total: " + error);
    }

    /** Marks the students, in the roster's order. {@code onMarked} hears at once, on any thread, of each student who is done. */
    public Ranking mark(String title, Roster roster, Consumer<Standing> onMarked) {
        List<Student> students = roster.students();
        Ranking ranking = new Ranking(title, problems, notes, new ArrayList<>(), new ArrayList<>(roster.skipped()));
        for (Judge judge : judges.values()) {
            RunSettings settings = judge.settings();
            int programs = students.size() * problems.size();
            headers.computeIfAbsent(settings.tools(), tools -> new PrecompiledHeaders(programs, settings));
        }
        workers.beginStage("marking");
        try {
            List<Done> first = workers.map(students, student -> {
                Done done = mark(student, List.of());
                onMarked.accept(done.standing);
                return done;
            });
            for (Done done : first) {
                // The machine may have been at fault, as when a classmate filled the disk. Now nothing else is running.
                List<Mark> marks = done.standing.marks();
                Done last = marks.stream().anyMatch(Marking::isOpen) ? mark(done.student, marks) : done;
                ranking.students().add(last.standing);
                ranking.notJudged().addAll(last.skipped);
            }
        } finally {
            headers.values().forEach(PrecompiledHeaders::close);
        }
        // If nothing can run here, as for lack of a sandbox, an earlier sheet is better than an empty one.
        for (Mark mark : ranking.results().isEmpty() ? ranking.marks() : List.<Mark>of()) {
            if (mark.file() != null && mark.reason() != null) {
                throw new UsageException(mark.reason());
            }
        }
        ranking.noteCommonCauses();
        return ranking;
    }

    /** True for a program that could not be read, compiled or run. */
    private static boolean isOpen(Mark mark) {
        return mark.status() == Status.NOT_JUDGED && mark.reason() != null && mark.result() == null;
    }

    /** Marks a student on all problems or, in a second try, on those whose {@code earlier} marks are open. */
    private Done mark(Student student, List<Mark> earlier) {
        Student.Work work;
        try {
            work = student.read();
        } catch (RuntimeException failure) {
            List<Mark> marks = problems.stream()
                    .map(problem -> failed(student, problem, null, failure))
                    .toList();
            return new Done(student, Standing.of(student, marks, List.of()), List.of());
        }
        List<Submission> submissions = work.submissions();
        List<Integer> columns = IntStream.range(0, problems.size()).boxed().toList();
        List<Mark> marks = workers.map(
                columns,
                at -> earlier.isEmpty() || isOpen(earlier.get(at))
                        ? mark(student, problems.get(at), submissions.get(at))
                        : earlier.get(at));
        Stream<Submission> ready = submissions.stream().filter(each -> each.status() == Submission.Status.READY);
        List<String> remarks = ready.flatMap(each -> each.notes().stream()).toList();
        return new Done(student, Standing.of(student, marks, remarks), work.skipped());
    }

    private Mark mark(Student student, Ranking.Problem problem, Submission submission) {
        if (submission.status() != Submission.Status.READY) {
            Status status = switch (submission.status()) {
                case NOT_HANDED_IN -> Status.NOT_HANDED_IN;
                case MISNAMED -> Status.MISNAMED;
                default -> Status.NOT_JUDGED;
            };
            // In a contest, leaving out a problem is usual, and needs no explanation.
            boolean isUsual = status == Status.NOT_HANDED_IN && problems.size() > 1;
            return new Mark(problem.id(), status, null, null, isUsual ? null : submission.reason(), null);
        }
        String file = student.isSingleFile() ? student.name() : student.name() + "/" + submission.relative();
        Judge judge = judges.get(problem.id());
        if (judge == null) {
            return new Mark(problem.id(), Status.NOT_JUDGED, null, file, null, null);
        }
        try (Submission.Staged staged = submission.stage()) {
            Row row = ResultGrid.row(judge, run(judge, problem, student, file, staged.solution()), student, file);
            return row.verdict() == Verdict.JE
                    ? new Mark(problem.id(), Status.NOT_JUDGED, null, file, row.message(), row)
                    : new Mark(problem.id(), Status.MARKED, row.points(), file, null, row);
        } catch (RuntimeException failure) {
            return failed(student, problem, file, failure);
        }
    }

    /** Whatever goes wrong with one program of a class costs only that mark. */
    private Mark failed(Student student, Ranking.Problem problem, @Nullable String file, RuntimeException failure) {
        if (!isInClass(student)) {
            throw failure;
        }
        return new Mark(problem.id(), Status.NOT_JUDGED, null, file, reasonOf(failure), null);
    }

    private SolutionResult run(Judge judge, Ranking.Problem problem, Student student, String file, Solution solution) {
        PrecompiledHeaders shared = requireNonNull(headers.get(judge.settings().tools()));
        BigDecimal sharedPoints = judge.task().scoring().hasPoints() ? null : problem.maxPoints();
        Judge.StopAt stop = keepGoing || sharedPoints != null ? Judge.StopAt.JURY_ERROR : Judge.StopAt.EXCEEDED_LIMIT;
        SolutionResult result = isInClass(student)
                ? judge.mark(file, solution.withPublishedHeaders(judge.task()), shared, stop)
                : judge.judge(solution, shared, stop, own);
        if (own) {
            ownResults.put(solution, result);
        }
        return sharedPoints == null ? result : result.scoredByTest(sharedPoints, judge.tests());
    }

    /** True for a student who was found in a folder or an archive, and not named. */
    private boolean isInClass(Student student) {
        return classes.stream().anyMatch(path -> student.path().startsWith(path.toString()));
    }

    public boolean hasClass() {
        return !classes.isEmpty();
    }

    /** The full results of the problem's own solutions, if those were judged. A class has too many to keep. */
    public List<SolutionResult> resultsOf(Task task) {
        return task.solutions().stream()
                .map(ownResults::get)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The words for a failure that stops only a part of the marking. */
    public static String reasonOf(RuntimeException failure) {
        if (failure instanceof UncheckedIOException unchecked) {
            return "a file cannot be used: " + UsageException.reason(requireNonNull(unchecked.getCause()));
        }
        boolean isExplained = failure instanceof UsageException
                || failure instanceof JuryException
                || failure instanceof InvalidInputException;
        return isExplained ? String.valueOf(failure.getMessage()) : "internal error: " + failure;
    }
}
