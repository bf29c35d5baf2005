package cairn.cli.command;

import cairn.exec.source.Source;
import cairn.problem.CheckerProtocol;
import cairn.problem.builder.GivenFacts;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Interprets the options that say what bare tests lack, which are {@link Flag#BARE_TESTS}. */
final class BareTestOptions {
    private BareTestOptions() {}

    static GivenFacts of(Invocation call) {
        Optional<String> stem = call.value(Flag.FILE_IO);
        if (stem.isPresent() && stem.get().matches("|.*[/\\\\].*|.*[.](in|out)")) {
            throw new UsageException("--file-io takes a name without a folder or an extension, such as 1022");
        }
        if (call.has(Flag.CHECKER) && (call.has(Flag.TOLERANCE) || call.has(Flag.IGNORE_CASE))) {
            throw new UsageException("--checker judges the outputs, so leave out --tolerance and --ignore-case");
        } else if (call.has(Flag.CHECKER_PROTOCOL) && !call.has(Flag.CHECKER)) {
            throw new UsageException("--checker-protocol goes with --checker");
        }
        return new GivenFacts(
                call.value(Flag.TOLERANCE).stream()
                        .mapToDouble(BareTestOptions::tolerance)
                        .findAny(),
                call.has(Flag.IGNORE_CASE),
                program(call, Flag.MODEL),
                program(call, Flag.CHECKER),
                call.value(Flag.CHECKER_PROTOCOL).map(name -> CheckerProtocol.valueOf(name.toUpperCase(Locale.ROOT))),
                stem,
                call.integer(Flag.POINTS, 1, 1_000_000),
                call.millis(Flag.TIME_LIMIT),
                call.integer(Flag.MEMORY_LIMIT, 4, 1 << 20));
    }

    private static double tolerance(String text) {
        if (!text.matches("[0-9]{0,9}[.]?[0-9]{1,20}([eE][-+]?[0-9]{1,2})?") || Double.parseDouble(text) == 0) {
            throw new UsageException("--tolerance takes a positive number such as 1e-6, not \"" + text + "\"");
        }
        return Double.parseDouble(text);
    }

    /** Fails at once if the source cannot be read or compiled here. No output of the command may replace it. */
    private static Optional<Path> program(Invocation call, Flag flag) {
        return call.value(flag).map(name -> {
            Source.of(DataFile.of(Path.of(name))).requireUsable();
            call.files.protect(name);
            return Path.of(name);
        });
    }
}
