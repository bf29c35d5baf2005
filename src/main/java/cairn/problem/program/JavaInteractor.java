package cairn.problem.program;

import cairn.api.Interactor;
import cairn.api.Output;
import cairn.exec.InteractiveRun;
import cairn.input.CaseReader;
import cairn.input.CaseWriter;
import cairn.problem.CaseFormat;
import cairn.problem.JuryCode;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;

/** Runs a setter's {@link Interactor} on each case of a secret input. */
public record JavaInteractor(Task task) {
    /** Interacts with a solution, closes its input after the last case, and returns why it is wrong, if it is. */
    public Optional<Mismatch> interact(DataFile secret, InputStream fromSolution, OutputStream toSolution) {
        JuryCode own = task.checking().interactor().orElseThrow();
        Interactor code = ((JuryCode.JavaInteractor) own).code();
        CaseFormat<?> format = task.requireFormat();
        return task.read(secret, in -> {
            CaseReader<?> reader = format.reader(in).recordingValues();
            OutputReader reply = new OutputReader(fromSolution, task.checking().lenient(Comparison.TOKENS));
            CaseWriter writer = new CaseWriter(toSolution, format.format(), reader.declaredCases());
            writer.flush();
            while (reader.next() != null) {
                Optional<Mismatch> wrong =
                        reply.readCase(() -> code.interact(reader.values(), reply, flushedByLine(writer)));
                if (wrong.isPresent()) {
                    int number = format.hasSeveralCases() ? reader.caseNumber() : 0;
                    return Optional.of(Mismatch.of(number, wrong.get().message()));
                }
            }
            OutputCheck.requireReadable(secret.name(), reader.finish());
            writer.finish();
            toSolution.close();
            return reply.finish().map(extra -> Mismatch.of(0, extra.message()));
        });
    }

    private static Output flushedByLine(CaseWriter writer) {
        return new Output() {
            @Override
            public void number(long value) {
                writer.number(value);
            }

            @Override
            public void word(String word) {
                writer.word(word);
                if (word.endsWith("\n")) {
                    writer.flush();
                }
            }

            @Override
            public void endLine() {
                writer.endLine();
                writer.flush();
            }
        };
    }

    /** Connects the interactor to a running solution. The solution's clock pauses unless the interactor is blocked on it. */
    static final class Connection {
        private final InteractiveRun solution;
        private final Transcript transcript;
        private volatile boolean blocked;

        Connection(InteractiveRun solution, Transcript transcript) {
            this.solution = solution;
            this.transcript = transcript;
        }

        /** Returns why the interactor rejects the solution, which is then stopped. Reading past the end of a failed solution's output is no rejection. */
        Optional<Mismatch> interact(Task task, SolvedTest test) {
            solution.pauseClockWhile(() -> !blocked);
            FromSolution output = new FromSolution();
            Optional<Mismatch> rejection = new JavaInteractor(task)
                    .interact(test.inputFile(), output, new ToSolution())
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
                if (sent > InteractiveType.MAX_BYTES) {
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
}
