package cairn.exec;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.process.ProcessTree;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One attempt to run a command under limits. This measures; it is no sandbox. */
final class LimitedRun {
    private static final long POLL_MILLIS = 50;
    private static final String NO_SPACE = "No space left on device";
    private static final String NO_QUOTA = "Disk quota exceeded";

    /** Where the system keeps no peak of memory, the most that was seen stands for it, but only after this long. */
    private static final long SAMPLED_MILLIS = 100;

    /** How many times its clock a run that is alone may wait for a core. */
    private static final int PATIENCE = 30;

    /** A run that fills the disk spoils its neighbours' writes, and may have cleared up before they look. */
    private static final AtomicLong FULL_DISKS = new AtomicLong();

    private final RunFolder folder;
    private final RunLimits limits;
    private final boolean alone;
    private final @Nullable Pipes pipes;
    private Optional<UsageException> fullDisk = Optional.empty();

    /** With pipes, the command talks through them instead of reading and writing files. */
    LimitedRun(RunFolder folder, RunLimits limits, RunSlot turn, @Nullable Pipes pipes) {
        this.folder = folder;
        this.limits = limits;
        this.alone = turn.alone;
        this.pipes = pipes;
    }

    /** Runs a command in its turn. Unless a limit is broken, moves what it wrote to {@code output}. */
    static RunResult fairly(List<String> command, OwnFiles files, RunLimits limits, Path input, Optional<Path> output)
            throws IOException {
        return RunSlot.take(turn -> {
            try (RunFolder folder = new RunFolder(files)) {
                RunResult run = new LimitedRun(folder, limits, turn, null).measure(command, input);
                if (run.withinLimits()) {
                    output.ifPresent(folder::keepOutput);
                }
                return run;
            }
        });
    }

    /** Throws {@link UsageException} if the machine was short of cores or room, so that nothing was learnt. */
    RunResult measure(List<String> command, Path input) throws IOException {
        long fullDisks = FULL_DISKS.get();
        Path stdin = folder.prepare(input);
        RunResult run;
        try (ProcessTree tree =
                ProcessTree.start(folder.launch(command, Optional.of(stdin).filter(file -> pipes == null), limits))) {
            if (pipes != null) {
                pipes.process.complete(tree);
            }
            run = watch(tree);
        } catch (UsageException starved) {
            folder.probe().ifPresent(full -> FULL_DISKS.incrementAndGet());
            throw starved;
        }
        fullDisk = fullDisk.or(folder::probe);
        if (fullDisk.isEmpty() && run.status() != 0) {
            fullDisk = complaint();
        }
        if (fullDisk.isPresent()) {
            FULL_DISKS.incrementAndGet();
            if (folder.holdsTooMuch(limits) || folder.bytes() > limits.fileBytes() + limits.outputBytes()) {
                return result(run.status(), run.cpuMillis(), run.memoryKib(), Optional.of(ExitReason.TOO_MUCH_OUTPUT));
            }
            throw fullDisk.get();
        }
        if (FULL_DISKS.get() != fullDisks) {
            throw folder.full("another run filled it");
        }
        return run;
    }

    /** A compiler that finds the disk full deletes what it wrote, and leaves only its word for it. */
    private Optional<UsageException> complaint() throws IOException {
        if (folder.firstErrorsMention(NO_SPACE) && folder.hasLessRoomThan(limits.fileBytes())) {
            return Optional.of(folder.full(NO_SPACE));
        }
        return folder.firstErrorsMention(NO_QUOTA) ? Optional.of(folder.full(NO_QUOTA)) : Optional.empty();
    }

    private RunResult watch(ProcessTree tree) throws IOException {
        long last = System.nanoTime() / 1_000_000;
        long elapsed = 0;
        long asleep = 0;
        long seenKib = 0;
        long seenMillis = 0;
        while (!tree.endsWithin(POLL_MILLIS)) {
            ProcessTree.Snapshot now = tree.snapshot();
            long passed = System.nanoTime() / 1_000_000 - last;
            long step = pipes == null ? passed : pipes.passed(passed, now.runnable());
            last += passed;
            seenKib = Math.max(seenKib, now.memoryKib());
            // A snapshot misses the time of a process that has just ended.
            seenMillis = Math.max(seenMillis, now.cpuMillis());
            elapsed += step;
            asleep += now.runnable() ? 0 : step;
            // The rest of the time was spent waiting for a core, and is not the command's.
            long own = Math.min(elapsed, asleep + seenMillis);
            if (fullDisk.isEmpty() && folder.hasLessRoomThan(1 << 16)) {
                fullDisk = folder.probe();
            }
            Optional<ExitReason> exceeded = exceeded(seenMillis, now.memoryKib());
            if (exceeded.isPresent() || own > limits.wallMillis() || isOver()) {
                return result(0, seenMillis, seenKib, exceeded.or(() -> Optional.of(ExitReason.OUT_OF_TIME)));
            }
            if (isStarved(elapsed, elapsed - own)) {
                throw new UsageException("this machine is too busy to time programs: one waited "
                        + Phrases.seconds(elapsed - own) + " s for a core");
            }
        }
        ProcessTree.Exit report = tree.exit();
        Long sampled = elapsed < SAMPLED_MILLIS || seenKib == 0 ? null : seenKib;
        Long peak = report.peakKib().isPresent() ? Long.valueOf(report.peakKib().getAsLong()) : sampled;
        return result(
                report.status(), report.cpuMillis(), peak, exceeded(report.cpuMillis(), requireNonNullElse(peak, 0L)));
    }

    private RunResult result(int status, long cpuMillis, @Nullable Long memoryKib, Optional<ExitReason> exceeded)
            throws IOException {
        return new Diagnosis(limits, status, cpuMillis, memoryKib, folder.errors(limits.messages())).result(exceeded);
    }

    private boolean isOver() {
        return pipes != null && (pipes.stopped || pipes.silentMillis() > Pipes.SILENCE_MILLIS);
    }

    /** Whether it has had too little of a core to be timed. A run that is alone cannot be tried again, and gets longer. */
    private boolean isStarved(long elapsed, long waited) {
        long wall = limits.wallMillis();
        return alone ? waited / PATIENCE > wall : elapsed > wall && waited > wall / 2;
    }

    private Optional<ExitReason> exceeded(long cpuMillis, long memoryKib) {
        if (folder.holdsTooMuch(limits) || (pipes != null && pipes.written.get() > limits.outputBytes())) {
            return Optional.of(ExitReason.TOO_MUCH_OUTPUT);
        }
        if (memoryKib > limits.memoryMib() << 10) {
            return Optional.of(ExitReason.OUT_OF_MEMORY);
        }
        return cpuMillis > limits.cpuMillis() ? Optional.of(ExitReason.OUT_OF_TIME) : Optional.empty();
    }
}
