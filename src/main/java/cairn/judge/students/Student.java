package cairn.judge.students;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One row of the marks.
 *
 * @param id the number that a learning platform has for the student
 * @param path the student's folder or file, as the user would type it
 * @param isSingleFile true if the student is one source, and is named for it
 */
public record Student(String name, Optional<String> id, String path, boolean isSingleFile, Supplier<Work> reader) {
    /** A submission for each problem, in their order, and the student's files that are not judged. */
    public record Work(List<Submission> submissions, List<Skipped> skipped) {}

    /** Reads this student's files, and nobody else's. A fault in them is a part of the result. */
    public Work read() {
        return reader.get();
    }

    Student withFullName() {
        return new Student(name + " (" + id.orElse(path) + ")", id, path, isSingleFile, reader);
    }
}
