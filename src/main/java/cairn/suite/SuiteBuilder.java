package cairn.suite;

import cairn.problem.KnownMistake;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TestRecipe;
import cairn.problem.store.BuiltTest;
import cairn.support.io.TempDir;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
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

    private final Task task;

    private SuiteBuilder(Task task, long seed, TempDir temp) {
        this.task = task;
        this.maker = new TestMaker(task, seed, temp);
    }

    /** Builds a suite into a scratch folder. */
    public static Suite build(Task task, SuiteRequest request, TempDir temp, Workers workers) {
        if (task.parts().recipes().size()
                        == (task.parts().opened().isPresent()
                                ? 0
                                : task.parts().samples().size())
                && task.parts().automaticTests() == 0) {
            throw task.parts().code().lacks("test", "test");
        }
        SuiteBuilder builder = new SuiteBuilder(task, request.seed(), temp);
        task.answers().mistakes().forEach(mistake -> builder.maker.surviving.add(mistake.name()));
        builder.makeAll(workers);
        Additions added = new Additions(builder);
        added.join(request);
        if (builder.tests.isEmpty()) {
            throw new UsageException("no test of " + task.id() + " is possible under the limits " + task.limits());
        }
        builder.requireAllRead();
        SubtaskTests.check(task, builder.tests, builder.notes::add);
        builder.notes.addAll(SuiteWarnings.of(builder.maker, builder.tests));
        return builder.finish(added.keptNumbers);
    }

    /** A suite of only the samples, which is all that a statement needs. */
    public static Suite samples(Task task, TempDir temp) {
        SuiteBuilder builder = new SuiteBuilder(task, SuiteRequest.DEFAULT_SEED, temp);
        builder.make(task.parts().samples(), new Workers(1));
        return builder.finish(Map.of());
    }

    /** Stands for all that goes into the problem's own and automatic tests, if that can be told without making them. */
    public static Optional<String> fingerprint(Task task, long seed, TempDir temp) {
        return new TestMaker(task, seed, temp).fingerprint();
    }

    /** The one test of this name, or of the name of its built file, such as {@code 03-all-ones.in}. */
    public static BuiltTest one(Task task, String name, long seed, TempDir temp, Workers workers) {
        SuiteBuilder builder = new SuiteBuilder(task, seed, temp);
        List<TestRecipe> recipes = task.parts().recipes();
        Set<String> names = recipes.stream().map(TestRecipe::name).collect(Collectors.toCollection(LinkedHashSet::new));
        String wanted = names.contains(name) ? name : name.replaceAll("^[0-9]+-|[.]in$", "");
        if (names.contains(wanted)) {
            builder.make(
                    recipes.stream()
                            .filter(recipe -> recipe.name().equals(wanted))
                            .toList(),
                    workers);
        } else if (task.parts().automaticTests() > 0) {
            builder.makeAll(workers);
            builder.tests.forEach(test -> names.add(test.name()));
        }
        return builder.tests.stream()
                .filter(test -> test.name().equals(wanted))
                .findFirst()
                .or(() -> builder.spare(wanted, workers))
                .orElseThrow(() -> new UsageException(
                        names.contains(wanted)
                                ? "the test " + name + " is impossible under the limits " + task.limits()
                                : Phrases.unknown("test", name, names)));
    }

    /** An automatic test that this suite has no room for, though an earlier release's may have had it. */
    private Optional<BuiltTest> spare(String name, Workers workers) {
        int most = task.parts().automaticTests();
        return Stream.concat(
                        Stream.of(maker), task.subtasks().stream().flatMap(subtask -> maker.within(subtask).stream()))
                .filter(each -> most > 0)
                .flatMap(each -> new AutomaticTests(each, List.of(), workers, note -> {}).spare(name, most).stream())
                .findFirst();
    }

    private record Kept(List<BuiltTest> tests, List<String> notes, List<UndersizedTests> shortfalls) {}

    /** The problem's own tests, and the automatic ones. */
    private void makeAll(Workers workers) {
        compileGenerators(workers);
        Optional<String> key = maker.fingerprint();
        Optional<Kept> kept =
                key.flatMap(known -> task.remembered().restore(known, Kept.class, maker.temp.newFolder()));
        if (kept.isPresent()) {
            tests.addAll(kept.get().tests);
            notes.addAll(kept.get().notes);
            maker.shortfalls.addAll(kept.get().shortfalls);
            return;
        }
        make(task.parts().recipes(), task.parts().code().inTurn(workers));
        draw(workers);
        // The key changes if the problem's Java has read a resource meanwhile, or someone has saved a file.
        key.filter(known -> key.equals(maker.fingerprint()))
                .ifPresent(known -> task.remembered().keep(known, new Kept(tests, notes, maker.shortfalls)));
    }

    /** One that is written with testlib takes seconds. */
    private void compileGenerators(Workers workers) {
        Map<String, TestRecipe.Printed> byProgram = new LinkedHashMap<>();
        for (TestRecipe recipe : task.parts().recipes()) {
            if (recipe instanceof TestRecipe.Printed test) {
                byProgram.putIfAbsent(test.command().strip().split("\\s", 2)[0], test);
            }
        }
        workers.map(List.copyOf(byProgram.values()), task.parts().programs()::generator);
    }

    private void draw(Workers workers) {
        int most = task.parts().automaticTests();
        if (most > 0 && !task.subtasks().isEmpty()) {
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
                    task.parts().keepsAnswers() || task.subtasks().stream().anyMatch(SubtaskDefinition::hasList)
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
        task
                .inputs()
                .asCases()
                .filter(cases -> !task.adjusted() && !task.parts().vouching().isDraft())
                .stream()
                .flatMap(cases -> cases.neverRead(seen).stream())
                .findFirst()
                .ifPresent(slip -> {
                    throw task.fault(slip);
                });
    }

    /** Added tests keep their numbers, and the others take those that are left. */
    private Suite finish(Map<String, Integer> keptNumbers) {
        NavigableMap<Integer, BuiltTest> numbered = new TreeMap<>();
        tests.sort(Comparator.comparingLong(test -> test.sample()
                ? 0
                : task.parts().opened().isPresent() ? 1 : test.input().bytes()));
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
        List<String> survivors = task.answers().mistakes().stream()
                .map(KnownMistake::name)
                .filter(maker.surviving::contains)
                .toList();
        return new Suite(task, maker.seed, byStem, survivors, List.copyOf(maker.shortfalls), shortened(notes));
    }

    /** Old data mostly has one fault of layout in all its files. */
    private static List<String> shortened(List<String> notes) {
        List<String> repairs = notes.stream()
                .filter(note -> note.startsWith(TestMaker.REPAIRED))
                .skip(REPAIRS_NAMED)
                .toList();
        return Stream.concat(
                        notes.stream().filter(note -> !repairs.contains(note)),
                        Stream.of(TestMaker.REPAIRED + Phrases.count(repairs.size(), "more file")
                                        + "; `cairn normalize PROBLEM DIR -o DIR` mends a folder in place")
                                .filter(any -> !repairs.isEmpty()))
                .toList();
    }
}
