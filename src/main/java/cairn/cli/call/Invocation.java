package cairn.cli.call;

import cairn.api.Range;
import cairn.cli.view.Terminal;
import cairn.exec.source.Source;
import cairn.load.ProblemCatalog;
import cairn.problem.Context;
import cairn.problem.LimitChange;
import cairn.problem.Solution;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.suite.SuiteRequest;
import cairn.support.cache.ResultCache;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Diagnostic;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** One use of a command: its arguments, and what the common options make of them. */
public final class Invocation implements AutoCloseable {
    public static final String STANDARD_INPUT = "-";

    public final Terminal terminal;
    public final CommandLine line;
    final InputFiles inputs = new InputFiles();
    private final String command;
    private final String usage;
    private final Consumer<JuryException> abort;
    private final AtomicLong bytesRead = new AtomicLong();
    private final Workers workers;

    private final List<Flag> flags;
    private @Nullable ProblemCatalog catalog;
    private @Nullable TempDir temp;

    /** {@code abort} reports a fault and ends the process, for when that is already ending. */
    public Invocation(
            String command,
            String usage,
            List<Flag> flags,
            CommandLine line,
            Terminal terminal,
            Consumer<JuryException> abort) {
        this.usage = usage;
        this.flags = flags;
        this.abort = abort;
        this.command = command;
        this.line = line;
        this.terminal = terminal;
        this.workers =
                new Workers((int) integer(Flag.JOBS, Runtime.getRuntime().availableProcessors(), new Range(1, 1024)));
    }

    /** The arguments that are not options, which must number from {@code least} to {@code most}. */
    public List<String> arguments(int least, int most) {
        List<String> arguments = line.getArgList();
        if (arguments.size() < least || arguments.size() > most) {
            String fault = arguments.size() < least
                    ? "an argument is missing"
                    : "unexpected argument \"" + arguments.get(most) + "\"";
            throw new UsageException(fault + "; " + usage);
        }
        return arguments;
    }

    public boolean has(Flag flag) {
        return flags.contains(flag) && line.hasOption(flag.word);
    }

    public List<String> values(Flag flag) {
        // Two flags may share a word, as the two meanings of -o do.
        String[] values = flags.contains(flag) ? line.getOptionValues(flag.word) : null;
        return values == null ? List.of() : List.of(values);
    }

