package cairn.cli.command;

import cairn.api.Range;
import cairn.cli.view.Terminal;
import cairn.load.ProblemCatalog;
import cairn.problem.Context;
import cairn.problem.LimitChange;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.suite.SuiteBuilder;
import cairn.support.cache.ResultCache;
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
import java.util.function.Consumer;
import org.apache.commons.cli.CommandLine;
import org.jspecify.annotations.Nullable;

/**
 * One run of a command: its arguments and options, and the terminal, files, threads and catalog of problems that it
 * works with. {@link ProblemOptions}, {@link SuiteOptions} and {@link RunOptions} interpret the shared options.
 */
public final class Invocation implements AutoCloseable {
    public static final String STANDARD_INPUT = "-";

    public final Terminal terminal;
    public final CommandLine line;
    public final Workers workers;
    public final CommandFiles files = new CommandFiles(this);
    private final String command;
    private final List<Flag> flags;
    private final Consumer<JuryException> abort;

    private @Nullable ProblemCatalog catalog;

    /** {@code abort} reports an error and halts the process, for when a plugin has already begun to exit it. */
    public Invocation(String command, CommandLine line, Terminal terminal, Consumer<JuryException> abort) {
        this.command = command;
        this.flags = Command.named(command).flags();
        this.line = line;
        this.terminal = terminal;
        this.abort = abort;
        this.workers = new Workers(
                (int) integer(Flag.JOBS, 1, 1024).orElse(Runtime.getRuntime().availableProcessors()));
    }

    /** The arguments that are not options, which must number from {@code min} to {@code max}. */
    List<String> arguments(int min, int max) {
        List<String> arguments = line.getArgList();
        if (arguments.size() < min) {
            throw new UsageException("an argument is missing; " + Command.usage(command));
        } else if (arguments.size() > max) {
            throw new UsageException("unexpected argument \"" + arguments.get(max) + "\"; " + Command.usage(command));
        }
        return arguments;
    }

    /** The arguments, and the paths of the tests and the stored suites. */
    List<String> words() {
        List<String> words = new ArrayList<>(line.getArgList());
        words.addAll(values(Flag.TESTS));
        words.add(SuiteOptions.outputRoot(this).toString());
        return words;
    }

    /** True if the command takes this option. Two options may share a name, as the meanings of {@code -o} do. */
    boolean accepts(Flag flag) {
        return flags.contains(flag);
    }

    public boolean has(Flag flag) {
        return accepts(flag) && line.hasOption(flag.longName);
    }

    List<String> values(Flag flag) {
        return has(flag) ? List.of(line.getOptionValues(flag.longName)) : List.of();
    }

    /** The option's last value, so that a later one overrides what a script put first. */
    Optional<String> value(Flag flag) {
        if (!has(flag)) {
            return Optional.empty();
        }
        String value = values(flag).get(values(flag).size() - 1);
        if (!flag.choices().isEmpty() && !flag.choices().contains(value)) {
            throw new UsageException(Phrases.unknown(flag.longName, value, flag.choices()));
        }
        return Optional.of(value);
    }

    OptionalLong integer(Flag flag, long min, long max) {
        if (!has(flag)) {
            return OptionalLong.empty();
        }
        long value = LimitChange.parseInteger(flag.toString(), value(flag).orElseThrow());
        if (value < min || value > max) {
            throw new UsageException(flag + " is " + value + ", allowed " + new Range(min, max));
        }
        return OptionalLong.of(value);
    }

    /** An option that is given in seconds, as milliseconds. */
    OptionalLong millis(Flag flag) {
        if (!has(flag)) {
            return OptionalLong.empty();
        }
        String text = value(flag).orElseThrow();
        if (!text.matches("[0-9]{0,6}[.]?[0-9]{1,3}s?") || !text.matches(".*[1-9].*")) {
            throw new UsageException(
                    flag + " takes a positive number of seconds such as 2 or 0.5, not \"" + text + "\"");
        }
        BigDecimal seconds = new BigDecimal(text.replace("s", ""));
        return OptionalLong.of(seconds.movePointRight(3).longValueExact());
    }

    long seed() {
        return integer(Flag.SEED, Long.MIN_VALUE, Long.MAX_VALUE).orElse(SuiteBuilder.Request.DEFAULT_SEED);
    }

    Comparison comparison() {
        return new Comparison(has(Flag.IGNORE_CASE), has(Flag.EXACT));
    }

    static List<Path> paths(List<String> names) {
        List<Path> paths = new ArrayList<>();
        for (String name : names) {
            if (name.isEmpty()) {
                throw new UsageException("a path is empty; the current folder is written as a dot");
            }
            paths.add(Path.of(name));
        }
        return paths;
    }

    /** The problems that the command can name. They include those of {@code --plugin}. */
    ProblemCatalog catalog() {
        if (catalog == null) {
            long timeout = millis(Flag.PLUGIN_TIMEOUT).orElse(Context.Options.DEFAULT_TIMEOUT_MILLIS);
            ResultCache cache = new ResultCache(has(Flag.FORCE));
            Context.Options options =
                    new Context.Options(RunOptions.tools(this), SuiteOptions.outputRoot(this), timeout, cache);
            catalog = new ProblemCatalog(options, workers, abort);
            if (accepts(Flag.TIME_LIMIT)) {
                catalog.assume(ProblemOptions.givenFacts(this));
            }
            catalog.addPlugins(paths(values(Flag.PLUGIN)));
        }
        return catalog;
    }

    /** The named problem, under the limits that the options choose. */
    Task task(String name) {
        return ProblemOptions.apply(this, catalog().find(name), List.of());
    }

    /** The named problem under the chosen limits, for a command that needs only its format and checker. */
    Task taskToRead(String name) {
        return ProblemOptions.apply(this, catalog().findToRead(name), List.of());
    }

    /** Prints a command's result: as JSON under {@code --json}, and otherwise as these lines. */
    void report(Object json, List<String> lines) {
        if (has(Flag.JSON)) {
            terminal.printJson(json);
        } else {
            terminal.print(lines);
        }
    }

    /** Prints a problem's diagnostics to standard error, with those that are alike on one line. */
    void printDiagnostics(String problemId, List<Diagnostic> diagnostics) {
        Diagnostic.merged(diagnostics).forEach(diagnostic -> terminal.printError(problemId + ": " + diagnostic));
    }

    void warn(String problemId, String kind, String message) {
        printDiagnostics(problemId, List.of(Diagnostic.warning(kind, "", message)));
    }

    @Override
    public void close() {
        if (catalog != null) {
            catalog.close();
        }
    }
}
