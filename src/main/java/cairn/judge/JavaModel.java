package cairn.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.Scratch;
import cairn.plugin.PosedProblem;
import cairn.text.CaseReader;
import cairn.text.RefusedInput;
import cairn.text.Report;
import java.io.DataOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/** The model of a problem that answers each case in Java. */
public record JavaModel<C>(PosedProblem<C> posed) implements Model {
    /** Throws {@link RefusedInput} unless the input is strictly valid. */
    @Override
    public SolvedTest solve(String name, Path input, Scratch scratch) {
        Path caseLengths = scratch.newFile(".lengths");
        SolvedTest test = new SolvedTest(name, input, scratch.newFile(".out"), caseLengths, 0);
        Report report = posed.read(test.inputFile(), in -> {
            try (OutputStream answer = Scratch.create(test.answer());
                    DataOutputStream lengths = new DataOutputStream(Scratch.create(caseLengths))) {
                CaseReader<C> reader = posed.reader(in);
                for (C c = reader.next(); c != null; c = reader.next()) {
                    byte[] part = posed.problem().answer(reader.caseNumber(), c).getBytes(UTF_8);
                    answer.write(part);
                    lengths.writeInt(part.length);
                }
                return reader.finish();
            }
        });
        if (!report.isValid()) {
            throw new RefusedInput(name + ".in", report);
        }
        return test;
    }

    /** Prints the answer while the input is read. Unless the report is readable, what was printed must be thrown away. */
    public Report print(InputStream in, OutputStream out, boolean explain) {
        return posed.onFile("the input", () -> {
            CaseReader<C> reader = posed.reader(in);
            for (C c = reader.next(); c != null; c = reader.next()) {
                out.write(posed.problem().answer(reader.caseNumber(), c).getBytes(UTF_8));
                if (explain) {
                    String reason = posed.problem().explain(c).orElse("(the problem gives no reasons)");
                    out.write(("  " + reason + "\n").getBytes(UTF_8));
                }
            }
            return reader.finish();
        });
    }
}
