package cairn.problem.store;

import static java.util.Objects.requireNonNull;

import cairn.support.io.DataFile;
import cairn.support.io.NaturalOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Sorts the files of one folder, zip or FPS file into inputs and the answers that belong to them. */
final class Pairing {
    /** In natural order. */
    final List<DataFile> inputs = new ArrayList<>();

    final List<DataFile> others = new ArrayList<>();
    final List<DataFile> orphans = new ArrayList<>();
    final IdentityHashMap<DataFile, DataFile> answers = new IdentityHashMap<>();
    final List<String> notes = new ArrayList<>();

    /** By identity, since a record's hashCode takes longer to link than a small folder takes to read. */
    private final IdentityHashMap<DataFile, TestNames.Meaning> meanings = new IdentityHashMap<>();

    Pairing(List<DataFile> found, List<String> inputEndings) {
        List<DataFile> files = found.stream()
                .filter(file -> TestNames.isData(file.relative()))
                .sorted((a, b) -> NaturalOrder.compare(a.relative(), b.relative()))
                .toList();
        for (DataFile file : files) {
            TestNames.meaning(file.relative())
                    .or(() -> hasEnding(file, inputEndings) && !TestNames.isDocument(file.baseName())
                            ? Optional.of(
                                    new TestNames.Meaning(TestNames.Role.INPUT, TestNames.stem(file.relative()), false))
                            : Optional.empty())
                    .ifPresent(meaning -> meanings.put(file, meaning));
        }
        pair(files.stream().filter(meanings::containsKey).toList());
        // Beside .in files, a lone input.txt or output.txt is more likely what some program left than a test.
        boolean anyIn =
                meanings.values().stream().anyMatch(each -> each.role() == TestNames.Role.INPUT && each.byEnding());
        for (DataFile file : files) {
            boolean taken = isInput(file) && (!anyIn || answers.containsKey(file) || hasEnding(file, inputEndings));
            (taken ? inputs : others).add(file);
            if (!taken && isInput(file)) {
                notes.add("passed over " + file.name() + ", which has no answer file and does not end in .in");
            } else if (!taken && TestNames.isArchive(file.baseName())) {
                notes.add("passed over the archive " + file.name() + "; unpack it to read its tests");
            }
        }
        orphans.removeIf(file -> anyIn && !meaningOf(file).byEnding());
    }

    private static boolean hasEnding(DataFile file, List<String> endings) {
        return endings.stream().anyMatch(file::endsWith);
    }

    private TestNames.Meaning meaningOf(DataFile file) {
        return requireNonNull(meanings.get(file));
    }

    private boolean isInput(DataFile file) {
        return meanings.containsKey(file) && meaningOf(file).role() == TestNames.Role.INPUT;
    }

    /** An answer belongs to the inputs with its stem, or else to the only input that names the same test. */
    private void pair(List<DataFile> files) {
        List<DataFile> candidates = files.stream().filter(this::isInput).toList();
        if (candidates.size() == files.size()) {
            return;
        }
        Map<String, List<DataFile>> byStem =
                candidates.stream().collect(Collectors.groupingBy(file -> TestNames.stem(file.relative())));
        Map<String, List<DataFile>> byTest = candidates.stream()
                .collect(Collectors.groupingBy(file -> meaningOf(file).test()));
        Comparator<DataFile> bestFirst = Comparator.comparing(
                        (DataFile file) -> !byStem.containsKey(TestNames.stem(file.relative())))
                .thenComparing(file -> meaningOf(file).role());
        files.stream().filter(file -> !isInput(file)).sorted(bestFirst).forEachOrdered(answer -> {
            List<DataFile> sameTest = byTest.getOrDefault(meaningOf(answer).test(), List.of());
            List<DataFile> owners =
                    byStem.getOrDefault(TestNames.stem(answer.relative()), sameTest.size() == 1 ? sameTest : List.of());
            owners.forEach(input -> answers.putIfAbsent(input, answer));
            if (owners.isEmpty()) {
                orphans.add(answer);
            }
        });
        orphans.sort((a, b) -> NaturalOrder.compare(a.relative(), b.relative()));
    }
}
