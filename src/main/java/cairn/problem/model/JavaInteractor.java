package cairn.problem.model;

import cairn.api.Framing;
import cairn.api.Interactor;
import cairn.api.Output;
import cairn.input.CaseReader;
import cairn.input.CaseWriter;
import cairn.problem.JuryCode;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.output.Rejection;
import cairn.support.io.DataFile;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;

/** Lets a setter's {@link Interactor} talk about each case of a secret. */
public record JavaInteractor(Task task) {
    /** Talks over two streams, and closes the second when all is said. */
    public Optional<Mismatch> talk(DataFile secret, InputStream heard, OutputStream said) {
        return task.read(secret, in -> {
            CaseReader<?> reader = task.requireFormat().reader(in).recording();
            OutputReader hear = new OutputReader(heard, task.checking().lenient(Comparison.TOKENS));
            CaseWriter say = new CaseWriter(said, task.requireFormat().format(), reader.declaredCases());
            say.flush();
            while (reader.next() != null) {
                hear.startCase();
                try {
                    ((JuryCode.JavaInteractor) task.checking().interactor().orElseThrow())
                            .code()
                            .interact(reader.values(), hear, flushedByLine(say));
                } catch (Rejection noted) {
                    // The reader keeps it, even if the interactor has caught it.
                }
                if (hear.rejection().isPresent()) {
                    int number = task.requireFormat().format().framing() == Framing.ONE_CASE ? 0 : reader.caseNumber();
                    return Optional.of(
                            Mismatch.of(number, hear.rejection().get().reason()));
                }
            }
            if (!reader.finish().isReadable()) {
                throw OutputCheck.invalidInput(secret.name(), reader.finish());
            }
            say.finish();
            said.close();
            return Mismatch.ofExtraOutput(hear).map(extra -> Mismatch.of(0, extra.message()));
        });
    }

    private static Output flushedByLine(CaseWriter writer) {
        return new Output() {
            @Override
            public void number(long value) {
                writer.output().number(value);
            }

            @Override
            public void word(String word) {
                writer.output().word(word);
                if (word.endsWith("\n")) {
                    writer.flush();
                }
            }

            @Override
            public void endLine() {
                writer.output().endLine();
                writer.flush();
            }
        };
    }
}
