package cairn.suite;

import cairn.problem.MissingPart;
import cairn.problem.SubtaskDefinition;
import cairn.problem.Task;
import cairn.problem.TaskCache;
import cairn.problem.TestRecipe;
import cairn.problem.TestSources;
import cairn.problem.store.BuiltTest;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.io.DataFile;
import cairn.support.message.Diagnostic;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Builds a problem's suite from its samples, its own tests, the automatic tests and the inputs that the user added. */
public final class SuiteBuilder {
    /** At most this many normalized files get a note of their own. */
    private static final int REPAIRS_NAMED = 3;

    /**
     * The user's options for building a suite, apart from its problem and limits.
     *
     * @param root the folder under which suites are stored, with the tests that earlier builds added
     * @param added the inputs to add now
     * @param rebuild whether the suite will replace the stored one, so that no added test may be left out
     */
    public record Request(long seed, Path root, List<DataFile> added, boolean rebuild) {
        public static final long DEFAULT_SEED = 1;
    }

    private SuiteBuilder() {}

    /** Builds a suite into the problem's temporary folder. */
    public static Suite build(Task task, Request request) {
        TestSources sources = task.tests();
        int notCounted = task.isPackage() ? 0 : sources.samples().size();
        if (sources.recipes().size() == notCounted && sources.automatic() == 0) {
            throw task.missingPartError(MissingPart.TEST);
        }
        TestMaker maker = TestMaker.tryingMistakes(task, request.seed());
        AddedInputs added = new AddedInputs(maker, request, new HashMap<>());
        return toSuite(maker, checked(maker, added.addTo(makeAll(maker))), added.numbers());
    }

    /** A suite of only the samples, which is all that a statement needs. */
    public static Suite buildSamples(Task task) {
        TestMaker maker = new TestMaker(task, Request.DEFAULT_SEED);
        return toSuite(maker, make(maker, task.tests().samples(), new Workers(1)), Map.of());
    }

    /** The cache key of all that goes into the problem's own and automatic tests. */
    public static CacheKey cacheKey(Task task, long seed) {
        TaskCache cache = task.cache();
        TestSources sources = task.tests();
        boolean needsModel = !sources.areImported()
                || sources.recipes().stream().anyMatch(test -> test.answer().isEmpty());
        return CacheKey.of(
                seed,
                cache.recipesKey(),
                sources.draw().filter(draw -> draw.code() == null).map(draw -> cache.keyOf(draw.recipeForSize(1))),
                cache.checkingKey(),
                needsModel ? cache.modelKey() : "",
                task.isPackage() ? "" : cache.validatorsKey());
    }

    /** Builds one test, given its name or the name of its stored file, such as {@code 03-all-ones.in}. */
    public static BuiltTest buildOne(Task task, String name, long seed) {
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
        List<BuiltTest> tests = task.tests().automatic() > 0 ? makeAll(maker).tests() : List.of();
        Set<String> names = new LinkedHashSet<>(recipes.keySet());
        names.addAll(Lists.map(tests, BuiltTest::name));
        return Lists.first(tests, test -> test.name().equals(wanted))
                .orElseThrow(() -> new UsageException(Phrases.unknown("test", name, names)));
    }

    /** The problem's own tests and the automatic ones, from the cache if possible. */
    private static TestSet makeAll(TestMaker maker) {
        Task task = maker.task;
        List<TestRecipe> recipes = task.tests().recipes();
        // Compile the generators in parallel, since one that uses testlib takes seconds.
        Map<String, TestRecipe> byProgram = new LinkedHashMap<>();
        for (TestRecipe test : recipes) {
            test.command().ifPresent(line -> byProgram.putIfAbsent(line.strip().split("\\s", 2)[0], test));
        }
        task.workers().map(List.copyOf(byProgram.values()), task.programs()::generator);
        Workers workers = task.code().allowedWorkers(task.workers());
        Supplier<TestSet> compute = () -> AutomaticTests.addTo(make(maker, recipes, workers), maker);
        // Restoring tests that are only copied would cost as much as copying them again.
        Predicate<TestRecipe> isCopied = test -> test instanceof TestRecipe.Imported
                && test.input().isPresent()
                && test.answer().isPresent();
        if (task.format().isEmpty()
                && task.tests().automatic() == 0
                && recipes.stream().allMatch(isCopied)) {
            return compute.get();
        }
        return task.cache().get(() -> cacheKey(task, maker.seed), TestSet.class, compute, any -> true);
    }

    private static TestSet make(TestMaker maker, List<TestRecipe> recipes, Workers workers) {
        Task task = maker.task;
        boolean hasGroups =
                task.tests().areImported() || task.subtasks().stream().anyMatch(SubtaskDefinition::hasTestList);
        List<BuiltTest> tests = new ArrayList<>();
        List<Diagnostic> notes = new ArrayList<>();
        Map<String, Integer> indexByInput = new HashMap<>();
        for (TestSet one : workers.map(recipes, maker::make)) {
            notes.addAll(one.notes());
            for (BuiltTest test : one.tests()) {
                Integer earlier = indexByInput.putIfAbsent(test.input().sha256(), tests.size());
                if (earlier != null && !hasGroups) {
                    notes.add(TestSet.duplicate(test, tests.get(earlier)));
                } else if (earlier != null && isCopyInOtherGroups(task, test, tests.get(earlier))) {
                    tests.set(earlier, tests.get(earlier).alsoIn(test.subtasks()));
                } else {
                    tests.add(test);
                }
            }
        }
        return new TestSet(tests, notes, List.of());
    }

