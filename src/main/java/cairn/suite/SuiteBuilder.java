package cairn.suite;

import cairn.io.DataFile;
import cairn.io.HashedFile;
import cairn.io.Scratch;
import cairn.io.UsageException;
import cairn.io.Words;
import cairn.io.Workers;
import cairn.judge.Jury;
import cairn.plugin.KnownMistake;
import cairn.plugin.PosedProblem;
import cairn.plugin.TestRecipe;
import cairn.store.AddedTest;
import cairn.store.BuiltTest;
import cairn.text.RefusedInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gathers a problem's samples, generated tests and the user's own inputs into a suite. */
public final class SuiteBuilder<C> {
    private final Jury<C> jury;
    private final PosedProblem<C> posed;
    private final TestMaker<C> maker;
    private final List<SuiteTest> tests = new ArrayList<>();

    /** The numbers that added tests already have in the suite's folder, by name. */
    private final Map<String, Integer> keptNumbers = new HashMap<>();

    private final List<String> notes = new ArrayList<>();

    private SuiteBuilder(Jury<C> jury, long seed, List<KnownMistake<C>> mistakes, Scratch scratch) {
        this.jury = jury;
        this.posed = jury.posed();
        this.maker = new TestMaker<>(jury, seed, mistakes, scratch);
    }

    /** Builds a suite into a scratch folder. */
    public static <C> Suite<C> build(Jury<C> jury, SuiteRequest request, Scratch scratch, Workers workers) {
        PosedProblem<C> posed = jury.posed();
        if (posed.parts().recipes().size() == posed.parts().samples().size()
                && posed.parts().automaticTests() == 0) {
            throw posed.parts().lacks("test", "test");
        }
        SuiteBuilder<C> builder = new SuiteBuilder<>(jury, request.seed(), posed.mistakes(), scratch);
        builder.makeAll(workers);
        Path folder = request.root().resolve(posed.id());
        List<AddedTest> listed = AddedTest.in(folder, posed.id());
        for (AddedTest earlier : listed) {

            builder.keep(earlier, request.rebuild());
        }
        request.added().forEach(builder::add);
        for (Path file : AddedTest.unlistedIn(folder, listed)) {
            if (!builder.has(file)) {
                builder.notes.add(
                        "warning: left out " + file + ", which no readable manifest lists; --add takes it back");
            }
        }
        if (builder.tests.isEmpty()) {
            throw new UsageException("no test of " + posed.id() + " is possible under the limits " + posed.limits());
        }
        FolderCheck.requireAllRead(builder.maker, builder.tests);
        SubtaskTests.check(posed, builder.tests, builder.notes::add);
        builder.noteEmptyAnswers();
        return builder.finish(request.seed());
    }

    /** A suite of only the samples, which is all that a statement needs. */
    public static <C> Suite<C> samples(Jury<C> jury, Scratch scratch) {
        SuiteBuilder<C> builder = new SuiteBuilder<>(jury, SuiteRequest.DEFAULT_SEED, List.of(), scratch);
        builder.make(jury.posed().parts().samples(), new Workers(1));
        return builder.finish(SuiteRequest.DEFAULT_SEED);
    }

