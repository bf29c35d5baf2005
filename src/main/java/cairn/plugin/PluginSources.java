package cairn.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.DataFile;
import cairn.io.Folders;
import cairn.io.Unmarked;
import cairn.store.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a plugin's own Java from the programs that lie in its folder. */
final class PluginSources {
    private static final Pattern SPEC = Pattern.compile("\\bextends\\s+(cairn[.]api[.])?Spec\\b");
    private static final Pattern PROGRAM = Pattern.compile("\\bvoid\\s+main\\s*[(]");

    private PluginSources() {}

    /** Beside a spec, the Java files that are no programs. Otherwise all at any depth, but for contestants' programs. */
    static List<Path> at(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (Stream<Path> entries = Files.list(path)) {
                List<Path> top = entries.filter(
                                file -> isJava(file, file.getFileName().toString()))
                        .sorted()
                        .toList();
                if (top.stream().anyMatch(file -> holds(file, SPEC))) {
                    return top.stream()
                            .filter(file -> holds(file, SPEC) || !holds(file, PROGRAM))
                            .toList();
                }
            }
        }
        List<Path> sources = new ArrayList<>();
        Folders.filesUnder(path).forEach((relative, file) -> {
            if (isJava(file, relative)) {
                sources.add(file);
            }
        });
        return sources;
    }

    private static boolean isJava(Path file, String relative) {
        return file.toString().endsWith(".java")
                && Stream.of(relative.split("/"))
                        .noneMatch(part ->
                                part.equals("solutions") || part.equals("submissions") || TestFiles.isLitter(part));
    }

    private static boolean holds(Path file, Pattern pattern) {
        return pattern.matcher(Unmarked.file(DataFile.of(file)).read(in -> new String(in.readAllBytes(), UTF_8)))
                .find();
    }
}
