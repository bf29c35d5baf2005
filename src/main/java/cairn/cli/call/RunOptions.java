package cairn.cli.call;

import cairn.api.Limits;
import cairn.api.Range;
import cairn.io.UsageException;
import cairn.run.Language;
import cairn.run.RunRules;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
            Flag.PYTHON_FLAGS);

    private RunOptions() {}

    /** A command's own options, and then the shared ones. */
    public static List<Flag> after(Flag... own) {
        List<Flag> flags = new ArrayList<>(List.of(own));
        flags.addAll(List.of(Flag.FILE_IO, Flag.TIME_LIMIT, Flag.MEMORY_LIMIT));
        flags.addAll(List.of(Flag.PROFILE, Flag.LIMIT, Flag.SEED, Flag.JOBS, Flag.JSON, Flag.PLUGIN));
        return flags;
    }

    public static RunRules rules(Invocation call, Limits limits) {
        Optional<String> fileIo = call.value(Flag.FILE_IO);
        if (fileIo.isPresent() && fileIo.get().matches("|.*/.*|.*[.](in|out)")) {
            throw new UsageException("--file-io takes a name without a folder or an ending, such as 1022");
        }
        long memory = call.integer(Flag.MEMORY_LIMIT, limits.memoryMib(), new Range(4, 1 << 20));
        return new RunRules(call.millis(Flag.TIME_LIMIT, limits.timeMillis()), memory, fileIo, compilerFlags(call));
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
