package cairn.problem.model;

import cairn.api.OutputChecker;
import cairn.input.CaseReader;
import cairn.input.CaseWriter;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.output.Rejection;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import java.io.InputStream;
import java.util.Optional;

/** Calls a setter's {@link OutputChecker} for each case. */
record JavaComparer(Task task, OutputChecker checker) implements AnswerFileChecker.Comparer {
    @Override
    public Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison) {
        Comparison tokens = task.checking().lenient(comparison.inAnyLayout());
        return task.read(
                input,
                in -> answer.read(answers -> compare(
                        task.requireFormat().reader(in).recording(),
                        new OutputReader(answers, tokens),
                        new OutputReader(output, tokens),
                        answer.name())));
    }

    private Optional<Mismatch> compare(CaseReader<?> reader, OutputReader jury, OutputReader reply, String answer) {
        while (reader.next() != null) {
            jury.startCase();
            reply.startCase();
            try {
                checker.check(reader.values(), jury, reply);
            } catch (Rejection noted) {
                // Each reader keeps its own rejection, even if the checker has caught it.
            }
            jury.rejection().ifPresent(fault -> {
                throw new JuryException("the checker finds fault with the jury's answer: " + answer + ":" + fault.line()
                        + ":" + fault.column() + ": case " + reader.caseNumber() + ": " + fault.reason());
            });
            Rejection wrong = reply.rejection().orElse(null);
            if (wrong != null) {
                return Optional.of(wrong.in(
                        reader.caseNumber(),
                        CaseWriter.preview(reader.tape()::writeTo),
                        jury.found(),
                        reply.found(),
                        null));
            }
        }
        if (reader.caseNumber() > 1 && jury.hasRead() && jury.hasNext()) {
            throw task.fault(
                    "the checker of " + task.id()
                            + " leaves some of the jury's answer unread; with several cases, it must read each case's whole answer from both, or none of the jury's");
        }
        return Mismatch.ofExtraOutput(reply);
    }
}
