package cairn.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Plugin;
import cairn.io.Folders;
import cairn.io.OwnCode;
import cairn.io.Scratch;
import cairn.io.Unmarked;
import cairn.io.UsageException;
import cairn.store.TestFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

    static Path compile(Path sources, List<Path> earlierPlugins, PluginOrigin origin) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new UsageException("compiling the plugin " + sources + " takes a JDK, and this Java has no compiler");
        }
        List<JavaFileObject> files = new ArrayList<>();
        for (Map.Entry<String, Path> file : Folders.filesUnder(sources).entrySet()) {
            if (file.getValue().toString().endsWith(".java") && isSource(file.getKey())) {
                files.add(source(file.getValue()));
            }
        }
        if (files.isEmpty()) {
            throw origin.fault("there is no .java file in it");
        }
        StringJoiner classPath = new StringJoiner(File.pathSeparator)
                .add(OwnCode.location(Plugin.class).toString());
        classPath.add(OwnCode.location(Nullable.class).toString());
        earlierPlugins.forEach(path -> classPath.add(path.toString()));
        Path classes = new Scratch().folder();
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

    /** Folders of these names hold contestants' programs, which are resources. */
    private static boolean isSource(String relative) {
        return Stream.of(relative.split("/"))
                .noneMatch(part -> part.equals("solutions") || part.equals("submissions") || TestFiles.isLitter(part));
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
