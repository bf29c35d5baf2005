package cairn.problem.builder;

import cairn.exec.FileIo;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Role;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.exec.source.SourceText;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.output.Comparison;
import cairn.support.io.DataFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * What the user's options say of a problem, for bare tests that cannot say it themselves. A fact becomes a part of the
 * problem like any other, and one that contradicts the problem is refused.
 *
 * @param protocol that of the checker
 * @param fileStem the name of a solution's files without .in and .out, in which {@code {id}} stands for the problem's id
 * @param timeMillis replaces a package's limit, as {@code memoryMib} does
 */
public record GivenFacts(
        OptionalDouble tolerance,
        boolean ignoreCase,
        Optional<Path> model,
        Optional<Path> checker,
        Optional<CheckerProtocol> protocol,
        Optional<String> fileStem,
        OptionalLong points,
        OptionalLong timeMillis,
        OptionalLong memoryMib) {
    public static final GivenFacts NONE = new GivenFacts(
            OptionalDouble.empty(),
            false,
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            OptionalLong.empty(),
            OptionalLong.empty(),
            OptionalLong.empty());

    /** Adds all but the limits to a problem. Doing that again changes nothing. */
    public void addTo(TaskBuilder task, boolean inRound) {
        checker.ifPresent(file -> addChecker(task, file));
        if (tolerance.isPresent() || ignoreCase) {
            loosenComparison(task);
        }
        model.ifPresent(file -> addModel(task, file));
        fileStem.ifPresent(stem -> addFiles(task, stem.replace("{id}", task.id())));
        points.ifPresent(total -> addPoints(task, Math.toIntExact(total), inRound));
    }

    /** True if this file is the model or the checker that the user has named. */
    public boolean names(Path file) {
        return Stream.concat(model.stream(), checker.stream()).anyMatch(given -> isSameFile(given, file));
    }

    private static boolean isSameFile(Path given, Path other) {
        return Files.exists(other) && Uncheck.apply(Files::isSameFile, given, other);
    }

    private static void refuseIf(boolean contradicts, TaskBuilder task, String stated, String option) {
        if (contradicts) {
            throw new UsageException(task.id() + " " + stated + ", so leave out " + option);
        }
    }

    private void loosenComparison(TaskBuilder task) {
        String option = tolerance.isPresent() ? "--tolerance" : "--ignore-case";
        Comparison stated = task.checking().comparison();
        double error = Math.max(stated.tolerance(), stated.relative());
        refuseIf(task.checking().isOwnCode(), task, "has " + task.checking().description(), option);
        refuseIf(stated.lines() != Comparison.Lines.IGNORED, task, "compares the text of lines", option);
        refuseIf(
                error > 0 && error != tolerance.orElse(error),
                task,
                "has a tolerance of " + Phrases.decimal(error),
                option);
        if (error == 0) {
            tolerance.ifPresent(given -> task.comparison(usual -> usual.withTolerance(given, given)));
        }
        task.comparison(usual -> usual.ignoringCase(ignoreCase || usual.ignoreCase()));
    }

    /** A problem that only compares tokens or lines takes a checker in place of that. */
    private void addChecker(TaskBuilder task, Path file) {
        Checking stated = task.checking();
        boolean isItsOwn = stated.checkerProgram()
                .filter(own -> isSameFile(file, own.source()))
                .isPresent();
        refuseIf(
                !isItsOwn && (stated.isOwnCode() || stated.comparison().tolerance() > 0),
                task,
                "has " + stated.description(),
                "--checker");
        refuseIf(task.folder().isEmpty(), task, "checks its outputs in Java", "--checker");
        if (isItsOwn && protocol.isEmpty()) {
            return;
        }
        CheckerProtocol chosen = protocol.orElseGet(() -> protocolOf(file));
        if (protocol.isEmpty() && !usesTestlib(file)) {
            String order = chosen == CheckerProtocol.HUSTOJ ? "INPUT ANSWER OUTPUT" : "INPUT OUTPUT ANSWER";
            task.warn(Diagnostic.warning(
                    "checker",
                    "",
                    file + " is taken to follow " + chosen.title() + ": it gets " + order
                            + ", and accepts by exit code 0; --checker-protocol confirms that, or names another"));
        }
        Source source = sourceOf(file, task);
        task.comparison(any -> Comparison.TOKENS);
        task.checker(new JuryProgram(file, chosen, filesNeededBy(source), List.of(), Optional.of(source.access())));
    }

    /**
     * The likely protocol of a checker that states none. One named spj is HUSTOJ's if it reads a third argument without testlib.
     * QDUOJ's gets just the input and the output, which are also testlib's first two arguments.
     */
    public static CheckerProtocol protocolOf(Path checker) {
        boolean readsThird = DataFile.of(checker).latin1Text().matches("(?s).*?\\w\\s*\\[\\s*3\\s*].*");
        boolean isSpj = ProblemFolder.nameOf(checker).matches("(?i)spj[.].*");
        return isSpj && readsThird && !usesTestlib(checker) ? CheckerProtocol.HUSTOJ : CheckerProtocol.TESTLIB;
    }

    private static boolean usesTestlib(Path checker) {
        return DataFile.of(checker).latin1Text().contains("registerTestlibCmd");
    }

    /** Any of the problem's accepted solutions may be chosen as its model. */
    private static void addModel(TaskBuilder task, Path file) {
        Optional<Solution> own = task.solutions().stream()
                .filter(solution -> solution.isAccepted()
                        && isSameFile(file, Path.of(solution.file().name())))
                .findFirst();
        refuseIf(
                own.isEmpty() && (task.hasModel() || task.folder().isEmpty()),
                task,
                "has a model of its own",
                "--model");
        Solution chosen = own.orElseGet(() -> new Solution(
                Expectation.ACCEPTED,
                null,
                DataFile.of(file),
                sourceOf(file, task).access(),
                false));
        task.solutions(
                Stream.concat(Stream.of(chosen), task.solutions().stream().filter(other -> !other.equals(chosen)))
                        .toList());
        task.model(List.of(chosen));
    }

    /** A source that may read only itself and the files that it needs, from beside it or from the problem's folder. */
    private static Source sourceOf(Path file, TaskBuilder task) {
        List<Path> folders = List.of(
                ProblemFolder.parentOf(file), task.folder().orElseThrow().path());
        List<Path> readable = new ArrayList<>(List.of(file));
        readable.addAll(filesNeededBy(Source.of(DataFile.of(file), FileAccess.ofSetter(folders)))
                .values());
        return Source.of(DataFile.of(file), new FileAccess(Role.OUTSIDER, folders, readable));
    }

    /** The modules of a program, and the headers that it includes from its folders, by the names that it uses for them. */
    public static SortedMap<String, Path> filesNeededBy(Source program) {
        SortedMap<String, Path> files = SourceDependencies.of(program);
        List<Source> sources = new ArrayList<>(List.of(program));
        files.values().forEach(file -> sources.add(program.withFile(file)));
        for (int i = 0; i < sources.size() && program.syntax().isCFamily(); i++) {
            List<Path> folders = new ArrayList<>(program.folders());
            folders.add(0, ProblemFolder.parentOf(Path.of(sources.get(i).name())));
            for (SourceText.Include include : sources.get(i).text().includes()) {
                folders.stream()
                        .map(folder -> new File(folder.toFile(), include.name()))
                        .filter(File::isFile)
                        .findFirst()
                        .filter(header -> files.putIfAbsent(include.name(), header.toPath()) == null)
                        .ifPresent(header -> sources.add(program.withFile(header.toPath())));
            }
        }
        return files;
    }

    private static void addFiles(TaskBuilder task, String stem) {
        FileIo stated = task.runSettings().fileIo();
        refuseIf(task.checking().isInteractive(), task, "is interactive", "--file-io");
        refuseIf(
                stated.usesFiles() && !stated.equals(FileIo.named(stem)),
                task,
                "uses the files " + stated,
                "--file-io");
        task.fileIo(stem + ".in", stem + ".out", UsageException::new);
    }

    /** In a round, the option is for the problems without points, so one with as many of its own keeps them. */
    private static void addPoints(TaskBuilder task, int total, boolean inRound) {
        List<SubtaskDefinition> stated = task.subtasks();
        boolean agrees = stated.stream().mapToInt(SubtaskDefinition::points).sum() == total
                && (inRound || stated.get(0).isEqualShares());
        refuseIf(!stated.isEmpty() && !agrees, task, "has points of its own", "--points");
        if (stated.isEmpty()) {
            task.putSubtask(SubtaskDefinition.equalShares(total));
        }
    }
}
