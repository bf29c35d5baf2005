package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.input.CaseValues;
import cairn.problem.store.BuiltTest;
import cairn.stress.mutation.Mutation;
import cairn.suite.TestMaker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the tests that some data lacks. Wherever a new test comes from, it is tried on all that is still open. */
final class Strengthener {
    private static final int MOST_FOR_GOALS = 5;

    /** A test that could be added. */
    private record Candidate(BuiltTest test, TestCoverage coverage) {}

    private final AuditGoals goals;
    private final List<TestCoverage> audited;
    private final List<Goal> gaps;
    private final GapSearch hunter;
    private final @Nullable Mutation mutation;
    private final Map<BuiltTest, List<String>> killed = new HashMap<>();

    Strengthener(
            AuditGoals goals,
            List<TestCoverage> audited,
            List<Goal> gaps,
            GapSearch hunter,
            @Nullable Mutation mutation) {
        this.goals = goals;
        this.audited = audited;
        this.gaps = gaps;
        this.hunter = hunter;
        this.mutation = mutation;
    }

    Audit.Remedy remedy(Shares shares, OptionalLong budgetMillis) {
        List<Candidate> plan = new ArrayList<>(forGoals(shares));
        for (Goal program : gapsOf(Goal.Kind.PROGRAM::equals)) {
            hunter.hunt(
                    program.name(), budgetMillis, () -> tests(plan), file -> plan.addAll(candidates(List.of(file))));
        }
        if (mutation != null) {
            plan.addAll(best(plan, candidates(mutation.witnesses()), gapsOf(Goal.Kind.MUTANT::equals), gaps.size()));
        }
        List<String> open = open(gaps, plan).stream()
                .map(gap -> gap.name()
                        + (gap.kind() == Goal.Kind.PROGRAM
                                ? ", on which no failure was found; a larger --budget goes further"
                                : ""))
                .toList();
        return new Audit.Remedy(tests(plan), open);
    }

    /** As many files as possible are shares. The rest go to goals that take a whole file, such as T = 1. */
    private List<Candidate> forGoals(Shares shares) {
        List<Goal> wanted = gapsOf(kind -> kind != Goal.Kind.PROGRAM && kind != Goal.Kind.MUTANT);
        List<Candidate> chosen = List.of();
        if (wanted.isEmpty()) {
            return chosen;
        }
        List<Candidate> packed = candidates(shares.files(MOST_FOR_GOALS));
        List<Candidate> whole = candidates(List.copyOf(shares.witnesses().values()));
        for (int i = 0; i < goals.own.tests().size(); i++) {
            whole.add(
                    new Candidate(goals.own.tests().get(i), goals.ownCoverage().get(i)));
        }
        for (Goal gap : wanted) {
            BoundGoal bound = goals.bounds.get(gap);
            Iterator<List<CaseValues>> attempts = bound == null
                    ? Collections.emptyIterator()
                    : bound.attempts(goals.own.seed()).iterator();
            while (!open(List.of(gap), whole).isEmpty() && attempts.hasNext()) {
                whole.addAll(candidates(List.of(attempts.next())));
            }
        }
        for (int count = packed.size(); count >= 0 && !open(wanted, chosen).isEmpty(); count--) {
            List<Candidate> start = packed.subList(0, count);
            List<Candidate> plan = joined(start, best(start, whole, wanted, MOST_FOR_GOALS - count));
            chosen = open(wanted, plan).size() < open(wanted, chosen).size() ? plan : chosen;
        }
        return chosen;
    }

    /** Takes whichever test closes the most gaps, for as long as there is room and one helps, and drops those that later ones make needless. */
    private List<Candidate> best(List<Candidate> start, List<Candidate> choices, List<Goal> wanted, int most) {
        List<Candidate> taken = new ArrayList<>();
        while (taken.size() < most) {
            List<Candidate> plan = joined(start, taken);
            ToIntFunction<Candidate> left =
                    choice -> open(wanted, joined(plan, List.of(choice))).size();
            Optional<Candidate> next = choices.stream()
                    .filter(choice -> isNew(choice.coverage, plan))
                    .min(Comparator.comparingInt(left));
            if (next.isEmpty()
                    || left.applyAsInt(next.get()) >= open(wanted, plan).size()) {
                break;
            }
            taken.add(next.get());
        }
        int open = open(wanted, joined(start, taken)).size();
        for (Candidate early : List.copyOf(taken)) {
            if (open(
                                    wanted,
                                    joined(
                                            start,
                                            taken.stream()
                                                    .filter(other -> !other.equals(early))
                                                    .toList()))
                            .size()
                    <= open) {
                taken.remove(early);
            }
        }
        return taken;
    }

    private List<Goal> open(List<Goal> wanted, List<Candidate> plan) {
        List<Goal> missed = goals.missedBy(with(plan));
        return wanted.stream()
                .filter(gap -> switch (gap.kind()) {
                    case PROGRAM -> !hunter.isRejected(gap.name(), tests(plan));
                    case MUTANT ->
                        plan.stream()
                                .noneMatch(each -> killed.computeIfAbsent(
                                                each.test,
                                                test -> requireNonNull(mutation).rejectedBy(test.solved()))
                                        .contains(gap.name()));
                    default -> missed.contains(gap);
                })
                .toList();
    }

    private List<Goal> gapsOf(Predicate<Goal.Kind> wanted) {
        return gaps.stream().filter(gap -> wanted.test(gap.kind())).toList();
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static List<BuiltTest> tests(List<Candidate> plan) {
        return plan.stream().map(Candidate::test).toList();
    }

    private boolean isNew(TestCoverage test, List<Candidate> plan) {
        return with(plan).stream().noneMatch(other -> other.fingerprint.equals(test.fingerprint));
    }

    private List<TestCoverage> with(List<Candidate> plan) {
        return joined(audited, plan.stream().map(Candidate::coverage).toList());
    }

    private List<Candidate> candidates(List<List<CaseValues>> files) {
        TestMaker maker = new TestMaker(goals.task, goals.own.seed());
        List<Candidate> candidates = new ArrayList<>();
        for (List<CaseValues> cases : files) {
            goals.task
                    .requireFormat()
                    .replayer()
                    .asFile(cases)
                    .flatMap(file -> maker.finishIfValid(new BuiltTest.Label("strong", "closes gaps"), file))
                    .map(test -> new Candidate(
                            test, goals.measure(List.of(test.solved())).get(0)))
                    .filter(made -> isNew(made.coverage, candidates))
                    .ifPresent(candidates::add);
        }
        return candidates;
    }
}
