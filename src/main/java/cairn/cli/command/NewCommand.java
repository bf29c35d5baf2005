package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Spec;
import cairn.problem.Task;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.message.Escaper;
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

/** {@code cairn new}: writes a small, working problem folder from a template. */
final class NewCommand {
    static final Command COMMAND = new Command(
            "NAME [-o DIR]",
            "write a small, working problem folder into DIR/NAME",
            "sum",
            List.of(Flag.OUTPUT_FOLDER),
            NewCommand::run);

    private static final List<String> FILES = List.of(
            "statement.md", "samples/1.in", "solutions/accepted/model.cpp", "solutions/wrong_answer/int_sum.cpp");

    /** The dot files that {@code new} writes, for git and for an editor's Java support. */
    private static final List<String> DOT_FILES = List.of("gitignore", "classpath", "project");

    private static int run(Invocation call) {
        String id = call.arguments(1, 1).get(0);
        if (!Task.isId(id)) {
            throw new UsageException("\"" + id + "\" cannot name a problem; use " + Task.ID_RULE);
        }
        if (call.catalog().all().stream().anyMatch(task -> task.id().equalsIgnoreCase(id))) {
            throw new UsageException(id + " is a bundled problem; choose another name");
        }
        Path folder = Path.of(call.value(Flag.OUTPUT_FOLDER).orElse(""), id);
        Path spec = writeTemplate(id, folder);
        // Tests are built where cairn is run, which is usually the folder above a problem.
        Path gitignore = folder.resolveSibling(".gitignore");
        if (!Files.exists(gitignore, LinkOption.NOFOLLOW_LINKS)) {
            AtomicFile.write(gitignore, Resources.resourceBytes("cairn/cli/template/gitignore.txt"));
        }
        Stream<String> ignored = DataFile.of(gitignore).latin1Text().lines();
        if (ignored.noneMatch(line -> line.strip().matches("(/|[*][*]/)?out/?"))) {
            call.terminal.printError(
                    "add the line out/ to the .gitignore beside " + id + ", or git will take in every built test");
        }
        String path = Escaper.text((call.has(Flag.OUTPUT_FOLDER) ? "" : "./") + folder);
        call.terminal.print("wrote " + Escaper.text(spec.toString())
                + ", with a model, a statement and a sample beside it; it works as it is:");
        call.terminal.print("  cairn build " + (path.matches("[\\w./-]+") ? path : Markup.shellWord(path)));
        return ExitCode.OK;
    }

    /** Writes the problem's files, unless one exists already, and returns the path of its spec. */
    private static Path writeTemplate(String id, Path folder) {
        Path spec = folder.resolve(className(id) + ".java");
        Map<Path, String> templates = new LinkedHashMap<>(Map.of(spec, "spec.txt"));
        DOT_FILES.forEach(name -> templates.put(folder.resolve("." + name), name + ".txt"));
        FILES.forEach(name -> templates.put(folder.resolve(name), name));
        for (Path file : templates.keySet()) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new UsageException(file + " already exists; choose another name or folder");
            }
        }
        Path jar = Resources.location(Spec.class);
        Path sources = jar.resolveSibling("../src/main/java").normalize();
        templates.forEach((file, name) -> {
            String text = Resources.resource("cairn/cli/template/" + name)
                    .replace("TemplateProblem", className(id))
                    .replace("template-id", id)
                    .replace("CAIRN_JAR", Markup.escape(jar.toString()))
                    .replace("CAIRN_SOURCES", Markup.escape(sources.toString()));
            AtomicFile.write(file, text.getBytes(UTF_8));
        });
        return spec;
    }

    /** The name of a problem's spec class. The suffix keeps a problem named "input" or "string" from hiding that class. */
    static String className(String id) {
        return Stream.of((Character.isDigit(id.charAt(0)) ? "the-" + id : id).split("[-_]+"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining("", "", "Problem"));
    }
}
