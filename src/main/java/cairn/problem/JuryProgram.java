package cairn.problem;

import static cairn.problem.ProblemFolder.isSource;
import static cairn.problem.ProblemFolder.list;
import static cairn.problem.ProblemFolder.nameOf;

import cairn.exec.source.FileAccess;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.problem.store.TestFiles;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * A setter's checker, interactor or validator that is a separate program.
 *
 * @param source its main source file or, if it has its own scripts, the script {@code run}
 * @param scale what the number means by which it gives partial points
 * @param files the other files that a package must carry with it, keyed by the names that it uses for them
 * @param arguments the arguments that follow those of the protocol
 * @param access what it may read, if it is not one of the problem's own files
 */
public record JuryProgram(
        Path source,
        CheckerProtocol protocol,
        PointScale scale,
        SortedMap<String, Path> files,
        List<String> arguments,
        Optional<FileAccess> access)
        implements JuryCode {
    /** The file that holds the arguments of the Kattis-style programs beside it, in a problem's folder. */
    public static final String FLAGS_FILE = "flags.txt";

    private static final String RUN = "run";
    private static final String MAIN = "(?i)(_*main_*|validat\\w*|output_validator)[.].*";

    /** A program among the problem's own files. */
    public JuryProgram(Path source, CheckerProtocol protocol, SortedMap<String, Path> files, List<String> arguments) {
        this(source, protocol, protocol.usualScale, files, arguments, Optional.empty());
    }

    public boolean isKattis() {
        return protocol == CheckerProtocol.KATTIS;
    }

    /** True if the program is built and run by its own scripts, {@code build} and {@code run}. */
    public boolean isScripted() {
        return nameOf(source).equals(RUN);
    }

    public JuryProgram withArguments(List<String> other) {
        return new JuryProgram(source, protocol, scale, files, other, access);
    }

    public JuryProgram withScale(PointScale other) {
        return new JuryProgram(source, protocol, other, files, arguments, access);
    }

    /** This program under another protocol, with that protocol's usual scale. */
    public JuryProgram withProtocol(CheckerProtocol other) {
        return new JuryProgram(source, other, other.usualScale, files, arguments, access);
    }

    /** The program of one source file, with the headers and modules beside it. */
    public static JuryProgram of(Path source, CheckerProtocol protocol) {
        return new JuryProgram(source, protocol, neededBy(source, ProblemFolder.parentOf(source)), List.of());
    }

    /** Finds a Kattis-style program in a folder, or in the only subfolder of that. */
    public static JuryProgram findKattis(Path folder, Function<String, RuntimeException> fault) {
        List<Path> inside =
                Lists.filter(list(folder), entry -> Files.isDirectory(entry) || isSource(entry) || entry.endsWith(RUN));
        Path home = inside.size() == 1 && Files.isDirectory(inside.get(0)) ? inside.get(0) : folder;
        if (Files.isRegularFile(home.resolve(RUN))) {
            return new JuryProgram(
                    home.resolve(RUN), CheckerProtocol.KATTIS, Uncheck.apply(Folders::filesUnder, home), List.of());
        }
        Set<Path> parts = ProblemFolder.dependenciesIn(home);
        List<Path> sources = Lists.filter(list(home), file -> isSource(file) && !parts.contains(file));
        List<Path> mains = sources.size() == 1
                ? sources
                : Lists.filter(sources, file -> nameOf(file).matches(MAIN));
        if (mains.size() != 1) {
            throw fault.apply(home + " must hold one program in " + Language.listTitles()
                    + "; if it has several sources, name the first main");
        }
        SortedMap<String, Path> files = neededBy(mains.get(0), ProblemFolder.parentOf(folder));
        files.putAll(Uncheck.apply(Folders::filesUnder, home));
        files.keySet().removeIf(name -> name.contains("__pycache__/") || TestFiles.isJunk(FilenameUtils.getName(name)));
        return new JuryProgram(mains.get(0), CheckerProtocol.KATTIS, files, List.of());
    }

    /** The files that a source needs: its modules, or the problem's headers, which may be in a folder such as {@code include}. */
    private static SortedMap<String, Path> neededBy(Path file, Path problem) {
        Source source = Source.of(DataFile.of(file), FileAccess.ofSetter(List.of(problem)));
        SortedMap<String, Path> files = SourceDependencies.of(source);
        for (Path entry : source.syntax().isCFamily() ? list(problem) : List.<Path>of()) {
            if (ProblemFolder.isHeader(entry)) {
                files.put(nameOf(entry), entry);
            } else if (Files.isDirectory(entry) && list(entry).stream().allMatch(ProblemFolder::isHeader)) {
                list(entry).forEach(header -> files.put(nameOf(entry) + "/" + nameOf(header), header));
            }
        }
        return files;
    }

    /** A call, word or file name in the source by which the program gives partial points, such as {@code quitp}. */
    public Optional<String> partialPoints() {
        if (protocol == CheckerProtocol.SYZOJ || protocol == CheckerProtocol.LEMON) {
            return Optional.of("a score");
        }
        Stream<Path> sources =
                isScripted() ? files.values().stream().filter(ProblemFolder::isSource) : Stream.of(source);
        String text = sources.map(file -> Source.of(DataFile.of(file)).text().withStrings)
                .collect(Collectors.joining());
        String calls = switch (protocol) {
            case KATTIS -> "\\bscore[.]txt|\\baccept_with_score";
            case HUSTOJ, QDUOJ -> "(?!)";
            default ->
                "\\bquitp(?= *[(])|\\b_pc(?= *[(](?! *0 *[)]))|(?<=[\"']|\\\\n)(points(?=[\"']| [\"'%{0-9])|partially correct(?! [(]0[)]))";
        };
        // These two need a translation of their own, so they are named first.
        String special = isKattis()
                ? "\\bscore_multiplier[.]txt"
                : protocol == CheckerProtocol.HYDRO ? "(?<=\"|[)] )score(?=[(][0-9%\"])" : calls;
        return Stream.of(special, calls)
                .flatMap(call -> Pattern.compile(call).matcher(text).results())
                .map(MatchResult::group)
                .findFirst();
    }

    /** The language of the main source file, or empty for a script. */
    public Optional<Language> sourceLanguage() {
        return isScripted()
                ? Optional.empty()
                : Optional.of(Source.of(DataFile.of(source)).language());
    }

    public boolean isCFamily() {
        return !isScripted() && Source.of(DataFile.of(source)).syntax().isCFamily();
    }

    /** The usual file extension of the program's language, or "" for a script. */
    public String extension() {
        return sourceLanguage().map(Language::extension).orElse("");
    }
}
