package cairn.problem;

import static java.util.Objects.requireNonNullElse;

import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.problem.store.TestFiles;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.NaturalOrder;
import cairn.support.message.Diagnostic;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The files that were found in a setter's problem folder, or in another judge's package.
 *
 * @param kind as in "a Polygon package"
 * @param spec the file of the spec, which a package does not have
 * @param files the files that are parts of the problem
 * @param generators the programs that the tests' commands call
 * @param data the files that its programs or its spec may read while they run
 * @param invalidInputs the inputs that the validator must refuse
 * @param invalidOutputs the outputs that the checker must refuse, each with its input beside it
 * @param warnings what is not used as its author meant, and why
 */
public record ProblemFolder(
        Path path,
        String kind,
        Optional<Path> spec,
        List<Path> files,
        List<Path> generators,
        List<Path> data,
        List<Path> invalidInputs,
        List<Path> invalidOutputs,
        List<Diagnostic> warnings) {
    /** The kind of a folder of bare tests, which earn points test by test on a judge that gives any. */
    public static final String BARE_TESTS = "a folder of tests";

    public static ProblemFolder ofPackage(Path path, String kind, List<Path> generators) {
        List<Path> none = List.of();
        return new ProblemFolder(path, kind, Optional.empty(), none, generators, none, none, none, List.of());
    }

    public ProblemFolder withWarnings(Collection<Diagnostic> more) {
        List<Diagnostic> all = Lists.concat(warnings, List.copyOf(more));
        return new ProblemFolder(path, kind, spec, files, generators, data, invalidInputs, invalidOutputs, all);
    }

    /** The data files in a program's folder, by their paths there. */
    Map<String, Path> dataBeside(Path program) {
        return data.stream()
                .filter(file -> file.startsWith(parentOf(program)))
                .collect(Collectors.toMap(file -> Folders.relative(parentOf(program), file), file -> file));
    }

    /** True if a command starts with the program's name, with or without its extension. */
    public static boolean commandCalls(String command, Path program) {
        String first = FilenameUtils.getName(command.strip().split("\\s+", 2)[0]);
        return first.equals(nameOf(program)) || first.equals(stemOf(program));
    }

    /** The entries of a folder in natural order, without hidden files. */
    public static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            // Each name is decoded once, and not for every comparison: a folder may hold ten thousand tests.
            return entries.map(entry -> Map.entry(nameOf(entry), entry))
                    .filter(entry -> !TestFiles.isJunk(entry.getKey()))
                    .sorted(Map.Entry.comparingByKey(NaturalOrder::compare))
                    .map(Map.Entry::getValue)
                    .toList();
        } catch (IOException e) {
            throw UsageException.of("read", folder, e);
        }
    }

    /** The entries of a folder, as {@link #list} gives them; none if the path is no folder. */
    public static List<Path> children(Path path) {
        return Files.isDirectory(path) ? list(path) : List.of();
    }

    /** A file, or the files at any depth under a folder, without hidden ones. No link to a folder is followed. */
    public static List<Path> filesAt(Path path) {
        if (Files.isRegularFile(path)) {
            return List.of(path);
        }
        return Files.isSymbolicLink(path) ? List.of() : Lists.flatMap(children(path), ProblemFolder::filesAt);
    }

    public static String nameOf(Path path) {
        return path.getFileName().toString();
    }

    /** A file's name without its extension. */
    public static String stemOf(Path file) {
        return FilenameUtils.getBaseName(nameOf(file));
    }

    public static Path parentOf(Path path) {
        return requireNonNullElse(path.getParent(), Path.of("."));
    }

    public static boolean isSource(Path file) {
        return Language.of(nameOf(file)).isPresent();
    }

    public static boolean isHeader(Path file) {
        return Language.isHeader(nameOf(file)) && Files.isRegularFile(file);
    }

    /** The sources in a folder that are only parts of other programs there, such as the modules that those import. */
    public static Set<Path> dependenciesIn(Path folder) {
        Map<Path, Source> programs = new LinkedHashMap<>();
        list(folder).stream()
                .filter(file -> isSource(file) && Files.isRegularFile(file))
                .forEach(file -> programs.put(file, Source.of(DataFile.of(file), FileAccess.ofSetter(List.of()))));
        return programs.size() < 2
                ? Set.of()
                : SourceDependencies.parts(programs).keySet();
    }

    /** The input file that belongs to an output file. */
    public static Path inputOf(Path output) {
        return output.resolveSibling(stemOf(output) + ".in");
    }
}
