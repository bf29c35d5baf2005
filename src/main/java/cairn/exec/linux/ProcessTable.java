package cairn.exec.linux;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads /proc. Only the processes of one run are visited, so the cost does not depend on what else the machine runs. */
final class ProcessTable {
    private static final long MILLIS_PER_TICK = 10;
    private static final Pattern RESIDENT = Pattern.compile("\nVmRSS:\\s*([0-9]+)");
    private static final Pattern PROPORTIONAL = Pattern.compile("\nPss:\\s*([0-9]+)");

    /** The indices of fields of a stat file, counted from the state. */
    private static final int GROUP = 2;

    private static final int USER_TICKS = 11;

    /**
     * A process of a run.
     *
     * @param cpuMillis its own time, and that of the children that it has waited for
     * @param live the folder in /proc that shows its memory: that of its last thread, since the first may have ended
     */
    record Member(long cpuMillis, int threads, boolean runnable, String live) {
        long residentKib() {
            return number(RESIDENT, live + "/status").orElse(0L);
        }

        /** The resident memory, in which a page that several processes share counts in equal parts. It is slow to read. */
        long proportionalKib() {
            return number(PROPORTIONAL, live + "/smaps_rollup").orElseGet(this::residentKib);
        }
    }

    private ProcessTable() {}

    /** The descendants of a process of one thread. A parent comes before its children, so that no time is counted twice. */
    static List<Member> descendants(long ancestor) {
        List<Member> members = new ArrayList<>();
        Deque<String> pending = new ArrayDeque<>(children(ancestor + "/task/" + ancestor));
        while (!pending.isEmpty()) {
            String pid = pending.pop();
            String[] stat = stat(pid);
            String[] threads = new File("/proc/" + pid + "/task").list();
            if (stat.length > USER_TICKS + 3 && threads != null && threads.length > 0) {
                boolean runnable = stat[0].equals("R");
                for (String thread : threads) {
                    pending.addAll(children(pid + "/task/" + thread));
                    runnable = runnable || (!thread.equals(pid) && stat(pid + "/task/" + thread)[0].equals("R"));
                }
                long ticks = Arrays.stream(stat, USER_TICKS, USER_TICKS + 4)
                        .mapToLong(Long::parseLong)
                        .sum();
                members.add(new Member(ticks * MILLIS_PER_TICK, threads.length, runnable, threads[threads.length - 1]));
            }
        }
        return members;
    }

    static int countThreads(List<Member> members) {
        return members.stream().mapToInt(Member::threads).sum();
    }

    static boolean isInGroup(long thread, long group) {
        String[] stat = stat(Long.toString(thread));
        return stat.length > GROUP && Long.parseLong(stat[GROUP]) == group;
    }

    private static List<String> children(String thread) {
        String ids = read(thread + "/children").strip();
        return ids.isEmpty() ? List.of() : List.of(ids.split(" "));
    }

    /** The fields of a stat file after the command's name, which may itself hold spaces and brackets. */
    private static String[] stat(String folder) {
        String line = read(folder + "/stat");
        return line.substring(line.lastIndexOf(')') + 1).strip().split(" ", USER_TICKS + 5);
    }

    private static Optional<Long> number(Pattern line, String file) {
        Matcher found = line.matcher(read(file));
        return found.find() ? Optional.of(Long.valueOf(found.group(1))) : Optional.empty();
    }

    private static String read(String file) {
        try (InputStream in = new FileInputStream("/proc/" + file)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
