package cairn.suite;

import cairn.io.Scratch;
import cairn.message.UsageException;
import cairn.message.Words;
import cairn.problem.KnownMistake;
import cairn.problem.PosedProblem;
import cairn.problem.ScoredSubtask;
import cairn.problem.TestRecipe;
import cairn.store.BuiltTest;
import cairn.work.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers a problem's samples, generated tests and the user's own inputs into a suite. */
public final class SuiteBuilder {
    private static final int REPAIRS_NAMED = 3;

    final TestMaker maker;
    final List<BuiltTest> tests = new ArrayList<>();
    final List<String> notes = new ArrayList<>();

    private final PosedProblem posed;

    private SuiteBuilder(PosedProblem posed, long seed, Scratch scratch) {
        this.posed = posed;
        this.maker = new TestMaker(posed, seed, scratch);
    }

    /** Builds a suite into a scratch folder. */
    public static Suite build(PosedProblem posed, SuiteRequest request, Scratch scratch, Workers workers) {
        if (posed.parts().recipes().size()
                        == (posed.parts().opened().isPresent()
                                ? 0
                                : posed.parts().samples().size())
                && posed.parts().automaticTests() == 0) {
            throw posed.parts().code().lacks("test", "test");
        }
        SuiteBuilder builder = new SuiteBuilder(posed, request.seed(), scratch);
        posed.answers().mistakes().forEach(mistake -> builder.maker.surviving.add(mistake.name()));
        builder.makeAll(workers);
        Additions added = new Additions(builder);
        added.join(request);
        if (builder.tests.isEmpty()) {
            throw new UsageException("no test of " + posed.id() + " is possible under the limits " + posed.limits());
        }
        builder.requireAllRead();
        SubtaskTests.check(posed, builder.tests, builder.notes::add);
        builder.notes.addAll(SuiteWarnings.of(builder.maker, builder.tests));
        return builder.finish(added.keptNumbers);
    }

    /** A suite of only the samples, which is all that a statement needs. */
    public static Suite samples(PosedProblem posed, Scratch scratch) {
        SuiteBuilder builder = new SuiteBuilder(posed, SuiteRequest.DEFAULT_SEED, scratch);
        builder.make(posed.parts().samples(), new Workers(1));
        return builder.finish(Map.of());
    }

    /** Stands for all that goes into the problem's own and automatic tests, if that can be told without making them. */
    public static Optional<String> fingerprint(PosedProblem posed, long seed, Scratch scratch) {
        return new TestMaker(posed, seed, scratch).fingerprint();
    }

    /** The one test of this name, or of the name of its built file, such as {@code 03-all-ones.in}. */
    public static BuiltTest one(PosedProblem posed, String name, long seed, Scratch scratch, Workers workers) {
        SuiteBuilder builder = new SuiteBuilder(posed, seed, scratch);
        List<TestRecipe> recipes = posed.parts().recipes();
        Set<String> names = recipes.stream().map(TestRecipe::name).collect(Collectors.toCollection(LinkedHashSet::new));
        String wanted = names.contains(name) ? name : name.replaceAll("^[0-9]+-|[.]in$", "");
        if (names.contains(wanted)) {
            builder.make(
                    recipes.stream()
                            .filter(recipe -> recipe.name().equals(wanted))
                            .toList(),
                    workers);
        } else if (posed.parts().automaticTests() > 0) {
            builder.makeAll(workers);
            builder.tests.forEach(test -> names.add(test.name()));
        }
        return builder.tests.stream()
                .filter(test -> test.name().equals(wanted))
                .findFirst()
                .or(() -> builder.spare(wanted, workers))
                .orElseThrow(() -> new UsageException(
                        names.contains(wanted)
                                ? "the test " + name + " is impossible under the limits " + posed.limits()
                                : Words.unknown("test", name, names)));
    }

    /** An automatic test that this suite has no room for, though an earlier release's may have had it. */
    private Optional<BuiltTest> spare(String name, Workers workers) {
        int most = posed.parts().automaticTests();
        return Stream.concat(
                        Stream.of(maker), posed.subtasks().stream().flatMap(subtask -> maker.within(subtask).stream()))
                .filter(each -> most > 0)
                .flatMap(each -> new AutomaticTests(each, List.of(), workers, note -> {}).spare(name, most).stream())
                .findFirst();
    }

    private record Kept(List<BuiltTest> tests, List<String> notes, List<Shortfall> shortfalls) {}

    /** The problem's own tests, and the automatic ones. */
    private void makeAll(Workers workers) {
        compileGenerators(workers);
        Optional<String> key = maker.fingerprint();
        Optional<Kept> kept =
                key.flatMap(known -> posed.remembered().restore(known, Kept.class, maker.scratch.newFolder()));
        if (kept.isPresent()) {
            tests.addAll(kept.get().tests);
            notes.addAll(kept.get().notes);
            maker.shortfalls.addAll(kept.get().shortfalls);
            return;
        }
        make(posed.parts().recipes(), posed.parts().code().inTurn(workers));
        draw(workers);
        // The key changes if the problem's Java has read a resource meanwhile, or someone has saved a file.
        key.filter(known -> key.equals(maker.fingerprint()))
                .ifPresent(known -> posed.remembered().keep(known, new Kept(tests, notes, maker.shortfalls)));
    }

