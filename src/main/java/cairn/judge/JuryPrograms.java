package cairn.judge;

import cairn.io.DataFile;
import cairn.io.JuryException;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Words;
import cairn.plugin.ProblemParts;
import cairn.run.Program;
import cairn.run.RunResult;
import cairn.run.RunRules;
import cairn.source.Language;
import cairn.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** The jury's own programs: the model, a checker and generators. Each is compiled when it is first needed. */
public final class JuryPrograms {
    static final String IF_SLOW = "; if it is only slow, raise --plugin-timeout";
    static final long MOST_OUTPUT = 1L << 30;

    private static final long HELPER_MIB = 2048;

    private final ProblemParts<?> parts;
    private final Map<Language, List<String>> flags;
    private final Map<String, Program> compiled = new HashMap<>();

    JuryPrograms(ProblemParts<?> parts, Map<Language, List<String>> flags) {
        this.parts = parts;
        this.flags = flags;
    }

    /** How solutions are compiled and run under these limits. */
    RunRules rules(long timeMillis, long memoryMib) {
        return new RunRules(timeMillis, memoryMib, Optional.empty(), flags);
    }

    Program helper(String role, Path source) {
        return get(role, DataFile.of(source), rules(parts.timeoutMillis(), HELPER_MIB));
    }

    synchronized Program get(String role, DataFile file, RunRules rules) {
        return compiled.computeIfAbsent(
                role + file.name(), key -> compile(role, Submissions.source(file, parts), rules));
    }

    private Program compile(String role, Source source, RunRules rules) {
        try {
            source.requireUsable();
        } catch (UsageException missing) {
            boolean machineCode = source.language() == Language.C || source.language() == Language.CPP;
            throw !machineCode
                    ? missing
                    : new UsageException(missing.getMessage() + "; install g++ or clang, or write " + role
                            + " in Java, as an ordinary program with a main method in "
                            + FilenameUtils.getBaseName(source.name()) + ".java");
        }
        Program program = Uncheck.apply(Program::compile, source, rules);
        program.compileError().ifPresent(error -> {
            boolean lacksTestlib =
                    error.details().stream().anyMatch(line -> line.matches(".*testlib.h.*(No such file|not found).*"));
            throw new JuryException(role + " " + source.name() + " does not compile:\n"
                    + String.join("\n", error.details())
                    + (lacksTestlib ? "\ncairn does not ship testlib.h: put your copy into the problem's folder" : ""));
        });
        return program;
    }

    private Path generatorSource(String command) {
        return parts.folder()
                .flatMap(folder -> folder.generator(command))
                .orElseThrow(() ->
                        parts.origin().fault("there is no program in generators for the command \"" + command + "\""));
    }

    /** The program of {@code generators} that a command starts with. */
    public Program generator(String command) {
        return helper("the generator", generatorSource(command));
    }

    /** Runs a command of {@code generators}, and returns the file that it printed. */
    public Path generate(String command, Scratch scratch) throws IOException {
        Program program = generator(command);
        List<String> words = List.of(command.strip().split("\\s+"));
        Path output = scratch.newFile(".in");
        RunResult run = program.runOnce(
                words.subList(1, words.size()),
                scratch.write("", out -> {}),
                output,
                program.timeMillis(),
                MOST_OUTPUT);
        if (!run.finished()) {
            throw new JuryException(
                    failure("the generator " + generatorSource(command) + " fails on \"" + command + "\"", run));
        }
        return output;
    }

    static String failure(String what, RunResult run) {
        return Stream.concat(Stream.of(what + ": " + run.message()), Words.labelled("stderr", run.errors()).stream())
                .collect(Collectors.joining("\n"));
    }
}