    /** The option's last value, so that a later one overrides what a script put first. */
    public Optional<String> value(Flag flag) {
        List<String> values = values(flag);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(values.size() - 1));
    }

    long integer(Flag flag, long otherwise, Range allowed) {
        Optional<String> text = value(flag);
        long value = text.isPresent() ? LimitChange.integer(flag.toString(), text.get()) : otherwise;
        if (text.isPresent() && !allowed.contains(value)) {
            throw new UsageException(flag + " is " + value + ", allowed " + allowed);
        }
        return value;
    }

    /** An option given in seconds, as milliseconds. */
    long millis(Flag flag, long otherwise) {
        Optional<String> text = value(flag);
        if (text.isEmpty()) {
            return otherwise;
        }
        if (!text.get().matches("[0-9]{0,6}[.]?[0-9]{1,3}s?") || !text.get().matches(".*[1-9].*")) {
            throw new UsageException(
                    flag + " takes a positive number of seconds such as 2 or 0.5, not \"" + text.get() + "\"");
        }
        return new BigDecimal(text.get().replace("s", "")).movePointRight(3).longValueExact();
    }

    public OptionalLong budget() {
        return has(Flag.BUDGET) ? OptionalLong.of(millis(Flag.BUDGET, 0)) : OptionalLong.empty();
    }

    public long seed() {
        return integer(Flag.SEED, SuiteRequest.DEFAULT_SEED, new Range(Long.MIN_VALUE, Long.MAX_VALUE));
    }

    public Comparison comparison() {
        return new Comparison(has(Flag.IGNORE_CASE), has(Flag.EXACT));
    }

    public Workers workers() {
        return workers;
    }

    public static List<Path> paths(List<String> names) {
        List<Path> paths = new ArrayList<>();
        for (String name : names) {
            if (name.isEmpty()) {
                throw new UsageException("a path is empty; the current folder is written as a dot");
            }
            paths.add(Path.of(name));
        }
        return paths;
    }

    public ProblemCatalog catalog() {
        if (catalog == null) {
            catalog = new ProblemCatalog(
                    new Context.Options(
                            RunOptions.compilerFlags(this),
                            SuiteOptions.root(this),
                            millis(Flag.PLUGIN_TIMEOUT, Context.Options.DEFAULT_TIMEOUT_MILLIS),
                            new ResultCache(has(Flag.FORCE))),
                    workers,
                    abort);
            if (has(Flag.TIME_LIMIT)) {
                catalog.assumeTimeLimit(millis(Flag.TIME_LIMIT, 0));
            }
            if (has(Flag.PLUGIN)) {
                catalog.loadPlugins(paths(values(Flag.PLUGIN)));
            }
        }
        return catalog;
    }

    List<LimitChange> limitChanges() {
        List<LimitChange> changes = new ArrayList<>();
        for (String change : values(Flag.LIMIT)) {
            changes.add(LimitChange.parse(change));
        }
        return changes;
    }

    /** The problem under the chosen limits. */
    public Task task(String id) {
        return task(catalog().find(id));
    }

    /** The same, for a command that needs no more of the problem than its format and checker. */
    public Task taskToRead(String id) {
        return task(catalog().findToRead(id));
    }

    Task task(Task parts) {
        warnOfUnused(parts);
        Task whole = parts.under(value(Flag.PROFILE).orElse(null), limitChanges());
        return has(Flag.GROUP) ? withinGroup(whole, value(Flag.GROUP).orElseThrow()) : whole;
    }

    /** The problem as the subtask of {@code --group} restricts it. Judges also name the samples' group, and groups of a problem that has no subtasks. */
    private static Task withinGroup(Task task, String group) {
        List<String> names =
                task.subtasks().stream().map(SubtaskDefinition::name).toList();
        if (!names.contains(group) && (names.isEmpty() || group.matches("0?|samples?"))) {
            return task;
        }
        // Polygon numbers its groups.
        int index = names.contains(group) || !group.matches("[0-9]{1,4}")
                ? names.indexOf(group)
                : Integer.parseInt(group) - 1;
        if (index < 0 || index >= names.size()) {
            throw new UsageException(Phrases.unknown("subtask of " + task.id(), group, names));
        }
        return task.within(task.subtasks().get(index))
                .orElseThrow(() -> new UsageException(
                        "the subtask " + group + " is impossible under the limits " + task.limits()));
    }

    /** A command that runs programs says what the folder holds in vain, since a part may be missed. */
    void warnOfUnused(Task parts) {
        if (flags.contains(Flag.C_FLAGS) && !has(Flag.PROTOCOL)) {
            parts.folder().ifPresent(folder -> tell(parts, folder.warnings()));
        }
    }

    /** Prints a problem's diagnostics to standard error, with those that are alike on one line. */
    void tell(Task task, List<Diagnostic> diagnostics) {
        Diagnostic.merged(diagnostics).forEach(diagnostic -> terminal.tell(task.id() + ": " + diagnostic));
    }

    /** A file, or standard input for "-". */
    public DataFile file(String name) {
        inputs.add(Path.of(name.equals(STANDARD_INPUT) ? "/dev/stdin" : name));
        return unguarded(name);
    }

    /** The same, for a file that this command may replace. */
    public DataFile unguarded(String name) {
        return watched(name.equals(STANDARD_INPUT) ? DataFile.of("stdin", terminal.in()) : DataFile.of(Path.of(name)));
    }

    /** A file to write, which must not be one that this command reads. */
    public Path output(String name) {
        if (catalog != null) {
            catalog.files().forEach(inputs::add);
        }
        inputs.refuseToReplace(Path.of(name));
        return outsidePackages(Path.of(name));
    }

    /** A file or a folder to write, which must not lie in a package. */
    public Path outsidePackages(Path path) {
        if (catalog != null && catalog.isInPackage(path)) {
            throw new UsageException(path + " lies in the package, which cairn never changes; write somewhere else");
        }
        return path;
    }

    /** A temporary folder that lasts as long as this command. */
    public TempDir temp() {
        if (temp == null) {
            temp = new TempDir();
        }
        return temp;
    }

    /** The file, with the bytes read from it counted for the progress line. */
    public DataFile watched(DataFile file) {
        if (!terminal.showsProgress()) {
            return file;
        }
        return new DataFile(file.name(), file.relative(), () -> new ProxyInputStream(file.open()) {
            @Override
            protected void afterRead(int count) {
                bytesRead.addAndGet(Math.max(0, count));
            }
        });
    }

    /** Prints a command's result: as JSON if that was asked for, and otherwise as these lines. */
    public void report(Object json, List<String> lines) {
        if (has(Flag.JSON)) {
            terminal.printJson(json);
        } else {
            terminal.print(lines);
        }
    }

    public String progress() {
        String jobs = workers.progress();
        return "cairn " + command + ": "
                + (!jobs.isEmpty() ? jobs : bytesRead.get() > 0 ? Phrases.size(bytesRead.get()) + " read" : "working");
    }

    @Override
    public void close() {
        if (temp != null) {
            temp.close();
        }
        if (catalog != null) {
            catalog.close();
        }
    }

    /** A source file, or else the problem's own solution of that name. */
    public Source source(String name, Task parts) {
        return Solution.submitted(Solution.named(name, parts).orElseGet(() -> file(name)), parts)
                .source();
    }
}
