package cairn.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Dice;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Generator;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Problem;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.CaseGenerator;
import cairn.generate.CaseReplayer;
import cairn.generate.CustomGenerator;
import cairn.generate.FormatProfile;
import cairn.generate.GeneratorOptions;
import cairn.input.BoundsHit;
import cairn.input.BrokenRuleException;
import cairn.input.CaseReader;
import cairn.input.CaseValues;
import cairn.input.CaseWriter;
import cairn.input.FormatRules;
import cairn.input.report.ValidationReport;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A problem's {@link Format} under the limits in force. It reads and writes an input case by case, and generates cases. */
public record CaseFormat<C>(Task task, Parts<C> parts, Limits limits, Format<C> format) {
    /**
     * The parts of a problem that know the Java type of a case.
     *
     * @param mutable true if each use of a case needs its own copy, since contest code sorts what it is given
     * @param guessedSource the variables and the {@code input} of the spec as Java, if cairn has guessed them
     */
    public record Parts<C>(
            Problem<C> problem,
            Format<C> format,
            List<Feature<C>> features,
            List<Generator<C>> generators,
            boolean mutable,
            Optional<String> guessedSource)
            implements Inputs.Validator {}

    private static final int TRIES_PER_GENERATOR = 10;
    private static final String STRING_LITERAL = "\"((?:[^\"\\\\\\n]|\\\\.){0,200})\"";

    /** The format also requires the rules of any subtask that is in force. */
    public CaseFormat(Task task, Parts<C> parts) {
        this(task, parts, task.limits(), task.scope().restrict(parts.format));
    }

    public ValidationReport validate(DataFile input) {
        return task.read(input, in -> reader(in).finish());
    }

    ValidationReport normalize(InputStream in, OutputStream out) {
        return task.code().onFile("the input", () -> {
            CaseReader<C> reader = reader(in);
            CaseWriter writer = new CaseWriter(out, format, reader.declaredCases());
            ValidationReport report = reader.withListener(writer).finish();
            writer.finish();
            return report;
        });
    }

    Inputs.Facts inspect(DataFile input) {
        return task.read(input, in -> inspect(reader(in)));
    }

    private Inputs.Facts inspect(CaseReader<C> reader) {
        List<SubtaskDefinition> satisfied = new ArrayList<>(task.subtasks());
        BoundsHit bounds = new BoundsHit(limits);
        reader.withListener(bounds);
        if (satisfied.stream().anyMatch(subtask -> !subtask.rules().isEmpty())) {
            reader.recordingValues();
            while (reader.next() != null) {
                satisfied.removeIf(subtask -> !subtask.allows(reader.values()));
            }
        }
        ValidationReport report = reader.finish();
        Map<String, Range> reached = new HashMap<>();
        bounds.finish(reader).forEach((variable, seen) -> {
            Range range = new Range(seen.min(), seen.max());
            reached.put(variable.name(), range);
            satisfied.removeIf(subtask -> !subtask.allows(variable, range));
        });
        List<String> names = Lists.map(satisfied, SubtaskDefinition::name);
        return new Inputs.Facts(report, reached, report.isReadable() ? names : List.of());
    }

    public Problem<C> problem() {
        return parts.problem;
    }

    /** True if a file may hold more than one case. */
    public boolean hasSeveralCases() {
        return format.framing() != Framing.ONE_CASE;
    }

    /** The edge cases asked for under these limits. */
    public List<Feature<C>> features() {
        return Lists.filter(parts.features, feature -> feature.appliesTo(limits));
    }

    public CaseReader<C> reader(InputStream in) {
        return new CaseReader<>(in, format, limits);
    }

    public CaseReplayer<C> replayer() {
        return new CaseReplayer<>(format, limits);
    }

    /** Reads the rest of a file. The receiver gets each case as a supplier of copies, one for each use. */
    public ValidationReport forEachCase(CaseReader<C> reader, IOConsumer<Supplier<C>> receiver) throws IOException {
        if (parts.mutable) {
            reader.recordingValues();
        }
        for (Supplier<C> c = next(reader); c != null; c = next(reader)) {
            receiver.accept(c);
        }
        return reader.finish();
    }

    /** Reads one case. This is apart from the loop, so that no variable there keeps the case in memory beside its copies. */
    private @Nullable Supplier<C> next(CaseReader<C> reader) {
        C first = reader.next();
        return first == null ? null : parts.mutable ? copies(first, reader.caseValues()) : () -> first;
    }

    /** A supplier of copies of the case that has these values. */
    public Supplier<C> copies(CaseValues values) {
        C first = replayer().toObject(values);
        return parts.mutable ? copies(first, values) : () -> first;
    }

    private Supplier<C> copies(C first, CaseValues values) {
        Deque<C> unused = new ArrayDeque<>(List.of(first));
        return () -> !unused.isEmpty() ? unused.pop() : replayer().toObject(values);
    }

    /** The cases of a valid input that start within its first {@code bytes}, and at least one. */
    public List<CaseValues> firstCasesIn(Path input, long bytes) {
        return task.read(DataFile.of(input), in -> {
            CaseReader<C> reader = reader(in).recordingValues();
            List<CaseValues> cases = new ArrayList<>();
            while ((cases.isEmpty() || reader.offset() < bytes) && reader.next() != null) {
                cases.add(reader.caseValues());
            }
            return cases;
        });
    }

