package cairn.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Dice;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Generator;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Problem;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.CaseGenerator;
import cairn.generate.CaseReplayer;
import cairn.generate.FormatProfile;
import cairn.generate.GeneratorOptions;
import cairn.input.BoundsHit;
import cairn.input.BrokenRuleException;
import cairn.input.CaseReader;
import cairn.input.CaseValues;
import cairn.input.CaseWriter;
import cairn.input.FormatRules;
import cairn.input.finding.ValidationReport;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** The inputs of a problem that has a {@link Format}, which reads them case by case and can so draw and edit them too. */
public final class CaseFormat<C> {
    /**
     * The parts that know what a case is.
     *
     * @param mutable whether a case must be copied for each of them, since contest code sorts what it is given
     * @param guessedSource the variables and the {@code input} of the spec as Java, if cairn has guessed them
     */
    public record Parts<C>(
            Problem<C> problem,
            Format<C> format,
            List<Feature<C>> features,
            List<Generator<C>> generators,
            boolean mutable,
            Optional<String> guessedSource)
            implements Validator {
        @Override
        public ValidationReport validate(Task task, DataFile input) {
            return new CaseFormat<>(task, this).validate(input);
        }
    }

    private static final int TRIES_A_GENERATOR = 10;
    private static final String STRING_LITERAL = "\"((?:[^\"\\\\\\n]|\\\\.){0,200})\"";

    private final Task task;
    private final Limits limits;
    private final Parts<C> parts;
    private final Format<C> format;

    public CaseFormat(Task task, Parts<C> parts) {

        this.task = task;
        this.limits = task.limits();
        this.parts = parts;
        this.format = task.scope()
                .subtask()
                .map(subtask -> subtask.restrict(parts.format))
                .orElse(parts.format);
    }

    public ValidationReport validate(DataFile input) {
        return task.read(input, in -> reader(in).finish());
    }

    ValidationReport normalize(InputStream in, OutputStream out) {
        return task.code().onFile("the input", () -> {
            CaseReader<C> reader = reader(in);
            CaseWriter writer = new CaseWriter(out, format, reader.declaredCases());
            reader.heardBy(writer).finish();
            writer.finish();
            return reader.finish();
        });
    }

    InputFacts inspect(DataFile input) {
        return task.read(input, in -> inspect(reader(in)));
    }

    private InputFacts inspect(CaseReader<C> reader) {
        List<SubtaskDefinition> satisfied = new ArrayList<>(task.subtasks());
        BoundsHit bounds = new BoundsHit(limits);
        reader.heardBy(bounds);
        if (satisfied.stream().anyMatch(subtask -> !subtask.rules().isEmpty())) {
            reader.recording();
            while (reader.next() != null) {
                satisfied.removeIf(subtask -> !subtask.allows(reader.values()));
            }
        }
        ValidationReport report = reader.finish();
        Map<String, Range> reached = new HashMap<>();
        bounds.finish(reader).forEach((variable, seen) -> {
            Range range = new Range(seen.least, seen.greatest);
            reached.put(variable.name(), range);
            satisfied.removeIf(subtask -> !subtask.allows(variable, range));
        });
        return new InputFacts(
                report,
                reached,
                report.isReadable()
                        ? satisfied.stream().map(SubtaskDefinition::name).toList()
                        : List.of());
    }

    public Problem<C> problem() {
        return parts.problem;
    }

    public Format<C> format() {
        return format;
    }

    /** The edge cases asked for under these limits. */
    public List<Feature<C>> features() {
        return parts.features.stream()
                .filter(feature -> feature.appliesTo(limits))
                .toList();
    }

    public CaseReader<C> reader(InputStream in) {
        return new CaseReader<>(in, format, limits);
    }

    public CaseReplayer<C> replayer() {
        return new CaseReplayer<>(format, limits);
    }

    /** Reads the rest of a file. Each case comes as a source of copies, one for each part that is to see it. */
    public ValidationReport forEach(CaseReader<C> reader, IOConsumer<Supplier<C>> receiver) throws IOException {
        if (parts.mutable) {
            reader.recording();
        }
        for (Supplier<C> c = next(reader); c != null; c = next(reader)) {
            receiver.accept(c);
        }
        return reader.finish();
    }

    /** No variable of the loop may hold the case itself, or that would stay in memory beside each of its copies. */
    private @Nullable Supplier<C> next(CaseReader<C> reader) {
        C first = reader.next();
        if (first == null) {
            return null;
        }
        return parts.mutable ? copies(first, reader.tape()) : () -> first;
    }

    /** The case that these values make, likewise. */
    public Supplier<C> copies(CaseValues tape) {
        C first = replayer().toObject(tape);
        return parts.mutable ? copies(first, tape) : () -> first;
    }

    private Supplier<C> copies(C first, CaseValues tape) {
        Deque<C> unused = new ArrayDeque<>(List.of(first));
        return () -> !unused.isEmpty() ? unused.pop() : replayer().toObject(tape);
    }

