package cairn.audit;

import static cairn.support.Lists.concat;
import static java.util.Objects.requireNonNull;

import cairn.input.CaseValues;
import cairn.problem.store.BuiltTest;
import cairn.stress.mutation.MutationTesting;
import cairn.suite.TestMaker;
import cairn.support.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses new tests that close the gaps of an audit. A test made for one gap is also tried on all the others. */
final class Strengthener {
    /** The most tests for bounds, balance, features and mistakes. Surviving solutions and mutants get their own. */
    private static final int MAX_TESTS_FOR_GOALS = 5;

    /** A counterexample with more cases than this depends on their number, and a packed file has many anyway. */
    private static final int MAX_PACKED_COUNTEREXAMPLE = 5;

    /** How much of the problem's own tests is held in memory to take cases from. */
    private static final long MAX_SAMPLED_BYTES = 8 << 20;

    private record Candidate(BuiltTest test, TestFacts facts) {}

    private final AuditGoals goals;
    private final List<TestFacts> audited;
    private final SurvivorSearch survivors;
    private final @Nullable MutationTesting mutation;
    private final Map<BuiltTest, List<String>> killedMutants = new HashMap<>();

    Strengthener(
            AuditGoals goals, List<TestFacts> audited, SurvivorSearch survivors, @Nullable MutationTesting mutation) {
        this.goals = goals;
        this.audited = audited;
        this.survivors = survivors;
        this.mutation = mutation;
    }

    Audit.NewTests closeGaps(List<Goal> gaps, Map<String, List<CaseValues>> counterexamples) {
        List<Goal> programs = Lists.filter(gaps, gap -> gap.kind() == Goal.Kind.PROGRAM);
        List<Goal> mutants = Lists.filter(gaps, gap -> gap.kind() == Goal.Kind.MUTANT);
        List<Goal> others = Lists.filter(gaps, gap -> !programs.contains(gap) && !mutants.contains(gap));
        List<Candidate> plan = new ArrayList<>();
        if (!others.isEmpty()) {
            plan.addAll(chooseFor(others, List.copyOf(counterexamples.values())));
        }
        for (Goal program : programs) {
            survivors.search(program.name(), () -> tests(plan), file -> plan.addAll(candidates(List.of(file))));
        }
        if (mutation != null) {
            plan.addAll(chooseGreedily(plan, candidates(mutation.counterexamples()), mutants, gaps.size()));
        }
        String advice = ", on which no failure was found; a larger --budget goes further";
        List<String> stillOpen =
                Lists.map(stillOpen(gaps, plan), gap -> gap.name() + (programs.contains(gap) ? advice : ""));
        return new Audit.NewTests(tests(plan), stillOpen);
    }

    /**
     * Prefers files packed with cases of the problem's own tests, since those catch unlisted mistakes too. The other
     * places go to goals that take a whole file, such as T = 1.
     */
    private List<Candidate> chooseFor(List<Goal> gaps, List<List<CaseValues>> counterexamples) {
        List<List<CaseValues>> files = goals.task.requireFormat().replayer().pack(casesToPack(gaps, counterexamples));
        List<Candidate> packed = candidates(files.subList(0, Math.min(MAX_TESTS_FOR_GOALS, files.size())));
        List<Candidate> whole = candidates(counterexamples);
        Iterator<TestFacts> facts = goals.suiteFacts().iterator();
        goals.suite.tests().forEach(test -> whole.add(new Candidate(test, facts.next())));
        for (Goal gap : gaps) {
            Iterator<List<CaseValues>> attempts = goals.filesAimedAt(gap).iterator();
            while (countOpen(List.of(gap), whole) > 0 && attempts.hasNext()) {
                whole.addAll(candidates(List.of(attempts.next())));
            }
        }
        List<Candidate> chosen = List.of();
        for (int count = packed.size(); count >= 0 && countOpen(gaps, chosen) > 0; count--) {
            List<Candidate> start = packed.subList(0, count);
            List<Candidate> plan = concat(start, chooseGreedily(start, whole, gaps, MAX_TESTS_FOR_GOALS - count));
            chosen = countOpen(gaps, plan) < countOpen(gaps, chosen) ? plan : chosen;
        }
        return chosen;
    }

