package cairn.judge.students;

import cairn.problem.Task;
import java.util.List;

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

    boolean hasId(String name) {
        return names.get(0).equalsIgnoreCase(name);
    }
}
