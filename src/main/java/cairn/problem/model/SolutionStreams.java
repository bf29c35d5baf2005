package cairn.problem.model;

import cairn.exec.InteractiveRun;
import cairn.support.message.JuryException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A running solution as two streams for an interactor in Java, which is at work whenever it waits on neither. */
final class SolutionStreams {
    private final InteractiveRun solution;
    private final Transcript transcript;
    private final OutputStream words;
    private final byte[] buffer = new byte[1 << 13];
    private int at;
    private int end;
    private long room;
    private volatile boolean waiting;

    /** What is heard also goes to {@code words}. At most {@code mostBytes} may be said. */
    SolutionStreams(InteractiveRun solution, Transcript transcript, OutputStream words, long mostBytes) {
        this.solution = solution;
        this.transcript = transcript;
        this.words = words;
        this.room = mostBytes;
        solution.pauseClockWhile(() -> !waiting);
    }

    /** Whether the interactor has met the end of the solution's output. */
    boolean hasHeardAll() {
        return end < 0;
    }

    /**
     * It gives a line at a time, after any blank ones, so that the transcript ends where the interactor has stopped
     * listening.
     */
    InputStream heard() {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] into, int from, int most) throws IOException {
                if (at == end) {
                    waiting = true;
                    end = solution.read(buffer);
                    waiting = end < 0;
                    at = 0;
                }
                int length = 0;
                boolean blank = true;
                while (length < most && at < end && (blank || into[from + length - 1] != '\n')) {
                    blank &= Character.isWhitespace(buffer[at]);
                    into[from + length++] = buffer[at++];
                }
                transcript.add(Transcript.Side.SOLUTION, into, from, length);
                words.write(into, from, length);
                return end < 0 ? -1 : length;
            }
        };
    }

    OutputStream said() {
        return new OutputStream() {
            @Override
            public void write(int b) {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                room -= length;
                if (room < 0) {
                    throw new JuryException("the interactor does not stop talking");
                }
                transcript.add(Transcript.Side.INTERACTOR, bytes, from, length);
                waiting = true;
                solution.send(bytes, from, length);
                waiting = false;
            }

            @Override
            public void close() {
                solution.closeInput();
            }
        };
    }
}
