package cairn.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.AtomicFile;
import cairn.io.OwnCode;
import cairn.io.UsageException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the files that a new problem starts from. */
public final class Template {
    private Template() {}

    /** Writes the problem into a folder of its name under {@code parent}, and returns its source file. */
    public static Path write(String id, Path parent, Catalogue catalogue) {
        if (!Catalogue.isId(id)) {
            throw new UsageException("\"" + id + "\" cannot name a problem; use " + Catalogue.ID_RULE);
        }
        if (catalogue.all().stream().anyMatch(parts -> parts.id().equalsIgnoreCase(id))) {
            throw new UsageException(id + " is a bundled problem; choose another name");
        }
        String className = Stream.of((Character.isDigit(id.charAt(0)) ? "the-" + id : id).split("[-_]+"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining("", "", "Problem"));
        Path file = parent.resolve(id).resolve(className + ".java");
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException(file + " already exists; choose another name or folder");
        }
        String source = OwnCode.resource("cairn/cli/plugin.template")
                .replace("TemplateProblem", className)
                .replace("template-id", id);
        AtomicFile.write(file, source.getBytes(UTF_8));
        return file;
    }
}
