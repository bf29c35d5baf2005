package cairn.exec;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.process.ProcessTree;
import cairn.exec.process.RunLimits;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Runs a command once, measures its time, memory and output, and kills it at a limit. */
final class LimitedRun {
    private static final long POLL_MILLIS = 50;

    /** Where the system records no peak memory, the largest sample is used, but only for a run at least this long. */
    private static final long MIN_SAMPLED_MILLIS = 100;

    /** A run that has the machine to itself may wait this many wall-time limits for a CPU. */
    private static final int MAX_WAIT_FACTOR = 30;

    /** Counts full disks. A run that fills the disk corrupts other runs' writes, and may clean up before they check. */
    private static final AtomicLong FULL_DISKS = new AtomicLong();

    private final RunFolder folder;
    private final RunLimits limits;
    private final boolean exclusive;
    private final @Nullable InteractiveRun interaction;
    private Optional<UsageException> fullDisk = Optional.empty();

    /** In an interaction, the command's standard input and output are pipes instead of files. */
    LimitedRun(RunFolder folder, RunLimits limits, RunSlot slot, @Nullable InteractiveRun interaction) {
        this.folder = folder;
        this.limits = limits;
        this.exclusive = slot.exclusive();
        this.interaction = interaction;
    }

    /** Runs a command in a {@link RunSlot}. Unless it breaks a limit, moves its output to {@code output}, if given. */
    static RunResult run(Execution command, RunFiles files, RunLimits limits, Path input, @Nullable Path output)
            throws IOException {
        return RunSlot.take(slot -> {
            try (RunFolder folder = new RunFolder(files)) {
                RunResult run = new LimitedRun(folder, limits, slot, null).measure(command, input);
                if (run.finished() && command.confinement().isPresent()) {
                    folder.reuseIfUntouched();
                }
                if (run.withinLimits() && output != null) {
                    folder.moveOutput(output);
                }
                return run;
            }
        });
    }

    /** Throws {@link UsageException} if the machine was short of CPUs or disk space, so that the run proves nothing. */
    RunResult measure(Execution command, Path input) throws IOException {
        long fullDisksBefore = FULL_DISKS.get();
        Optional<Path> stdin = Optional.of(
                        folder.prepare(input, command.confinement().isPresent()))
                .filter(file -> interaction == null);
        RunResult run;
        try (ProcessTree tree = folder.start(command, stdin, limits)) {
            if (interaction != null) {
                interaction.attach(tree);
            }
            run = watch(tree);
        } catch (UsageException starved) {
            folder.tryWrite().ifPresent(full -> FULL_DISKS.incrementAndGet());
            throw starved;
        }
        if (!run.finished() || folder.mayBeCutOff()) {
            fullDisk = fullDisk.or(folder::tryWrite);
        }
        if (fullDisk.isEmpty() && run.status() != 0) {
            fullDisk = folder.fullDiskInStderr();
        }
        if (fullDisk.isPresent()) {
            FULL_DISKS.incrementAndGet();
            if (folder.exceedsOutputLimit(limits) || (exclusive && folder.hasRoomOnceEmptied(limits))) {
                return overLimit(ExitReason.TOO_MUCH_OUTPUT, run.status(), run.cpuMillis(), run.memoryKib());
            }
            throw fullDisk.get();
        }
        if (FULL_DISKS.get() != fullDisksBefore) {
            throw folder.diskFull("another run filled it");
        }
        return run;
    }

