package cairn.cli.command;

import cairn.exec.RunSettings;
import cairn.exec.ToolOptions;
import cairn.exec.sandbox.SandboxOptions;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.judge.students.Assignment;
import cairn.judge.students.Roster;
import cairn.problem.Solution;
import cairn.problem.Task;
import cairn.statement.ResourceLimits;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Interprets the options that say which solutions run, and how they are compiled and limited. */
final class RunOptions {
    private RunOptions() {}

    /** The options of a command that runs solutions: its own, and then the shared ones. */
    static List<Flag> flagsWith(Flag... own) {
        List<Flag> flags = Flag.withProblem(own);
        flags.addAll(List.of(Flag.FILE_IO, Flag.TIME_LIMIT, Flag.MEMORY_LIMIT, Flag.SEED, Flag.JOBS, Flag.JSON));
        return flags;
    }

    /** The problem's run settings, as the options override them. */
    static RunSettings runSettings(Invocation call, Task task) {
        RunSettings usual = task.runSettings();
        long millis = call.millis(Flag.TIME_LIMIT).orElse(usual.timeMillis());
        long memory = memoryMib(call).orElse(usual.memoryMib());
        return usual.withLimits(millis, memory);
    }

    /** The time and memory limits to state in a statement or package, instead of the profile's. */
    static ResourceLimits.Overrides resourceLimits(Invocation call) {
        return new ResourceLimits.Overrides(call.millis(Flag.TIME_LIMIT), memoryMib(call));
    }

    private static OptionalLong memoryMib(Invocation call) {
        return call.integer(Flag.MEMORY_LIMIT, 4, 1 << 20);
    }

    /** A source file, or else the problem's own solution of that name. */
    static Source source(Invocation call, String name, Task task) {
        DataFile file = Solution.findFile(name, task).orElseGet(() -> call.files.input(name));
        return Solution.submitted(file, task).source();
    }

    /** The students at these paths or, with none, the problem's own solutions. */
    static Roster roster(Invocation call, List<Path> paths, List<Assignment> problems) throws IOException {
        Charset zipNames =
                call.value(Flag.ZIP_ENCODING).map(RunOptions::charset).orElse(null);
        return Roster.open(paths, problems, zipNames, call.value(Flag.MAIN).orElse(null));
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new UsageException(
                    "--zip-encoding takes a name such as GBK, Big5 or Shift_JIS, not \"" + name + "\"");
        }
    }

    /** The user's choice of compilers, their flags and the sandbox. */
    static ToolOptions tools(Invocation call) {
        Map<Syntax, List<String>> flags = new EnumMap<>(Syntax.class);
        for (Flag flag : Flag.COMPILER_FLAGS) {
            if (call.has(flag)) {
                Syntax syntax = Syntax.valueOf(flag.name().replace("_FLAGS", ""));
                Stream<String> words = Stream.of(call.value(flag).orElseThrow().split("\\s+"));
                flags.put(syntax, words.filter(word -> !word.isEmpty()).toList());
            }
        }
        List<Language> preferred = new ArrayList<>();
        for (String id : call.values(Flag.USE)) {
            preferred.add(0, Language.named(id));
        }
        List<Path> named = new ArrayList<>();
        for (String word : call.words()) {
            if (new File(word).exists()) {
                named.add(Path.of(word));
            }
        }
        return new ToolOptions(flags, preferred, new SandboxOptions(!call.has(Flag.NO_SANDBOX), named));
    }
}
