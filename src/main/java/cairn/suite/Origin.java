package cairn.suite;

import static java.util.Objects.requireNonNullElse;

/** The plugin that a part came from. */
public record Origin(String name, boolean bundled) {
    /** A fault of this plugin; {@code what} starts with the part. */
    public JuryException fault(String what) {
        return new JuryException("plugin " + name + ": " + what);
    }

    JuryException threw(String part, Throwable thrown) {
        return new JuryException("plugin " + name + ": " + part + " threw " + thrown + where(thrown), thrown);
    }

    /** Blames the plugin whose code is nearest the top of the stack, or else cairn. */
    public static JuryException blame(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String loader = frame.getClassLoaderName();
            if (loader != null && loader.startsWith(PluginLoader.LOADER_PREFIX)) {
                Origin origin = new Origin(loader.substring(PluginLoader.LOADER_PREFIX.length()), false);
                return origin.threw(frame.getClassName() + "." + frame.getMethodName(), thrown);
            }
        }
        return new JuryException("internal error: " + thrown + "; run again with --trace to see where", thrown);
    }

    private static String where(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (requireNonNullElse(frame.getClassLoaderName(), "").startsWith(PluginLoader.LOADER_PREFIX)) {
                return " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return "";
    }
}
