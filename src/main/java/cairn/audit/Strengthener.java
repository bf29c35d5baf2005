package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.draw.Replay;
import cairn.plugin.PosedProblem;
import cairn.store.BuiltTest;
import cairn.suite.SuiteTest;
import cairn.suite.TestMaker;
import cairn.text.Tape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the tests that some data lacks. As many files as possible are packed with a share of each of the problem's
 * own tests, so that they catch unlisted mistakes too. The rest go to goals that take a whole file, such as T = 1.
 */
final class Strengthener<C> {
    private static final int MOST_TESTS = 5;

    /** A witness of more cases than this is about their number, which a packed file has anyway. */
    private static final int SHORT_WITNESS = 5;

    /** How much of the problem's own tests is held in memory to take shares from. */
    private static final long MOST_BYTES = 8 << 20;

    /** A test that could be added. */
    private record Candidate<C>(BuiltTest test, TestCoverage<C> coverage) {}

    private final AuditGoals<C> goals;
    private final PosedProblem<C> posed;
    private final Replay<C> replay;
    private final List<TestCoverage<C>> audited;
    private final List<Goal> gaps;
    private final Map<String, List<Tape>> witnesses;

    Strengthener(
            AuditGoals<C> goals, List<TestCoverage<C>> audited, List<Goal> gaps, Map<String, List<Tape>> witnesses) {
        this.goals = goals;
        this.posed = goals.posed;
        this.replay = posed.replay();
        this.audited = audited;
        this.gaps = gaps;
        this.witnesses = witnesses;
    }

    Audit.Remedy remedy() {
        if (gaps.isEmpty()) {
            return new Audit.Remedy(List.of(), List.of());
        }
        List<Candidate<C>> packed = candidates(
                replay.pack(casesByPriority()).stream().limit(MOST_TESTS).toList());
        List<Candidate<C>> whole = candidates(List.copyOf(witnesses.values()));
        for (int i = 0; i < goals.own.tests().size(); i++) {
            whole.add(new Candidate<>(
                    goals.own.tests().get(i), goals.ownCoverage().get(i)));
        }
        List<Candidate<C>> best = List.of();
        for (int count = packed.size(); count >= 0 && !open(best).isEmpty(); count--) {
            List<Candidate<C>> plan = completed(packed.subList(0, count), whole);
            best = open(plan).size() < open(best).size() ? plan : best;
        }
        return new Audit.Remedy(
                best.stream().map(Candidate::test).toList(),
                open(best).stream().map(Goal::name).toList());
    }

    /** Adds whichever whole test closes the most gaps, for as long as there is room and one helps. */
    private List<Candidate<C>> completed(List<Candidate<C>> start, List<Candidate<C>> choices) {
        List<Candidate<C>> plan = start;
        while (plan.size() < MOST_TESTS) {
            List<Candidate<C>> best = plan;
            for (Candidate<C> choice : choices) {
                List<Candidate<C>> longer =
                        Stream.concat(plan.stream(), Stream.of(choice)).toList();
                best = open(longer).size() < open(best).size() && isNew(choice.coverage, plan) ? longer : best;
            }
            if (best.size() == plan.size()) {
                break;
            }
            plan = best;
        }
        return plan;
    }

    private List<Goal> open(List<Candidate<C>> plan) {
        return goals.missedBy(with(plan)).stream().filter(gaps::contains).toList();
    }

    private boolean isNew(TestCoverage<C> test, List<Candidate<C>> plan) {
        return with(plan).stream().noneMatch(other -> other.fingerprint.equals(test.fingerprint));
    }

    private List<TestCoverage<C>> with(List<Candidate<C>> plan) {
        return Stream.concat(audited.stream(), plan.stream().map(Candidate::coverage))
                .toList();
    }

    private List<Candidate<C>> candidates(List<List<Tape>> files) {
        TestMaker<C> maker = new TestMaker<>(goals.jury, goals.own.seed(), List.of(), goals.scratch);
        BuiltTest.Label label = new BuiltTest.Label("strong", "closes gaps that an audit found", false, null);
        List<SuiteTest> tests = files.stream()
                .flatMap(file -> replay.asFile(file).stream())
                .map(file -> maker.finish(label, file))
                .toList();
        List<TestCoverage<C>> coverage =
                goals.measure(tests.stream().map(SuiteTest::solved).toList());
        List<Candidate<C>> candidates = new ArrayList<>();
        for (int i = 0; i < tests.size(); i++) {
            if (isNew(coverage.get(i), candidates)) {
                candidates.add(new Candidate<>(tests.get(i).built(), coverage.get(i)));
            }
        }
        return candidates;
    }

    /** First a case for each gap, then one case of each test in turn, so that any start of the list is a fair share. */
    private List<Tape> casesByPriority() {
        List<Tape> cases = new ArrayList<>();
        witnesses.values().stream()
                .filter(witness -> witness.size() <= SHORT_WITNESS)
                .forEach(cases::addAll);
        List<Iterator<Tape>> families = new ArrayList<>();
        Set<Goal> wanted = new HashSet<>(gaps);
        for (int i = 0; i < goals.own.tests().size(); i++) {
            TestCoverage<C> test = goals.ownCoverage().get(i);

            // A large file is about size, which no share of it keeps.
            if (test.met.containsKey(Goal.LARGE_FILE) || test.numbers > 10_000L * test.cases) {
                continue;
            }
            List<Tape> family = posed.firstCases(
                    requireNonNull(test.solved).input(),
                    MOST_BYTES / goals.own.tests().size());
            test.met.forEach((goal, number) -> {
                if (number > 0 && number <= family.size() && wanted.remove(goal)) {
                    cases.add(family.get(number - 1));
                }
            });
            families.add(mostTellingFirst(family).iterator());
        }
        while (!families.isEmpty()) {
            families.forEach(family -> cases.add(family.next()));
            families.removeIf(family -> !family.hasNext());
        }
        return cases;
    }

    /** Long cases hold the most items, and short ones the special cases: take two of the first kind, one of the second. */
    private List<Tape> mostTellingFirst(List<Tape> family) {
        Deque<Tape> byLength = family.stream()
                .sorted(Comparator.comparingLong(Tape::weight))
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<Tape> ordered = new ArrayList<>();
        while (!byLength.isEmpty()) {
            ordered.add(ordered.size() % 3 == 2 ? byLength.removeFirst() : byLength.removeLast());
        }
        return ordered;
    }
}
