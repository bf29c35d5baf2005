package cairn.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The shell around a command: it sets the kernel's limits, reports the CPU time, and ends the run if cairn dies. */
final class WrapperShell {
    private static final Optional<Path> GNU_TIME = Executables.gnuTime();
    private static final Pattern TIME = Pattern.compile("([0-9]+)m([0-9]+[.,]?[0-9]*)s");

    /**
     * The command and all names arrive as arguments, never as text of this script. Its standard input is a pipe to
     * which cairn never writes, so {@code read} returns only when cairn is gone; if the command talks through that pipe, cairn is looked for instead. Java cannot get the CPU time of a child
     * that has ended, but {@code times} can. Process 0 is the process group, which setsid has made this run's own.
     */
    private static final String SCRIPT = """
            mark=$1 input=$2 output=$3 errors=$4 seconds=$5 blocks=$6 stack=$7
            shift 7
            exec 3<&0 4>&2 2>/dev/null
            {
              if [ -n "$input" ]; then read -r _ <&3; else while kill -0 $PPID; do sleep 1; done 3<&-; fi
              kill -s KILL $$
              for round in 1 2 3; do
                for file in $(grep -lsF "$mark" /proc/[0-9]*/environ); do
                  file=${file%/environ}
                  kill -s KILL "${file#/proc/}"
                done
              done
              kill -s KILL 0
            } >/dev/null 4>&- &
            (
              [ -z "$input" ] || exec <"$input" >"$output"
              exec 2<>"$errors" 3<&- 4>&-
              export "$mark"
              ulimit -c 0; ulimit -t "$seconds"; ulimit -f "$blocks"; ulimit -s "$stack" 2>/dev/null
              exec "$@"
            )
            echo "$?" >&4
            times >&4
            kill -s KILL $!
            wait
            kill -s KILL 0
            """;

    /** What the shell prints when the command has ended. */
    record Report(int status, long cpuMillis) {
        static Report parse(String printed) {
            // Without a report, the program has killed its own shell.
            List<String> lines = printed.lines().toList();
            return new Report(
                    lines.isEmpty() ? 128 + 9 : Integer.parseInt(lines.get(0)),
                    lines.size() < 3 ? 0 : millis(lines.get(2)));
        }
    }

    private WrapperShell() {}

    /** The command's environment gets the mark, which is NAME=VALUE. Without an input file, it gets the shell's own streams. */
    static ProcessBuilder around(
            List<String> command, String mark, Optional<Path> stdin, RunFolder folder, RunLimits limits) {
        String setsid = Executables.require("setsid", "to run programs (it is part of util-linux)");
        List<String> line = Stream.<List<?>>of(
                        List.of(setsid, "/bin/sh", "-c", SCRIPT, "cairn"),
                        List.of(mark, stdin.map(Path::toString).orElse(""), folder.stdout, folder.stderr),
                        // The kernel's CPU limit can fire early, so it is only a backstop.
                        List.of(limits.cpuMillis() / 1000 + 2, limits.fileBytes() / 512, limits.memoryMib() << 10),
                        GNU_TIME.isPresent() ? List.of(GNU_TIME.get(), "-f", "%M", "-o", folder.memory) : List.of(),
                        command)
                .flatMap(List::stream)
                .map(Object::toString)
                .toList();
        ProcessBuilder builder = new ProcessBuilder(line)
                .directory(folder.work.toFile())
                .redirectOutput(stdin.isPresent() ? ProcessBuilder.Redirect.DISCARD : ProcessBuilder.Redirect.PIPE);
        builder.environment().put("TMPDIR", folder.work.toString());
        return builder;
    }

    /** Adds up the user and system time in a line of {@code times}. */
    private static long millis(String line) {
        return TIME.matcher(line)
                .results()
                .mapToLong(time -> 60_000 * Long.parseLong(time.group(1))
                        + Math.round(1000 * Double.parseDouble(time.group(2).replace(',', '.'))))
                .sum();
    }
}
