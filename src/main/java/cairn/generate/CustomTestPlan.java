package cairn.generate;

import cairn.api.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Plans the tests of a problem whose cases come from the setter's {@code draw}, of which cairn knows only the size. */
record CustomTestPlan(TestPlan plan) {
    private static final int LARGEST = 24;

    List<PlannedTest> corners() {
        List<PlannedTest> tests = new ArrayList<>();
        tests.add(test(
                "least",
                "the setter's case of the least size",
                TestPlan.yielding().smallest(TestPlan.array(plan.sizes)).smallest(Variable.T),
                0));
        tests.add(test("largest", "the setter's case of the largest size", TestPlan.yielding(), 0));
        if (plan.limits.of(Variable.T).max() > 1) {
            tests.add(test(
                    "most-cases",
                    "the most cases, each as large as that allows",
                    TestPlan.yielding().largest(Variable.T),
                    0));
        }
        return tests;
    }

    List<PlannedTest> largest() {
        return IntStream.rangeClosed(2, LARGEST)
                .mapToObj(number -> test(
                        "largest-" + number,
                        "the setter's case of the largest size, with other dice and shapes",
                        TestPlan.yielding(),
                        number - 1))
                .toList();
    }

    private static PlannedTest test(String name, String purpose, GeneratorOptions steering, int turn) {
        steering.turn = turn;
        return new PlannedTest(name, purpose, steering);
    }
}
