package cairn.input;

import static java.util.Objects.requireNonNull;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Limits;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.input.InputBuffer.Position;
import cairn.input.report.ValidationReport;
import cairn.support.io.BomStripper;
import cairn.support.message.JuryException;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Reads and validates an input file, one case at a time and in constant memory. */
public final class CaseReader<C> {
    private final Format<C> format;
    private final InputBuffer buffer;
    private final ErrorCollector errors;
    private final CaseInput input;
    private final TextValueSource source;
    private final FramingReader framing;

    private @Nullable CaseValues recorded;
    private boolean recording;
    private int declaredCases = 1;
    private int cases;
    private boolean finished;

    /** Starts reading. Like every method here, it may throw {@link UncheckedIOException}. The stream stays open. */
    public CaseReader(InputStream in, Format<C> format, Limits limits) {
        BomStripper text = Uncheck.apply(BomStripper::of, in);
        this.format = format;
        this.buffer = new InputBuffer(text.bytes());
        this.errors = new ErrorCollector(buffer);
        this.input = new CaseInput(limits, self -> new TextValueSource(buffer, errors, self));
        this.source = (TextValueSource) input.source;
        this.framing = new FramingReader(source, format, limits.of(Variable.T));
        buffer.fill();
        if (text.encoding().isPresent()) {
            String encoding = text.encoding().get();
            boolean utf8 = encoding.equals("UTF-8");
            errors.layout(utf8 ? LayoutError.BYTE_ORDER_MARK : LayoutError.WIDE_ENCODING, utf8 ? "" : " " + encoding);
        }
        try {
            declaredCases = framing.readHeader();
        } catch (ErrorCollector.Stop stop) {
            finished = true;
        }
    }

    /** Reads a single case that has no case count before it and no closing line after it. */
    public static <C> CaseReader<C> ofOneCase(byte[] text, Format<C> format, Limits limits) {
        Format<C> alone = new WrappedFormat<>(Framing.ONE_CASE, "", format::read, format::write);
        CaseReader<C> reader = new CaseReader<>(new ByteArrayInputStream(text), alone, limits);
        reader.input.assumeCaseCount(limits.of(Variable.T).min());
        return reader;
    }

    /** Passes the values of all further cases to a listener. */
    public CaseReader<C> withListener(CaseListener listener) {
        input.values.listen(listener);
        return this;
    }

    public CaseReader<C> recordingRules(FormatRules rules) {
        input.recordRules(rules);
        return this;
    }

    /** Records the values of each further case, for {@link #caseValues} and {@link #values}. */
    public CaseReader<C> recordingValues() {
        recording = true;
        return this;
    }

    /** The values of the case that {@link #next} returned last. */
    public CaseValues caseValues() {
        return requireNonNull(recorded);
    }

    /** The values of the last case by variable. They are valid until the next case is read. */
    public Values values() {
        return new RecordedValues(caseValues(), 0, input.slots);
    }

    /** The case count at the start of a counted file. */
    public int declaredCases() {
        return declaredCases;
    }

    /** The number of the case that {@link #next} returned last, from 1. */
    public int caseNumber() {
        return cases;
    }

    /** The next case, or null at the end of the file or at an error other than layout. {@link #finish} tells which. */
    public @Nullable C next() {
        try {
            while (!finished && framing.caseFollows(cases)) {
                errors.setCaseNumber(cases + 1);
                C c = readCase();
                cases++;
                if (!errors.anyBadValue()) {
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
        Position closingLookalike = framing.mayStartLikeClosingLine(cases) ? buffer.position() : null;
        recorded = recording || closingLookalike != null ? new CaseValues() : null;
        long start = buffer.offset();
        source.startCase();
        try {
            C c = input.read(format, recorded);
            if (errors.anyFatal()) {
                // The format caught the exception that was meant to stop it.
                throw new ErrorCollector.Stop();
            }
            if (closingLookalike != null) {
                framing.requireNotClosingLine(caseValues(), closingLookalike);
            }
            if (buffer.offset() == start && format.framing() == Framing.ENDED_BY_ZERO) {
                throw new JuryException("the format reads nothing, so its cases never end");
            }
            return c;
        } catch (JuryException | OutOfMemoryError failure) {
            // A format may rely on its own rules, so if it fails after a broken rule, the file is to blame.
            if (errors.badValueInThisCase() || errors.anyFatal()) {
                throw new ErrorCollector.Stop();
            }
            throw failure;
        }
    }

    /** The values of the file-level variables so far: the case count and the sums. */
    public Map<Variable, Long> fileVariables() {
        Map<Variable, Long> values = new LinkedHashMap<>();
        if (format.framing() != Framing.ONE_CASE) {
            values.put(Variable.T, (long) cases);
        }
        input.slots.forEachTotal(values::put);
        return values;
    }

    /** How many bytes have been read. */
    public long offset() {
        return buffer.offset();
    }

    /** Reads whatever is left, and reports on the whole file. */
    public ValidationReport finish() {
        while (!finished) {
            next();
        }
        return errors.report(cases);
    }
}
