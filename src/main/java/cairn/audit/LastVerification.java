package cairn.audit;

import cairn.exec.Program;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.suite.SuiteBuilder;
import cairn.support.cache.Fingerprint;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** What was found when a problem was last verified. It holds for as long as the problem, the options and the stored suite stay as they are. */
public final class LastVerification {
    private record Kept(String stored, Readiness readiness) {}

    private final Task task;
    private final Path stored;
    private final Optional<String> key;

    /** {@code stored} is the folder of its suite, and {@code options} stands for whatever else was asked for. */
    public LastVerification(Task task, long seed, Path stored, String options, TempDir temp) {
        this.task = task;
        this.stored = stored;
        List<Optional<String>> parts = new ArrayList<>(List.of(SuiteBuilder.fingerprint(task, seed, temp)));
        task.parts().solutions().forEach(solution -> parts.add(fingerprint(solution, task)));
        parts.add(Optional.of("verified " + options + stored + task.parts().sourcesHash()
                + task.parts().files() + task.parts().statements()
                + task.parts().folder().map(ProblemFolder::notes)));
        this.key =
                Fingerprint.ofKnown(parts).filter(any -> task.parts().opened().isEmpty());
    }

    private static Optional<String> fingerprint(Solution solution, Task task) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), task.rules())) {
            return program.fingerprint();
        } catch (UsageException cannotRun) {
            return Optional.empty();
        }
    }

    public Optional<Readiness> readiness(TempDir temp) {
        return key.flatMap(known -> task.remembered().restore(known, Kept.class, temp.newFolder()))
                .filter(kept -> kept.stored.equals(stamp()))
                .map(Kept::readiness);
    }

    /** A solution that fails may be random, and a fault leaves files that must be there each time, so neither is kept. */
    public void keep(Readiness readiness) {
        if (readiness.audit().faults().isEmpty()
                && readiness.solutions().stream().allMatch(Readiness.Outcome::asExpected)
                && readiness.slowestAcceptedMillis() <= readiness.timeLimitMillis()) {
            key.ifPresent(known -> task.remembered().keep(known, new Kept(stamp(), readiness)));
        }
    }

    private String stamp() {
        return Files.isDirectory(stored)
                ? Fingerprint.of(ProblemFolder.list(stored).stream()
                        .map(file -> file.getFileName() + Uncheck.apply(Fingerprint::ofInstalled, file))
                        .toList())
                : "";
    }
}
