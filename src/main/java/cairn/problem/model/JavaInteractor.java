package cairn.problem.model;

import cairn.api.Interactor;
import cairn.api.Output;
import cairn.input.CaseReader;
import cairn.input.CaseWriter;
import cairn.problem.CaseFormat;
import cairn.problem.JuryCode;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.support.io.DataFile;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;

/** Runs a setter's {@link Interactor} on each case of a secret input. */
public record JavaInteractor(Task task) {
    /** Interacts with a solution, closes its input after the last case, and returns why it is wrong, if it is. */
    public Optional<Mismatch> talk(DataFile secret, InputStream fromSolution, OutputStream toSolution) {
        Interactor code =
                ((JuryCode.JavaInteractor) task.checking().interactor().orElseThrow()).code();
        CaseFormat<?> format = task.requireFormat();
        return task.read(secret, in -> {
            CaseReader<?> reader = format.reader(in).recording();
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
            if (!reader.finish().isReadable()) {
                throw OutputCheck.invalidInput(secret.name(), reader.finish());
            }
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
}
