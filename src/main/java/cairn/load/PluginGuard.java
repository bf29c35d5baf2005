package cairn.load;

import static java.util.Objects.requireNonNullElse;

import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guards the calls of one plugin's code: runs them on the plugin thread, and turns what they throw into errors that name the plugin.
 *
 * @param isSpec whether it is a problem's folder, which its setter does not think of as a plugin
 * @param thread where its code runs, or null for cairn's own plugins, whose code is safe to call from any thread
 */
record PluginGuard(String name, boolean isSpec, @Nullable PluginThread thread) {
    boolean bundled() {
        return thread == null;
    }

    /** Calls a part of the plugin, which is named as in "the checker of sum". */
    <T> T call(String part, Supplier<T> code) {
        return thread == null ? code.get() : thread.call(this, part, code);
    }

    void run(String part, Runnable code) {
        call(part, () -> {
            code.run();
            return true;
        });
    }

    /** The text of one of this plugin's files. */
    String text(Path file) {
        try {
            return DataFile.of(file).text();
        } catch (UsageException unreadable) {
            throw fault(String.valueOf(unreadable.getMessage()));
        }
    }

    JuryException fault(String what) {
        return new JuryException(title() + ": " + what);
    }

    String title() {
        return isSpec ? name : "plugin " + name;
    }

    JuryException threw(String part, Throwable thrown, String where) {
        StackTraceElement[] stack = thrown.getStackTrace();
        boolean refusedByCairn =
                stack.length > 0 && stack[0].getClassName().startsWith("cairn.") && !isPlugins(stack[0]);
        if (refusedByCairn && (thrown instanceof IllegalArgumentException || thrown instanceof IllegalStateException)) {
            return new JuryException(title() + ": " + thrown.getMessage() + ", in " + part + placeIn(stack), thrown);
        }
        return new JuryException(
                title() + ": " + part + " threw " + thrown + where + placeIn(thrown.getStackTrace()), thrown);
    }

    /** The line of a plugin's code that is nearest the top of the stack, as in " (Sum.java:12)". */
    static String placeIn(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> isPlugins(frame) && frame.getFileName() != null)
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
    }

    static boolean isPlugins(StackTraceElement frame) {
        return requireNonNullElse(frame.getClassLoaderName(), "").startsWith(PluginLoader.LOADER_PREFIX);
    }
}
