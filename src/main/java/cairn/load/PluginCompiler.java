package cairn.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Plugin;
import cairn.api.Trait;
import cairn.support.Lists;
import cairn.support.cache.Cache;
import cairn.support.cache.Fingerprint;
import cairn.support.io.Folders;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
        guard.require(!sources.isEmpty(), "there is no .java file in it");
        Map<Path, String> texts = new LinkedHashMap<>();
        sources.forEach(file -> texts.put(file, guard.readText(file)));
        String key = cacheKey(texts, earlierPlugins);
        Path classes = new TempDir().folder();
        if (!Cache.user().restore(key, classes)) {
            javac(texts, earlierPlugins, classes, guard);
            Cache.user().storeFolder(key, classes);
        }
        return classes;
    }

    private static String cacheKey(Map<Path, String> texts, List<Path> earlierPlugins) throws IOException {
        List<String> parts = new ArrayList<>(
                List.of(System.getProperty("java.home"), Runtime.version().toString()));
        texts.forEach((file, text) -> parts.addAll(List.of(String.valueOf(file.getFileName()), text)));
        for (Path earlier : earlierPlugins) {
            Map<String, Path> files = Folders.filesUnder(earlier);
            files.keySet().removeIf(name -> Files.isDirectory(earlier) && !name.endsWith(".class"));
            files.forEach((name, file) -> parts.addAll(List.of(name, Fingerprint.ofContent(file))));
        }
        return Fingerprint.unhashed(parts);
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

    /** Adds advice to javac's errors, for the mistakes that setters who are used to C++ or Python make in a spec. */
    private static final class SpecHints {
        /** A regex for javac's output, which quotes the source lines, and the advice to give. {@code $1} is the first group. */
        private record Hint(String pattern, String advice) {}

        private static final String OPERATOR = "operator '%s'(?:.*\\R){3,4}.*type: +Variable";

        private static final String TRAITS = Lists.join(List.of(Trait.values()), Trait::name, "|");

        private static final List<Hint> HINTS = List.of(
                new Hint(
                        "symbol: +class (Spec|Variable|Input|Values|Reply)\\b|symbol: +variable Trait\\b",
                        "Start the file with: import cairn.api.*;"),
                new Hint("symbol: +variable (" + TRAITS + ")\\b", "Write $1 as Trait.$1."),
                new Hint(
                        "(?s)double.*?\\b([0-9][0-9.]*[eE][0-9]+)",
                        "To Java, $1 is a real. Write an integer as 1_000_000_000, with L after it if it is larger than 2^31 - 1."),
                new Hint(
                        "[0-9] *[*][*] *[0-9]|\\bpow[(]10",
                        "Java has no power of integers. Write the number out, as 1_000_000_000."),
                new Hint("integer number too large", "Write L after an integer that is larger than 2^31 - 1."),
                new Hint(
                        OPERATOR.formatted("[-+*/]"),
                        "For a bound or a length, write N - 1 as N.minus(1); there are plus, times and dividedBy too. For the value that was read, write in.get(N) - 1."),
                new Hint(
                        OPERATOR.formatted("([%<>&|^]+=?|[!=]=)"),
                        "A variable is the statement's letter, and in.get(N) its value. State a rule as in.require(in.get(N) % 2 == 0, \"n is even\")."),
                new Hint(
                        "Variable cannot be converted to (int|long|double)\\R",
                        "A variable is the statement's letter. For the value that was read, write in.get(N)."),
                new Hint(
                        "\\b(min|max)[(][\\w,]*Variable",
                        "A bound is one number or one variable. Declare the variable with the number, as count(\"k\", 1, 200), and after reading it write in.require(in.get(K) <= in.get(N), \"k is at most n\")."),
                new Hint("symbol: +method (min|max|abs)[(](?![\\w,]*Variable)", "Write $1 as Math.$1."));

        private SpecHints() {}

        /** The advice that fits javac's output, with a line break before each piece. */
        static String of(String messages) {
            Set<String> lines = new LinkedHashSet<>();
            for (Hint hint : HINTS) {
                Matcher match = Pattern.compile(hint.pattern).matcher(messages);
                while (match.find()) {
                    String group = match.groupCount() > 0 ? String.valueOf(match.group(1)) : "";
                    lines.add("\n" + hint.advice.replace("$1", group));
                }
            }
            return String.join("", lines);
        }
    }
}
