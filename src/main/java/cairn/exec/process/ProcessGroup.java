package cairn.exec.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import cairn.support.io.Cleanup;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The processes of a run on macOS, or on a Linux without a launcher: a {@link WrapperShell} that leads a process group, and every process with
 * the run's mark in its environment.
 */
final class ProcessGroup implements ProcessTree {

    private final String id = UUID.randomUUID().toString();

    private final Cleanup cleanup;
    private volatile @Nullable Process root;
    private boolean ended;

    ProcessGroup(Launch launch) throws IOException {

        this.cleanup = Cleanup.uninterrupted(() -> Cleanup.register(this::kill));
        try {
            start(launch);
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    private synchronized void start(Launch launch) throws IOException {
        if (ended) {
            throw new InterruptedIOException();
        }
        root = ProcessStarter.start(WrapperShell.wrap(launch, id));
    }

    @Override
    public OutputStream input() {
        return requireNonNull(root).getOutputStream();
    }

    @Override
    public InputStream output() {
        return requireNonNull(root).getInputStream();
    }

    @Override
    public boolean endsWithin(long millis) throws InterruptedIOException {
        try {
            return requireNonNull(root).waitFor(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    @Override
    public Snapshot snapshot() throws IOException {
        return PsTable.SYSTEM.snapshot(requireNonNull(root).toHandle());
    }

    @Override
    public Exit exit() throws IOException {
        try (InputStream in = requireNonNull(root).getErrorStream()) {
            return WrapperShell.parseReport(new String(in.readAllBytes(), ISO_8859_1));
        }
    }

    /** Kills all of the run's processes. The wrapper shell first gets a moment to kill its process group itself. */
    private synchronized void kill() {
        Process shell = ended ? null : root;
        ended = true;
        if (shell == null) {
            return;
        }
        for (int round = 0; round < 200 && shell.isAlive(); round++) {
            shell.descendants().forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(5_000_000);
        }
        // Unlike Process.destroyForcibly, the handle leaves the shell's last output readable.
        shell.toHandle().destroyForcibly();
        for (int round = 0; round < 200; round++) {
            List<ProcessHandle> escaped = PsTable.SYSTEM
                    .findMarked(WrapperShell.MARK + id)
                    .boxed()
                    .flatMap(pid -> ProcessHandle.of(pid).stream())
                    .toList();
            if (escaped.isEmpty()) {
                return;
            }
            escaped.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(1_000_000);
        }
    }

    @Override
    public void close() {
        // Cleanup would kill them too, but under the lock that all threads share.
        kill();
        cleanup.close();
    }
}
