package cairn.load;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.input.CaseReader;
import cairn.problem.output.OutputReader;
import cairn.support.io.Cleanup;
import cairn.support.message.ControlFlowException;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one thread on which all of a user's Java runs. Contest code keeps state in static fields and recurses deeply, so
 * it gets the thread to itself and a large stack. The calling thread waits, and times out a call that never returns.
 */
final class PluginThread {
    private static final long STACK_BYTES = 256L << 20;
    private static final long TICK_MILLIS = 50;

    /** A running call of a plugin's part, such as "the checker of sum". The serial number tells repeated calls apart. */
    private record Call(PluginGuard guard, String part, long serial) {}

    private final long timeoutMillis;
    private final ThreadPoolExecutor executor;
    private volatile @Nullable Thread thread;
    private volatile @Nullable Call call;
    private volatile String onFile = "";
    private long calls;

    /** If a plugin ends the process, {@code onExit} gets that error after all cleanup, and can still change the exit code. */
    PluginThread(long timeoutMillis, Consumer<JuryException> onExit) {
        this.timeoutMillis = timeoutMillis;
        this.executor = new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread started = new Thread(null, work, "plugin", STACK_BYTES);
            started.setDaemon(true);
            thread = started;
            return started;
        });
        Cleanup.register(() -> reportExit(onExit));
    }

    /** Does all the work on one file, with no other file between its cases. Errors name {@code file}. */
    <T> T onFile(String file, Supplier<T> work) {
        if (!Thread.currentThread().equals(thread)) {
            return await(() -> onFile(file, work));
        }
        String outer = onFile;
        onFile = outer.isEmpty() ? " on " + file : outer;
        try {
            return work.get();
        } finally {
            onFile = outer;
        }
    }

    /** Calls one part of a plugin. An exception or a null result becomes a jury error that names the part. */
    <T> T call(PluginGuard guard, String part, Supplier<T> code) {
        if (!Thread.currentThread().equals(thread)) {
            return await(() -> call(guard, part, code));
        }
        Call outer = call;
        call = new Call(guard, part, ++calls);
        try {
            T result = code.get();
            if (Objects.isNull(result)) {
                throw guard.fault(part + " returned null" + onFile);
            }
            return result;
        } catch (ControlFlowException | UsageException | JuryException | OutOfMemoryError notCausedByPlugin) {
            throw notCausedByPlugin;
        } catch (Throwable thrown) {
            if (thrown instanceof UncheckedIOException && isInReader(thrown.getStackTrace())) {
                throw thrown;
            }
            throw guard.threw(part, thrown, onFile);
        } finally {
            call = outer;
        }
    }

    private <T> T await(Supplier<T> work) {
        Future<T> result = executor.submit(work::get);
        long watched = 0;
        // Ticks are counted rather than the clock read, so that suspending the machine causes no timeout.
        long ticks = 0;
        while (!Workers.endsWithin(result, TICK_MILLIS)) {
            Call now = call;
            ticks = now != null && now.serial == watched ? ticks + 1 : 0;
            watched = now == null ? 0 : now.serial;
            if (now != null && ticks * TICK_MILLIS >= timeoutMillis) {
                timeOutUnlessWaitingForInput(now);
                ticks = 0;
            }
        }
        return Workers.resultOf(result);
    }

    private void timeOutUnlessWaitingForInput(Call overdue) {
        StackTraceElement[] stack = requireNonNull(thread).getStackTrace();
        if (stack.length > 0 && !(stack[0].isNativeMethod() && isInReader(stack))) {
            throw overdue.guard.fault(overdue.part + " has not returned after " + Phrases.seconds(timeoutMillis) + " s"
                    + onFile + sourceLine(stack) + "; if it is only slow, raise --plugin-timeout");
        }
    }

    /** True if cairn's reader of inputs or outputs is nearer the top of the stack than any plugin's code. */
    private static boolean isInReader(StackTraceElement[] stack) {
        return Stream.of(stack)
                .takeWhile(frame -> !isPluginFrame(frame))
                .map(StackTraceElement::getClassName)
                .anyMatch(name -> name.startsWith(CaseReader.class.getPackageName())
                        || name.startsWith(OutputReader.class.getPackageName()));
    }

    /** Reports a plugin that is calling System.exit. That cannot be stopped, but its caller is on a stack while the shutdown hooks run. */
    private void reportExit(Consumer<JuryException> onExit) {
        Call current = call;
        if (current == null) {
            return;
        }
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            boolean exits = Stream.of(stack).anyMatch(frame -> frame.toString().contains("java.lang.Runtime.exit("));
            if (exits && Stream.of(stack).anyMatch(PluginThread::isPluginFrame)) {
                onExit.accept(current.guard.fault(current.part + " called System.exit" + onFile + sourceLine(stack)
                        + "; it runs inside cairn, and must return instead"));
            }
        }
    }

    static boolean isPluginFrame(StackTraceElement frame) {
        return requireNonNullElse(frame.getClassLoaderName(), "").startsWith(PluginLoader.LOADER_PREFIX);
    }

    /** The line of plugin code that is nearest the top of the stack, as in " (Sum.java:12)"; or empty. */
    static String sourceLine(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> isPluginFrame(frame) && frame.getFileName() != null)
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
    }
}