    /** All the cases of a valid input. */
    public List<CaseValues> casesIn(Path input) {
        return firstCasesIn(input, Long.MAX_VALUE);
    }

    /** The cases of the samples that are valid under the limits in force. */
    public List<CaseValues> sampleCases() {
        try (TempDir temp = new TempDir()) {
            return task.tests().sampleInputs().stream()
                    .filter(sample -> validate(sample).isReadable())
                    .map(sample -> task.inputs().repair(sample, temp).file())
                    .flatMap(file -> firstCasesIn(file, 1 << 12).stream())
                    .toList();
        }
    }

    public Path write(List<CaseValues> file, TempDir temp) {
        return temp.write(".in", out -> CaseWriter.write(format, file, out));
    }

    /** The text of an input that is known to be short. */
    public String text(List<CaseValues> file) {
        return CaseWriter.text(format, file);
    }

    /** Writes a valid input again, with the format's own {@code write}. */
    public void writeBack(DataFile input, OutputStream out) {
        task.read(input, in -> {
            CaseReader<C> reader = reader(in);
            CaseWriter writer = new CaseWriter(out, format, reader.declaredCases());
            forEachCase(reader, c -> format.write(c.get(), writer));
            writer.finish();
            return true;
        });
    }

    /** The problem's own simpler variants of a case, for shrinking. An invalid one is empty. */
    public Stream<Optional<CaseValues>> smaller(CaseValues values) {
        return parts.problem.smaller(replayer().toObject(values), limits).stream()
                .map(replayer()::fromObject);
    }

    /** The cases that the problem's Java generators make with every count lowered to {@code most}, from a fixed seed. An invalid one is empty. */
    public Stream<Optional<CaseValues>> casesOfGenerators(int most) {
        Limits lowered = limits;
        for (Variable variable : limits.variables()) {
            if (variable.items().isPresent()) {
                Range range = limits.of(variable);
                lowered = lowered.with(variable, range.min(), range.clamp(variable.equals(Variable.T) ? 1 : most));
            }
        }
        Dice dice = new Dice(most);
        List<C> cases = new ArrayList<>();
        for (Generator<C> generator : parts.generators) {
            for (int i = 0; i < TRIES_PER_GENERATOR; i++) {
                try {
                    cases.addAll(generator.generate(lowered, dice));
                } catch (RuntimeException tooTight) {
                    // A generator need not work under limits that its author never chose.
                }
            }
        }
        return cases.stream().map(replayer()::fromObject);
    }

    /** Makes a case generator that obeys the subtask's rules, calls the setter's {@code draw}, and reuses the strings of the samples and the model. */
    public CaseGenerator generator() {
        Set<String> words = new LinkedHashSet<>();
        task.tests().sampleInputs().forEach(sample -> words.addAll(wordsIn(sample, "([!-~]{1,100})")));
        task.solver().model().ifPresent(model -> words.addAll(wordsIn(model.file(), STRING_LITERAL)));
        Optional<CustomGenerator> custom = task.tests().draw().map(draw -> draw.generator(task, parts.format));
        return generating(() -> new CaseGenerator(parts.format, limits, List.copyOf(words)).withRules(format, custom));
    }

    private <T> T generating(IOSupplier<T> work) {
        return task.code().onFile("a drawn input", work);
    }

    private static List<String> wordsIn(DataFile file, String pattern) {
        String text = file.read(in -> new String(in.readNBytes(1 << 16), UTF_8));
        Stream<MatchResult> found =
                Pattern.compile(pattern).matcher(text).results().limit(100);
        return Lists.filter(found.map(word -> word.group(1)).toList(), word -> word.matches("[^%\\\\]{1,100}"));
    }

    /** Generates the cases of one input. Returns empty if they cannot satisfy the rules with these options. */
    public Optional<List<CaseValues>> generateCases(CaseGenerator generator, GeneratorOptions options, Dice dice) {
        return generating(() -> {
            List<CaseValues> file = new ArrayList<>();
            try {
                generator.cases(options, dice, file::add);
                return replayer().asFile(file);
            } catch (BrokenRuleException unsatisfiable) {
                return Optional.empty();
            }
        });
    }

    /** Profiles the format on a few small random cases. The profile is empty if the format fails on values that break its own rules. */
    public FormatProfile profile() {
        try {
            return generating(() -> new CaseGenerator(parts.format, limits, List.of()))
                    .profile();
        } catch (JuryException undrawable) {
            return new FormatProfile(limits);
        }
    }

    /** The rules that the format states while it reads random cases and the samples. */
    public FormatRules rules() {
        FormatRules rules = profile().rules;
        for (DataFile sample : task.tests().sampleInputs()) {
            task.read(sample, in -> reader(in).recordingRules(rules).finish());
        }
        return rules;
    }

    /** An error message for each declared variable that the format never reads, except for those named in {@code seen}. */
    public List<String> unreadVariableErrors(Set<String> seen) {
        return limits.variables().stream()
                .filter(variable -> variable.declaration().isPresent() && !(variable.kind() instanceof Kind.Total))
                .filter(variable -> !seen.contains(variable.name())
                        && !generator().profile().isRead(variable))
                .map(variable -> variable + " is declared, but input never reads it ("
                        + variable.declaration().orElseThrow() + ")")
                .toList();
    }
}
