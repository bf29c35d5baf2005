package cairn.audit;

import static java.util.Objects.requireNonNull;

import cairn.input.CaseValues;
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

/** Files packed with a case for each gap and a share of each of the problem's own tests, so that they catch unlisted mistakes too. */
record Shares(AuditGoals goals, List<Goal> gaps, Map<String, List<CaseValues>> witnesses) {
    /** A witness of more cases than this is about their number, which a packed file has anyway. */
    private static final int SHORT_WITNESS = 5;

    /** How much of the problem's own tests is held in memory to take shares from. */
    private static final long MOST_BYTES = 8 << 20;

    List<List<CaseValues>> files(int most) {
        return goals.task.requireFormat().replayer().pack(casesByPriority()).stream()
                .limit(most)
                .toList();
    }

    /** First a case for each gap, then one case of each test in turn, so that any start of the list is a fair share. */
    private List<CaseValues> casesByPriority() {
        List<CaseValues> cases = new ArrayList<>();
        witnesses.values().stream()
                .filter(witness -> witness.size() <= SHORT_WITNESS)
                .forEach(cases::addAll);
        List<Iterator<CaseValues>> families = new ArrayList<>();
        Set<Goal> wanted = new HashSet<>(gaps);
        for (int i = 0; i < goals.own.tests().size(); i++) {
            TestCoverage test = goals.ownCoverage().get(i);

            // A large file is about size, which no share of it keeps.
            if (test.met.containsKey(Goal.LARGE_FILE) || test.numbers > 10_000L * test.cases) {
                continue;
            }
            List<CaseValues> family = goals.task
                    .requireFormat()
                    .firstCasesIn(
                            requireNonNull(test.solved).input(),
                            MOST_BYTES / goals.own.tests().size());
            test.met.forEach((goal, number) -> {
                if (number > 0 && number <= family.size() && wanted.remove(goal)) {
                    cases.add(family.get(number - 1));
                }
            });
            if (!family.isEmpty()) {
                families.add(mostTellingFirst(family).iterator());
            }
        }
        while (!families.isEmpty()) {
            families.forEach(family -> cases.add(family.next()));
            families.removeIf(family -> !family.hasNext());
        }
        return cases;
    }

    /** Long cases hold the most items, and short ones the special cases: take two of the first kind, one of the second. */
    private List<CaseValues> mostTellingFirst(List<CaseValues> family) {
        Deque<CaseValues> byLength = family.stream()
                .sorted(Comparator.comparingLong(CaseValues::weight))
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<CaseValues> ordered = new ArrayList<>();
        while (!byLength.isEmpty()) {
            ordered.add(ordered.size() % 3 == 2 ? byLength.removeFirst() : byLength.removeLast());
        }
        return ordered;
    }
}
