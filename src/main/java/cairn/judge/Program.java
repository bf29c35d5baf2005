package cairn.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.suite.Check;
import cairn.suite.Cleanup;
import cairn.suite.DataFile;
import cairn.suite.Task;
import cairn.text.Comparison;
import cairn.text.Visible;
import cairn.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A compiled solution, or the reason why it did not compile. */
public final class Program implements AutoCloseable {
    private static final Run.Bounds COMPILER = new Run.Bounds(60_000, 4096, 1 << 28);

    private final Source source;
    private final Rules rules;
    private final Cleanup.Folder folder;
    private final List<String> command = new ArrayList<>();
    private @Nullable Outcome compileError;

    private Program(Source source, Rules rules) throws IOException {
        this.source = source;
        this.rules = rules;
        this.folder = Cleanup.temporaryFolder();
    }

    public static Program compile(Source source, Rules rules) throws IOException {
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
                program.compileError = new Outcome(Verdict.CE, 0, 0, OptionalLong.empty(), message, details);
            }
        }
        return program;
    }

    /** Saves the source under a name of our choosing, sets the command to run, and returns the compiler's arguments. */
    private List<String> prepare(String compiler, byte[] text) throws IOException {
        List<String> flags = rules.flags(source.language());
        List<String> arguments = new ArrayList<>();
        Path home = folder.path();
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
                        Tools.require("java", "to run " + source.name()), "-Xmx" + rules.memoryMib() + "m", "-Xss64m"));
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
                        Pattern.quote(folder.path() + "/") + "[^\\s:\"]+",
                        Matcher.quoteReplacement(Visible.text(source.name())));
    }

    public Optional<Outcome> compileError() {
        return Optional.ofNullable(compileError);
    }

    long timeMillis() {
        return rules.timeMillis(source.language());
    }

    /** Runs on a valid input and judges the output. */
    <C> Outcome run(Task<C> task, Path input, long answerBytes, long timeMillis) throws IOException {
        // Far more than any right answer needs, and little enough that a slow endless printer reaches it in time.
        Run.Bounds bounds =
                new Run.Bounds(timeMillis, rules.memoryMib(source.language()), 4 * answerBytes + (256 << 10));
        try (Run run = new Run()) {
            Run.Usage usage = run.execute(command, input, rules.fileIo(), bounds);
            if (usage.exceeded().isPresent()) {
                Verdict verdict = usage.exceeded().get();
                return outcome(verdict, usage, 0, exceeded(verdict, usage, bounds), List.of());
            }
            if (usage.status() != 0) {
                return crash(usage, run.lastErrors());
            }
            if (!Files.isRegularFile(run.output())) {
                return outcome(
                        Verdict.WA, usage, 0, "it did not write " + run.output().getFileName(), List.of());
            }
            Check check = DataFile.of(run.output())
                    .read(out -> Check.of(task, DataFile.of(input), out, null, Comparison.TOKENS));
            return check.mismatch()
                    .map(wrong -> outcome(Verdict.WA, usage, wrong.caseNumber(), wrong.summary(), wrong.details()))
                    .orElseGet(() -> outcome(Verdict.AC, usage, 0, check.summary(), List.of()));
        }
    }

    private static String exceeded(Verdict verdict, Run.Usage usage, Run.Bounds bounds) {
        if (verdict == Verdict.OLE) {
            return "it wrote more than " + Words.size(bounds.outputBytes()) + " of output, or 64 MiB of errors";
        }
        if (verdict == Verdict.MLE) {
            return "it used more than " + bounds.memoryMib() + " MiB";
        }
        return usage.cpuMillis() > bounds.cpuMillis()
                ? "it used more than " + Words.seconds(bounds.cpuMillis()) + " s of CPU time"
                : "it had not ended after " + Words.seconds(bounds.wallMillis())
                        + " s on the clock; it may be asleep or waiting";
    }

    private Outcome crash(Run.Usage usage, List<String> errors) {
        // Java names the exception above its trace, and Python below.
        int from = IntStream.range(0, errors.size())
                .filter(i -> errors.get(i).contains("Exception in thread"))
                .findFirst()
                .orElse(Math.max(0, errors.size() - 6));
        List<String> tail = errors.subList(from, Math.min(errors.size(), from + 6));
        List<String> details =
                Words.labelled("stderr", tail.stream().map(this::inUsersTerms).toList());
        if (errors.stream().anyMatch(line -> line.contains("MemoryError") || line.contains("std::bad_alloc"))) {
            return outcome(Verdict.MLE, usage, 0, "it ran out of memory", details);
        }
        String signal = switch (usage.status() - 128) {
            case 6 -> ", as after an abort";
            case 8 -> ", as after a division by zero";
            case 11 -> ", as after a segmentation fault";
            case 25 -> ", as after writing a file past the cap of 64 MiB";
            default -> "";
        };
        String message = "it ended with exit code " + usage.status() + signal;
        return outcome(Verdict.RE, usage, 0, message, details);
    }

    private static Outcome outcome(
            Verdict verdict, Run.Usage usage, int caseNumber, String message, List<String> details) {
        return new Outcome(verdict, caseNumber, usage.cpuMillis(), usage.memoryKib(), message, details);
    }

    @Override
    public void close() {
        folder.close();
    }
}
