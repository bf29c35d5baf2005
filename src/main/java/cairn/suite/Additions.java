package cairn.suite;

import cairn.input.finding.InvalidInputException;
import cairn.problem.ProblemFolder;
import cairn.problem.Task;
import cairn.problem.store.AddedTest;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SuiteOwner;
import cairn.support.io.DataFile;
import cairn.support.io.HashedFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Joins the inputs of {@code --add} to a suite: those of earlier builds, which lie in its folder, and the new ones. */
final class Additions {
    /** The numbers that added tests already have in the suite's folder, by name. */
    final Map<String, Integer> keptNumbers = new HashMap<>();

    private final SuiteBuilder builder;
    private final Task task;
    private final TestMaker maker;
    private final List<BuiltTest> tests;
    private final List<Diagnostic> notes;

    Additions(SuiteBuilder builder) {
        this.builder = builder;
        this.maker = builder.maker;
        this.task = maker.task;
        this.tests = builder.tests;
        this.notes = builder.notes;
    }

    void join(SuiteRequest request) {
        Path folder = request.root().resolve(task.id());
        List<AddedTest> listed = AddedTest.in(folder, task.id());
        ownOf(listed, folder, request.rebuild()).forEach(earlier -> keep(earlier, request.rebuild()));
        request.added().forEach(this::add);
        for (Path file : AddedTest.unlistedIn(folder, listed)) {
            if (!has(file)) {
                warn("left out " + file + ", which no readable manifest lists; --add takes it back");
            }
        }
    }

    /** A copy of a problem's folder has the same id, and must neither take over nor drop the tests that were added to the original. */
    private List<AddedTest> ownOf(List<AddedTest> added, Path folder, boolean rebuild) {
        Optional<Path> other = task.folder().flatMap(ProblemFolder::spec).flatMap(new SuiteOwner(folder)::otherThan);
        if (other.isEmpty()) {
            return added;
        }
        String clash = folder + " was built from " + other.get() + ", which has the same id";
        String way =
                "give one of the two specs another id(), or another class name if it has no id(); or use another folder with -o";
        if (rebuild && !added.isEmpty()) {
            throw new UsageException(clash + ", and holds its added test "
                    + added.get(0).file().getFileName() + ". Nothing was changed: " + way);
        }
        if (rebuild || !added.isEmpty()) {
            warn(clash + (rebuild ? ", and is now replaced; " : ", so its added tests are left out; ") + way);
        }
        return List.of();
    }

    /** The folder may hold the only copy of an added test, so it is never the one that gives way. */
    private void keep(AddedTest earlier, boolean rebuild) {
        BuiltTest kept;
        try {
            kept = maker.repair(earlier.label(), DataFile.of(earlier.file()), notes::add);
        } catch (InvalidInputException refused) {
            String misfit = "the added test " + refused.getMessage();
            if (rebuild) {
                throw new UsageException(misfit
                        + ". Nothing was changed: mend or delete that file, or build into another folder with -o");
            }
            warn("left out " + misfit);
            return;
        }
        builder.twinOf(kept)
                .filter(twin -> !twin.sample() && twin.label().addedFrom() == null)
                .ifPresent(twin -> {
                    tests.remove(twin);
                    builder.noteRepeat(twin, kept);
                });
        if (!freeName(earlier.label().name()).equals(earlier.label().name())) {
            throw task.fault("the test name " + earlier.label().name() + " is taken by " + earlier.file());
        }
        tests.add(kept);
        keptNumbers.put(earlier.label().name(), earlier.number());
    }

    private void add(DataFile file) {
        String letters = file.baseName().replaceFirst("[.][^.]*$", "").replaceAll("[^A-Za-z0-9_]+", "-");
        String name = ("added-" + letters.substring(0, Math.min(40, letters.length())))
                .replaceAll("-+", "-")
                .replaceFirst("-$", "");
        BuiltTest.Label label =
                new BuiltTest.Label(freeName(name), AddedTest.PURPOSE + file.baseName(), false, file.name());
        builder.addUnlessRepeated(maker.repair(label, file, notes::add));
    }

    private void warn(String message) {
        notes.add(Diagnostic.warning("added", "", message));
    }

    private String freeName(String base) {
        return Phrases.uniqueName(base, tests.stream().map(test -> test.name()).toList());
    }

    private boolean has(Path input) {
        String hash = HashedFile.of(input).sha256();
        return tests.stream().anyMatch(test -> test.input().sha256().equals(hash));
    }
}
