package cairn.judge.students;

import cairn.problem.Solution;
import java.util.List;
import java.util.function.Supplier;

/**
 * What one student has handed in for one problem.
 *
 * @param relative the main file's path within the student's work
 * @param notes remarks on a program that is ready, or else the reason why there is none
 * @param staging copies the program to a folder of its own
 */
public record Submission(Status status, String relative, List<String> notes, Supplier<Staged> staging) {
    public enum Status {
        READY,
        NOT_HANDED_IN,
        /** Nothing is named for this problem of a contest, but the student has a source that is named for no problem. */
        MISNAMED,
        /** There are several unrelated programs. */
        AMBIGUOUS,
        /** There is a file for the problem that cannot be read or compiled here. */
        UNUSABLE;

        /** True if the student has handed in a program, and has no mark for it. */
        boolean isIncomplete() {
            return this == AMBIGUOUS || this == UNUSABLE;
        }
    }

    /** A program that can be compiled and read until it is closed. */
    public record Staged(Solution solution, Runnable release) implements AutoCloseable {
        @Override
        public void close() {
            release.run();
        }
    }

    static Submission none(Status status, String reason) {
        return new Submission(status, "", List.of(reason), () -> {
            throw new IllegalStateException("there is no program to stage: " + reason);
        });
    }

    public String reason() {
        return String.join("; ", notes);
    }

    /** Copies a program that is ready into a private folder, with nothing but the student's own sources and headers. */
    public Staged stage() {
        return staging.get();
    }
}
