package cairn.trial;

import cairn.cache.Fingerprint;
import cairn.message.JuryException;
import cairn.message.UsageException;
import cairn.message.Words;
import cairn.problem.PosedProblem;
import cairn.problem.VouchedInputs;
import cairn.suite.Suite;
import cairn.work.Workers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds the tests that came with their answers against the problem's validator programs, each with its group's arguments. */
final class ValidatorTrial {
    private static final int SHOWN = 3;

    private ValidatorTrial() {}

    static String fingerprint(PosedProblem posed) {
        return posed.parts().vouching().validators().stream()
                .flatMap(validator -> Stream.concat(Stream.of(validator.source()), validator.files().values().stream()))
                .map(Fingerprint::ofContent)
                .collect(Collectors.joining(
                        "",
                        posed.parts()
                                .opened()
                                .map(opened -> Fingerprint.of(
                                        List.of(opened.validatorArguments().toString())))
                                .orElse(""),
                        ""));
    }

    static void run(Suite suite, Workers workers, JuryTrials trials) {
        PosedProblem posed = suite.posed();
        if (!posed.parts().keepsAnswers()
                || posed.parts().vouching().validators().isEmpty()) {
            return;
        }
        List<String> refusals;
        try {
            refusals = workers
                    .map(
                            suite.tests(),
                            test -> VouchedInputs.refusal(
                                            posed,
                                            test.input().path(),
                                            posed.parts()
                                                    .opened()
                                                    .map(opened -> opened.validatorArguments()
                                                            .get(test.name())))
                                    .map(refusal -> "the test " + test.name() + " is invalid: " + refusal))
                    .stream()
                    .flatMap(Optional::stream)
                    .toList();
        } catch (JuryException | UsageException unusable) {
            trials.flaws().add(Flaw.fault("validator", "no test was validated, since " + unusable.getMessage()));
            return;
        }
        trials.tried().add("the validator on " + Words.count(suite.tests().size(), "test"));
        refusals.stream().limit(SHOWN).forEach(refusal -> trials.flaws().add(Flaw.fault("validator", refusal)));
        if (refusals.size() > SHOWN) {
            trials.flaws()
                    .add(Flaw.fault(
                            "validator",
                            "the validator also refuses " + Words.count(refusals.size() - SHOWN, "more test")));
        }
    }
}
