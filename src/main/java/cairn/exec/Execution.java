package cairn.exec;

import cairn.exec.process.Confinement;
import cairn.exec.process.RunLimits;
import cairn.support.io.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A command with its environment and its rights. Every program and compiler is started from one.
 *
 * @param confinement empty to run without a sandbox
 */
record Execution(List<String> command, Map<String, String> environment, Optional<Confinement> confinement) {
    Execution with(Arguments more) {
        List<String> longer = new ArrayList<>(command);
        longer.addAll(more.words());
        return new Execution(
                longer, environment, confinement.map(rules -> rules.with(more.readable(), more.writable())));
    }

    Execution withCommand(List<String> other) {
        return new Execution(other, environment, confinement);
    }

    Execution withVariable(String name, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(name, value);
        return new Execution(command, more, confinement);
    }

    Execution reading(List<Path> files) {
        return with(new Arguments(List.of(), files, List.of()));
    }

    Execution writing(List<Path> files) {
        return with(new Arguments(List.of(), List.of(), files));
    }

    /** Tests whether the command may read a file, which need not exist. Nothing in /proc counts, as it differs for each process. */
    Predicate<Path> mayRead() {
        Optional<List<Path>> roots = confinement.map(
                rules -> rules.all().stream().map(Execution::real).toList());
        return file -> {
            Path real = real(file);
            return !real.startsWith("/proc")
                    && roots.map(all -> all.stream().anyMatch(real::startsWith)).orElse(true);
        };
    }

    private static Path real(Path file) {
        return Path.of(Uncheck.get(file.toFile()::getCanonicalPath));
    }

    /** Runs the command without input, under a compiler's limits. What it prints is left at {@code output}, if given. */
    RunResult runTool(@Nullable Path output) throws IOException {
        return LimitedRun.run(this, RunFiles.NONE, RunLimits.COMPILER, Platform.NO_INPUT, output);
    }
}
