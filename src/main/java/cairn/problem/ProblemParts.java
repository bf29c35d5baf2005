package cairn.problem;

import cairn.api.Limits;
import cairn.generate.CaseGenerator;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.Resources;
import cairn.support.message.UsageException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * All that a problem consists of, wherever it comes from and whatever limits it is posed under.
 *
 * @param profiles the first is the default
 * @param source the contest that it comes from
 * @param recipes the samples, then its other tests
 * @param automaticTests the most tests that cairn draws by itself
 * @param statesAutomaticTests whether the setter has chosen that number
 * @param statements Markdown by language, in the setter's order
 * @param opened what there is to know of another judge's package, if it is one
 * @param keepsAnswers whether its tests' answer files stand as they are, and need no model
 */
public record ProblemParts(
        String id,
        Origin origin,
        List<Limits> profiles,
        Optional<String> source,
        List<TestRecipe> recipes,
        int automaticTests,
        boolean statesAutomaticTests,
        Optional<CustomDraw> draw,
        List<SubtaskDefinition> subtasks,
        List<Solution> solutions,
        Map<String, String> statements,
        Optional<String> editorial,
        Checking checking,
        Optional<ProblemFolder> folder,
        Vouching vouching,
        Optional<Opened> opened,
        boolean keepsAnswers,
        SetterCode code,
        JuryPrograms programs,
        Function<Task, Inputs> inputs,
        Function<Task, Answers> answers) {
    public static final String ID_RULE = "up to 64 ASCII letters, digits, - and _, starting with a letter or digit";

    public static boolean isId(String id) {
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            if (!(c < 0x80 && Character.isLetterOrDigit(c)) && !(i > 0 && (c == '-' || c == '_'))) {
                return false;
            }
        }
        return !id.isEmpty() && id.length() <= 64;
    }

    /** Whether a statement is more than its headings. */
    public static boolean hasText(String markdown) {
        return !markdown.lines().allMatch(line -> line.isBlank() || line.startsWith("#"));
    }

    /** The heading of the first statement as it is written, or else the id. */
    public String title() {
        return statements.values().stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("# "))
                .map(line -> line.substring(2).strip())
                .findFirst()
                .orElse(id());
    }

    public List<TestRecipe.Given> samples() {
        return recipes.stream()
                .filter(TestRecipe::sample)
                .map(TestRecipe.Given.class::cast)
                .toList();
    }

    /** The file of the one solution that a name stands for, such as {@code slow.cpp}, unless there is a file of that name. */
    public Optional<DataFile> solutionNamed(String name) {
        List<Solution> named = solutions.stream()
                .filter(solution -> solution.isNamed(name) && !new File(name).exists())
                .toList();
        if (named.size() > 1) {
            throw new UsageException("which is " + name + ", "
                    + named.stream().map(Solution::path).collect(Collectors.joining(" or ")) + "?");
        }
        return named.stream().findFirst().map(Solution::file);
    }

    /** The files of its folder that are parts of it. */
    public List<Path> files() {
        return folder.map(ProblemFolder::files).orElse(List.of());
    }

    /** A hash of the user's code and files and of cairn's version, or null if all the parts are cairn's own. */
    public @Nullable String sourcesHash() {
        List<Path> all = Stream.concat(code.sources().stream(), files().stream().filter(Files::isRegularFile))
                .toList();
        return all.isEmpty()
                ? null
                : DigestUtils.sha256Hex(all.stream()
                        .map(file -> HashedFile.of(file).sha256())
                        .collect(Collectors.joining(
                                "", Resources.version() + CaseGenerator.EDITION, programs.headersAndFlags())));
    }
}
