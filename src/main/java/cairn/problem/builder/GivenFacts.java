package cairn.problem.builder;

import static cairn.problem.CheckerProtocol.UNSTATED;

import cairn.exec.FileIo;
import cairn.exec.source.FileAccess;
import cairn.exec.source.Role;
import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.exec.source.SourceText;
import cairn.problem.CheckerProtocol;
import cairn.problem.CheckerTrial;
import cairn.problem.Checking;
import cairn.problem.Expectation;
import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import cairn.problem.ProblemFolder;
import cairn.problem.Scoring;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * What the user's options say of a problem, for bare tests that cannot say it themselves. A fact becomes a part of the
 * problem like any other, and one that contradicts the problem is refused. A fact that is not given is 0 or null.
 *
 * @param protocol that of the checker, given or not, as {@code scale} is
 * @param fileStem the name of a solution's files without .in and .out, in which {@code {id}} stands for the problem's id
 * @param timeMillis replaces a package's limit, as {@code memoryMib} does
 */
public record GivenFacts(
        double tolerance,
        boolean ignoreCase,
        @Nullable Path model,
        @Nullable Path checker,
        @Nullable CheckerProtocol protocol,
        @Nullable PointScale scale,
        @Nullable String fileStem,
        int points,
        OptionalLong timeMillis,
        OptionalLong memoryMib) {
    public static final GivenFacts NONE =
            new GivenFacts(0, false, null, null, null, null, null, 0, OptionalLong.empty(), OptionalLong.empty());

    /** Adds all but the limits to a problem. Doing that again changes nothing. */
    public void addTo(TaskBuilder task, boolean inRound) {
        Optional.ofNullable(checker).ifPresent(file -> addChecker(task, file));
        if (protocol != null || scale != null) {
            String option = protocol != null ? "--checker-protocol" : "--checker-scale";
            refuseIf(task.checking().program().isEmpty(), task, "has no checker program", option);
            state(task, protocol, scale);
        }
        if (tolerance > 0 || ignoreCase) {
            loosenComparison(task);
        }
        Optional.ofNullable(model).ifPresent(file -> addModel(task, file));
        Optional.ofNullable(fileStem).ifPresent(stem -> addFiles(task, stem.replace("{id}", task.id())));
        if (points > 0) {
            addPoints(task, inRound);
        }
    }

    /** States a problem's protocol, for its checker or else its interactor, and the scale of both. Null leaves one as it is. */
    public static void state(TaskBuilder task, @Nullable CheckerProtocol protocol, @Nullable PointScale scale) {
        UnaryOperator<JuryProgram> called =
                own -> protocol == null || protocol == own.protocol() ? own : own.withProtocol(protocol);
        UnaryOperator<JuryProgram> scaled = own -> scale == null ? own : own.withScale(scale);
        Checking stated = task.checking();
        stated.checkerProgram().map(called).map(scaled).ifPresent(task::checker);
        stated.interactorProgram()
                .map(own -> stated.checker().isEmpty() ? called.apply(own) : own)
                .map(scaled)
                .ifPresent(task::interactor);
    }

    /** Settles the protocol of a checker that nobody has stated one for, by running it on the problem as it is so far. */
    public static void proveProtocol(TaskBuilder task, Supplier<Task> built) {
        task.checking()
                .checkerProgram()
                .filter(own -> own.protocol() == UNSTATED)
                .ifPresent(checker -> task.checker(new CheckerTrial(built.get()).proved(checker)));
    }

    /** True if this file is the model or the checker that the user has named. */
    public boolean names(Path file) {
        return isSameFile(model, file) || isSameFile(checker, file);
    }

    private static boolean isSameFile(@Nullable Path given, Path other) {
        return given != null && Files.exists(other) && Uncheck.apply(Files::isSameFile, given, other);
    }

    private static void refuseIf(boolean contradicts, TaskBuilder task, String stated, String option) {
        if (contradicts) {
            throw new UsageException(task.id() + " " + stated + ", so leave out " + option);
        }
    }

    private void loosenComparison(TaskBuilder task) {
        String option = tolerance > 0 ? "--tolerance" : "--ignore-case";
        Comparison stated = task.checking().comparison();
        double error = Math.max(stated.tolerance(), stated.relative());
        boolean differs = error > 0 && tolerance > 0 && error != tolerance;
        refuseIf(task.checking().isOwnCode(), task, "has " + task.checking().description(), option);
        refuseIf(stated.lines() != Comparison.Lines.IGNORED, task, "compares the text of lines", option);
        refuseIf(differs, task, "has a tolerance of " + Phrases.decimal(error), option);
        Comparison tolerant = error > 0 ? stated : stated.withTolerance(tolerance, tolerance);
        task.comparison(any -> tolerant.ignoringCase(ignoreCase || stated.ignoreCase()));
    }

    /** A problem that only compares tokens or lines takes a checker in place of that. */
    private void addChecker(TaskBuilder task, Path file) {
        Checking stated = task.checking();
        boolean isItsOwn = stated.checkerProgram().stream().anyMatch(own -> isSameFile(file, own.source()));
        boolean checksItself = stated.isOwnCode() || stated.comparison().tolerance() > 0;
        refuseIf(checksItself && !isItsOwn, task, "has " + stated.description(), "--checker");
        refuseIf(task.folder().isEmpty(), task, "checks its outputs in Java", "--checker");
        if (isItsOwn) {
            return;
        }
        Source source = sourceOf(file, task);
        task.comparison(any -> Comparison.TOKENS);
        Optional<FileAccess> access = Optional.of(source.access());
        task.checker(new JuryProgram(file, UNSTATED, PointScale.SHARE, filesNeededBy(source), List.of(), access));
    }

    /** Any of the problem's accepted solutions may be chosen as its model. */
    private static void addModel(TaskBuilder task, Path file) {
        Predicate<Solution> isGiven =
                own -> own.isAccepted() && isSameFile(file, Path.of(own.file().name()));
        if (task.solutions().stream().noneMatch(isGiven)) {
            refuseIf(task.hasModel() || task.folder().isEmpty(), task, "has a model of its own", "--model");
            FileAccess access = sourceOf(file, task).access();
            task.solutions().add(new Solution(Expectation.ACCEPTED, null, DataFile.of(file), access, false));
        }
        task.solutions().sort(Comparator.comparing(isGiven.negate()::test));
        task.model(task.solutions().subList(0, 1));
    }

    /** A source that may read only itself and the files that it needs, from beside it or from the problem's folder. */
    private static Source sourceOf(Path file, TaskBuilder task) {
        Path problem = task.folder().orElseThrow().path();
        List<Path> folders = List.of(ProblemFolder.parentOf(file), problem);
        Source unconfined = Source.of(DataFile.of(file), FileAccess.ofSetter(folders));
        List<Path> readable = new ArrayList<>(filesNeededBy(unconfined).values());
        readable.add(file);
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
        boolean differs = stated.usesFiles() && !stated.equals(FileIo.named(stem));
        refuseIf(task.checking().isInteractive(), task, "is interactive", "--file-io");
        refuseIf(differs, task, "uses the files " + stated, "--file-io");
        task.fileIo(stem + ".in", stem + ".out", UsageException::new);
    }

    /** In a round, the option is for the problems without points, so one with as many of its own keeps them. */
    private void addPoints(TaskBuilder task, boolean inRound) {
        List<SubtaskDefinition> stated = task.subtasks();
        if (stated.isEmpty()) {
            stated.add(SubtaskDefinition.equalShares(points));
        }
        boolean agrees = new Scoring("", stated, task.tests()).points().doubleValue() == points;
        refuseIf(!agrees || !(inRound || stated.get(0).isEqualShares()), task, "has points of its own", "--points");
    }
}
