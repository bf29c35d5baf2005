package cairn.problem.model;

import cairn.exec.InteractiveRun;
import cairn.problem.output.Mismatch;
import cairn.problem.store.SolvedTest;
import cairn.support.message.JuryException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;

/** Connects a running solution to an interactor in Java. The solution's clock pauses unless the interactor is blocked on it. */
final class SolutionStreams {
    private final InteractiveRun solution;
    private final Transcript transcript;
    private volatile boolean blocked;

    SolutionStreams(InteractiveRun solution, Transcript transcript) {
        this.solution = solution;
        this.transcript = transcript;
    }

    /** Returns why the interactor rejects the solution, which is then stopped. Reading past the end of a failed solution's output is no rejection. */
    Optional<Mismatch> interact(JavaInteractor interactor, SolvedTest test) {
        solution.pauseClockWhile(() -> !blocked);
        FromSolution output = new FromSolution();
        Optional<Mismatch> rejection = interactor
                .talk(test.inputFile(), output, new ToSolution())
                .filter(any -> output.end >= 0 || solution.result().finished());
        rejection.ifPresent(any -> solution.close());
        return rejection;
    }

    /** Gives one line at a time, after any empty ones, so that the transcript ends where the interactor has stopped reading. */
    private final class FromSolution extends InputStream {
        private final byte[] buffer = new byte[1 << 13];
        private int at;
        private int end;

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int from, int most) throws IOException {
            if (at == end) {
                blocked = true;
                end = solution.read(buffer);
                blocked = end < 0;
                at = 0;
            }
            int length = 0;
            boolean blank = true;
            while (length < most && at < end && (blank || into[from + length - 1] != '\n')) {
                blank &= Character.isWhitespace(buffer[at]);
                into[from + length++] = buffer[at++];
            }
            transcript.add(Transcript.Side.SOLUTION, into, from, length);
            return end < 0 ? -1 : length;
        }
    }

    private final class ToSolution extends OutputStream {
        private long sent;

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            sent += length;
            if (sent > InteractiveType.MOST_BYTES) {
                throw new JuryException("the interactor does not stop talking");
            }
            transcript.add(Transcript.Side.INTERACTOR, bytes, from, length);
            blocked = true;
            solution.send(bytes, from, length);
            blocked = false;
        }

        @Override
        public void close() {
            solution.closeInput();
        }
    }
}
