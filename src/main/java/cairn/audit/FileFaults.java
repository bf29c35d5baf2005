package cairn.audit;

import cairn.input.report.InvalidInputException;
import cairn.problem.Inputs;
import cairn.problem.Task;
import cairn.problem.store.Manifest;
import cairn.problem.store.SolvedTest;
import cairn.problem.store.TestFiles;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Diagnostic;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Finds what is wrong with the files of a set of tests: invalid inputs, wrong answers and missing files. */
final class FileFaults {
    private FileFaults() {}

    /** Solves a test, unless it is invalid or unreadable. {@code fault} gets the kind and the message of each fault. */
    static Optional<SolvedTest> solve(Task task, TestFiles.Pair pair, BiConsumer<String, String> fault) {
        TempDir temp = task.context().temp();
        String inputName = pair.input().name();
        DataFile answer = pair.answer();
        if (answer == null) {
            fault.accept("missing-answer", inputName + " has no .out or .ans file");
        }
        try {
            Inputs.Repaired input = task.inputs().repair(pair.input(), temp);
            if (!input.report().isValid()) {
                String error = input.report().worst().headline(inputName);
                fault.accept("layout", error + "; only the layout is off, so it was measured");
            }
            boolean trustsAnswer =
                    task.tests().areImported() && task.solver().model().isEmpty();
            SolvedTest test = answer != null && trustsAnswer
                    ? task.testWithAnswer(pair.name(), input.file(), answer, temp)
                    : task.solver().solve(pair.name(), input.file(), temp);
            if (answer != null) {
                task.type()
                        .judge(answer, test)
                        .ifPresent(
                                wrong -> fault.accept("wrong-answer", wrong.location(answer.name()) + wrong.summary()));
            }
            return Optional.of(test);
        } catch (InvalidInputException invalid) {
            String advice = invalid.report().worst().advice();
            fault.accept("invalid", invalid.getMessage() + ". " + advice);
        } catch (UsageException failure) {
            // A failure that is about neither file, such as a full disk, is no fault of the test.
            if (!failure.isAbout(inputName) && (answer == null || !failure.isAbout(answer.name()))) {
                throw failure;
            }
            fault.accept("unreadable", String.valueOf(failure.getMessage()));
        }
        return Optional.empty();
    }

    /** Finds the answers that have no input, and the files that disagree with their manifest. */
    static List<Diagnostic> of(TestFiles files) {
        List<Diagnostic> faults = new ArrayList<>();
        for (DataFile file : files.orphans()) {
            faults.add(Diagnostic.error("missing-input", file.relative(), file.name() + " has no input file"));
        }
        Map<String, DataFile> byName = new HashMap<>();
        files.all().forEach(file -> byName.put(file.name(), file));
        Map<String, Manifest> manifests = files.manifests((file, failure) -> faults.add(Diagnostic.error(
                "manifest", file.relative(), "cannot read " + file.name() + ": " + UsageException.reason(failure))));
        manifests.forEach((folder, manifest) -> manifest.hashes().forEach((name, hash) -> {
            DataFile file = byName.get(folder + name);
            if (file == null || !hasHash(file, hash)) {
                String problem = file == null ? " is in the manifest, but is missing" : " differs from its manifest";
                faults.add(Diagnostic.error("manifest", name, folder + name + problem));
            }
        }));
        return faults;
    }

    private static boolean hasHash(DataFile file, String hash) {
        try {
            return Fingerprint.ofContent(file).equals(hash);
        } catch (UsageException unreadable) {
            return false;
        }
    }
}
