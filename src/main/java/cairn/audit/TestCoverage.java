package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.api.Feature;
import cairn.api.Variable;
import cairn.io.DataFile;
import cairn.io.UsageException;
import cairn.judge.CaseChecker;
import cairn.judge.MistakeRunner;
import cairn.plugin.PosedProblem;
import cairn.store.TestFiles;
import cairn.text.BoundsHit;
import cairn.text.CaseReader;
import cairn.text.CaseWriter;
import cairn.text.Comparison;
import cairn.text.Observed;
import cairn.text.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;

/** What one test does, found in one pass over its input. */
final class TestCoverage<C> {
    final String name;
    final List<AuditReport.Fault> faults = new ArrayList<>();

    /** Each goal that it meets, with the first case that does, or 0 if it takes the whole file. */
    final Map<Goal, Integer> met = new LinkedHashMap<>();

    /** The features that occur, whether or not they decide. */
    final Set<String> features = new HashSet<>();

    final Map<String, Integer> outcomes = new TreeMap<>();
    final Map<Variable, Histogram> values = new LinkedHashMap<>();

    /** False for an input whose numbers cannot be trusted, which counts for nothing. */
    boolean readable;

    int cases;
    long numbers;

    /** The hash of the input in its valid layout. */
    String fingerprint = "";

    private final PosedProblem<C> posed;

    TestCoverage(PosedProblem<C> posed, TestFiles.Pair pair) {
        this.posed = posed;
        this.name = pair.name();
        posed.limits()
                .variables()
                .forEach(variable ->
                        values.put(variable, new Histogram(posed.limits().of(variable))));
        DataFile answer = pair.answer();
        if (answer == null) {
            fault("missing-answer", pair.input().name() + " has no .out or .ans file");
        }
        try (InputStream answers = answer == null ? InputStream.nullInputStream() : answer.open()) {
            CaseChecker<C> marker = new CaseChecker<>(posed, answers, Comparison.TOKENS);
            Report report = pair.input().read(in -> measure(in, marker));
            readable = report.isReadable();
            if (!report.isValid()) {
                String advice = readable
                        ? "; only the layout is off, so it was measured"
                        : ". " + report.worst().advice();
                fault(
                        readable ? "layout" : "invalid",
                        report.worst().headline(pair.input().name()) + advice);
            }
            if (answer != null && readable) {
                marker.finish().ifPresent(wrong -> fault("wrong-answer", wrong.place(answer.name()) + wrong.summary()));
            }
        } catch (IOException | UncheckedIOException e) {
            readable = false;
            fault("unreadable", "cannot read the answer of " + pair.input().name());
        } catch (UsageException unreadable) {
            fault("unreadable", String.valueOf(unreadable.getMessage()));
        }
    }

    private void fault(String kind, String message) {
        faults.add(new AuditReport.Fault(name, kind, message));
    }

    private Report measure(InputStream in, CaseChecker<C> marker) {
        BoundsHit bounds = new BoundsHit(posed.limits());
        Observed.Listener listener = (variable, value, atMost) -> {
            bounds.heard(variable, value, atMost);
            numbers++;
            note(variable, value, cases + 1);
        };
        MessageDigest digest = DigestUtils.getSha256Digest();
        CaseReader<C> reader = new CaseReader<>(in, new Observed<>(posed.format(), listener), posed.limits());
        CaseWriter<C> clean =
                new CaseWriter<>(new DigestOutputStream(OutputStream.nullOutputStream(), digest), posed.format(), 0);
        MistakeRunner<C> trial = new MistakeRunner<>(posed, posed.mistakes());
        List<Feature<C>> undecided = new ArrayList<>(posed.features());
        for (C c = reader.next(); c != null; c = reader.next()) {
            String reference = posed.problem().answer(++cases, c);
            clean.write(c);
            marker.mark(cases, c, reference);
            trial.run(cases, c, reference);
            noteFeatures(undecided, c);
            posed.problem().outcome(c).ifPresent(outcome -> outcomes.merge(outcome, 1, Integer::sum));
        }
        clean.finish();
        fingerprint = HexFormat.of().formatHex(digest.digest());
        trial.rejected().forEach((mistake, number) -> met.put(new Goal(Goal.Kind.MISTAKE, mistake), number));
        bounds.finish(cases).forEach((variable, seen) -> {
            if (variable.equals(Variable.T) || variable.sumOf().isPresent()) {
                note(variable, seen.greatest(), 0);
            }
        });
        return reader.finish();
    }

    private void note(Variable variable, long value, int caseNumber) {
        Histogram histogram = requireNonNull(values.get(variable));
        histogram.add(value);
        if (value == histogram.range.min() || value == histogram.range.max()) {
            met.putIfAbsent(Goal.bound(variable, value), caseNumber);
        }
    }

    private void noteFeatures(List<Feature<C>> undecided, C c) {
        undecided.removeIf(feature -> {
            if (!feature.occursIn(c, posed.limits())) {
                return false;
            }
            features.add(feature.name());
            return feature.decides(c) && met.putIfAbsent(new Goal(Goal.Kind.FEATURE, feature.name()), cases) == null;
        });
    }
}
