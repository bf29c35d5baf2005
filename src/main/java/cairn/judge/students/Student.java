package cairn.judge.students;

import cairn.problem.OwnFiles;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.problem.store.FileTree;
import cairn.support.io.DataFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One row of the marks.
 *
 * @param id the number that a learning platform has for the student
 * @param path the student's folder or file, as the user would type it
 * @param files by their paths within the student's work
 */
public record Student(String name, Optional<String> id, String path, List<FileTree.Entry> files, Naming naming) {
    /** A submission for each problem, in their order, and the student's files that are not judged. */
    public record Work(List<Submission> submissions, List<Skipped> skipped) {}

    /** True if the student is one file that is no archive, and is named for it. */
    public boolean isSingleFile() {
        return id.isEmpty()
                && !FileTree.isArchive(path)
                && !files.isEmpty()
                && files.get(0).file().name().equals(path);
    }

    /** Reads this student's files, and nobody else's. A fault in them is a part of the result. */
    public Work read() {
        try (StudentFiles copies = new StudentFiles(this, any -> true)) {
            return new ProgramFinder(this, naming, copies).findAll();
        }
    }

    /** A source that the user has named, or that is the problem's own, stays where it is. Any other is copied. */
    Submission.Staged stage(Assignment problem, String main) {
        DataFile file = files.get(0).file();
        Task task = problem.task();
        boolean isNamed = naming.paths().stream().map(Path::toString).anyMatch(path::equals);
        if (!isSingleFile() || !(isNamed || OwnFiles.isOfProblem(path, task))) {
            return StudentFiles.stage(this, problem, main);
        }
        Optional<Solution> listed = task.solutions().stream()
                .filter(own -> naming.paths().isEmpty() && own.file().name().equals(path))
                .findFirst();
        return new Submission.Staged(listed.orElseGet(() -> Solution.submitted(file, task, naming.paths())), () -> {});
    }

    Student withFullName() {
        return new Student(name + " (" + id.orElse(path) + ")", id, path, files, naming);
    }
}
