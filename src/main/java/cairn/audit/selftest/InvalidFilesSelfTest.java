package cairn.audit.selftest;

import cairn.input.finding.ValidationReport;
import cairn.problem.ProblemFolder;
import cairn.problem.Task;
import cairn.problem.store.SolvedTest;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Diagnostic;
import cairn.support.message.JuryException;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The setter's own inputs that must be invalid, and outputs that must be refused. */
final class InvalidFilesSelfTest {
    private InvalidFilesSelfTest() {}

    static List<Path> files(Task task) {
        return task.folder().stream()
                .flatMap(folder -> Stream.of(
                        folder.invalidInputs().stream(),
                        folder.invalidOutputs().stream(),
                        folder.invalidOutputs().stream().map(ProblemFolder::inputOf)))
                .flatMap(files -> files)
                .toList();
    }

    /** They are about the problem's own limits, so changed ones leave them out. */
    static void run(Task task, SelfTests trials) {
        task.folder().filter(any -> !task.scope().adjusted()).ifPresent(folder -> {
            folder.invalidInputs().forEach(file -> input(task, file).ifPresent(trials.findings()::add));
            folder.invalidOutputs().forEach(file -> output(task, file).ifPresent(trials.findings()::add));
            int files = folder.invalidInputs().size() + folder.invalidOutputs().size();
            if (files > 0) {
                trials.tried().add(Phrases.count(files, "file") + " that must be refused");
            }
        });
    }

    private static Optional<Diagnostic> input(Task task, Path file) {
        ValidationReport report = task.inputs().validate(DataFile.of(file));
        if (report.isValid()) {
            return Optional.of(Diagnostic.fatal("validator", "", file + " must be invalid, but the spec takes it"));
        }
        return Optional.of(report)
                .filter(ValidationReport::isReadable)
                .map(layout -> Diagnostic.error(
                        "validator",
                        "",
                        file + " must be invalid, but breaks no rule, and only its layout is off: "
                                + layout.worst().summary()));
    }

    private static Optional<Diagnostic> output(Task task, Path file) {
        try (TempDir temp = new TempDir()) {
            Path input = task.inputs()
                    .repairJuryInput(DataFile.of(ProblemFolder.inputOf(file)), temp)
                    .file();
            SolvedTest test = task.solver().solve(FilenameUtils.getBaseName(file.toString()), input, temp);
            boolean accepted =
                    task.type().judge(BomStripper.file(DataFile.of(file)), test).isEmpty();
            return accepted
                    ? Optional.of(Diagnostic.fatal(
                            "checker",
                            "",
                            file + " must be refused, but the "
                                    + task.checking().role() + " accepts it"))
                    : Optional.empty();
        } catch (JuryException failure) {
            return Optional.of(Diagnostic.fatal("checker", "", file + " must be refused, but " + failure.getMessage()));
        }
    }
}
