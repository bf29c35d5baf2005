package cairn.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Solver;
import cairn.problem.store.SolvedTest;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Gives back the model's answer to each case of a test in turn, without running the model again. */
final class StoredAnswers<C> implements Solver<C>, Closeable {
    private final InputStream answer;
    private final DataInputStream lengths;

    StoredAnswers(SolvedTest test) throws IOException {
        this.answer = new BufferedInputStream(Files.newInputStream(test.answer()));
        this.lengths =
                new DataInputStream(new BufferedInputStream(Files.newInputStream(requireNonNull(test.caseLengths()))));
    }

    @Override
    public String answer(int caseNumber, C c) {
        return Uncheck.get(() -> new String(answer.readNBytes(lengths.readInt()), UTF_8));
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(answer, lengths);
    }
}
