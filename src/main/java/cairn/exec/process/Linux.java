package cairn.exec.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Starts, measures and finds processes on Linux, with {@code /proc}, {@code setsid} and GNU {@code time}. */
final class Linux implements ProcessGroup.UnixSystem {
    static final Linux SYSTEM = new Linux();

    private static final long MILLIS_PER_TICK = 10;
    private static final int FEW_PROCESSES = 100;
    private static final Pattern RESIDENT = Pattern.compile("(?m)^VmRSS:\\s*([0-9]+)");

    private final Optional<Path> gnuTime = Executables.find("time").filter(Linux::isGnu);

    private Linux() {}

    /** Other programs named {@code time} take other options. */
    private static boolean isGnu(Path time) {
        try {
            return ProcessStarter.outputOf(List.of(time.toString(), "--version"))
                    .contains("GNU");
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public List<String> shell() {
        return List.of(Executables.require("setsid", "to run programs (it is part of util-linux)"), "/bin/sh");
    }

    @Override
    public List<String> memoryMeter(Path file) {
        return gnuTime.map(time -> List.of(time.toString(), "-f", "%M", "-o", file.toString()))
                .orElse(List.of());
    }

    @Override
    public ProcessTree.Snapshot snapshot(ProcessHandle shell) {
        long ticks = 0;
        long memory = 0;

        boolean runnable = false;
        for (ProcessHandle member :
                Stream.concat(Stream.of(shell), shell.descendants()).toList()) {
            runnable = runnable || isRunnable(member);
            // User and system time, of the process and of the children that it has waited for.
            Stream<String> times = stat(member.pid() + "/stat").skip(11).limit(4);
            ticks += times.mapToLong(Long::parseLong).sum();
            Matcher resident = RESIDENT.matcher(read(member.pid() + "/status"));
            memory = Math.max(memory, resident.find() ? Long.parseLong(resident.group(1)) : 0);
        }

        return new ProcessTree.Snapshot(ticks * MILLIS_PER_TICK, memory, runnable);
    }

    private static boolean isRunnable(ProcessHandle process) {
        String threads = process.pid() + "/task/";
        return list(threads)
                .anyMatch(thread -> stat(threads + thread + "/stat").limit(1).anyMatch("R"::equals));
    }

    @Override
    public LongStream findMarked(String mark, long shell) {
        return startedSince(shell).filter(pid -> read(pid + "/environ").contains(mark));
    }

    @Override
    public String findMarkedCommand() {
        return "grep -lsF \"$mark\" /proc/[0-9]*/environ | cut -d/ -f3";
    }

    /** Process ids are given out in order, so after a short run only a few need checking. Otherwise all are listed. */
    private static LongStream startedSince(long pid) {
        String load = read("loadavg").strip();
        long newest = Long.parseLong("0" + load.substring(load.lastIndexOf(' ') + 1));
        return newest > pid && newest - pid <= FEW_PROCESSES
                ? LongStream.rangeClosed(pid + 1, newest)
                : list("").filter(name -> Character.isDigit(name.charAt(0))).mapToLong(Long::parseLong);
    }

    /** The fields of a {@code stat} file after the command's name, which may itself hold spaces and brackets. */
    private static Stream<String> stat(String file) {
        String line = read(file);
        return Stream.of(line.substring(line.lastIndexOf(')') + 1).strip().split(" "));
    }

    private static Stream<String> list(String folder) {
        return Stream.of(requireNonNullElse(new File("/proc", folder).list(), new String[0]));
    }

    private static String read(String file) {
        try (InputStream in = new FileInputStream("/proc/" + file)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }
}
