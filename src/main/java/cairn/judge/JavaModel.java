package cairn.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.Scratch;
import cairn.plugin.FreshCases;
import cairn.plugin.PosedProblem;
import cairn.text.CaseReader;
import cairn.text.RefusedInput;
import cairn.text.Report;
import java.io.DataOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The model of a problem that answers each case in Java. */
public record JavaModel<C>(PosedProblem<C> posed) implements Model {
    /** Hears each case with its answer. */
    @FunctionalInterface
    public interface Listener<C> {
        void solved(int caseNumber, Supplier<C> c, String answer);
    }

    @Override
    public SolvedTest solve(String name, Path input, Scratch scratch) {
        return solve(name, input, scratch, (number, c, answer) -> {});
    }

    /** Throws {@link RefusedInput} unless the input is strictly valid. */
    public SolvedTest solve(String name, Path input, Scratch scratch, Listener<C> listener) {
        Path caseLengths = scratch.newFile(".lengths");
        SolvedTest test = new SolvedTest(name, input, scratch.newFile(".out"), caseLengths, 0);
        Report report = posed.read(test.inputFile(), in -> {
            try (OutputStream answer = Scratch.create(test.answer());
                    DataOutputStream lengths = new DataOutputStream(Scratch.create(caseLengths))) {
                CaseReader<C> reader = posed.reader(in);
                FreshCases<C> fresh = new FreshCases<>(posed, reader);
                for (Supplier<C> c = fresh.next(); c != null; c = fresh.next()) {
                    String text = posed.problem().answer(reader.caseNumber(), c.get());
                    byte[] part = text.getBytes(UTF_8);
                    answer.write(part);
                    lengths.writeInt(part.length);
                    listener.solved(reader.caseNumber(), c, text);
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
    Report print(InputStream in, OutputStream out, boolean explain) {
        return posed.onFile("the input", () -> {
            CaseReader<C> reader = posed.reader(in);
            FreshCases<C> fresh = new FreshCases<>(posed, reader);
            for (Supplier<C> c = fresh.next(); c != null; c = fresh.next()) {
                out.write(posed.problem().answer(reader.caseNumber(), c.get()).getBytes(UTF_8));
                if (explain) {
                    String reason = posed.problem().explain(c.get()).orElse("(the problem gives no reasons)");
                    out.write(("  " + reason + "\n").getBytes(UTF_8));
                }
            }
            return reader.finish();
        });
    }
}
