package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Spec;
import cairn.load.ProblemCatalog;
import cairn.problem.Task;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.message.Markup;
import cairn.support.message.UsageException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the folder that a new problem starts from. */
final class Template {
    private static final List<String> FILES = List.of(
            "statement.md", "samples/1.in", "solutions/accepted/model.cpp", "solutions/wrong_answer/int_sum.cpp");

    /** For git, and for an editor's Java support. */
    private static final List<String> HIDDEN = List.of("gitignore", "classpath", "project");

    private Template() {}

    /** Writes the problem into a folder of its name under {@code parent}, and returns its spec. */
    static Path write(String id, Path parent, ProblemCatalog catalog) {
        if (!Task.isId(id)) {
            throw new UsageException("\"" + id + "\" cannot name a problem; use " + Task.ID_RULE);
        }
        if (catalog.all().stream().anyMatch(parts -> parts.id().equalsIgnoreCase(id))) {
            throw new UsageException(id + " is a bundled problem; choose another name");
        }
        String className = className(id);
        Path spec = parent.resolve(id).resolve(className + ".java");
        Map<Path, String> files = new LinkedHashMap<>(Map.of(spec, "spec.txt"));
        HIDDEN.forEach(name -> files.put(parent.resolve(id).resolve("." + name), name + ".txt"));
        FILES.forEach(name -> files.put(parent.resolve(id).resolve(name), name));
        for (Path file : files.keySet()) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new UsageException(file + " already exists; choose another name or folder");
            }
        }
        Path jar = Resources.location(Spec.class);
        files.forEach((file, name) -> AtomicFile.write(
                file,
                Resources.resource("cairn/cli/template/" + name)
                        .replace("TemplateProblem", className)
                        .replace("template-id", id)
                        .replace("CAIRN_JAR", Markup.escape(jar.toString()))
                        .replace(
                                "CAIRN_SOURCES",
                                Markup.escape(jar.resolveSibling("../src/main/java")
                                        .normalize()
                                        .toString()))
                        .getBytes(UTF_8)));
        return spec;
    }

    /** The ending keeps a problem named "input" or "string" from hiding that class. */
    static String className(String id) {
        return Stream.of((Character.isDigit(id.charAt(0)) ? "the-" + id : id).split("[-_]+"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining("", "", "Problem"));
    }

    /** Tests are written where cairn is run, which is usually the folder above a problem. Returns whether git leaves them out there. */
    static boolean ignoreTestsIn(Path parent) {
        Path file = parent.resolve(".gitignore");
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            AtomicFile.write(file, Resources.resourceBytes("cairn/cli/template/gitignore.txt"));
        }
        return DataFile.of(file).rawText().lines().anyMatch(line -> line.strip().matches("(/|[*][*]/)?out/?"));
    }
}
