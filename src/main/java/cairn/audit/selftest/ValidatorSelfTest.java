package cairn.audit.selftest;

import cairn.problem.Task;
import cairn.problem.VouchedInputs;
import cairn.suite.Suite;
import cairn.support.cache.Fingerprint;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import cairn.support.work.Workers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds the tests that came with their answers against the problem's validator programs, each with its group's arguments. */
final class ValidatorSelfTest {
    private static final int SHOWN = 3;

    private ValidatorSelfTest() {}

    static String fingerprint(Task task) {
        return task.parts().vouching().validators().stream()
                .flatMap(validator -> Stream.concat(Stream.of(validator.source()), validator.files().values().stream()))
                .map(Fingerprint::ofContent)
                .collect(Collectors.joining(
                        "",
                        task.parts()
                                .opened()
                                .map(opened -> Fingerprint.of(
                                        List.of(opened.validatorArguments().toString())))
                                .orElse(""),
                        ""));
    }

    static void run(Suite suite, Workers workers, SelfTests trials) {
        Task task = suite.task();
        if (!task.parts().keepsAnswers() || task.parts().vouching().validators().isEmpty()) {
            return;
        }
        List<String> refusals;
        try {
            refusals = workers
                    .map(
                            suite.tests(),
                            test -> VouchedInputs.refusal(
                                            task,
                                            test.input().path(),
                                            task.parts()
                                                    .opened()
                                                    .map(opened -> opened.validatorArguments()
                                                            .get(test.name())))
                                    .map(refusal -> "the test " + test.name() + " is invalid: " + refusal))
                    .stream()
                    .flatMap(Optional::stream)
                    .toList();
        } catch (JuryException | UsageException unusable) {
            trials.flaws()
                    .add(SelfTestFailure.fault("validator", "no test was validated, since " + unusable.getMessage()));
            return;
        }
        trials.tried().add("the validator on " + Phrases.count(suite.tests().size(), "test"));
        refusals.stream()
                .limit(SHOWN)
                .forEach(refusal -> trials.flaws().add(SelfTestFailure.fault("validator", refusal)));
        if (refusals.size() > SHOWN) {
            trials.flaws()
                    .add(SelfTestFailure.fault(
                            "validator",
                            "the validator also refuses " + Phrases.count(refusals.size() - SHOWN, "more test")));
        }
    }
}
