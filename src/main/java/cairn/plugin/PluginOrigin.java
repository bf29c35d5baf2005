package cairn.plugin;

import static java.util.Objects.requireNonNullElse;

import cairn.io.JuryException;
import java.util.Optional;
import java.util.stream.Stream;

/** The plugin that a part came from. */
public record PluginOrigin(String name, boolean bundled) {
    /** A fault of this plugin; {@code what} starts with the part. */
    public JuryException fault(String what) {
        return new JuryException("plugin " + name + ": " + what);
    }

    public JuryException threw(String part, Throwable thrown) {
        String where = pluginFrame(thrown)
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
        return new JuryException("plugin " + name + ": " + part + " threw " + thrown + where, thrown);
    }

    /** Blames the plugin whose code is nearest the top of the stack, or else cairn. */
    public static JuryException blame(Throwable thrown) {
        return pluginFrame(thrown)
                .map(frame -> new PluginOrigin(loaderOf(frame).substring(PluginLoader.LOADER_PREFIX.length()), false)
                        .threw(frame.getClassName() + "." + frame.getMethodName(), thrown))
                .orElseGet(() -> new JuryException(
                        "internal error: " + thrown + "; run again with --trace to see where", thrown));
    }

    private static Optional<StackTraceElement> pluginFrame(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame -> loaderOf(frame).startsWith(PluginLoader.LOADER_PREFIX))
                .findFirst();
    }

    private static String loaderOf(StackTraceElement frame) {
        return requireNonNullElse(frame.getClassLoaderName(), "");
    }
}
