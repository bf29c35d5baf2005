package cairn.load;

import static java.util.Objects.requireNonNull;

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
import java.util.Optional;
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
 * it gets the thread to itself and a large stack. Whoever waits for it notices a part that never returns.
 */
final class PluginThread {

    private static final long STACK_BYTES = 256L << 20;
    private static final long TICK_MILLIS = 50;

    /** One call of a plugin's part, such as "the checker of sum". Compared by identity. */
    private static final class Call {
        private final PluginGuard origin;
        private final String part;

        Call(PluginGuard origin, String part) {
            this.origin = origin;
            this.part = part;
        }
    }

    private final long timeoutMillis;
    private final ThreadPoolExecutor executor;
    private volatile @Nullable Thread thread;
    private volatile @Nullable Call call;
    private volatile String where = "";

    /** If a plugin ends the process, {@code onExit} hears of it last of all, and can still change the exit code. */
    PluginThread(long timeoutMillis, Consumer<JuryException> onExit) {
        this.timeoutMillis = timeoutMillis;
        this.executor = new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread started = new Thread(null, work, "plugin", STACK_BYTES);
            started.setDaemon(true);
            return started;
        });
        Cleanup.register(() -> exitFault().ifPresent(onExit));
    }

    /** Does all the work on one file, with no other between its cases. {@code file} names it if a part fails. */
    <T> T onFile(String file, Supplier<T> work) {
        if (!Thread.currentThread().equals(thread)) {
            return await(() -> onFile(file, work));
        }
        String outer = where;
        where = outer.isEmpty() ? " on " + file : outer;
        try {
            return work.get();
        } finally {
            where = outer;
        }
    }

    /** Calls one part. Whatever it throws, and a null result, become a fault that names it. */
    <T> T call(PluginGuard origin, String part, Supplier<T> code) {
        if (!Thread.currentThread().equals(thread)) {
            return await(() -> call(origin, part, code));
        }
        Call outer = call;
        call = new Call(origin, part);
        try {
            T result = code.get();
            if (Objects.isNull(result)) {
                throw origin.fault(part + " returned null" + where);
            }
            return result;
        } catch (ControlFlowException | UsageException | JuryException | OutOfMemoryError notThePlugins) {
            throw notThePlugins;
        } catch (Throwable thrown) {
            if (thrown instanceof UncheckedIOException && isInReader(thrown.getStackTrace())) {
                throw thrown;
            }
            throw origin.threw(part, thrown, where);
        } finally {
            call = outer;
        }
    }

    private <T> T await(Supplier<T> work) {
        Future<T> result = executor.submit(() -> {
            thread = Thread.currentThread();
            return work.get();
        });
        Call watched = null;
        // Ticks are counted rather than the clock read, so that a machine that slept blames nobody.
        long ticks = 0;
        while (!Workers.endsWithin(result, TICK_MILLIS)) {
            Call now = call;
            ticks = now != null && now.equals(watched) ? ticks + 1 : 0;
            watched = now;
            if (now != null && ticks * TICK_MILLIS >= timeoutMillis) {
                refuseUnlessWaitingForInput(now);
                ticks = 0;
            }
        }
        return Workers.resultOf(result);
    }

    private void refuseUnlessWaitingForInput(Call overdue) {
        StackTraceElement[] stack = requireNonNull(thread).getStackTrace();
        if (stack.length > 0 && !(stack[0].isNativeMethod() && isInReader(stack))) {
            throw overdue.origin.fault(overdue.part + " has not returned after " + Phrases.seconds(timeoutMillis) + " s"
                    + where + PluginGuard.placeIn(stack) + "; if it is only slow, raise --plugin-timeout");
        }
    }

    /** Whether cairn's reader is nearer the top of the stack than any of the plugin's code. */
    private static boolean isInReader(StackTraceElement[] stack) {
        return Stream.of(stack)
                .takeWhile(frame -> !PluginGuard.isPlugins(frame))
                .anyMatch(frame -> Stream.of(CaseReader.class, OutputReader.class)
                        .anyMatch(reader -> frame.getClassName().startsWith(reader.getPackageName())));
    }

    /** Nothing can stop System.exit, but while it waits for the shutdown hooks, its caller is still on a stack. */
    private Optional<JuryException> exitFault() {
        Call current = call;
        if (current == null) {
            return Optional.empty();
        }
        return Thread.getAllStackTraces().values().stream()
                .filter(stack -> Stream.of(stack).anyMatch(PluginThread::isExit)
                        && Stream.of(stack).anyMatch(PluginGuard::isPlugins))
                .findFirst()
                .map(stack -> current.origin.fault(current.part + " called System.exit" + where
                        + PluginGuard.placeIn(stack) + "; it runs inside cairn, and must return instead"));
    }

    private static boolean isExit(StackTraceElement frame) {
        return frame.getClassName().equals(Runtime.class.getName())
                && frame.getMethodName().equals("exit");
    }
}
