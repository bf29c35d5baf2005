package cairn.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.api.Problem;
import cairn.input.CaseReader;
import cairn.input.finding.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.store.SolvedTest;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.function.Supplier;

/** Streams the cases of an input, each with the Java reference's answer to it. */
final class CaseAnswers {
    interface Receiver<C> {
        /** {@code c} gives a copy of the case for each use. */
        void accept(int caseNumber, Supplier<C> c, String answer) throws IOException;
    }

    private CaseAnswers() {}

    /** Solves each case. */
    static <C> ValidationReport solved(CaseFormat<C> format, InputStream in, Receiver<C> receiver) throws IOException {
        CaseReader<C> reader = format.reader(in);
        Problem<C> problem = format.problem();
        return format.forEach(
                reader, c -> receiver.accept(reader.caseNumber(), c, problem.answer(reader.caseNumber(), c.get())));
    }

    /** Reads each case's answer from a test that has been solved before. */
    static <C> ValidationReport stored(CaseFormat<C> format, SolvedTest test, Receiver<C> receiver) throws IOException {
        try (InputStream in = Files.newInputStream(test.input());
                InputStream answers = new BufferedInputStream(Files.newInputStream(test.answer()));
                DataInputStream lengths = new DataInputStream(
                        new BufferedInputStream(Files.newInputStream(requireNonNull(test.caseLengths()))))) {
            CaseReader<C> reader = format.reader(in);
            return format.forEach(reader, c -> {
                String answer = new String(answers.readNBytes(lengths.readInt()), UTF_8);
                receiver.accept(reader.caseNumber(), c, answer);
            });
        }
    }
}
