package cairn.cli.call;

import cairn.api.Range;
import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.judge.Submissions;
import cairn.problem.Task;
import cairn.statement.ResourceLimits;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The options that say how solutions are compiled and run, which {@code judge} and {@code stress} share. */
public final class RunOptions {
    private static final Map<Language, Flag> COMPILER_FLAGS = Map.of(
            Language.C,
            Flag.C_FLAGS,
            Language.CPP,
            Flag.CPP_FLAGS,
            Language.JAVA,
            Flag.JAVA_FLAGS,
            Language.PYTHON,
            Flag.PYTHON_FLAGS,
            Language.PASCAL,
            Flag.PASCAL_FLAGS);

    private RunOptions() {}

    /** A command's own options, and then the shared ones. */
    public static List<Flag> after(Flag... own) {
        List<Flag> flags = Flag.withCompilers(own);
        flags.addAll(List.of(Flag.FILE_IO, Flag.TIME_LIMIT, Flag.MEMORY_LIMIT));
        flags.addAll(List.of(Flag.PROFILE, Flag.LIMIT, Flag.SEED, Flag.JOBS, Flag.JSON, Flag.PLUGIN));
        return flags;
    }

    public static RunSettings rules(Invocation call, Task task) {
        RunSettings usual = task.runSettings();
        Optional<String> fileIo = call.value(Flag.FILE_IO);
        if (fileIo.isPresent() && fileIo.get().matches("|.*/.*|.*[.](in|out)")) {
            throw new UsageException("--file-io takes a name without a folder or an ending, such as 1022");
        }
        long memory = call.integer(Flag.MEMORY_LIMIT, usual.memoryMib(), new Range(4, 1 << 20));
        return new RunSettings(
                call.millis(Flag.TIME_LIMIT, usual.timeMillis()),
                memory,
                fileIo.or(usual::fileIo),
                usual.flags(),
                usual.sameTimeForAllLanguages());
    }

    /** The points that the tests are to share, if the call names some. */
    public static OptionalInt points(Invocation call, Task task) {
        if (call.has(Flag.POINTS) && !task.subtasks().isEmpty()) {
            throw new UsageException(task.id() + " has points of its own, so leave out --points");
        }
        return call.has(Flag.POINTS)
                ? OptionalInt.of((int) call.integer(Flag.POINTS, 0, new Range(1, 1_000_000)))
                : OptionalInt.empty();
    }

    /** The time and memory that a call asks to have stated or packaged. */
    public static ResourceLimits.Overrides resources(Invocation call) {
        return new ResourceLimits.Overrides(
                ifGiven(call, Flag.TIME_LIMIT, call.millis(Flag.TIME_LIMIT, 0)),
                ifGiven(call, Flag.MEMORY_LIMIT, call.integer(Flag.MEMORY_LIMIT, 0, new Range(4, 1 << 20))));
    }

    private static OptionalLong ifGiven(Invocation call, Flag flag, long value) {
        return call.has(flag) ? OptionalLong.of(value) : OptionalLong.empty();
    }

    /** The solutions at these paths or, with none, the problem's own. */
    public static Submissions submissions(Invocation call, List<Path> paths, Task parts) throws IOException {
        Submissions found = new Submissions(
                paths,
                parts,
                call.value(Flag.ZIP_ENCODING).map(RunOptions::charset).orElse(null));
        paths.forEach(call.inputs::add);
        List<String> names = found.solutions().stream()
                .map(solution -> solution.file().name())
                .toList();
        names.stream().filter(name -> new File(name).isFile()).forEach(name -> call.inputs.add(Path.of(name)));
        if (names.stream().anyMatch(name -> name.matches("(?is).*[.]zip/.*<0x.*"))) {
            call.terminal.tell(
                    "some names in the zip are not UTF-8; if it was made on Chinese Windows, pass --zip-encoding GBK");
        }
        return found;
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new UsageException(
                    "--zip-encoding takes a name such as GBK, Big5 or Shift_JIS, not \"" + name + "\"");
        }
    }

    static Map<Language, List<String>> compilerFlags(Invocation call) {
        Map<Language, List<String>> flags = new EnumMap<>(Language.class);
        for (Map.Entry<Language, Flag> flag : COMPILER_FLAGS.entrySet()) {
            if (call.has(flag.getValue())) {
                flags.put(
                        flag.getKey(),
                        Stream.of(call.value(flag.getValue()).orElseThrow().split("\\s+"))
                                .filter(word -> !word.isEmpty())
                                .toList());
            }
        }
        return flags;
    }
}
