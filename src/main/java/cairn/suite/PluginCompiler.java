package cairn.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Plugin;
import cairn.text.Unmarked;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles a plugin's sources against cairn, into a temporary folder. */
final class PluginCompiler {
    private PluginCompiler() {}

    static Path compile(Path sources, List<Path> earlierPlugins, Origin origin) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UsageException("compiling the plugin " + sources + " takes a JDK, and this Java has no compiler");
        }
        List<JavaFileObject> files = new ArrayList<>();
        try (Stream<Path> walk = Files.walk(sources, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(file -> isSource(sources.relativize(file), file))
                    .sorted()
                    .toList()) {
                files.add(source(file));
            }
        }
        if (files.isEmpty()) {
            throw origin.fault("there is no .java file in it");
        }
        StringJoiner classPath = new StringJoiner(File.pathSeparator)
                .add(OwnCode.location(Plugin.class).toString());
        classPath.add(OwnCode.location(Nullable.class).toString());
        earlierPlugins.forEach(path -> classPath.add(path.toString()));
        Path classes = Cleanup.temporaryFolder().path();
        // Java 17 bytecode, whatever compiles it: a package carries these classes to the judge.
        List<String> options = List.of(
                "--release",
                "17",
                "-proc:none",
                "-sourcepath",
                "",
                "-cp",
                classPath.toString(),
                "-d",
                classes.toString());
        StringWriter messages = new StringWriter();
        if (!compiler.getTask(messages, null, null, options, null, files).call()) {
            throw origin.fault("it does not compile:\n" + messages.toString().stripTrailing());
        }
        return classes;
    }

    /** A folder named {@code solutions} holds contestants' programs, which are resources. */
    private static boolean isSource(Path relative, Path file) {
        for (Path part : relative) {
            if (part.toString().equals("solutions") || TestFiles.isLitter(part.toString())) {
                return false;
            }
        }
        return file.toString().endsWith(".java");
    }

    private static JavaFileObject source(Path file) throws IOException {
        String text;
        try (InputStream in = Files.newInputStream(file)) {
            text = new String(Unmarked.of(in).bytes().readAllBytes(), UTF_8);
        }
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
