package cairn.input;

import static java.util.Objects.requireNonNull;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Limits;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.input.InputBuffer.Position;
import cairn.input.finding.LayoutError;
import cairn.input.finding.ValidationReport;
import cairn.support.io.BomStripper;
import cairn.support.message.JuryException;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Reads an input file a case at a time, in constant memory, and validates it on the way. */
public final class CaseReader<C> {
    private final Format<C> format;

    private final InputBuffer window;
    private final ErrorCollector findings;
    private final CaseInput input;
    private final TextValueSource source;
    private final FramingReader frame;

    private @Nullable CaseValues tape;
    private boolean recording;
    private int declaredCases = 1;
    private int cases;
    private boolean finished;

    /** Starts reading. Like every method here, it may throw {@link UncheckedIOException}. The stream stays open. */
    public CaseReader(InputStream in, Format<C> format, Limits limits) {
        BomStripper text = Uncheck.apply(BomStripper::of, in);
        this.format = format;

        this.window = new InputBuffer(text.bytes());
        this.findings = new ErrorCollector(window);
        this.input = new CaseInput(limits, self -> new TextValueSource(window, findings, self));
        this.source = (TextValueSource) input.source;
        this.frame = new FramingReader(source, format, limits.of(Variable.T));
        window.fill();
        if (text.encoding().isPresent()) {
            String encoding = text.encoding().get();
            boolean utf8 = encoding.equals("UTF-8");
            findings.layout(utf8 ? LayoutError.BYTE_ORDER_MARK : LayoutError.WIDE_ENCODING, utf8 ? "" : " " + encoding);
        }
        try {
            declaredCases = frame.readHeader();
        } catch (ErrorCollector.Stop stop) {
            finished = true;
        }
    }

    /** Reads a case that stands alone, without the number of cases before it or a closing line after it. */
    public static <C> CaseReader<C> ofOneCase(byte[] text, Format<C> format, Limits limits) {
        Format<C> alone = new WrappedFormat<>(Framing.ONE_CASE, "", format::read, format::write);
        CaseReader<C> reader = new CaseReader<>(new ByteArrayInputStream(text), alone, limits);
        reader.input.assumeCases(limits.of(Variable.T).min());
        return reader;
    }

    /** Lets a listener hear the values of all cases from here on. */
    public CaseReader<C> heardBy(CaseListener listener) {
        input.values.listen(listener);
        return this;
    }

    public CaseReader<C> noting(FormatRules promises) {
        input.noting(promises);
        return this;
    }

    /** Keeps the values of each case from here on, for {@link #tape}. */
    public CaseReader<C> recording() {
        recording = true;
        return this;
    }

    /** The values of the case that {@link #next} returned last. */
    public CaseValues tape() {
        return requireNonNull(tape);
    }

    /** The same by variable, until the next case is read. */
    public Values values() {
        return new RecordedValues(tape(), 0, input.slots);
    }

    /** The number that a counted file starts with. */
    public int declaredCases() {
        return declaredCases;
    }

    /** The number of the case that {@link #next} returned last, from 1. */
    public int caseNumber() {
        return cases;
    }

    /** The next case, or null once the file ends or has a fault worse than layout. Then {@link #finish} tells which. */
    public @Nullable C next() {
        try {
            while (!finished && frame.caseFollows(cases)) {
                findings.setCaseNumber(cases + 1);
                C c = readCase();
                cases++;
                if (!findings.anyBadValue()) {
                    return c;
                }
            }
            finished = true;
        } catch (ErrorCollector.Stop stop) {
            finished = true;
        }
        return null;
    }

    private C readCase() {
        Position suspect = frame.mayStartLikeClosingLine(cases) ? window.position() : null;
        tape = recording || suspect != null ? new CaseValues() : null;
        long start = window.offset();
        source.startCase();
        try {
            C c = input.read(format, tape);
            if (findings.anyFatal()) {
                // The format has caught what was meant to stop it.
                throw new ErrorCollector.Stop();
            }
            if (suspect != null) {
                frame.requireNotClosingLine(tape(), suspect);
            }
            if (window.offset() == start && format.framing() == Framing.ENDED_BY_ZERO) {
                throw new JuryException("the format reads nothing, so its cases never end");
            }
            return c;
        } catch (JuryException | OutOfMemoryError failure) {
            // A format may rely on its own rules, so after a broken one, its failure is the file's fault.
            if (findings.badValueInThisCase() || findings.anyFatal()) {
                throw new ErrorCollector.Stop();
            }
            throw failure;
        }
    }

    /** The variables that describe the file as far as it is read: the number of cases, and the totals. */
    public Map<Variable, Long> wholeFile() {
        Map<Variable, Long> values = new LinkedHashMap<>();
        if (format.framing() != Framing.ONE_CASE) {
            values.put(Variable.T, (long) cases);
        }
        input.slots.totals().forEach(total -> values.put(total.slot.variable, total.sum()));
        return values;
    }

    /** How many bytes have been read. */
    public long offset() {
        return window.offset();
    }

    /** Reads whatever is left, and reports on the whole file. */
    public ValidationReport finish() {
        C c = next();
        while (c != null) {
            c = next();
        }
        return findings.report(cases);
    }
}
