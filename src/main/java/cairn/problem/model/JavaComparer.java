package cairn.problem.model;

import cairn.api.OutputChecker;
import cairn.input.CaseReader;
import cairn.input.CaseWriter;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** Compares an output with the answer by calling the setter's {@link OutputChecker} for each case. */
record JavaComparer(Task task, OutputChecker checker) implements AnswerFileChecker.Comparer {
    @Override
    public Optional<Mismatch> compare(DataFile input, DataFile answer, InputStream output, Comparison comparison) {
        Comparison tokens = task.checking().lenient(comparison.inAnyLayout());
        OutputReader reply = new OutputReader(output, tokens);
        return task.read(input, in -> {
            CaseReader<?> reader = task.requireFormat().reader(in).recording();
            return answer.read(answers -> compare(reader, new OutputReader(answers, tokens), reply, answer.name()));
        });
    }

    private Optional<Mismatch> compare(CaseReader<?> reader, OutputReader jury, OutputReader reply, String answer) {
        while (reader.next() != null) {
            jury.readCase(() -> reply.readCase(() -> checker.check(reader.values(), jury, reply)));
            jury.mismatch().ifPresent(fault -> {
                throw new JuryException("the checker finds fault with the jury's answer: " + fault.place(answer)
                        + "case " + reader.caseNumber() + ": " + fault.message());
            });
            if (reply.mismatch().isPresent()) {
                List<String> shown = CaseWriter.preview(reader.tape()::writeTo);
                return reply.mismatch()
                        .map(wrong -> wrong.inCase(reader.caseNumber(), shown, jury.found(), reply.found()));
            }
        }
        if (reader.caseNumber() > 1 && jury.hasRead() && jury.hasNext()) {
            throw task.fault(
                    "the checker of " + task.id()
                            + " leaves some of the jury's answer unread; with several cases, it must read each case's whole answer from both, or none of the jury's");
        }
        return reply.finish();
    }
}
