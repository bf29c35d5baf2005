package cairn.round;

import cairn.cache.Fingerprint;
import cairn.io.Scratch;
import cairn.message.UsageException;
import cairn.problem.PosedProblem;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.run.Program;
import cairn.suite.SuiteBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** What was found when a problem was last verified. It holds for as long as the problem, the options and the stored suite stay as they are. */
public final class LastVerification {
    private record Kept(String stored, Readiness readiness) {}

    private final PosedProblem posed;
    private final Path stored;
    private final Optional<String> key;

    /** {@code stored} is the folder of its suite, and {@code options} stands for whatever else was asked for. */
    public LastVerification(PosedProblem posed, long seed, Path stored, String options, Scratch scratch) {
        this.posed = posed;
        this.stored = stored;
        List<Optional<String>> parts = new ArrayList<>(List.of(SuiteBuilder.fingerprint(posed, seed, scratch)));
        posed.parts().solutions().forEach(solution -> parts.add(fingerprint(solution, posed)));
        parts.add(Optional.of("verified " + options + stored + posed.parts().sourcesHash()
                + posed.parts().files() + posed.parts().statements()
                + posed.parts().folder().map(ProblemFolder::notes)));
        this.key =
                Fingerprint.ofKnown(parts).filter(any -> posed.parts().opened().isEmpty());
    }

    private static Optional<String> fingerprint(Solution solution, PosedProblem posed) {
        try (Program program = Uncheck.apply(Program::compile, solution.source(), posed.rules())) {
            return program.fingerprint();
        } catch (UsageException cannotRun) {
            return Optional.empty();
        }
    }

    public Optional<Readiness> readiness(Scratch scratch) {
        return key.flatMap(known -> posed.remembered().restore(known, Kept.class, scratch.newFolder()))
                .filter(kept -> kept.stored.equals(stamp()))
                .map(Kept::readiness);
    }

    /** A solution that fails may be random, and a fault leaves files that must be there each time, so neither is kept. */
    public void keep(Readiness readiness) {
        if (readiness.audit().faults().isEmpty()
                && readiness.solutions().stream().allMatch(Readiness.Outcome::asExpected)
                && readiness.slowestAcceptedMillis() <= readiness.timeLimitMillis()) {
            key.ifPresent(known -> posed.remembered().keep(known, new Kept(stamp(), readiness)));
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
