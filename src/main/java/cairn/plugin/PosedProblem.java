package cairn.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.Problem;
import cairn.io.HashedFile;
import cairn.io.UsageException;
import cairn.io.Words;
import cairn.text.CaseReader;
import cairn.text.CaseWriter;
import cairn.text.Comparison;
import cairn.text.OutputReader;
import cairn.text.Rejection;
import cairn.text.Report;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A problem under one set of limits.
 *
 * @param adjusted whether the limits differ from the profile, so that some tests or edge cases may be impossible
 */
public record PosedProblem<C>(ProblemParts<C> parts, Limits limits, boolean adjusted) {
    /** The problem under a profile, by default its first, with changes. */
    public static <C> PosedProblem<C> of(ProblemParts<C> parts, @Nullable String profile, List<LimitChange> changes) {
        List<String> names = new ArrayList<>();
        for (Limits limits : parts.problem().profiles()) {
            if (profile == null || limits.name().equals(profile)) {
                if (changes.isEmpty()) {
                    return new PosedProblem<>(parts, limits, false);
                }
                Limits changed = LimitChange.applyAll(changes, parts.problem(), limits);
                return new PosedProblem<>(parts, changed, !changed.toString().equals(limits.toString()));
            }
            names.add(limits.name());
        }
        throw new UsageException(Words.unknown("profile of " + parts.id(), String.valueOf(profile), names));
    }

    public String id() {
        return parts.id();
    }

    public Problem<C> problem() {
        return parts.problem();
    }

    public Format<C> format() {
        return parts.format();
    }

    /** The mistakes that are mistakes under these limits. */
    public List<Mistake<C>> mistakes() {
        return parts.mistakes.stream()
                .filter(mistake -> mistake.appliesTo(limits))
                .toList();
    }

    /** The edge cases asked for under these limits. */
    public List<Feature<C>> features() {
        return parts.features.stream()
                .filter(feature -> feature.appliesTo(limits))
                .toList();
    }

    public CaseReader<C> reader(InputStream in) {
        return new CaseReader<>(in, format(), limits);
    }

    public Report validate(InputStream in) {
        return reader(in).finish();
    }

    /** Writes the official output. Unless the report is readable, what was written must be thrown away. */
    public Report solve(InputStream in, OutputStream out, boolean explain) throws IOException {
        CaseReader<C> reader = reader(in);
        for (C c = reader.next(); c != null; c = reader.next()) {
            out.write(problem().answer(reader.caseNumber(), c).getBytes(UTF_8));
            if (explain) {
                out.write(
                        ("  " + problem().explain(c).orElse("(the problem gives no reasons)") + "\n").getBytes(UTF_8));
            }
        }
        return reader.finish();
    }

    /** Writes the input in its valid layout. Unless the report is readable, what was written must be thrown away. */
    public Report normalize(InputStream in, OutputStream out) {
        CaseReader<C> reader = reader(in);
        CaseWriter<C> writer = new CaseWriter<>(out, format(), reader.declaredCases());
        for (C c = reader.next(); c != null; c = reader.next()) {
            writer.write(c);
        }
        writer.finish();
        return reader.finish();
    }

    /** The cases of an input that is known to be valid. */
    public List<C> cases(byte[] input) {
        CaseReader<C> reader = reader(new ByteArrayInputStream(input));
        return Stream.generate(reader::next).takeWhile(Objects::nonNull).toList();
    }

    /** Why the checker rejects this text as the whole answer to one case, if it does. */
    public Optional<String> faultIn(String answer, C c, String reference) {
        OutputReader reader = new OutputReader(new ByteArrayInputStream(answer.getBytes(UTF_8)), Comparison.TOKENS);
        try {
            reader.check(parts.checker(), c, reference);
            reader.finish();
            return Optional.empty();
        } catch (Rejection rejection) {
            return Optional.of(rejection.reason());
        }
    }

    /** The cases of an input that is known to be valid. */
    public List<C> cases(HashedFile input) {
        return cases(input.text().getBytes(UTF_8));
    }
}
