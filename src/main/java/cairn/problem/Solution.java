package cairn.problem;

import cairn.exec.source.Source;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A contestant-style program, and what the tests must make of it.
 *
 *
 * @param points what it must get, if the setter has said
 * @param includes where to look for its headers and modules, after its own folder
 * @param bundled whether it ships with cairn
 * @param byFirstFailure whether it may fail in any way once it has failed as expected, as on Kattis
 */
public record Solution(
        Expectation expected,
        @Nullable Integer points,
        DataFile file,
        List<Path> includes,
        boolean bundled,
        boolean byFirstFailure) {
    public Solution(
            Expectation expected, @Nullable Integer points, DataFile file, List<Path> includes, boolean bundled) {
        this(expected, points, file, includes, bundled, false);
    }

    /** Anyone's program, which is to be accepted, and may include the headers of the problem's folder. */
    public static Solution submitted(DataFile file, Task task) {
        return new Solution(
                Expectation.ACCEPTED,
                null,
                file,
                task.folder().map(ProblemFolder::path).stream().toList(),
                false);
    }

    /** The file of the problem's one solution that has this name, such as {@code slow.cpp}, unless a file has that very path. */
    public static Optional<DataFile> named(String name, Task task) {
        List<Solution> named = task.solutions().stream()
                .filter(solution -> solution.isNamed(name) && !new File(name).exists())
                .toList();
        if (named.size() > 1) {
            throw new UsageException("which is " + name + ", "
                    + named.stream().map(Solution::path).collect(Collectors.joining(" or ")) + "?");
        }
        return named.stream().findFirst().map(Solution::file);
    }

    public Solution withPoints(int stated) {
        return new Solution(expected, stated, file, includes, bundled, byFirstFailure);
    }

    public boolean isAccepted() {
        return expected == Expectation.ACCEPTED;
    }

    public Source source() {
        return Source.of(file, includes);
    }

    public String folder() {
        return expected.folder();
    }

    /** The name with the folder of its verdict, as in {@code wrong_answer/plain_nim.cpp}. */
    public String path() {
        return folder() + "/" + file.baseName();
    }

    /** Whether this is its file's name, alone or after its folder. */
    public boolean isNamed(String name) {
        return file.baseName().equals(name) || path().equals(name);
    }
}
