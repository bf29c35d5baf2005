package cairn.audit.selftest;

import cairn.input.report.ValidationReport;
import cairn.problem.Inputs;
import cairn.problem.ProblemFolder;
import cairn.problem.Task;
import cairn.problem.store.BuiltTest;
import cairn.problem.store.SolvedTest;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.cache.CacheKey;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Checks what the jury rejects: every file of {@code invalid_inputs} and {@code invalid_outputs}, and no imported test. */
record RejectionSelfTest(Task task, Suite suite, SelfTests log) {
    private static final int MAX_REJECTIONS_SHOWN = 3;

    /** The cache key of what this self-test reads besides the suite. */
    CacheKey key() {
        List<Path> outputs = task.folder().map(ProblemFolder::invalidOutputs).orElse(List.of());
        return CacheKey.of(
                task.cache().validatorsKey(),
                Lists.map(suite.tests(), test -> task.tests().validatorArguments(test.name())),
                task.folder().map(ProblemFolder::invalidInputs),
                Lists.map(outputs, file -> List.of(file, ProblemFolder.inputOf(file))));
    }

    void run() {
        // The files are invalid under the problem's own limits, and may be valid under changed ones.
        task.folder().filter(any -> !task.scope().adjusted()).ifPresent(folder -> {
            folder.invalidInputs().forEach(file -> checkInvalidInput(file));
            folder.invalidOutputs().forEach(file -> checkInvalidOutput(file));
            int files = folder.invalidInputs().size() + folder.invalidOutputs().size();
            if (files > 0) {
                log.performed(Phrases.count(files, "file") + " that must be refused");
            }
        });
        if (task.tests().areImported() && !task.inputRules().programs().isEmpty()) {
            try {
                validateImportedTests();
            } catch (JuryException | UsageException unusable) {
                log.error("validator", "", "no test was validated, since " + unusable.getMessage());
            }
        }
    }

    private void checkInvalidInput(Path file) {
        ValidationReport report = task.inputs().validate(DataFile.of(file));
        if (report.isValid()) {
            log.fatal("validator", file.toString(), file + " must be invalid, but the spec takes it");
        } else if (report.isReadable()) {
            String message = file + " must be invalid, but breaks no rule, and only its layout is off: ";
            log.error("validator", file.toString(), message + report.worst().summary());
        }
    }

    private void checkInvalidOutput(Path file) {
        TempDir temp = task.context().temp();
        String name = file.toString();
        String refused = name + " must be refused, but ";
        try {
            Inputs.Repaired input = task.inputs().repairJuryInput(DataFile.of(ProblemFolder.inputOf(file)), temp);
            SolvedTest test = task.solver().solve(FilenameUtils.getBaseName(name), input.file(), temp);
            if (task.type().judge(BomStripper.file(DataFile.of(file)), test).isEmpty()) {
                log.fatal("checker", name, refused + "the " + task.checking().role() + " accepts it");
            }
        } catch (JuryException failure) {
            log.fatal("checker", name, refused + failure.getMessage());
        }
    }

    private void validateImportedTests() {
        List<BuiltTest> tests = suite.tests();
        List<Optional<String>> rejections = task.workers().map(tests, test -> rejection(test));
        log.performed("the validator on " + Phrases.count(tests.size(), "test"));
        int rejected = 0;
        for (int i = 0; i < tests.size(); i++) {
            if (rejections.get(i).isPresent() && ++rejected <= MAX_REJECTIONS_SHOWN) {
                String name = tests.get(i).name();
                String cause = rejections.get(i).get();
                log.error("validator", name, "the test " + name + " is invalid: " + cause);
            }
        }
        if (rejected > MAX_REJECTIONS_SHOWN) {
            String more = Phrases.count(rejected - MAX_REJECTIONS_SHOWN, "more test");
            log.error("validator", "", "the validator also refuses " + more);
        }
    }

    /** Runs the validator programs on a test, with the arguments of the test's group if it has any. */
    private Optional<String> rejection(BuiltTest test) {
        Optional<List<String>> arguments = task.tests().validatorArguments(test.name());
        Path input = test.input().path();
        return task.inputRules().programs().stream()
                .map(validator -> validator.refusal(
                        task, input, arguments.orElse(validator.program().arguments())))
                .flatMap(Optional::stream)
                .findFirst();
    }
}
