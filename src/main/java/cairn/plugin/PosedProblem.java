package cairn.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Limits;
import cairn.api.Problem;
import cairn.draw.Draft;
import cairn.draw.Drawer;
import cairn.draw.Replay;
import cairn.draw.RuleHints;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Words;
import cairn.io.Workers;
import cairn.text.CaseReader;
import cairn.text.CaseWriter;
import cairn.text.RefusedInput;
import cairn.text.Report;
import cairn.text.Tape;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A problem under one set of limits.
 *
 * @param adjusted whether the limits differ from the profile, so that some tests or edge cases may be impossible
 * @param subtask the one whose rules hold too, if the limits are a subtask's
 */
public record PosedProblem<C>(
        ProblemParts<C> parts,
        Limits limits,
        boolean adjusted,
        @Nullable ScoredSubtask subtask) {
    public PosedProblem(ProblemParts<C> parts, Limits limits, boolean adjusted) {
        this(parts, limits, adjusted, null);
    }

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

    /** The problem as a subtask narrows it, unless these limits leave no room for that. */
    public Optional<PosedProblem<C>> within(ScoredSubtask part) {
        return part.narrow(limits).map(narrow -> new PosedProblem<>(parts, narrow, true, part));
    }

    /** The same by name. Judges also name the samples' group, and groups of a problem that has no subtasks. */
    public PosedProblem<C> within(String group) {
        List<String> names = parts.subtasks().stream().map(ScoredSubtask::name).toList();
        if (!names.contains(group) && (names.isEmpty() || group.matches("0?|samples?"))) {
            return this;
        }
        // Polygon numbers its groups.
        int index = names.contains(group) || !group.matches("[0-9]{1,4}")
                ? names.indexOf(group)
                : Integer.parseInt(group) - 1;
        if (index < 0 || index >= names.size()) {
            throw new UsageException(Words.unknown("subtask of " + id(), group, names));
        }
        return within(parts.subtasks().get(index))
                .orElseThrow(
                        () -> new UsageException("the subtask " + group + " is impossible under the limits " + limits));
    }

    public String id() {
        return parts.id();
    }

    public Problem<C> problem() {
        return parts.problem();
    }

    public Format<C> format() {
        return subtask == null || subtask.rules().isEmpty()
                ? parts.format()
                : subtask.requiring(subtask.rules(), parts.format());
    }

    /** The mistakes that are mistakes under these limits. */
    public List<KnownMistake<C>> mistakes() {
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

    /** Does all the work on one file. A user's code then sees no other file between its cases, and faults name this one. */
    public <T> T onFile(String file, IOSupplier<T> work) {
        PluginThread thread = parts.thread;
        return thread == null ? Uncheck.get(work) : thread.onFile(file, work.asSupplier());
    }

    /** Reads a file, as all the work on it. */
    public <T> T read(DataFile file, IOFunction<InputStream, T> reading) {
        return onFile(file.name(), () -> file.read(reading));
    }

    /** These workers or, since a user's code may carry state from file to file, one that takes the files in order. */
    public Workers inTurn(Workers workers) {
        return parts.thread == null ? workers : workers.oneAtATime();
    }

    public CaseReader<C> reader(InputStream in) {
        return new CaseReader<>(in, format(), limits);
    }

    public Report validate(InputStream in) {
        return onFile("the input", () -> reader(in).finish());
    }

    /** Writes the input in its valid layout. Unless the report is readable, what was written must be thrown away. */
    public Report normalize(InputStream in, OutputStream out) {
        return onFile("the input", () -> {
            CaseReader<C> reader = reader(in);
            CaseWriter writer = new CaseWriter(out, format(), reader.declaredCases());
            reader.heardBy(writer).finish();
            writer.finish();
            return reader.finish();
        });
    }

    /** Copies an input into a temporary file, in its valid layout. Throws {@link RefusedInput} if that takes a guess. */
    public Repaired repair(DataFile input, Scratch scratch) {
        Path copy = scratch.newFile(".in");
        Report report = read(input, in -> {
            try (OutputStream out = Scratch.create(copy)) {
                return normalize(in, out);
            }
        });
        if (!report.isReadable()) {
            throw new RefusedInput(input.name(), report);
        }
        return new Repaired(copy, report);
    }

    /** An input in its valid layout, and what was wrong with the layout of the original. */
    public record Repaired(Path file, Report report) {}

    /** The cases of a valid input that start within so many bytes. */
    public List<Tape> firstCases(Path input, long bytes) {
        return read(DataFile.of(input), in -> {
            CaseReader<C> reader = reader(in).recording();
            List<Tape> cases = new ArrayList<>();
            while ((cases.isEmpty() || reader.offset() < bytes) && reader.next() != null) {
                cases.add(reader.tape());
            }
            return cases;
        });
    }

    /** All the cases of a valid input. */
    public List<Tape> cases(Path input) {
        return firstCases(input, Long.MAX_VALUE);
    }

    public Replay<C> replay() {
        return new Replay<>(format(), limits);
    }

    /** Draws cases of this problem, with the words of its samples and of its model's source among them. */
    public Drawer drawer() {
        List<DataFile> texts = new ArrayList<>();
        parts.samples.forEach(sample -> texts.add(((TestRecipe.Given<C>) sample).input()));
        parts.modelChoices.stream().limit(1).forEach(model -> texts.add(model.file()));
        Set<String> words = new LinkedHashSet<>();
        for (int i = 0; i < texts.size(); i++) {
            String text = texts.get(i).read(in -> new String(in.readNBytes(1 << 16), UTF_8));
            Pattern.compile(i < parts.samples.size() ? "([!-~]{1,100})" : "\"([^\"\\\\%\\n]{1,40})\"")
                    .matcher(text)
                    .results()
                    .limit(100)
                    .forEach(word -> words.add(word.group(1)));
        }
        return onFile("a drawn input", () -> drawer(new Drawer(parts.format(), limits, List.copyOf(words))));
    }

    private Drawer drawer(Drawer plain) {
        if (subtask == null) {
            return plain;
        }
        List<RuleHints> hints = new ArrayList<>();
        for (String rule : subtask.rules()) {
            Replay<C> replay = new Replay<>(subtask.requiring(Set.of(rule), parts.format()), limits);
            hints.add(new RuleHints(rule, tape -> replay.read(new Draft(tape)).isPresent(), plain));
        }
        return plain.requiring(format(), hints);
    }
}
