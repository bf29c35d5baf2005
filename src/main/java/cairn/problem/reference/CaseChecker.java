package cairn.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.output.Rejection;
import cairn.support.message.Escaper;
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
                    Escaper.lines(reference.getBytes(UTF_8), 10),
                    reader.found(),
                    answers.problem.explain(c.get()).map(Escaper::text).orElse(null));
        }
    }

    /** After the last case: the first mismatch, if there was one. */
    Optional<Mismatch> finish() {
        return mismatch == null ? Mismatch.runsOn(reader) : Optional.of(mismatch);
    }
}
