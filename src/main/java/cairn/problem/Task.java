package cairn.problem;

import cairn.api.Feature;
import cairn.api.Limits;
import cairn.exec.RunSettings;
import cairn.input.CaseValues;
import cairn.input.finding.InvalidInputException;
import cairn.input.finding.ValidationReport;
import cairn.problem.store.SolvedTest;
import cairn.support.cache.Remembered;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A problem under one set of limits.
 *
 * @param adjusted whether the limits differ from the profile, so that some tests or edge cases may be impossible
 * @param subtask the one whose rules hold too, if the limits are a subtask's
 */
public record Task(
        ProblemParts parts,
        Limits limits,
        boolean adjusted,
        @Nullable SubtaskDefinition subtask) {
    /** The problem under a profile, by default its first, with changes. */
    public static Task of(ProblemParts parts, @Nullable String profile, List<LimitChange> changes) {
        List<String> names = new ArrayList<>();
        for (Limits limits : parts.profiles()) {
            if (profile == null || limits.name().equals(profile)) {
                if (changes.isEmpty()) {
                    return new Task(parts, limits, false, null);
                }
                Limits changed = LimitChange.applyAll(changes, parts, limits);
                return new Task(parts, changed, !changed.toString().equals(limits.toString()), null);
            }
            names.add(limits.name());
        }
        throw new UsageException(Phrases.unknown("profile of " + parts.id(), String.valueOf(profile), names));
    }

    /** The same problem under other limits. */
    public Task under(Limits other) {
        return new Task(parts, other, adjusted, null);
    }

    /** The problem as a subtask narrows it, unless these limits leave no room for that. */
    public Optional<Task> within(SubtaskDefinition part) {
        return part.narrow(limits).map(narrow -> new Task(parts, narrow, true, part));
    }

    /** The same by name. Judges also name the samples' group, and groups of a problem that has no subtasks. */
    public Task within(String group) {
        List<String> names =
                parts.subtasks().stream().map(SubtaskDefinition::name).toList();
        if (!names.contains(group) && (names.isEmpty() || group.matches("0?|samples?"))) {
            return this;
        }
        // Polygon numbers its groups.
        int index = names.contains(group) || !group.matches("[0-9]{1,4}")
                ? names.indexOf(group)
                : Integer.parseInt(group) - 1;
        if (index < 0 || index >= names.size()) {
            throw new UsageException(Phrases.unknown("subtask of " + id(), group, names));
        }
        return within(parts.subtasks().get(index))
                .orElseThrow(
                        () -> new UsageException("the subtask " + group + " is impossible under the limits " + limits));
    }

    public String id() {
        return parts.id();
    }

    public List<SubtaskDefinition> subtasks() {
        return parts.subtasks();
    }

    public Checking checking() {
        return parts.checking();
    }

    /** Those of the subtasks whose limits and rules a test meets that also count it. One that none lists goes to the last list. */
    public List<String> counting(String test, boolean isSample, List<String> met) {
        List<SubtaskDefinition> lists =
                subtasks().stream().filter(SubtaskDefinition::hasList).toList();
        boolean unlisted = !isSample && lists.stream().noneMatch(subtask -> subtask.lists(test));
        return subtasks().stream()
                .filter(subtask -> met.contains(subtask.name()))
                .filter(subtask -> !subtask.hasList()
                        || subtask.lists(test)
                        || (unlisted && subtask.equals(lists.get(lists.size() - 1))))
                .map(SubtaskDefinition::name)
                .toList();
    }

    /** The same for an input that is none of the problem's own tests. */
    public List<String> counting(InputFacts seen) {
        return counting("", false, seen.subtasks());
    }

    /** The points that a test can earn in the first of these subtasks, or 0 if there is none. */
    public double worth(List<String> names) {
        return subtasks().stream()
                .filter(subtask -> names.contains(subtask.name()))
                .findFirst()
                .map(subtask -> (double) subtask.points()
                        / (double) Math.max(
                                1,
                                parts.recipes().stream()
                                        .filter(test -> subtask.isByTest() && subtask.lists(test.name()))
                                        .count()))
                .orElse(0.0);
    }

    public Inputs inputs() {
        return parts.inputs().apply(this);
    }

    public Answers answers() {
        return parts.answers().apply(this);
    }

    /** Its inputs as cases, for what cannot do without. */
    public CaseFormat<?> cases() {
        return inputs().asCases().orElseThrow(() -> parts.code().lacks("known layout of its input", "format"));
    }

    /** The edge cases that are asked for, if its layout is known. */
    public List<? extends Feature<?>> features() {
        return inputs().asCases()
                .<List<? extends Feature<?>>>map(CaseFormat::features)
                .orElse(List.of());
    }

    /** A fault of the problem itself. */
    public JuryException fault(String what) {
        return parts.origin().fault(what);
    }

    /** How solutions are compiled and run under these limits. */
    public RunSettings rules() {
        return parts.programs().rules(limits.timeMillis(), limits.memoryMib());
    }

    /** Does all the work on one file, as {@link SetterCode#onFile} explains. */
    public <T> T onFile(String file, IOSupplier<T> work) {
        return parts.code().onFile(file, work);
    }

    /** Reads a file, as all the work on it. */
    public <T> T read(DataFile file, IOFunction<InputStream, T> reading) {
        return onFile(file.name(), () -> file.read(reading));
    }

    /** Copies an input into a temporary file, in its valid layout. Throws {@link InvalidInputException} if that takes a guess. */
    public Inputs.Repaired repair(DataFile input, TempDir temp) {
        Path copy = temp.newFile(".in");
        ValidationReport report = read(input, in -> {
            try (OutputStream out = TempDir.create(copy)) {
                return inputs().normalize(in, out);
            }
        });
        if (!report.isReadable()) {
            throw new InvalidInputException(input.name(), report);
        }
        return new Inputs.Repaired(copy, report);
    }

    /** The same for an input that something is to be judged by, so that a guess is the jury's fault. */
    public Inputs.Repaired repairJurys(DataFile input, TempDir temp) {
        try {
            return repair(input, temp);
        } catch (InvalidInputException refused) {
            throw OutputCheck.invalidInput(refused.file(), refused.report());
        }
    }

    /** Writes, validates and solves drawn cases. Nothing if the bytes are not valid after all: no program is held to those. */
    public Optional<SolvedTest> solve(List<CaseValues> file, TempDir temp) {
        Path input = cases().write(file, temp);
        if (!inputs().validate(DataFile.of(input)).isValid()) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    answers().probe("drawn-" + HashedFile.of(input).sha256().substring(0, 6), input, temp));
        } catch (JuryException fault) {
            throw parts.vouching().isMissing()
                    ? fault.adding(
                            "\nThat input was drawn from a guessed spec, so the whole guess is in doubt: it may lack a rule of the statement")
                    : fault;
        }
    }

    /** Keeps an input that shows a fault of the jury, and returns its path. */
    public Path save(String test, Path input) {
        return parts.programs().save(id() + "-" + test, ".in", DataFile.of(input));
    }

    public Remembered remembered() {
        return parts.programs().remembered();
    }
}