    /** The one test of this name, or of the name of its built file, such as {@code 03-all-ones.in}. */
    public static <C> SuiteTest one(Jury<C> jury, String name, long seed, Scratch scratch, Workers workers) {
        SuiteBuilder<C> builder = new SuiteBuilder<>(jury, seed, List.of(), scratch);
        List<TestRecipe<C>> recipes = jury.posed().parts().recipes();
        Set<String> names = recipes.stream().map(TestRecipe::name).collect(Collectors.toCollection(LinkedHashSet::new));
        String wanted = names.contains(name) ? name : name.replaceAll("^[0-9]+-|[.]in$", "");
        if (names.contains(wanted)) {
            builder.make(
                    recipes.stream()
                            .filter(recipe -> recipe.name().equals(wanted))
                            .toList(),
                    workers);
        } else if (jury.posed().parts().automaticTests() > 0) {
            builder.makeAll(workers);
            builder.tests.forEach(test -> names.add(test.built().name()));
        }
        return builder.tests.stream()
                .filter(test -> test.built().name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        names.contains(wanted)
                                ? "the test " + name + " is impossible under the limits "
                                        + jury.posed().limits()
                                : Words.unknown("test", name, names)));
    }

    /** The problem's own tests, and the automatic ones. */
    private void makeAll(Workers workers) {
        RememberedTests.restoreOrMake(maker, tests, notes, () -> {
            make(posed.parts().recipes(), posed.inTurn(workers));
            draw(workers);
        });
    }

    private void draw(Workers workers) {
        int most = posed.parts().automaticTests();
        if (most > 0 && !posed.parts().subtasks().isEmpty()) {
            SubtaskTests.draw(maker, tests, workers, notes::add);
        } else if (most > 0) {
            tests.addAll(new AutomaticTests<>(maker, List.copyOf(tests), workers, notes::add).make(most));
        }
    }

    private record Made(Optional<SuiteTest> test, List<String> notes) {}

    private void make(List<TestRecipe<C>> recipes, Workers workers) {
        workers.forEach(recipes, this::make, made -> {
            notes.addAll(made.notes);
            made.test.ifPresent(this::addUnlessRepeated);
        });
    }

    private Made make(TestRecipe<C> recipe) {
        List<String> own = new ArrayList<>();
        Optional<SuiteTest> test = maker.make(recipe, own::add);
        if (test.isEmpty()) {
            own.add("skipped " + recipe.name() + ": impossible under these limits");
        }
        return new Made(test, own);
    }

    /** The folder may hold the only copy of an added test, so it is never the one that gives way. */
    private void keep(AddedTest earlier, boolean rebuild) {
        SuiteTest kept;
        try {
            kept = maker.repair(earlier.label(), DataFile.of(earlier.file()), notes::add);
        } catch (RefusedInput refused) {
            String misfit = "the added test " + refused.getMessage();
            if (rebuild) {
                throw new UsageException(misfit
                        + ". Nothing was changed: mend or delete that file, or build into another folder with -o");
            }
            notes.add("warning: left out " + misfit);
            return;
        }
        twinOf(kept)
                .filter(twin -> !twin.built().sample() && twin.built().label().addedFrom() == null)
                .ifPresent(twin -> {
                    tests.remove(twin);
                    noteRepeat(twin, kept);
                });
        if (!freeName(earlier.label().name()).equals(earlier.label().name())) {
            throw posed.parts()
                    .origin()
                    .fault("the test name " + earlier.label().name() + " is taken by " + earlier.file());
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
        addUnlessRepeated(maker.repair(label, file, notes::add));
    }

    private String freeName(String base) {
        return Words.unique(
                base, tests.stream().map(test -> test.built().name()).toList());
    }

    private boolean has(Path input) {
        String hash = HashedFile.of(input).sha256();
        return tests.stream().anyMatch(test -> test.built().input().sha256().equals(hash));
    }

    private void addUnlessRepeated(SuiteTest test) {
        twinOf(test).ifPresentOrElse(twin -> noteRepeat(test, twin), () -> tests.add(test));
    }

    private Optional<SuiteTest> twinOf(SuiteTest test) {
        return tests.stream()
                .filter(other -> other.built()
                        .input()
                        .sha256()
                        .equals(test.built().input().sha256()))
                .findFirst();
    }

    private void noteRepeat(SuiteTest skipped, SuiteTest twin) {
        notes.add("skipped " + skipped.built().name() + ": the same input as "
                + twin.built().name());
    }

    private void noteEmptyAnswers() {
        List<String> empty = tests.stream()
                .map(SuiteTest::built)
                .filter(test -> test.output().bytes() == 0)
                .map(BuiltTest::name)
                .toList();
        if (!empty.isEmpty()) {
            notes.add("warning: the answer is empty in " + String.join(", ", empty)
                    + "; QDUOJ refuses an empty file, and HUSTOJ skips it");
        }
    }

    /** Added tests keep their numbers, and the others take those that are left. */
    private Suite<C> finish(long seed) {
        NavigableMap<Integer, SuiteTest> numbered = new TreeMap<>();
        tests.sort(Comparator.comparingLong(
                test -> test.built().sample() ? 0 : test.built().input().bytes()));
        tests.removeIf(test -> {
            Integer number = keptNumbers.get(test.built().name());
            return number != null && numbered.putIfAbsent(number, test) == null;
        });
        int number = 1;
        for (SuiteTest test : tests) {
            while (numbered.putIfAbsent(number, test) != null) {
                number++;
            }
        }
        Map<String, SuiteTest> byStem = new LinkedHashMap<>();
        numbered.forEach((place, test) -> byStem.put(
                Suite.padded(place, numbered.lastKey()) + "-" + test.built().name(), test));
        return new Suite<>(jury, seed, byStem, maker.survivors(), List.copyOf(notes));
    }
}
