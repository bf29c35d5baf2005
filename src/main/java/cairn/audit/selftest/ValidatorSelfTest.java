package cairn.audit.selftest;

import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.suite.Suite;
import cairn.support.message.Diagnostic;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.List;
import java.util.Optional;

/** Holds the tests that came with their answers against the problem's validator programs, each with its group's arguments. */
final class ValidatorSelfTest {
    private static final int SHOWN = 3;

    private ValidatorSelfTest() {}

    private static Optional<String> refusal(Task task, BuiltTest test) {
        Optional<List<String>> arguments = task.tests().validatorArguments(test.name());
        return task.inputRules().programs().stream()
                .flatMap(validator ->
                        validator
                                .refusal(
                                        task,
                                        test.input().path(),
                                        arguments.orElse(validator.program().arguments()))
                                .stream())
                .findFirst()
                .map(refusal -> "the test " + test.name() + " is invalid: " + refusal);
    }

    static void run(Suite suite, SelfTests trials) {
        Task task = suite.task();
        if (!task.tests().areImported() || task.inputRules().programs().isEmpty()) {
            return;
        }
        List<String> refusals;
        try {
            refusals = suite.task().workers().map(suite.tests(), test -> refusal(task, test)).stream()
                    .flatMap(Optional::stream)
                    .toList();
        } catch (JuryException | UsageException unusable) {
            trials.findings()
                    .add(Diagnostic.error("validator", "", "no test was validated, since " + unusable.getMessage()));
            return;
        }
        trials.tried().add("the validator on " + Phrases.count(suite.tests().size(), "test"));
        refusals.stream()
                .limit(SHOWN)
                .forEach(refusal -> trials.findings().add(Diagnostic.error("validator", "", refusal)));
        if (refusals.size() > SHOWN) {
            trials.findings()
                    .add(Diagnostic.error(
                            "validator",
                            "",
                            "the validator also refuses " + Phrases.count(refusals.size() - SHOWN, "more test")));
        }
    }
}