    /** One that is written with testlib takes seconds. */
    private void compileGenerators(Workers workers) {
        Map<String, TestRecipe.Printed> byProgram = new LinkedHashMap<>();
        for (TestRecipe recipe : posed.parts().recipes()) {
            if (recipe instanceof TestRecipe.Printed test) {
                byProgram.putIfAbsent(test.command().strip().split("\\s", 2)[0], test);
            }
        }
        workers.map(List.copyOf(byProgram.values()), posed.parts().programs()::generator);
    }

    private void draw(Workers workers) {
        int most = posed.parts().automaticTests();
        if (most > 0 && !posed.subtasks().isEmpty()) {
            SubtaskTests.draw(maker, tests, workers, notes::add);
        } else if (most > 0) {
            tests.addAll(new AutomaticTests(maker, List.copyOf(tests), workers, notes::add).make(most));
        }
    }

    private record Made(Optional<BuiltTest> test, List<String> notes) {}

    private void make(List<? extends TestRecipe> recipes, Workers workers) {
        workers.forEach(recipes, this::make, made -> {
            notes.addAll(made.notes);
            made.test.ifPresent(
                    posed.parts().keepsAnswers() || posed.subtasks().stream().anyMatch(ScoredSubtask::hasList)
                            ? this::addListed
                            : this::addUnlessRepeated);
        });
    }

    private Made make(TestRecipe recipe) {
        List<String> own = new ArrayList<>();
        Optional<BuiltTest> test = maker.make(recipe, own::add);
        if (test.isEmpty()) {
            own.add("skipped " + recipe.name() + ": impossible under these limits");
        }
        return new Made(test, own);
    }

    void addUnlessRepeated(BuiltTest test) {
        twinOf(test).ifPresentOrElse(twin -> noteRepeat(test, twin), () -> tests.add(test));
    }

    /** Groups share a test by links or copies, which then is one test in all of them. A repeat within a group stays. */
    private void addListed(BuiltTest test) {
        Optional<BuiltTest> shared = twinOf(test)
                .filter(twin -> !test.subtasks().isEmpty()
                        && !test.sample()
                        && Collections.disjoint(twin.subtasks(), test.subtasks())
                        && twin.output().sha256().equals(test.output().sha256()));
        shared.ifPresentOrElse(
                twin -> tests.set(tests.indexOf(twin), twin.alsoIn(test.subtasks())), () -> tests.add(test));
    }

    Optional<BuiltTest> twinOf(BuiltTest test) {
        return tests.stream().filter(test::hasInputOf).findFirst();
    }

    void noteRepeat(BuiltTest skipped, BuiltTest twin) {
        notes.add("skipped " + skipped.name() + ": the same input as " + twin.name());
    }

    /** A variable that no test holds, and that drawing never meets, is a slip in the spec. */
    private void requireAllRead() {
        Set<String> seen =
                tests.stream().flatMap(test -> test.reached().keySet().stream()).collect(Collectors.toSet());
        posed
                .inputs()
                .asCases()
                .filter(cases -> !posed.adjusted() && !posed.parts().vouching().isDraft())
                .stream()
                .flatMap(cases -> cases.neverRead(seen).stream())
                .findFirst()
                .ifPresent(slip -> {
                    throw posed.fault(slip);
                });
    }

    /** Added tests keep their numbers, and the others take those that are left. */
    private Suite finish(Map<String, Integer> keptNumbers) {
        NavigableMap<Integer, BuiltTest> numbered = new TreeMap<>();
        tests.sort(Comparator.comparingLong(test -> test.sample()
                ? 0
                : posed.parts().opened().isPresent() ? 1 : test.input().bytes()));
        tests.removeIf(test -> {
            Integer number = keptNumbers.get(test.name());
            return number != null && numbered.putIfAbsent(number, test) == null;
        });
        int number = 1;
        for (BuiltTest test : tests) {
            while (numbered.putIfAbsent(number, test) != null) {
                number++;
            }
        }
        Map<String, BuiltTest> byStem = new LinkedHashMap<>();
        numbered.forEach(
                (place, test) -> byStem.put(Suite.padded(place, numbered.lastKey()) + "-" + test.name(), test));
        List<String> survivors = posed.answers().mistakes().stream()
                .map(KnownMistake::name)
                .filter(maker.surviving::contains)
                .toList();
        return new Suite(posed, maker.seed, byStem, survivors, List.copyOf(maker.shortfalls), shortened(notes));
    }

    /** Old data mostly has one fault of layout in all its files. */
    private static List<String> shortened(List<String> notes) {
        List<String> repairs = notes.stream()
                .filter(note -> note.startsWith(TestMaker.REPAIRED))
                .skip(REPAIRS_NAMED)
                .toList();
        return Stream.concat(
                        notes.stream().filter(note -> !repairs.contains(note)),
                        Stream.of(TestMaker.REPAIRED + Words.count(repairs.size(), "more file")
                                        + "; `cairn normalize PROBLEM DIR -o DIR` mends a folder in place")
                                .filter(any -> !repairs.isEmpty()))
                .toList();
    }
}
