package cairn.trial;

import cairn.cache.Fingerprint;
import cairn.finding.Report;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.Unmarked;
import cairn.message.JuryException;
import cairn.message.Words;
import cairn.problem.PosedProblem;
import cairn.problem.ProblemFolder;
import cairn.store.SolvedTest;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The setter's own inputs that must be invalid, and outputs that must be refused. */
final class OwnTrials {
    private OwnTrials() {}

    static String fingerprint(PosedProblem posed) {
        return posed.parts().folder().stream()
                .flatMap(folder -> Stream.of(
                        folder.invalidInputs().stream(),
                        folder.invalidOutputs().stream(),
                        folder.invalidOutputs().stream().map(ProblemFolder::inputOf)))
                .flatMap(files -> files)
                .map(file -> file + Fingerprint.ofContent(file))
                .collect(Collectors.joining());
    }

    /** They are about the problem's own limits, so changed ones leave them out. */
    static void run(PosedProblem posed, JuryTrials trials) {
        posed.parts().folder().filter(any -> !posed.adjusted()).ifPresent(folder -> {
            folder.invalidInputs().forEach(file -> input(posed, file).ifPresent(trials.flaws()::add));
            folder.invalidOutputs().forEach(file -> output(posed, file).ifPresent(trials.flaws()::add));
            int files = folder.invalidInputs().size() + folder.invalidOutputs().size();
            if (files > 0) {
                trials.tried().add(Words.count(files, "file") + " that must be refused");
            }
        });
    }

    private static Optional<Flaw> input(PosedProblem posed, Path file) {
        Report report = posed.inputs().validate(DataFile.of(file));
        if (report.isValid()) {
            return Optional.of(Flaw.fatal("validator", file + " must be invalid, but the spec takes it"));
        }
        return Optional.of(report)
                .filter(Report::isReadable)
                .map(layout -> Flaw.fault(
                        "validator",
                        file + " must be invalid, but breaks no rule, and only its layout is off: "
                                + layout.worst().summary()));
    }

    private static Optional<Flaw> output(PosedProblem posed, Path file) {
        try (Scratch scratch = new Scratch()) {
            Path input = posed.repairJurys(DataFile.of(ProblemFolder.inputOf(file)), scratch)
                    .file();
            SolvedTest test = posed.answers().solve(FilenameUtils.getBaseName(file.toString()), input, scratch);
            boolean accepted = posed.answers()
                    .judge(Unmarked.file(DataFile.of(file)), test)
                    .isEmpty();
            return accepted
                    ? Optional.of(Flaw.fatal(
                            "checker",
                            file + " must be refused, but the "
                                    + posed.checking().role() + " accepts it"))
                    : Optional.empty();
        } catch (JuryException failure) {
            return Optional.of(Flaw.fatal("checker", file + " must be refused, but " + failure.getMessage()));
        }
    }
}
