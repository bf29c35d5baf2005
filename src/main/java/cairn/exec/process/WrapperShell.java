package cairn.exec.process;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** The shell script around a command on Unix. It sets kernel limits, reports CPU time, and kills the run if cairn dies. */
final class WrapperShell {

    /**
     * Followed by a run's id, the environment entry that identifies a child even after it has left its parent and group.
     * The script joins the two itself, since {@code ps} would find the whole entry among the shell's own arguments.
     */
    static final String MARK = "CAIRN_RUN=";

    private static final Pattern TIME = Pattern.compile("([0-9]+)m([0-9]+[.,]?[0-9]*)s");

    /**
     * The command and all file names arrive as arguments, never as text of this script. The script's standard input is
     * a pipe to which cairn never writes, so {@code read} returns only when cairn is gone; if the command itself reads
     * that pipe, cairn's process is polled instead. Java cannot get the CPU time of a child that has ended, but {@code
     * times} can. Process 0 means the process group, which is this run's own.
     */
    private static final String SCRIPT = """
            mark=%s$1 input=$2 output=$3 errors=$4 seconds=$5 blocks=$6 stack=$7
            shift 7
            exec 3<&0 4>&2 2>/dev/null
            {
              if [ -n "$input" ]; then read -r _ <&3; else while kill -0 $PPID; do sleep 1; done 3<&-; fi
              kill -s KILL $$
              for round in 1 2 3; do
                for id in $(%s); do kill -s KILL "$id"; done
              done
              kill -s KILL 0
            } >/dev/null 4>&- &
            (
              [ -z "$input" ] || exec <"$input" >"$output"
              exec 2<>"$errors" 3<&- 4>&-
              export "$mark"
              ulimit -c 0; ulimit -t "$seconds"; ulimit -f "$blocks"
              { ulimit -s "$stack" || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null
              exec "$@"
            )
            echo "$?" >&4
            times >&4
            kill -s KILL $!
            wait
            kill -s KILL 0
            """;

    private WrapperShell() {}

    static ProcessBuilder wrap(ProcessTree.Launch launch, String id) {
        RunLimits limits = launch.limits();
        String perl = Executables.require("perl", "to run programs");
        // Bash in POSIX mode is also macOS's /bin/sh, unless the user has chosen another shell.
        List<String> line = new ArrayList<>(List.of(perl, "-e", "setpgrp or die; exec @ARGV", "/bin/bash", "--posix"));
        line.addAll(List.of("-c", SCRIPT.formatted(MARK, PsTable.findMarkedCommand()), "cairn", id));
        line.add(launch.stdin().map(Path::toString).orElse(""));
        line.addAll(List.of(launch.stdout().toString(), launch.stderr().toString()));

        LongStream.of(limits.backstopSeconds(), limits.fileBytes() / 512, limits.memoryMib() << 10)
                .forEach(limit -> line.add(Long.toString(limit)));
        launch.confinement().map(Seatbelt::command).ifPresent(line::addAll);
        line.addAll(launch.command());
        ProcessBuilder builder = new ProcessBuilder(line)
                .directory(launch.work().toFile())
                .redirectOutput(launch.stdin().isPresent() ? Redirect.DISCARD : Redirect.PIPE);
        builder.environment().clear();
        builder.environment().putAll(launch.environment());
        return builder;
    }

    /** Parses the shell's report. */
    static ProcessTree.Exit parseReport(String printed) {
        // Perl and bash may first warn about the locale. Without a report, the program has killed its own shell.
        List<String> lines = printed.lines().dropWhile(line -> !isNumber(line)).toList();

        int status = lines.isEmpty() ? 128 + 9 : Integer.parseInt(lines.get(0));

        return new ProcessTree.Exit(status, lines.size() < 3 ? 0 : millis(lines.get(2)), OptionalLong.empty(), false);
    }

    private static boolean isNumber(String line) {
        return line.matches("[0-9]+");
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