    private RunResult watch(ProcessTree tree) throws IOException {
        long lastPoll = System.nanoTime() / 1_000_000;
        long elapsed = 0;
        long asleep = 0;
        long sampledKib = 0;
        long cpuMillis = 0;
        while (!tree.endsWithin(POLL_MILLIS)) {
            ProcessTree.Snapshot now = tree.snapshot();
            long passed = System.nanoTime() / 1_000_000 - lastPoll;
            long charged = interaction == null ? passed : interaction.charge(passed, now.runnable());
            lastPoll += passed;
            sampledKib = Math.max(sampledKib, now.memoryKib());
            // A snapshot misses the time of a process that has just ended.
            cpuMillis = Math.max(cpuMillis, now.cpuMillis());
            elapsed += charged;
            asleep += now.runnable() ? 0 : charged;
            // The rest of the time was spent waiting for a CPU, which is not the command's fault.
            long wallMillis = Math.min(elapsed, asleep + cpuMillis);
            if (fullDisk.isEmpty() && folder.freeSpace() < 1 << 16) {
                fullDisk = folder.tryWrite();
            }
            Optional<ExitReason> exceeded = exceededLimit(cpuMillis, now.memoryKib());
            boolean timeIsUp = wallMillis > limits.wallMillis() || (interaction != null && interaction.mustStop());
            if (exceeded.isPresent() || timeIsUp) {
                return overLimit(exceeded.orElse(ExitReason.OUT_OF_TIME), 0, cpuMillis, sampledKib);
            }
            if (isStarved(elapsed, elapsed - wallMillis)) {
                throw new UsageException("this machine is too busy to time programs: one waited "
                        + Phrases.seconds(elapsed - wallMillis) + " s for a core");
            }
        }
        ProcessTree.Exit exit = tree.exit();
        Long sampled = elapsed < MIN_SAMPLED_MILLIS || sampledKib == 0 ? null : sampledKib;
        Long peakKib = exit.peakKib().isPresent()
                ? Long.valueOf(Math.max(sampledKib, exit.peakKib().getAsLong()))
                : sampled;
        if (exit.hasTooManyThreads()) {
            return overLimit(ExitReason.TOO_MANY_THREADS, exit.status(), exit.cpuMillis(), peakKib);
        }
        Optional<ExitReason> exceeded = exceededLimit(exit.cpuMillis(), requireNonNullElse(peakKib, 0L));
        return exceeded.isPresent()
                ? overLimit(exceeded.get(), exit.status(), exit.cpuMillis(), peakKib)
                : RunResult.ofExit(exit.status(), exit.cpuMillis(), peakKib, folder.stderr());
    }

    private RunResult overLimit(ExitReason reason, int status, long cpuMillis, @Nullable Long memoryKib)
            throws IOException {
        String message = switch (reason) {
            case TOO_MUCH_OUTPUT ->
                "it wrote more than " + Phrases.size(limits.outputBytes()) + " of output, or "
                        + Phrases.size(limits.fileBytes()) + " of errors or other files";
            case TOO_MANY_THREADS ->
                "it had more than " + Phrases.grouped(RunLimits.MAX_THREADS) + " processes and threads";
            case OUT_OF_MEMORY -> "it used more than " + limits.memoryMib() + " MiB";
            default ->
                cpuMillis > limits.cpuMillis()
                        ? "it used more than " + Phrases.seconds(limits.cpuMillis()) + " s of CPU time"
                        : "it had not ended after " + Phrases.seconds(limits.wallMillis())
                                + " s on the clock; it may be asleep or waiting";
        };
        return new RunResult(reason, status, cpuMillis, memoryKib, message, List.of(), folder.stderr());
    }

    /** True if the run got too little CPU to be timed. An exclusive run is not retried, so it may wait longer. */
    private boolean isStarved(long elapsed, long waited) {
        long wall = limits.wallMillis();
        return exclusive ? waited / MAX_WAIT_FACTOR > wall : elapsed > wall && waited > wall / 2;
    }

    private Optional<ExitReason> exceededLimit(long cpuMillis, long memoryKib) {
        long piped = interaction == null ? 0 : interaction.outputBytes();
        if (folder.exceedsOutputLimit(limits) || piped > limits.outputBytes()) {
            return Optional.of(ExitReason.TOO_MUCH_OUTPUT);
        }
        if (memoryKib > limits.memoryMib() << 10) {
            return Optional.of(ExitReason.OUT_OF_MEMORY);
        }
        return cpuMillis > limits.cpuMillis() ? Optional.of(ExitReason.OUT_OF_TIME) : Optional.empty();
    }
}
