package cairn.judge.students;

import cairn.problem.Task;
import cairn.problem.store.FileTree;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A problem that students hand in.
 *
 * @param names what a file or folder for it is called, in any letter case: its id and then, in a contest, its letter
 */
public record Assignment(Task task, List<String> names) {
    public static Assignment of(Task task) {
        return new Assignment(task, List.of(task.id()));
    }

    boolean isNamed(String name) {
        return names.stream().anyMatch(name::equalsIgnoreCase);
    }

    /** The problem that a file belongs to. An id counts before a letter, and a folder's name before the file's. */
    static Optional<Assignment> of(String path, List<Assignment> problems) {
        List<String> parts =
                Stream.of(path.split("/")).map(FileTree::withoutArchiveEnding).collect(Collectors.toList());
        String stem = FileKinds.stem(parts.remove(parts.size() - 1));
        Collections.reverse(parts);
        parts.add(stem);
        Function<BiPredicate<Assignment, String>, Optional<Assignment>> first = matches -> parts.stream()
                .flatMap(part -> problems.stream().filter(problem -> matches.test(problem, part)))
                .findFirst();
        return first.apply((problem, part) -> problem.names.get(0).equalsIgnoreCase(part))
                .or(() -> first.apply(Assignment::isNamed));
    }
}
