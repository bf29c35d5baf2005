package cairn.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.message.Visible;
import cairn.output.Comparison;
import cairn.output.Mismatch;
import cairn.output.OutputReader;
import cairn.output.Rejection;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows one output through the cases of its input, and keeps the first mismatch. */
final class CaseChecker<C> {
    private final ReferenceAnswers<C> answers;
    private final OutputReader reader;
    private @Nullable Mismatch mismatch;

    CaseChecker(ReferenceAnswers<C> answers, InputStream output, Comparison comparison) {
        this.answers = answers;
        this.reader = answers.reader(output, comparison);
    }

    void mark(int caseNumber, Supplier<C> c, String reference) {
        if (mismatch != null) {
            return;
        }
        try {
            reader.check(answers.checker, c.get(), reference);
        } catch (Rejection rejection) {
            mismatch = rejection.in(
                    caseNumber,
                    answers.preview(c.get()),
                    Visible.lines(reference.getBytes(UTF_8), 10),
                    reader.found(),
                    answers.problem.explain(c.get()).map(Visible::text).orElse(null));
        }
    }

    /** After the last case: the first mismatch, if there was one. */
    Optional<Mismatch> finish() {
        return mismatch == null ? Mismatch.runsOn(reader) : Optional.of(mismatch);
    }
}
