package cairn.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.FormatProfile;
import cairn.input.BoundsHit;
import cairn.input.CaseReader;
import cairn.input.Slot;
import cairn.input.finding.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.Task;
import cairn.problem.store.Manifest;
import cairn.problem.store.SolvedTest;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one test of a stored suite holds. {@code list --json} prints it as it is.
 *
 * @param sizes the number of cases, if a file has several, and the least and the greatest value of each size
 * @param tags for each tag, how often each of its words stands
 * @param answer what the answer is like; for a dialogue, how many lines the model has said
 * @param fault why the file no longer is a test of the problem, if it is not
 */
public record TestFacts(
        String file,
        String name,
        String purpose,
        long bytes,
        Map<String, Range> sizes,
        Map<String, Map<String, Integer>> tags,
        String answer,
        List<String> subtasks,
        @Nullable String fault) {

    /** The tests of the suite in a folder, in order. None if no suite of this problem is there. */
    public static List<TestFacts> in(Path folder, Task task) {
        return Manifest.in(folder, task.id())
                .map(manifest -> {
                    Optional<FormatProfile> anatomy = task.format().map(CaseFormat::profile);
                    return task.workers()
                            .map(
                                    manifest.tests(),
                                    test -> of(
                                            new SolvedTest(
                                                    test.name(),
                                                    folder.resolve(test.input().file()),
                                                    folder.resolve(test.output().file()),
                                                    null,
                                                    0,
                                                    null,
                                                    requireNonNullElse(test.subtasks(), List.of())),
                                            test.purpose(),
                                            task,
                                            anatomy));
                })
                .orElse(List.of());
    }

    public static TestFacts of(SolvedTest test, String purpose, Task task, Optional<FormatProfile> anatomy) {
        DataFile input = DataFile.of(test.input());
        DataFile output = DataFile.of(test.answer());
        Map<String, Range> sizes = new LinkedHashMap<>();
        Map<String, Map<String, Integer>> tags = new LinkedHashMap<>();
        String answer = "";
        String fault;
        try {
            fault = anatomy.map(known -> measure(input, task, known, sizes, tags))
                    .filter(report -> !report.isReadable())
                    .map(report -> "invalid now: " + report.worst().summary())
                    .orElse(null);
            answer = task.checker().isEmpty()
                    ? "the model says "
                            + Phrases.count(
                                    output.read(in -> new BufferedReader(new InputStreamReader(in, ISO_8859_1))
                                            .lines()
                                            .count()),
                                    "line")
                    : AnswerKind.of(input, output).shown();
        } catch (UsageException unreadable) {
            fault = unreadable.getMessage();
        }
        return new TestFacts(
                input.baseName(),
                test.name(),
                purpose,
                test.input().toFile().length(),
                sizes,
                tags,
                answer,
                test.subtasks(),
                fault);
    }

    /** A problem without sizes shows its few numbers instead. */
    private static ValidationReport measure(
            DataFile input,
            Task task,
            FormatProfile anatomy,
            Map<String, Range> sizes,
            Map<String, Map<String, Integer>> tags) {
        BoundsHit bounds = new BoundsHit(task.limits());
        boolean hasSizes = task.limits().variables().stream()
                .anyMatch(variable -> anatomy.isSize(variable) && !variable.equals(Variable.T));
        return task.read(input, in -> {
            CaseReader<?> reader = task.requireFormat().reader(in).heardBy((slot, atMost) -> {
                bounds.value(slot, atMost);
                if (slot.kind instanceof Kind.Tag tag) {
                    tags.computeIfAbsent(slot.variable.name(), name -> new TreeMap<>())
                            .merge(tag.words().get((int) slot.latest()), 1, Integer::sum);
                }
            });
            ValidationReport report = reader.finish();
            bounds.finish(reader).forEach((variable, seen) -> {
                if (anatomy.isSize(variable) || (!hasSizes && variable.kind() instanceof Kind.Integral)) {
                    sizes.put(
                            Slot.hasLetters(variable) ? "|" + variable + "|" : variable.name(),
                            new Range(seen.least, seen.greatest));
                }
            });
            return report;
        });
    }

    /** As in "T=3 n=1..50". */
    public String sizesInWords() {
        return sizes.entrySet().stream()
                .map(size -> size.getKey() + "="
                        + (size.getValue().min() == size.getValue().max()
                                ? size.getValue().max()
                                : size.getValue()))
                .collect(Collectors.joining(" "));
    }
}
