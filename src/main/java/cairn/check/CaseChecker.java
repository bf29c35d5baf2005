package cairn.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Checker;
import cairn.io.Visible;
import cairn.output.Comparison;
import cairn.output.OutputReader;
import cairn.output.Rejection;
import cairn.plugin.PosedProblem;
import cairn.plugin.ProblemParts;
import cairn.text.CaseWriter;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows one output through the cases of its input, and keeps the first mismatch. */
public final class CaseChecker<C> {
    private final PosedProblem<C> posed;
    private final Checker<C> checker;
    private final OutputReader reader;
    private @Nullable Mismatch mismatch;

    public CaseChecker(PosedProblem<C> posed, InputStream output, Comparison comparison) {
        this.posed = posed;
        this.checker = posed.parts().checker();
        this.reader = new OutputReader(output, posed.parts().lenient(comparison));
    }

    void mark(int caseNumber, Supplier<C> c, String reference) {
        if (mismatch != null) {
            return;
        }
        try {
            reader.check(checker, c.get(), reference);
        } catch (Rejection rejection) {
            mismatch = new Mismatch(
                    caseNumber,
                    rejection.line(),
                    rejection.column(),
                    rejection.reason(),
                    rejection.malformed(),
                    CaseWriter.preview(out -> posed.format().write(c.get(), out)),
                    Visible.lines(reference.getBytes(UTF_8), 10),
                    reader.found(),
                    posed.problem().explain(c.get()).map(Visible::text).orElse(null));
        }
    }

    /** After the last case: the first mismatch, if there was one. */
    Optional<Mismatch> finish() {
        return mismatch == null ? runsOn(reader) : Optional.of(mismatch);
    }

    /** The mismatch of an output that goes on after its last case, if it does. */
    public static Optional<Mismatch> runsOn(OutputReader reader) {
        try {
            reader.finish();
            return Optional.empty();
        } catch (Rejection r) {
            return Optional.of(new Mismatch(
                    0, r.line(), r.column(), r.reason(), r.malformed(), List.of(), List.of(), reader.found(), null));
        }
    }

    /** Why the checker rejects this text as the whole answer to one case, if it does. */
    public static <C> Optional<String> faultIn(String answer, ProblemParts<C> parts, C c, String reference) {
        OutputReader reader =
                new OutputReader(new ByteArrayInputStream(answer.getBytes(UTF_8)), parts.lenient(Comparison.TOKENS));
        try {
            reader.check(parts.checker(), c, reference);
            reader.finish();
            return Optional.empty();
        } catch (Rejection rejection) {
            return Optional.of(rejection.reason());
        }
    }
}
