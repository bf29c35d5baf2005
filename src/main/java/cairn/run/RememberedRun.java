package cairn.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.BusyFiles;
import cairn.io.Cache;
import cairn.io.Cleanup;
import cairn.io.Scratch;
import cairn.io.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.apache.commons.io.function.IOFunction;

/** Takes a run's output and result from the cache, or runs it and keeps them if it finished. */
final class RememberedRun {
    private RememberedRun() {}

    /** The {@code run} is given the file to write to. */
    static RunResult of(String key, Path output, IOFunction<Path, RunResult> run) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path written = scratch.folder().resolve("output");
            Path notes = scratch.folder().resolve("result");
            RunResult result;
            if (Cache.user().restore(key, scratch.folder())) {
                result = parse(Files.readAllLines(notes));
            } else {
                result = run.apply(written);
                if (result.finished() && Files.exists(written)) {
                    Toolchain.save(notes, text(result).getBytes(UTF_8));
                    Cache.user().keep(key, scratch.folder());
                }
            }
            if (Files.exists(written)) {
                move(written, output);
            }
            return result;
        }
    }

    private static void move(Path written, Path output) {
        try {
            Cleanup.uninterrupted(() -> BusyFiles.move(written, output, StandardCopyOption.REPLACE_EXISTING));
        } catch (IOException e) {
            throw UsageException.of("write", output, e);
        }
    }

    private static String text(RunResult result) {
        List<String> lines = new ArrayList<>();
        lines.add(Long.toString(result.cpuMillis()));
        lines.add(Long.toString(result.memoryKib().orElse(-1)));
        lines.add(Integer.toString(result.stderr().start().size()));
        lines.addAll(result.stderr().start());
        lines.addAll(result.stderr().end());
        return String.join("\n", lines) + "\n";
    }

    private static RunResult parse(List<String> lines) {
        long memory = Long.parseLong(lines.get(1));
        int split = 3 + Integer.parseInt(lines.get(2));
        return new RunResult(
                Ending.FINISHED,
                0,
                Long.parseLong(lines.get(0)),
                memory < 0 ? OptionalLong.empty() : OptionalLong.of(memory),
                "",
                List.of(),
                new ErrorText(List.copyOf(lines.subList(3, split)), List.copyOf(lines.subList(split, lines.size()))));
    }
}
