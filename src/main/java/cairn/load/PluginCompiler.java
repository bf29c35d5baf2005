package cairn.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Plugin;
import cairn.support.cache.Cache;
import cairn.support.cache.Fingerprint;
import cairn.support.io.Folders;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles a plugin's sources against cairn, into a temporary folder, unless the cache has the classes. */
final class PluginCompiler {
    /** Java 17 bytecode, whatever compiles it: a package carries these classes to the judge. Inline concatenation starts sooner. */
    private static final List<String> OPTIONS = List.of("--release", "17", "-proc:none", "-XDstringConcat=inline");

    private PluginCompiler() {}

    /** Returns the folder of the classes. */
    static Path compile(List<Path> sources, List<Path> earlierPlugins, PluginGuard guard) throws IOException {
        if (sources.isEmpty()) {
            throw guard.fault("there is no .java file in it");
        }
        Map<Path, String> texts = new LinkedHashMap<>();
        sources.forEach(file -> texts.put(file, guard.readText(file)));
        String key = cacheKey(texts, earlierPlugins);
        Path classes = new TempDir().folder();
        if (!Cache.user().restore(key, classes)) {
            javac(texts, earlierPlugins, classes, guard);
            Cache.user().keep(key, classes);
        }
        return classes;
    }

    private static String cacheKey(Map<Path, String> texts, List<Path> earlierPlugins) throws IOException {
        List<String> parts = new ArrayList<>(
                List.of(System.getProperty("java.home"), Runtime.version().toString()));
        texts.forEach((file, text) -> parts.addAll(List.of(String.valueOf(file.getFileName()), text)));
        for (Path earlier : earlierPlugins) {
            for (Map.Entry<String, Path> file : Folders.filesUnder(earlier).entrySet()) {
                if (file.getValue().equals(earlier) || file.getKey().endsWith(".class")) {
                    parts.addAll(List.of(file.getKey(), Fingerprint.ofContent(file.getValue())));
                }
            }
        }
        return Fingerprint.spelledOut(parts);
    }

    private static void javac(Map<Path, String> texts, List<Path> earlierPlugins, Path classes, PluginGuard guard)
            throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UsageException("compiling " + guard.title() + " takes a JDK, and this Java has no compiler");
        }
        List<Path> classPath =
                new ArrayList<>(List.of(Resources.location(Plugin.class), Resources.location(Nullable.class)));
        classPath.addAll(earlierPlugins);
        StringWriter messages = new StringWriter();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            List<JavaFileObject> units = new ArrayList<>();
            texts.forEach((file, text) -> units.add(source(file, text)));
            if (!compiler.getTask(messages, files, null, OPTIONS, null, units).call()) {
                String errors = messages.toString();
                throw guard.fault("it does not compile:\n" + errors.stripTrailing() + SpecHints.of(errors));
            }
        }
    }

    private static JavaFileObject source(Path file, String text) {
        return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            @Override
            public String getName() {
                return file.toString();
            }
        };
    }
}