    /** The cases of a valid input that start within so many bytes. */
    public List<CaseValues> firstCasesIn(Path input, long bytes) {
        return task.read(DataFile.of(input), in -> {
            CaseReader<C> reader = reader(in).recording();
            List<CaseValues> cases = new ArrayList<>();
            while ((cases.isEmpty() || reader.offset() < bytes) && reader.next() != null) {
                cases.add(reader.tape());
            }
            return cases;
        });
    }

    /** All the cases of a valid input. */
    public List<CaseValues> casesIn(Path input) {
        return firstCasesIn(input, Long.MAX_VALUE);
    }

    /** The cases of those samples that these limits allow. */
    public List<CaseValues> sampleCases() {
        try (TempDir temp = new TempDir()) {
            return task.tests().sampleInputs().stream()
                    .filter(sample -> validate(sample).isReadable())
                    .flatMap(sample ->
                            firstCasesIn(task.inputs().repair(sample, temp).file(), 1 << 12).stream())
                    .toList();
        }
    }

    public Path write(List<CaseValues> file, TempDir temp) {
        return temp.write(".in", out -> CaseWriter.write(format, file, out));
    }

    /** A file that is known to be short. */
    public String text(List<CaseValues> file) {
        return CaseWriter.text(format, file);
    }

    /** Writes a valid input again, with the format's own {@code write}. */
    public void writeBack(DataFile input, OutputStream out) {
        task.read(input, in -> {
            CaseReader<C> reader = reader(in);
            CaseWriter writer = new CaseWriter(out, format, reader.declaredCases());
            forEach(reader, c -> format.write(c.get(), writer.output()));
            writer.finish();
            return true;
        });
    }

    /** The problem's own simpler variations on a case, each of them nothing if it is invalid. */
    public Stream<Optional<CaseValues>> smaller(CaseValues tape) {
        return parts.problem.smaller(replayer().toObject(tape), limits).stream().map(replayer()::fromObject);
    }

    /** The same for what its generators make with every count lowered to {@code most}, which is the same each time. */
    public Stream<Optional<CaseValues>> generated(int most) {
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
            for (int i = 0; i < TRIES_A_GENERATOR; i++) {
                try {
                    cases.addAll(generator.generate(lowered, dice));
                } catch (RuntimeException tooTight) {
                    // A generator need not work under limits that its author never chose.
                }
            }
        }
        return cases.stream().map(replayer()::fromObject);
    }

    /** A generator of cases that also knows the words of the samples and of the model's source, the subtask's rules and the setter's {@code draw}. */
    public CaseGenerator generator() {
        Set<String> words = new LinkedHashSet<>();
        task.tests().sampleInputs().forEach(sample -> words.addAll(wordsIn(sample, "([!-~]{1,100})")));
        task.solver().model().ifPresent(model -> words.addAll(wordsIn(model.file(), STRING_LITERAL)));
        return task.code()
                .onFile(
                        "a drawn input",
                        () -> new CaseGenerator(parts.format, limits, List.copyOf(words))
                                .withRules(format, task.tests().draw().map(draw -> draw.in(task, parts.format))));
    }

    private static List<String> wordsIn(DataFile file, String pattern) {
        String text = file.read(in -> new String(in.readNBytes(1 << 16), UTF_8));
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .limit(100)
                .map(word -> word.group(1))
                .filter(word -> word.matches("[^%\\\\]{1,100}"))
                .toList();
    }

    /** The cases of one drawn file, unless they cannot meet the rules in that shape. */
    public Optional<List<CaseValues>> draw(CaseGenerator drawer, GeneratorOptions steering, Dice dice) {
        return task.code().onFile("a drawn input", () -> {
            List<CaseValues> file = new ArrayList<>();
            try {
                drawer.cases(steering, dice, file::add);
                return replayer().asFile(file);
            } catch (BrokenRuleException notInThisShape) {
                return Optional.empty();
            }
        });
    }

    /** What a few small drawn cases show of the format. A format need not cope with values that break a rule of its own. */
    public FormatProfile profile() {
        try {
            return task.code()
                    .onFile("a drawn input", () -> new CaseGenerator(parts.format, limits, List.of()))
                    .profile();
        } catch (JuryException undrawable) {
            return new FormatProfile(limits);
        }
    }

    /** What the format promises on those cases and on its samples. */
    public FormatRules rules() {
        FormatRules promises = profile().rules;
        task.tests()
                .sampleInputs()
                .forEach(sample ->
                        task.read(sample, in -> reader(in).noting(promises).finish()));
        return promises;
    }

    /** The declared variables that drawing never meets, but for those with these names, each as a fault of the spec. */
    public List<String> neverRead(Set<String> seen) {
        return limits.variables().stream()
                .filter(variable -> !seen.contains(variable.name())
                        && variable.declaration().isPresent())
                .filter(variable -> !(variable.kind() instanceof Kind.Total)
                        && !generator().profile().isRead(variable))
                .map(variable -> variable + " is declared, but input never reads it ("
                        + variable.declaration().orElseThrow() + ")")
                .toList();
    }
}