    /** A test that several groups share by links or copies becomes one test in all of them. A duplicate within a group stays. */
    private static boolean isCopyInOtherGroups(Task task, BuiltTest test, BuiltTest earlier) {
        return !test.subtasks().isEmpty()
                && !test.sample()
                && Collections.disjoint(earlier.subtasks(), test.subtasks())
                && Lists.concat(earlier.subtasks(), test.subtasks()).stream().noneMatch(task.scoring()::tellsTestsApart)
                && earlier.output().sha256().equals(test.output().sha256());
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
        numbered.forEach((at, test) -> byStem.put(Suite.zeroPadded(at, numbered.lastKey()) + "-" + test.name(), test));
        return new Suite(task, maker.seed, byStem, maker.survivors(), all.undersized(), withFewRepairs(all.notes()));
    }

    /** Sums up all but the first few notes on normalized files, since old data mostly has the same fault in every file. */
    private static List<Diagnostic> withFewRepairs(List<Diagnostic> notes) {
        List<Diagnostic> all = Lists.filter(notes, note -> note.kind().equals(TestMaker.REPAIRED));
        List<Diagnostic> repairs = all.stream().skip(REPAIRS_NAMED).toList();
        List<Diagnostic> shown = new ArrayList<>(notes);
        if (shown.removeAll(repairs)) {
            String summary = "repaired the layout of " + Phrases.count(repairs.size(), "more file")
                    + "; `cairn normalize PROBLEM DIR -o DIR` repairs a folder in place";
            shown.add(Diagnostic.note(TestMaker.REPAIRED, "", summary));
        }
        return shown;
    }

    /** Throws if the tests cannot form a suite, and otherwise adds warnings on their subtasks, sizes and answers. */
    private static TestSet checked(TestMaker maker, TestSet all) {
        Task task = maker.task;
        List<BuiltTest> tests = all.tests();
        requireCoverage(task, tests);
        List<Diagnostic> warnings = new ArrayList<>();

        for (BuiltTest test : tests) {
            if (!task.subtasks().isEmpty() && test.subtasks().isEmpty() && !test.sample()) {
                String message = test.name() + " satisfies no subtask, so it decides no points";
                warnings.add(Diagnostic.warning("no-subtask", test.name(), message));
            }
        }
        Consumer<String> warn = message -> warnings.add(Diagnostic.warning("suite", "", message));
        for (UndersizedTests tooSmall :
                Lists.filter(all.undersized(), each -> each.countFullSize(tests) < each.needed())) {
            warn.accept(tooSmall.message() + ". To get tests of full size, " + maker.suggestDraw());
        }
        if (AnswerKind.mustVary(task)) {
            AnswerKind.sameInLargest(Lists.map(tests, AnswerKind::of))
                    .ifPresent(same -> warn.accept(same + ", so a solution need not solve them. "
                            + (task.tests().draw().isPresent()
                                    ? "Let draw plant other answers too"
                                    : "If another answer takes planting, " + maker.suggestDraw())));
        }
        List<BuiltTest> empty = Lists.filter(tests, test -> test.output().bytes() == 0);
        if (!empty.isEmpty() && !task.isPackage()) {
            warn.accept("the answer is empty in " + Lists.join(empty, BuiltTest::name, ", ")
                    + "; QDUOJ refuses an empty file, and HUSTOJ skips it");
        }
        return all.plus(new TestSet(List.of(), warnings, List.of()));
    }

    /** A variable that is never read is a mistake in the spec, and a subtask without a test would give its points to anyone. */
    private static void requireCoverage(Task task, List<BuiltTest> tests) {
        if (tests.isEmpty()) {
            throw new UsageException("no test of " + task.id() + " is possible under the limits " + task.limits());
        }
        Set<String> seen = new HashSet<>();
        tests.forEach(test -> seen.addAll(test.reached().keySet()));
        if (task.format().isPresent()
                && !task.scope().adjusted()
                && task.inputRules().trustsFormat()) {
            task.requireFormat().unreadVariableErrors(seen).forEach(unread -> {
                throw task.juryError(unread);
            });
        }
        Set<String> satisfied = new HashSet<>(Lists.flatMap(tests, BuiltTest::subtasks));
        for (SubtaskDefinition subtask : task.subtasks()) {
            if (!satisfied.contains(subtask.name())) {
                String message = "no test of " + task.id() + " satisfies the subtask " + subtask.name();
                throw task.scope().adjusted()
                        ? new UsageException(message + " under the limits " + task.limits())
                        : task.juryError(message + "; put one in tests/, or add one in setUp");
            }
        }
    }
}
