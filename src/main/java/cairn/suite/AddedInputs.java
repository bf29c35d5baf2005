package cairn.suite;

import static java.util.Objects.requireNonNullElse;

import cairn.input.report.InvalidInputException;
import cairn.problem.ProblemFolder;
import cairn.problem.store.AddedTest;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SuiteSource;
import cairn.support.io.DataFile;
import cairn.support.io.FileNames;
import cairn.support.io.HashedFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Adds the inputs of {@code --add} to a suite's tests: those that earlier builds stored in its folder, and the new ones.
 * It notes in {@code numbers}, by name, the numbers that the stored ones have in that folder.
 */
record AddedInputs(TestMaker maker, SuiteBuilder.Request request, Map<String, Integer> numbers) {

    TestSet addTo(TestSet own) {
        Path folder = request.root().resolve(maker.task.id());

        List<AddedTest> listed = AddedTest.in(folder, maker.task.id());
        Optional<Path> other =
                maker.task.folder().flatMap(ProblemFolder::spec).flatMap(new SuiteSource(folder)::otherThan);
        TestSet all = other.isPresent() ? own.plus(reportClash(folder, other.get(), listed)) : own;
        for (AddedTest stored : other.isPresent() ? List.<AddedTest>of() : listed) {
            all = withStored(all, stored);
        }
        for (DataFile file : request.added()) {
            String name = all.freeName(nameFor(file));
            BuiltTest.Label label = new BuiltTest.Label(name, AddedTest.PURPOSE + file.baseName(), false, file.name());
            TestSet made = maker.normalize(label, file);
            BuiltTest test = made.tests().get(0);
            Optional<Diagnostic> duplicate = all.findInput(test.input()).map(kept -> TestSet.duplicate(test, kept));
            all = all.plus(duplicate.map(made.withTests(List.of())::plus).orElse(made));
        }
        // A damaged manifest may hide files that are named like added tests.
        for (String name :
                new TreeSet<>(List.of(requireNonNullElse(folder.toFile().list(), new String[0])))) {
            Path file = folder.resolve(name);
            boolean isUnlisted = name.matches("[0-9]+-added(-[\\w-]+)?[.]in")
                    && listed.stream().noneMatch(each -> each.file().endsWith(name));
            if (isUnlisted && all.findInput(HashedFile.of(file)).isEmpty()) {
                all = all.plus(warning("left out " + file + ", which no readable manifest lists; --add takes it back"));
            }
        }
        return all;
    }

    /** A copy of a problem's folder has the same id, and must neither take over nor drop the tests added to the original. */
    private TestSet reportClash(Path folder, Path original, List<AddedTest> added) {
        String clash = folder + " was built from " + original + ", which has the same id";
        String fix =
                "give one of the two specs another id(), or another class name if it has no id(); or use another folder with -o";
        if (!request.rebuild()) {
            return added.isEmpty() ? TestSet.EMPTY : warning(clash + ", so its added tests are left out; " + fix);
        }
        if (!added.isEmpty()) {
            Path name = added.get(0).file().getFileName();
            throw new UsageException(clash + ", and holds its added test " + name + ". Nothing was changed: " + fix);
        }
        return warning(clash + ", and is now replaced; " + fix);
    }

    /** The folder may hold the only copy of an added test, so a generated test with the same input is dropped instead. */
    private TestSet withStored(TestSet all, AddedTest stored) {
        TestSet made;
        try {
            made = maker.normalize(stored.label(), DataFile.of(stored.file()));
        } catch (InvalidInputException invalid) {
            String fault = "the added test " + invalid.getMessage();
            if (request.rebuild()) {
                throw new UsageException(
                        fault + ". Nothing was changed: fix or delete that file, or build into another folder with -o");
            }
            return all.plus(warning("left out " + fault));
        }
        BuiltTest added = made.tests().get(0);
        Optional<BuiltTest> dropped = all.findInput(added.input())
                .filter(test -> !test.sample() && test.label().addedFrom() == null);
        List<BuiltTest> others = new ArrayList<>(all.tests());
        dropped.ifPresent(others::remove);
        if (others.stream().anyMatch(test -> test.name().equalsIgnoreCase(added.name()))) {
            throw maker.task.juryError("the test name " + added.name() + " is taken by " + stored.file());
        }
        numbers.put(added.name(), stored.number());
        TestSet joined = all.withTests(others).plus(made);
        return dropped.map(test -> joined.plus(TestSet.duplicate(test, added))).orElse(joined);
    }

    private static String nameFor(DataFile file) {
        String stem = FileNames.safe(file.baseName().replaceFirst("[.][^.]*$", ""), "-");
        String name = "added-" + stem.substring(0, Math.min(40, stem.length()));
        return name.replaceAll("-+", "-").replaceFirst("-$", "");
    }

    private static TestSet warning(String message) {
        return TestSet.EMPTY.plus(Diagnostic.warning("added", "", message));
    }
}