    /** Lists a case for each gap, and then one case of each own test in turn, so that any prefix is a fair sample. */
    private List<CaseValues> casesToPack(List<Goal> gaps, List<List<CaseValues>> counterexamples) {
        List<CaseValues> cases = new ArrayList<>();
        counterexamples.stream()
                .filter(file -> file.size() <= MAX_PACKED_COUNTEREXAMPLE)
                .forEach(cases::addAll);
        List<Iterator<CaseValues>> sources = new ArrayList<>();
        Set<Goal> wanted = new HashSet<>(gaps);
        long bytesPerTest = MAX_SAMPLED_BYTES / Math.max(1, goals.suiteFacts().size());
        for (TestFacts test : goals.suiteFacts()) {
            // The point of a large test is its size, which a sample of its cases would lose.
            if (!test.meets(Goal.LARGE_FILE) && !test.hasHugeCases()) {
                List<CaseValues> sample =
                        goals.task.requireFormat().firstCasesIn(test.solved().input(), bytesPerTest);
                test.metGoals.forEach((goal, number) -> {
                    if (number > 0 && number <= sample.size() && wanted.remove(goal)) {
                        cases.add(sample.get(number - 1));
                    }
                });
                sources.add(alternateLongAndShort(sample).iterator());
            }
        }
        while (sources.stream().anyMatch(Iterator::hasNext)) {
            sources.stream().filter(Iterator::hasNext).forEach(source -> cases.add(source.next()));
        }
        return cases;
    }

    /** Long cases hold the most items, and short ones the special cases, so two long ones alternate with a short one. */
    private static List<CaseValues> alternateLongAndShort(List<CaseValues> cases) {
        Deque<CaseValues> left = new ArrayDeque<>(Lists.sorted(cases, Comparator.comparingLong(CaseValues::weight)));
        return IntStream.range(0, cases.size())
                .mapToObj(i -> i % 3 == 2 ? left.removeFirst() : left.removeLast())
                .toList();
    }

    /** Adds the test that closes the most gaps while one helps, and then drops the tests that later ones made needless. */
    private List<Candidate> chooseGreedily(List<Candidate> start, List<Candidate> choices, List<Goal> gaps, int max) {
        List<Candidate> taken = new ArrayList<>();
        while (taken.size() < max) {
            List<Candidate> plan = concat(start, taken);
            ToIntFunction<Candidate> openWith = choice -> countOpen(gaps, concat(plan, List.of(choice)));
            Optional<Candidate> best =
                    choices.stream().filter(choice -> isNew(choice, plan)).min(Comparator.comparingInt(openWith));
            if (best.isEmpty() || openWith.applyAsInt(best.get()) >= countOpen(gaps, plan)) {
                break;
            }
            taken.add(best.get());
        }
        int open = countOpen(gaps, concat(start, taken));
        for (Candidate early : List.copyOf(taken)) {
            List<Candidate> without = new ArrayList<>(taken);
            without.remove(early);
            taken = countOpen(gaps, concat(start, without)) <= open ? without : taken;
        }
        return taken;
    }

    private int countOpen(List<Goal> gaps, List<Candidate> plan) {
        return stillOpen(gaps, plan).size();
    }

    private List<Goal> stillOpen(List<Goal> gaps, List<Candidate> plan) {
        List<Goal> missed = goals.missedBy(auditedAnd(plan));
        return Lists.filter(gaps, gap -> switch (gap.kind()) {
            case PROGRAM -> !survivors.isRejected(gap.name(), tests(plan));
            case MUTANT -> plan.stream().noneMatch(each -> killedBy(each.test).contains(gap.name()));
            default -> missed.contains(gap);
        });
    }

    private List<String> killedBy(BuiltTest test) {
        return killedMutants.computeIfAbsent(
                test, first -> requireNonNull(mutation).rejectedBy(test.solved()));
    }

    private static List<BuiltTest> tests(List<Candidate> plan) {
        return Lists.map(plan, Candidate::test);
    }

    private boolean isNew(Candidate candidate, List<Candidate> plan) {
        return auditedAnd(plan).stream().map(TestFacts::inputHash).noneMatch(candidate.facts.inputHash()::equals);
    }

    private List<TestFacts> auditedAnd(List<Candidate> plan) {
        return concat(audited, Lists.map(plan, Candidate::facts));
    }

    /** Solves and measures the files that are valid and new. */
    private List<Candidate> candidates(List<List<CaseValues>> files) {
        TestMaker maker = new TestMaker(goals.task, goals.suite.seed());
        List<Candidate> candidates = new ArrayList<>();
        for (List<CaseValues> cases : files) {
            Optional<List<CaseValues>> file =
                    goals.task.requireFormat().replayer().asFile(cases);
            file.flatMap(valid -> maker.makeIfValid(new BuiltTest.Label("strong", "closes gaps"), valid))
                    .map(test -> new Candidate(test, goals.measure(test.name(), test)))
                    .filter(candidate -> isNew(candidate, candidates))
                    .ifPresent(candidates::add);
        }
        return candidates;
    }
}
