package cairn.suite;

import cairn.problem.MissingPart;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TaskCache;
import cairn.problem.TestRecipe;
import cairn.problem.TestSources;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Builds a problem's suite from its samples, its own tests, the automatic tests and the inputs that the user added. */
public final class SuiteBuilder {
    /** At most this many normalized files get a note of their own. */
    private static final int REPAIRS_NAMED = 3;

    private SuiteBuilder() {}

    /** Builds a suite into the problem's temporary folder. */
    public static Suite build(Task task, SuiteRequest request) {
        TestSources sources = task.tests();
        int notCounted = task.isPackage() ? 0 : sources.samples().size();
        if (sources.recipes().size() == notCounted && sources.automatic() == 0) {
            throw task.lacks(MissingPart.TEST);
        }
        TestMaker maker = TestMaker.tryingMistakes(task, request.seed());
        Additions.Result added = new Additions(maker, request).addTo(makeAll(maker));
        return toSuite(maker, added.all().plus(SuiteChecks.run(maker, added.all())), added.numbers());
    }

    /** A suite of only the samples, which is all that a statement needs. */
    public static Suite samples(Task task) {
        TestMaker maker = new TestMaker(task, SuiteRequest.DEFAULT_SEED);
        return toSuite(maker, make(maker, task.tests().samples(), new Workers(1)), Map.of());
    }

    /** The cache key of all that goes into the problem's own and automatic tests. */
    public static CacheKey key(Task task, long seed) {
        TaskCache cache = task.cache();
        TestSources sources = task.tests();
        boolean needsModel = !sources.areImported()
                || sources.recipes().stream().anyMatch(test -> test.answer().isEmpty());
        return CacheKey.of(
                seed,
                cache.recipesKey(),
                sources.draw().filter(draw -> draw.code() == null).map(draw -> cache.keyOf(draw.at(1))),
                cache.checkingKey(),
                needsModel ? cache.modelKey() : "",
                task.isPackage() ? "" : cache.validatorsKey());
    }

    /** Builds one test, given its name or the name of its stored file, such as {@code 03-all-ones.in}. */
    public static BuiltTest one(Task task, String name, long seed) {
        TestMaker maker = new TestMaker(task, seed);
        Map<String, TestRecipe> recipes = new LinkedHashMap<>();
        task.tests().recipes().forEach(recipe -> recipes.putIfAbsent(recipe.name(), recipe));
        String wanted = recipes.containsKey(name) ? name : name.replaceAll("^[0-9]+-|[.]in$", "");
        if (recipes.containsKey(wanted)) {
            String impossible = "the test " + name + " is impossible under the limits " + task.limits();
            return maker.make(recipes.get(wanted)).tests().stream()
                    .findFirst()
                    .orElseThrow(() -> new UsageException(impossible));
        }
        Set<String> names = new LinkedHashSet<>(recipes.keySet());
        for (BuiltTest test : (task.tests().automatic() > 0 ? makeAll(maker) : TestSet.EMPTY).tests()) {
            if (test.name().equals(wanted)) {
                return test;
            }
            names.add(test.name());
        }
        throw new UsageException(Phrases.unknown("test", name, names));
    }

    /** The problem's own tests and the automatic ones, from the cache if possible. */
    private static TestSet makeAll(TestMaker maker) {
        Task task = maker.task;
        compileGenerators(task);
        Supplier<TestSet> compute = () -> AutomaticTests.addTo(
                make(maker, task.tests().recipes(), task.code().allowed(task.workers())), maker);
        return task.cache().get(() -> key(task, maker.seed), TestSet.class, compute, any -> true);
    }

    /** Compiles the generators in parallel, since one that uses testlib takes seconds. */
    private static void compileGenerators(Task task) {
        Map<String, TestRecipe> byProgram = new LinkedHashMap<>();
        for (TestRecipe test : task.tests().recipes()) {
            test.command().ifPresent(line -> byProgram.putIfAbsent(line.strip().split("\\s", 2)[0], test));
        }
        task.workers().map(List.copyOf(byProgram.values()), task.programs()::generator);
    }

    private static TestSet make(TestMaker maker, List<TestRecipe> recipes, Workers workers) {
        Task task = maker.task;
        boolean hasGroups =
                task.tests().areImported() || task.subtasks().stream().anyMatch(SubtaskDefinition::hasList);
        TestSet all = TestSet.EMPTY;
        for (TestSet one : workers.map(recipes, maker::make)) {
            all = hasGroups ? plusInGroups(all, one) : all.plusUnlessDuplicate(one);
        }
        return all;
    }

    /** A test that several groups share by links or copies becomes one test in all of them. A duplicate within a group stays. */
    private static TestSet plusInGroups(TestSet all, TestSet one) {
        for (BuiltTest test : one.tests()) {
            BuiltTest earlier = all.duplicateOf(test).orElse(null);
            if (earlier != null
                    && !test.subtasks().isEmpty()
                    && !test.sample()
                    && Collections.disjoint(earlier.subtasks(), test.subtasks())
                    && earlier.output().sha256().equals(test.output().sha256())) {
                List<BuiltTest> merged = new ArrayList<>(all.tests());
                merged.set(merged.indexOf(earlier), earlier.alsoIn(test.subtasks()));
                return all.plus(one).withTests(merged);
            }
        }
        return all.plus(one);
    }

    /** Sorts and numbers the tests. Added tests keep their stored numbers, and the others take those that are left. */
    private static Suite toSuite(TestMaker maker, TestSet all, Map<String, Integer> storedNumbers) {
        Task task = maker.task;
        List<BuiltTest> tests = new ArrayList<>(all.tests());
        tests.sort(Comparator.comparingLong(
                test -> test.sample() ? 0 : task.isPackage() ? 1 : test.input().bytes()));
        NavigableMap<Integer, BuiltTest> numbered = new TreeMap<>();
        tests.removeIf(test -> storedNumbers.containsKey(test.name())
                && numbered.putIfAbsent(storedNumbers.get(test.name()), test) == null);
        int number = 1;
        for (BuiltTest test : tests) {
            while (numbered.putIfAbsent(number, test) != null) {
                number++;
            }
        }
        Map<String, BuiltTest> byStem = new LinkedHashMap<>();
        numbered.forEach((at, test) -> byStem.put(Suite.padded(at, numbered.lastKey()) + "-" + test.name(), test));
        return new Suite(task, maker.seed, byStem, maker.survivors(), all.shortfalls(), withFewRepairs(all.notes()));
    }

    /** Sums up all but the first few notes on normalized files, since old data mostly has the same fault in every file. */
    private static List<Diagnostic> withFewRepairs(List<Diagnostic> notes) {
        List<Diagnostic> repairs = notes.stream()
                .filter(note -> note.kind().equals(TestMaker.REPAIRED))
                .skip(REPAIRS_NAMED)
                .toList();
        List<Diagnostic> shown = new ArrayList<>(notes);
        if (shown.removeAll(repairs)) {
            String summary = "repaired the layout of " + Phrases.count(repairs.size(), "more file")
                    + "; `cairn normalize PROBLEM DIR -o DIR` repairs a folder in place";
            shown.add(Diagnostic.note(TestMaker.REPAIRED, "", summary));
        }
        return shown;
    }
}
