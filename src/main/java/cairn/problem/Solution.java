package cairn.problem;

import static java.util.Objects.requireNonNull;

import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Role;
import cairn.exec.source.Source;
import cairn.support.Lists;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A contestant-style program, and the verdict that it is expected to get.
 *
 * @param points the points that it must earn, if the setter has stated them
 * @param access whose it is, and where it finds its headers and modules
 * @param bundled true if it ships with cairn
 * @param byFirstFailure true if only its first failing test must have the expected verdict, as on Kattis
 */
public record Solution(
        Expectation expected,
        @Nullable BigDecimal points,
        DataFile file,
        FileAccess access,
        boolean bundled,
        boolean byFirstFailure) {
    public Solution(
            Expectation expected, @Nullable BigDecimal points, DataFile file, FileAccess access, boolean bundled) {
        this(expected, points, file, access, bundled, false);
    }

    public static Solution submitted(DataFile file, Task task) {
        return submitted(file, task, List.of());
    }

    /**
     * A source that the user has named, which is expected to be accepted. Unless it is the problem's own, it gets only the files beside it
     * that it uses, and none of the other sources that are {@code named}.
     */
    public static Solution submitted(DataFile file, Task task, Collection<Path> named) {
        List<Path> includes = task.folder().map(ProblemFolder::path).stream().toList();
        FileAccess access = OwnFiles.isOfProblem(file.name(), task)
                ? task.programs().access(includes)
                : OwnFiles.takeAlong(file, task, named);
        return new Solution(Expectation.ACCEPTED, null, file, access, false).withPublishedHeaders(task);
    }

    /** Lets a contestant's program include the headers among the problem's attachments, after its own. It gets copies of them. */
    public Solution withPublishedHeaders(Task task) {
        Map<String, DataFile> published = task.extras().attachments();
        List<String> headers = Lists.filter(published.keySet(), Language::isHeader);
        if (headers.isEmpty() || access.role() != Role.OUTSIDER) {
            return this;
        }
        Path copies = task.context().temp().newFolder();
        headers.forEach(name -> AtomicFile.write(
                copies.resolve(name), requireNonNull(published.get(name)).read(InputStream::readAllBytes)));
        FileAccess wider = FileAccess.ofOutsider(Lists.concat(access.includes(), List.of(copies)));
        return new Solution(expected, points, file, wider, bundled, byFirstFailure);
    }

    /** Finds one of the problem's solutions by a name such as {@code slow.cpp}. Returns empty if that name is the path of an existing file. */
    public static Optional<DataFile> findFile(String name, Task task) {
        List<Solution> named = task.solutions().stream()
                .filter(solution -> solution.isNamed(name) && !new File(name).exists())
                .toList();
        if (named.size() > 1) {
            throw new UsageException("which is " + name + ", "
                    + named.stream().map(Solution::path).collect(Collectors.joining(" or ")) + "?");
        }
        return named.stream().findFirst().map(Solution::file);
    }

    public Solution withPoints(BigDecimal stated) {
        return new Solution(expected, stated, file, access, bundled, byFirstFailure);
    }

    public boolean isAccepted() {
        return expected == Expectation.ACCEPTED;
    }

    public Source source() {
        return Source.of(file, access);
    }

    public String folder() {
        return expected.folder();
    }

    /** The name with the folder of its verdict, as in {@code wrong_answer/plain_nim.cpp}. */
    public String path() {
        return folder() + "/" + file.baseName();
    }

    /** True if {@code name} is the solution's file name, alone or after the folder of its verdict. */
    public boolean isNamed(String name) {
        return file.baseName().equals(name) || path().equals(name);
    }
}
