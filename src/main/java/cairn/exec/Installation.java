package cairn.exec;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.process.Executables;
import cairn.exec.sandbox.SandboxOptions;
import cairn.exec.sandbox.ToolFolders;
import cairn.exec.source.Language;
import cairn.exec.source.Syntax;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * A language's tool as it is installed here, behind any version manager's wrapper.
 *
 * @param home the folder that holds the tool's {@code bin}
 * @param folders what the tool, and the programs that it makes, must be able to read besides the system's files
 */
record Installation(Path tool, Path home, List<Path> folders) {
    private static final Map<String, Installation> FOUND = new ConcurrentHashMap<>();

    /** Finds the installation, which may take running the tool once. The tool must be on the PATH. */
    static Installation of(Language language, SandboxOptions sandbox) {
        String tool = Executables.require(language.tool(), "for " + language.title());
        return FOUND.computeIfAbsent(
                language.id() + sandbox.enabled(), key -> Uncheck.get(() -> locate(language, Path.of(tool), sandbox)));
    }

    private static Installation locate(Language language, Path onPath, SandboxOptions sandbox) throws IOException {
        List<Path> printed = ask(language, onPath, sandbox);
        Path tool = printed.isEmpty() ? onPath : printed.get(0);
        if (Files.isDirectory(tool)) {
            tool = tool.resolve("bin").resolve(Executables.fileName(FilenameUtils.getBaseName(language.tool())));
        } else if (language.syntax() == Syntax.JAVA
                && !Files.exists(homeOf(tool).resolve("lib/modules"))) {
            // The javac on the PATH is a wrapper, of the kind that has also chosen the JDK on which cairn runs.
            tool = Path.of(System.getProperty("java.home"), "bin", Executables.fileName("javac"));
        }
        tool = Files.isExecutable(tool) ? tool : onPath;
        // A virtual environment's Python is a link, and needs the folders at both of its ends.
        List<Path> folders = new ArrayList<>(printed.stream().skip(1).toList());
        for (Path each : List.of(tool, real(tool))) {
            folders.add(each);
            Path prefix = each.resolve("../..").normalize();
            folders.addAll(each.resolveSibling("").endsWith("bin") ? ToolFolders.inPrefix(prefix) : List.of());
            language.words("reads").forEach(word -> folders.add(expand(word, prefix)));
        }

        return new Installation(
                tool, homeOf(tool), folders.stream().filter(Path::isAbsolute).toList());
    }

    /** The lines that the row's {@code locate} command prints: the real tool or its home, and then folders that it reads. */
    private static List<Path> ask(Language language, Path tool, SandboxOptions sandbox) throws IOException {
        List<String> command = language.words("locate").stream()
                .map(word -> word.replace("{tool}", tool.toString()))
                .toList();
        if (command.isEmpty()) {
            return List.of();
        }
        try (TempDir temp = new TempDir()) {
            Path output = temp.newFile("");
            if (!Permissions.ofUser(sandbox)
                    .withCommand(command)
                    .runTool(output)
                    .finished()) {
                return List.of();
            }
            return DataFile.of(output)
                    .text()
                    .lines()
                    .filter(line -> new File(line).isAbsolute())
                    .map(Path::of)
                    .filter(path -> !temp.isTemporary(path))
                    .toList();
        }
    }

    private static Path expand(String word, Path home) {
        String userHome = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return Path.of(word.startsWith("~/") ? userHome + word.substring(1) : word.replace("{home}", home.toString()));
    }

    private static Path homeOf(Path tool) {
        return real(tool).resolve("../..").normalize();
    }

    /** A Microsoft Store alias is an empty file that cannot be resolved. */
    static Path real(Path tool) {
        return tool.toFile().length() == 0 ? tool : Uncheck.get(tool::toRealPath);
    }
}
