package cairn.problem.program;

import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Records an interaction: its start in Kattis's {@code .interaction} form for a statement, and its last lines for a message. */
final class Transcript {
    private static final int START_BYTES = 1 << 16;
    private static final int LAST_LINES = 10;
    private static final int MAX_SHOWN = 200;

    /** The writer of a line. */
    enum Side {
        INTERACTOR,
        SOLUTION
    }

    private final OutputStream solutionOutput;
    private final Map<Side, ByteArrayOutputStream> unfinished = new EnumMap<>(Side.class);
    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private final Deque<Supplier<String>> last = new ArrayDeque<>();
    private long lines;

    /** All that the solution prints is copied to {@code solutionOutput}. */
    Transcript(OutputStream solutionOutput) {
        this.solutionOutput = solutionOutput;
    }

    synchronized void add(Side side, byte[] bytes, int from, int length) throws IOException {
        solutionOutput.write(bytes, from, side == Side.SOLUTION ? length : 0);
        ByteArrayOutputStream line = unfinished.computeIfAbsent(side, any -> new ByteArrayOutputStream());
        int first = start.size() < START_BYTES ? from : skipToLastLines(bytes, from, from + length);
        if (first > from) {
            line.reset();
        }
        for (int at = first; at < from + length; at++) {
            if (bytes[at] == '\n') {
                finishLine(side, line);
            } else if (bytes[at] != '\r' && line.size() < (start.size() < START_BYTES ? START_BYTES : 2 * MAX_SHOWN)) {
                line.write(bytes[at]);
            }
        }
    }

    /** Returns where the lines start that a message may show. Earlier lines are only counted, to keep up with a flood. */
    private int skipToLastLines(byte[] bytes, int from, int to) {
        int first = to;
        int newlines = 0;
        for (int at = to - 1; at >= from; at--) {
            newlines += bytes[at] == '\n' ? 1 : 0;
            first = newlines <= LAST_LINES ? at : first;
        }
        lines += Math.max(0, newlines - LAST_LINES);
        return first;
    }

    private void finishLine(Side side, ByteArrayOutputStream line) {
        byte[] text = line.toByteArray();
        line.reset();
        if (start.size() < START_BYTES) {
            start.write(side == Side.SOLUTION ? '>' : '<');
            start.writeBytes(text);
            start.write('\n');
        }
        String label = side == Side.SOLUTION ? "solution:   " : "interactor: ";
        last.addLast(() -> label + Escaper.truncated(text, 0, text.length, MAX_SHOWN));
        lines++;
        if (last.size() > LAST_LINES) {
            last.removeFirst();
        }
    }

    private void finishAll() {
        unfinished.values().removeIf(line -> line.size() == 0);
        unfinished.forEach(this::finishLine);
    }

    /** About the first 64 KiB, as an {@code .interaction} file. */
    synchronized byte[] start() {
        finishAll();
        return start.toByteArray();
    }

    /** The last lines, labelled and safe to print. */
    synchronized List<String> end() {
        finishAll();
        List<String> shown = new ArrayList<>();
        if (lines > LAST_LINES) {
            shown.add("(" + Phrases.count(lines - LAST_LINES, "earlier line") + ")");
        }
        last.forEach(line -> shown.add(line.get()));
        return Phrases.labelled("dialogue", shown.isEmpty() ? List.of("(nothing was printed)") : shown);
    }

    /** Extracts the solution's output from the {@link #start} of a transcript. Returns empty if that was cut off. */
    static Optional<String> solutionOutput(String start) {
        return start.length() < START_BYTES ? Optional.of(start.replaceAll("(?md)^<.*\n|^>", "")) : Optional.empty();
    }
}
