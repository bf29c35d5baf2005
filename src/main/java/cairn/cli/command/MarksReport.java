package cairn.cli.command;

import cairn.cli.view.MarksPage;
import cairn.cli.view.RankingView;
import cairn.exec.source.Language;
import cairn.judge.Mark;
import cairn.judge.Marking;
import cairn.judge.Ranking;
import cairn.judge.ResultGrid;
import cairn.judge.SolutionResult;
import cairn.judge.Standing;
import cairn.judge.students.Roster;
import cairn.judge.students.Skipped;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.support.io.AtomicFile;
import cairn.support.io.Folders;
import java.io.OutputStream;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;

/** Reports marks: each student's as soon as it is done, then the sheet and the pages that the options ask for, and the exit code. */
final class MarksReport implements Marking.Listener {
    private final Invocation call;
    private final Optional<Path> sheet;
    private final Optional<Path> page;
    private final Optional<Path> studentPages;
    private final int students;
    private final boolean isClass;
    private final Map<Solution, SolutionResult> results = new ConcurrentHashMap<>();
    private int marked;

    /** Checks the paths to write before any program runs. */
    MarksReport(Invocation call, Roster roster, boolean isClass) {
        this.call = call;
        this.isClass = isClass;
        this.students = roster.students().size();
        roster.students().forEach(student -> call.files.protect(student.path()));
        roster.notes().forEach(call.terminal::printError);
        roster.skipped().stream()
                .filter(Skipped::program)
                .forEach(file -> call.terminal.printError("not judged: " + file.file() + ": " + file.reason()));
        this.sheet = call.value(Flag.CSV).map(this::output);
        this.page = call.value(Flag.HTML).map(this::output);
        this.studentPages = call.value(Flag.STUDENT_PAGES).map(Path::of).map(call.files::outsidePackages);
    }

    /** The students' sources are not known yet, so no source at all may be replaced. */
    private Path output(String name) {
        if (Language.of(name).isPresent() || Language.isHeader(name)) {
            call.files.protect(name);
        }
        return call.files.output(name);
    }

    @Override
    public void judged(SolutionResult result) {
        if (!isClass) {
            results.put(result.solution(), result);
        }
    }

    /** The full results of the problem's own solutions. Those of a class are too many to keep. */
    List<SolutionResult> resultsOf(Task task) {
        return task.solutions().stream()
                .map(results::get)
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    public synchronized void marked(Standing student) {
        marked++;
        if (isClass && student.results().anyMatch(row -> !row.remembered())) {
            call.terminal.printError(RankingView.progress(student, marked, students));
        }
    }

    /** Writes the files, and returns the exit code. */
    int finish(Ranking ranking, IOConsumer<OutputStream> rows, Function<Ranking, MarksPage> overview) {
        sheet.ifPresent(file -> AtomicFile.write(file, rows));
        page.ifPresent(file -> overview.apply(ranking).write(file));
        studentPages.ifPresent(folder -> writeStudentPages(ranking, folder));
        return Math.max(
                ranking.notJudged().stream().anyMatch(Skipped::program) ? ExitCode.USAGE : ExitCode.OK,
                ranking.marks().mapToInt(this::exitCode).max().orElse(ExitCode.OK));
    }

    /** Names the pages in the order of the students' names, so that a change of rank never gives one another's file. */
    private static void writeStudentPages(Ranking ranking, Path folder) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Standing student : ranking.students().stream()
                .sorted(Comparator.comparing(Standing::student))
                .toList()) {
            String stem = stemOf(student.student() + (student.id() == null ? "" : "-" + student.id()));
            String name = stem;
            for (int copy = 2; !taken.add(name); copy++) {
                name = stem + "-" + copy;
            }
            MarksPage.ofStudent(ranking, student).write(Uncheck.apply(Folders::resolve, folder, name + ".html"));
        }
    }

    /** A file's stem with the letters and digits of a name in any script. Windows keeps some short names for devices. */
    private static String stemOf(String name) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFC).replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-");
        String stem = words.replaceFirst("^-?(.{0,50}).*", "$1").replaceFirst("-$", "");
        return stem.matches("(?i)|con|prn|aux|nul|(com|lpt)\\p{N}") ? stem + "_" : stem;
    }

    private int exitCode(Mark mark) {
        ResultGrid.Row row = mark.result();
        if (row == null) {
            return mark.status() == Mark.Status.NOT_HANDED_IN ? ExitCode.OK : ExitCode.USAGE;
        } else if (!mark.isMarked() && row.firstFailure() != null) {
            List<String> lines = new ArrayList<>(List.of("cairn: " + row.source() + " has no mark: " + row.message()));
            lines.addAll(row.firstFailure().details());
            lines.forEach(call.terminal::printError);
            return ExitCode.JURY;
        }
        return row.asExpected() ? ExitCode.OK : ExitCode.FAULT;
    }
}
