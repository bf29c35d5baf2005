package cairn.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.io.Cleanup;
import cairn.io.Scratch;
import cairn.io.Visible;
import cairn.io.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A compiled solution, or the reason why it did not compile. */
public final class Program implements AutoCloseable {
    private static final Run.Bounds COMPILER = new Run.Bounds(60_000, 4096, 1 << 28);

    private final Source source;
    private final RunRules rules;
    private final Scratch scratch;
    private final List<String> command = new ArrayList<>();
    private @Nullable CompileError compileError;

    private Program(Source source, RunRules rules) throws IOException {
        this.source = source;
        this.rules = rules;
        this.scratch = new Scratch();
    }

    public static Program compile(Source source, RunRules rules) throws IOException {
        byte[] text = source.bytes();
        String compiler = source.compiler();
        Program program = new Program(source, rules);
        List<String> line = new ArrayList<>(List.of(compiler));
        line.addAll(Cleanup.uninterrupted(() -> program.prepare(compiler, text)));
        try (Run run = new Run()) {
            Run.Usage usage = run.execute(line, Path.of("/dev/null"), Optional.empty(), COMPILER);
            if (usage.status() != 0 || usage.exceeded().isPresent()) {
                String message =
                        usage.exceeded().isPresent() ? "the compiler ran out of time or memory" : "it does not compile";
                List<String> details = run.firstErrors().stream()
                        .map(each -> "  " + program.inUsersTerms(each))
                        .toList();
                program.compileError = new CompileError(message, details);
            }
        }
        return program;
    }

    /** Saves the source under a name of our choosing, sets the command to run, and returns the compiler's arguments. */
    private List<String> prepare(String compiler, byte[] text) throws IOException {
        List<String> flags = rules.flags(source.language());
        List<String> arguments = new ArrayList<>();
        Path home = scratch.folder();
        switch (source.language()) {
            case C, CPP -> {
                Path file = Files.write(
                        home.resolve(source.language() == Language.C ? "solution.c" : "solution.cpp"), text);
                command.add(home.resolve("solution").toString());
                // Its own headers lie beside the original. The flags come after the file, as libraries must.
                Path beside =
                        requireNonNull(Path.of(source.name()).toAbsolutePath().getParent());
                arguments.addAll(
                        List.of("-DONLINE_JUDGE", "-iquote", beside.toString(), "-o", command.get(0), file.toString()));
                arguments.addAll(flags);
                arguments.add("-lm");
            }
            case JAVA -> {
                // Decoding replaces what is not UTF-8, such as a comment in GBK, which javac would refuse.
                String java = new String(text, UTF_8);
                JavaSource names = JavaSource.of(java);
                Path file = Files.writeString(home.resolve(names.fileName()), java);
                command.addAll(List.of(
                        Executables.require("java", "to run " + source.name()),
                        "-Xmx" + rules.memoryMib() + "m",
                        "-Xss64m"));
                command.addAll(List.of(
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Djava.io.tmpdir=.",
                        "-cp",
                        home.toString(),
                        names.mainClass()));
                arguments.addAll(List.of(
                        "-J-XX:-UsePerfData",
                        "-J-XX:TieredStopAtLevel=1",
                        "-encoding",
                        "UTF-8",
                        "-d",
                        home.toString()));
                arguments.addAll(flags);
                arguments.add(file.toString());
            }
            case PYTHON -> {
                // Python refuses it too, unless the source declares its encoding.
                String python = new String(text, UTF_8);
                boolean declared = python.lines().limit(2).anyMatch(line -> line.matches("\\s*#.*coding[:=].*"));
                Path file = Files.write(home.resolve("solution.py"), declared ? text : python.getBytes(UTF_8));
                command.add(compiler);
                command.addAll(flags);
                command.add(file.toString());
                arguments.addAll(List.of("-m", "py_compile", file.toString()));
            }
        }
        return arguments;
    }

    private String inUsersTerms(String line) {
        return line.replace("<TAB>", "  ")
                .replaceAll(
                        Pattern.quote(scratch.folder() + "/") + "[^\\s:\"]+",
                        Matcher.quoteReplacement(Visible.text(source.name())));
    }

    public Optional<CompileError> compileError() {
        return Optional.ofNullable(compileError);
    }

    public long timeMillis() {
        return rules.timeMillis(source.language());
    }

    /** Runs on an input. If the program finishes and has written its output, that is moved to {@code output}. */
    public RunResult run(Path input, Path output, long timeMillis, long outputBytes) throws IOException {
        Run.Bounds bounds = new Run.Bounds(timeMillis, rules.memoryMib(source.language()), outputBytes);
        try (Run run = new Run()) {
            Run.Usage usage = run.execute(command, input, rules.fileIo(), bounds);
            if (usage.exceeded().isPresent()) {
                Ending ending = usage.exceeded().get();
                return result(ending, usage, exceeded(ending, usage, bounds), List.of());
            }
            if (usage.status() != 0) {
                return crash(usage, run.lastErrors());
            }
            if (!Files.isRegularFile(run.output())) {
                return result(
                        Ending.FINISHED,
                        usage,
                        "it did not write " + run.output().getFileName(),
                        List.of());
            }
            Cleanup.uninterrupted(() -> Files.move(run.output(), output));
            return result(Ending.FINISHED, usage, "", List.of());
        }
    }

    private static String exceeded(Ending ending, Run.Usage usage, Run.Bounds bounds) {
        if (ending == Ending.TOO_MUCH_OUTPUT) {
            return "it wrote more than " + Words.size(bounds.outputBytes()) + " of output, or 64 MiB of errors";
        }
        if (ending == Ending.OUT_OF_MEMORY) {
            return "it used more than " + bounds.memoryMib() + " MiB";
        }
        return usage.cpuMillis() > bounds.cpuMillis()
                ? "it used more than " + Words.seconds(bounds.cpuMillis()) + " s of CPU time"
                : "it had not ended after " + Words.seconds(bounds.wallMillis())
                        + " s on the clock; it may be asleep or waiting";
    }

    private RunResult crash(Run.Usage usage, List<String> errors) {
        // Java names the exception above its trace, and Python below.
        int from = IntStream.range(0, errors.size())
                .filter(i -> errors.get(i).contains("Exception in thread"))
                .findFirst()
                .orElse(Math.max(0, errors.size() - 6));
        List<String> tail = errors.subList(from, Math.min(errors.size(), from + 6));
        List<String> details = tail.stream().map(this::inUsersTerms).toList();
        if (errors.stream().anyMatch(line -> line.contains("MemoryError") || line.contains("std::bad_alloc"))) {
            return result(Ending.OUT_OF_MEMORY, usage, "it ran out of memory", details);
        }
        String signal = switch (usage.status() - 128) {
            case 6 -> ", as after an abort";
            case 8 -> ", as after a division by zero";
            case 11 -> ", as after a segmentation fault";
            case 25 -> ", as after writing a file past the cap of 64 MiB";
            default -> "";
        };
        String message = "it ended with exit code " + usage.status() + signal;
        return result(Ending.CRASHED, usage, message, details);
    }

    private static RunResult result(Ending ending, Run.Usage usage, String message, List<String> errors) {
        return new RunResult(ending, usage.status(), usage.cpuMillis(), usage.memoryKib(), message, errors);
    }

    @Override
    public void close() {
        scratch.close();
    }
}
