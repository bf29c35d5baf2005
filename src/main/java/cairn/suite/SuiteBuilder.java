package cairn.suite;

import cairn.problem.MissingPart;
import cairn.problem.Mistakes;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TaskCache;
import cairn.problem.TestRecipe;
import cairn.problem.store.BuiltTest;
import cairn.support.cache.CacheKey;
import cairn.support.message.Diagnostic;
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
    final List<Diagnostic> notes = new ArrayList<>();

    private final Task task;

    private SuiteBuilder(Task task, long seed) {
        this.task = task;
        this.maker = new TestMaker(task, seed);
    }

    /** Builds a suite into the problem's temporary folder. */
    public static Suite build(Task task, SuiteRequest request) {
        if (task.tests().recipes().size()
                        == (task.isPackage() ? 0 : task.tests().samples().size())
                && task.tests().automatic() == 0) {
            throw task.lacks(MissingPart.TEST);
        }
        SuiteBuilder builder = new SuiteBuilder(task, request.seed());
        task.mistakes().known().forEach(mistake -> builder.maker.surviving.add(mistake.name()));
        builder.makeAll();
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
    public static Suite samples(Task task) {
        SuiteBuilder builder = new SuiteBuilder(task, SuiteRequest.DEFAULT_SEED);
        builder.make(task.tests().samples(), new Workers(1));
        return builder.finish(Map.of());
    }

    /** The cache key of all that goes into the problem's own and automatic tests. */
    public static CacheKey key(Task task, long seed) {
        TaskCache cache = task.cache();
        boolean needsModel = !task.tests().areImported()
                || task.tests().recipes().stream()
                        .anyMatch(test -> test.answer().isEmpty());
        return CacheKey.of(
                seed,
                cache.recipesKey(),
                task.tests().draw().filter(draw -> draw.code() == null).map(draw -> cache.keyOf(draw.at(1))),
                cache.checkingKey(),
                needsModel ? cache.modelKey() : "",
                task.isPackage() ? "" : cache.validatorsKey());
    }

    /** The one test of this name, or of the name of its built file, such as {@code 03-all-ones.in}. */
    public static BuiltTest one(Task task, String name, long seed) {
        SuiteBuilder builder = new SuiteBuilder(task, seed);
        List<TestRecipe> recipes = task.tests().recipes();
        Set<String> names = recipes.stream().map(TestRecipe::name).collect(Collectors.toCollection(LinkedHashSet::new));
        String wanted = names.contains(name) ? name : name.replaceAll("^[0-9]+-|[.]in$", "");
        if (names.contains(wanted)) {
            builder.make(
                    recipes.stream()
                            .filter(recipe -> recipe.name().equals(wanted))
                            .toList(),
                    task.workers());
        } else if (task.tests().automatic() > 0) {
            builder.makeAll();
            builder.tests.forEach(test -> names.add(test.name()));
        }
        return builder.tests.stream()
                .filter(test -> test.name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        names.contains(wanted)
                                ? "the test " + name + " is impossible under the limits " + task.limits()
                                : Phrases.unknown("test", name, names)));
    }

    private record Kept(List<BuiltTest> tests, List<Diagnostic> notes, List<UndersizedTests> shortfalls) {}

    /** The problem's own tests, and the automatic ones. */
    private void makeAll() {
        compileGenerators();
        Kept kept = task.cache().get(() -> key(task, maker.seed), Kept.class, this::makeAfresh, any -> true);
        Stream.of(tests, notes, maker.shortfalls).forEach(List::clear);
        tests.addAll(kept.tests);
        notes.addAll(kept.notes);
        maker.shortfalls.addAll(kept.shortfalls);
    }

    private Kept makeAfresh() {
        make(task.tests().recipes(), task.code().allowed(task.workers()));
        int most = task.tests().automatic();
        if (most > 0 && !task.subtasks().isEmpty()) {
            SubtaskTests.draw(maker, tests, notes::add);
        } else if (most > 0) {
            tests.addAll(new AutomaticTests(maker, List.copyOf(tests), notes::add).make(most));
        }
        return new Kept(List.copyOf(tests), List.copyOf(notes), List.copyOf(maker.shortfalls));
    }

    /** Compiles the generators side by side, since one that is written with testlib takes seconds. */
    private void compileGenerators() {
        Map<String, TestRecipe> byProgram = new LinkedHashMap<>();
        for (TestRecipe test : task.tests().recipes()) {
            test.command()
                    .ifPresent(command -> byProgram.putIfAbsent(command.strip().split("\\s", 2)[0], test));
        }
        task.workers().map(List.copyOf(byProgram.values()), task.programs()::generator);
    }

    private record Made(Optional<BuiltTest> test, List<Diagnostic> notes) {}

    private void make(List<? extends TestRecipe> recipes, Workers workers) {
        workers.forEach(recipes, this::make, made -> {
            notes.addAll(made.notes);
            made.test.ifPresent(
                    task.tests().areImported() || task.subtasks().stream().anyMatch(SubtaskDefinition::hasList)
                            ? this::addListed
                            : this::addUnlessRepeated);
        });
    }

    private Made make(TestRecipe recipe) {
        List<Diagnostic> own = new ArrayList<>();
        Optional<BuiltTest> test = maker.make(recipe, own::add);
        if (test.isEmpty()) {
            own.add(Diagnostic.note(
                    "skipped", recipe.name(), "skipped " + recipe.name() + ": impossible under these limits"));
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
        notes.add(Diagnostic.note(
                "skipped", skipped.name(), "skipped " + skipped.name() + ": the same input as " + twin.name()));
    }

    /** A variable that no test holds, and that drawing never meets, is a slip in the spec. */
    private void requireAllRead() {
        Set<String> seen =
                tests.stream().flatMap(test -> test.reached().keySet().stream()).collect(Collectors.toSet());
        task
                .format()
                .filter(cases -> !task.scope().adjusted() && task.inputRules().trustsFormat())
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
        tests.sort(Comparator.comparingLong(
                test -> test.sample() ? 0 : task.isPackage() ? 1 : test.input().bytes()));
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
        List<String> survivors = task.mistakes().known().stream()
                .map(Mistakes.Known::name)
                .filter(maker.surviving::contains)
                .toList();
        return new Suite(task, maker.seed, byStem, survivors, List.copyOf(maker.shortfalls), shortened(notes));
    }

    /** Old data mostly has one fault of layout in all its files. */
    private static List<Diagnostic> shortened(List<Diagnostic> notes) {
        List<Diagnostic> repairs = notes.stream()
                .filter(note -> note.kind().equals(TestMaker.REPAIRED))
                .skip(REPAIRS_NAMED)
                .toList();
        List<Diagnostic> shown = new ArrayList<>(notes);
        if (shown.removeAll(repairs)) {
            shown.add(Diagnostic.note(
                    TestMaker.REPAIRED,
                    "",
                    "repaired the layout of " + Phrases.count(repairs.size(), "more file")
                            + "; `cairn normalize PROBLEM DIR -o DIR` repairs a folder in place"));
        }
        return shown;
    }
}
