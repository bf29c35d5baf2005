package cairn.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** A process that cairn started and everything that came of it. No other process is ever signalled. */
final class ProcessTree {
    private static final String MARK = "CAIRN_RUN";

    /** What was running before cairn started anything cannot be ours, and is not looked at. */
    private static final Set<ProcessHandle> OLDER =
            ProcessHandle.allProcesses().collect(Collectors.toUnmodifiableSet());

    private final String id = UUID.randomUUID().toString();
    private final Process root;

    ProcessTree(ProcessBuilder builder) throws IOException {
        builder.environment().put(MARK, id);
        root = builder.start();
    }

    boolean endsWithin(long millis) throws InterruptedIOException {
        try {
            return root.waitFor(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** The CPU time of the living members, and the resident memory of the largest. */
    record Snapshot(long cpuMillis, long memoryKib) {}

    Snapshot snapshot() {
        long cpu = 0;
        long memory = 0;
        for (ProcessHandle member : root.descendants().toList()) {
            cpu += member.info().totalCpuDuration().map(Duration::toMillis).orElse(0L);
            for (String line : read(member, "status")
                    .lines()
                    .filter(each -> each.startsWith("VmRSS:"))
                    .toList()) {
                memory = Math.max(memory, Long.parseLong(line.replaceAll("[^0-9]", "")));
            }
        }
        return new Snapshot(cpu, memory);
    }

    /** Ends all members. The root, a shell, is given a moment to end its process group itself. */
    void end() {
        for (int round = 0; round < 200 && root.isAlive(); round++) {
            root.descendants().forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(5_000_000);
        }
        root.destroyForcibly();
        // A child that has left both its parent and the group still carries the mark.
        for (int round = 0; round < 100; round++) {
            List<ProcessHandle> strays = ProcessHandle.allProcesses()
                    .filter(process ->
                            !OLDER.contains(process) && read(process, "environ").contains(MARK + "=" + id))
                    .toList();
            if (strays.isEmpty()) {
                return;
            }
            strays.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static String read(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), file), ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }
}
