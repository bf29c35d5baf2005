package cairn.problem.model;

import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The lines of a dialogue, marked as Kattis does: its start for a statement, and its end for a message. */
final class Transcript {
    private static final int MOST_BYTES = 1 << 16;
    private static final int LAST_LINES = 10;
    private static final int LONGEST_SHOWN = 200;

    /** Who speaks. */
    enum Side {
        INTERACTOR('<'),
        SOLUTION('>');

        private final char mark;

        Side(char mark) {
            this.mark = mark;
        }
    }

    private static final class Line {
        private final Side side;
        private final byte[] text;

        Line(Side side, byte[] text) {
            this.side = side;
            this.text = text;
        }

        String shown() {
            return (side == Side.SOLUTION ? "solution:   " : "interactor: ")
                    + Escaper.cut(text, 0, text.length, LONGEST_SHOWN);
        }
    }

    private final Map<Side, ByteArrayOutputStream> unfinished = new EnumMap<>(Side.class);
    private final ByteArrayOutputStream start = new ByteArrayOutputStream();
    private final Deque<Line> last = new ArrayDeque<>();
    private long lines;

    synchronized void add(Side side, byte[] bytes, int from, int length) {
        ByteArrayOutputStream line = unfinished.computeIfAbsent(side, any -> new ByteArrayOutputStream());
        int shownFrom = start.size() < MOST_BYTES ? from : lastLines(bytes, from, from + length);
        if (shownFrom > from) {
            line.reset();
            lines += newlines(bytes, from, shownFrom);
        }
        for (int at = shownFrom; at < from + length; at++) {
            if (bytes[at] == '\n') {
                finish(side, line);
            } else if (bytes[at] != '\r'
                    && line.size() < (start.size() < MOST_BYTES ? MOST_BYTES : 2 * LONGEST_SHOWN)) {
                line.write(bytes[at]);
            }
        }
    }

    /** Where the lines begin that a message may show. Those before them are only counted, to keep up with a flood. */
    private static int lastLines(byte[] bytes, int from, int to) {
        int ends = 0;
        for (int at = to - 1; at >= from; at--) {
            if (bytes[at] == '\n' && ++ends > LAST_LINES) {
                return at + 1;
            }
        }
        return from;
    }

    private static int newlines(byte[] bytes, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += bytes[at] == '\n' ? 1 : 0;
        }
        return count;
    }

    private void finish(Side side, ByteArrayOutputStream line) {
        byte[] text = line.toByteArray();
        last.addLast(new Line(side, text));
        line.reset();
        if (start.size() < MOST_BYTES) {
            start.write(side.mark);
            start.writeBytes(text);
            start.write('\n');
        }
        lines++;
        if (last.size() > LAST_LINES) {
            last.removeFirst();
        }
    }

    private void finishAll() {
        unfinished.forEach((side, line) -> {
            if (line.size() > 0) {
                finish(side, line);
            }
        });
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
        last.forEach(line -> shown.add(line.shown()));
        return Phrases.labelled("dialogue", shown.isEmpty() ? List.of("(nothing was said)") : shown);
    }

    /** All that the solution has said, given the {@link #start} of a dialogue, unless that is not the whole of it. */
    static Optional<String> solutionsSide(String start) {
        return Optional.of(start)
                .filter(whole -> whole.length() < MOST_BYTES)
                .map(whole -> whole.replaceAll("(?md)^<.*\n|^>", ""));
    }
}
