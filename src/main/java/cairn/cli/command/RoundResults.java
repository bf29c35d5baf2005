package cairn.cli.command;

import cairn.input.report.InvalidInputException;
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
import org.apache.commons.io.function.IOBiFunction;

/**
 * The results of some work on each problem of a round or an archive. One broken problem stops no other.
 *
 * @param broken the problems on which the work has failed; their errors are already printed
 */
record RoundResults<T>(List<T> results, List<Broken> broken) {
    /** A problem on which the work has failed, as {@code --json} prints it. The error names the problem. */
    public record Broken(String source, String error, int exit) {}

    /** Does the work on each problem, given its name and its task. Its temporary files are deleted when the work ends. */
    static <T> RoundResults<T> of(
            Invocation call, List<ProblemCatalog.Member> members, IOBiFunction<String, Task, T> work) {
        List<T> results = new ArrayList<>();
        List<Broken> broken = new ArrayList<>();
        Map<String, String> namesById = new HashMap<>();
        for (ProblemCatalog.Member member : members) {
            // An error in loading names the problem's folder or file. A later one gets the id, as warnings do.
            String prefix = "";
            try {
                Task task = ProblemOptions.apply(call, member.task().get(), List.of());
                String other = namesById.putIfAbsent(task.id(), member.name());
                if (other != null) {
                    throw new UsageException(member.name() + ": it has the id " + task.id() + ", as " + other
                            + " has; rename one, or name it alone");
                }
                prefix = task.id() + ": ";
                Context context = task.context();
                try (context) {
                    results.add(work.apply(member.name(), task));
                }
            } catch (UsageException | JuryException | InvalidInputException | IOException | UncheckedIOException e) {
                String error = prefix + e.getMessage();
                broken.add(
                        new Broken(member.name(), error, e instanceof JuryException ? ExitCode.JURY : ExitCode.USAGE));
                call.terminal.printError("cairn: " + error);
            }
        }
        return new RoundResults<>(List.copyOf(results), List.copyOf(broken));
    }

    /** The exit code of the worst failure, or {@code otherwise} if there is none. */
    int exitCode(int otherwise) {
        return broken.stream().mapToInt(Broken::exit).max().orElse(otherwise);
    }

    List<String> errors() {
        return broken.stream().map(Broken::error).toList();
    }
}
