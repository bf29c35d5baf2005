package cairn.suite;

import cairn.problem.store.BuiltTest;
import cairn.support.message.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/** What a setter should hear of a finished suite as a whole. */
final class SuiteWarnings {
    private SuiteWarnings() {}

    static List<Diagnostic> of(TestMaker maker, List<BuiltTest> tests) {
        List<String> warnings = new ArrayList<>();
        maker.shortfalls.stream()
                .filter(shortfall -> shortfall.metBy(tests) < shortfall.needed())
                .forEach(shortfall -> warnings.add(shortfall.message() + ". To get tests of full size, "
                        + AutomaticTests.howToPlant(maker.drawer())));
        if (SameAnswerCheck.appliesTo(maker.task)) {
            SameAnswerCheck.of(tests.stream()
                            .map(test -> new SameAnswerCheck.Test(test.input().bytes(), LargeTests.kindOf(test)))
                            .toList())
                    .ifPresent(dull -> warnings.add(dull + ", so a solution need not solve them. "
                            + (maker.task.tests().draw().isPresent()
                                    ? "Let draw plant other answers too"
                                    : "If another answer takes planting, "
                                            + AutomaticTests.howToPlant(maker.drawer()))));
        }
        List<String> empty = tests.stream()
                .filter(test -> test.output().bytes() == 0)
                .map(BuiltTest::name)
                .toList();
        if (!empty.isEmpty() && !maker.task.isPackage()) {
            warnings.add("the answer is empty in " + String.join(", ", empty)
                    + "; QDUOJ refuses an empty file, and HUSTOJ skips it");
        }
        return warnings.stream()
                .map(warning -> Diagnostic.warning("suite", "", warning))
                .toList();
    }
}
