package cairn.cli.call;

import cairn.input.finding.InvalidInputException;
import cairn.load.ProblemCatalog;
import cairn.problem.Context;
import cairn.problem.Task;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What came of some work on each problem of a round or an archive. One broken problem stops no other.
 *
 * @param broken those for which the work has failed, which have been told of
 */
public record EachProblem<T>(List<T> results, List<Broken> broken) {
    /** {@code --json} prints it as it is. */
    public record Broken(String source, String error, int exit) {
        public String message() {
            return (error.contains(source) ? "" : source + ": ") + error;
        }
    }

    /** The work on one problem. Its temporary files go when it ends. */
    public interface Work<T> {
        T on(String name, Task task) throws IOException;
    }

    public static <T> EachProblem<T> of(Invocation call, List<ProblemCatalog.Member> members, Work<T> work) {
        EachProblem<T> each = new EachProblem<>(new ArrayList<>(), new ArrayList<>());
        Map<String, String> sources = new HashMap<>();
        for (ProblemCatalog.Member member : members) {
            try {
                Task task = call.task(member.task().get());
                String other = sources.putIfAbsent(task.id(), member.name());
                if (other != null) {
                    throw new UsageException(
                            "it has the id " + task.id() + ", as " + other + " has; rename one, or name it alone");
                }
                Context context = task.context();
                try (context) {
                    each.results.add(work.on(member.name(), task));
                }
            } catch (UsageException
                    | JuryException
                    | InvalidInputException
                    | IOException
                    | UncheckedIOException failure) {
                String error = String.valueOf(failure.getMessage());
                each.broken.add(
                        new Broken(member.name(), error, failure instanceof JuryException ? Exit.JURY : Exit.USAGE));
                call.terminal.tell(
                        "cairn: " + each.broken.get(each.broken.size() - 1).message());
            }
        }
        return each;
    }

    /** The exit code of the worst failure, or else this one. */
    public int exit(int otherwise) {
        return broken.stream().mapToInt(Broken::exit).max().orElse(otherwise);
    }

    public List<String> errors() {
        return broken.stream().map(Broken::message).toList();
    }
}
