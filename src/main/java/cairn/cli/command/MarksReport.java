package cairn.cli.command;

import cairn.cli.view.MarksPage;
import cairn.cli.view.MarksSheet;
import cairn.cli.view.RankingView;
import cairn.exec.source.Language;
import cairn.judge.Marking;
import cairn.judge.Ranking;
import cairn.judge.ResultGrid;
import cairn.judge.Standing.Mark;
import cairn.judge.Standing.Status;
import cairn.judge.students.Roster;
import cairn.judge.students.Skipped;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Reports marks: each student's as soon as it is done, then the sheet and the pages that the options ask for, and the exit code. */
record MarksReport(Invocation call, Roster roster, Optional<Path> sheet, Optional<Path> page, Optional<Path> pages) {
    /** Checks the paths to write before any program runs. */
    static MarksReport of(Invocation call, Roster roster) {
        roster.students().forEach(student -> call.files.protect(student.path()));
        // The students' sources are not known yet, so no source at all may be replaced.
        Stream<String> outputs = Stream.of(Flag.CSV, Flag.HTML).flatMap(flag -> call.value(flag).stream());
        outputs.filter(name -> Language.of(name).isPresent() || Language.isHeader(name))
                .forEach(call.files::protect);
        roster.notes().forEach(call.terminal::printError);
        roster.skipped().stream()
                .filter(Skipped::program)
                .forEach(file -> call.terminal.printError("not judged: " + file.file() + ": " + file.reason()));
        return new MarksReport(
                call,
                roster,
                call.value(Flag.CSV).map(call.files::output),
                call.value(Flag.HTML).map(call.files::output),
                call.value(Flag.STUDENT_PAGES).map(Path::of).map(call.files::outsidePackages));
    }

    Ranking mark(String title, Marking marking) {
        AtomicInteger done = new AtomicInteger();
        int students = roster.students().size();
        return marking.mark(title, roster, student -> {
            String count = "[" + done.incrementAndGet() + "/" + students + "] ";
            if (marking.hasClass() && student.results().stream().anyMatch(row -> !row.remembered())) {
                call.terminal.printError(count + RankingView.progress(student));
            }
        });
    }

    /** Writes the files, and returns the exit code. */
    int finish(Ranking marks, MarksSheet rows, MarksPage.Kind kind) {
        sheet.ifPresent(rows::write);
        page.ifPresent(new MarksPage(marks.sorted(), kind)::write);
        pages.ifPresent(folder -> MarksPage.writeForStudents(marks, folder));
        int exit = marks.notJudged().stream().anyMatch(Skipped::program) ? ExitCode.USAGE : ExitCode.OK;
        return marks.marks().stream().mapToInt(this::exitCode).reduce(exit, Math::max);
    }

    private int exitCode(Mark mark) {
        ResultGrid.Row row = mark.result();
        if (row == null) {
            return mark.status() == Status.NOT_HANDED_IN ? ExitCode.OK : ExitCode.USAGE;
        } else if (mark.status() == Status.NOT_JUDGED && row.firstFailure() != null) {
            call.terminal.printError("cairn: " + row.source() + " has no mark: " + row.message());
            row.firstFailure().details().forEach(call.terminal::printError);
            return ExitCode.JURY;
        }
        return row.asExpected() ? ExitCode.OK : ExitCode.FAULT;
    }
}
