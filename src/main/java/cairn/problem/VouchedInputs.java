package cairn.problem;

import cairn.exec.Program;
import cairn.exec.RunResult;
import cairn.input.finding.InputError;
import cairn.input.finding.LineExcerpt;
import cairn.input.finding.ValidationReport;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** The inputs of a problem whose spec does not have the last word: it has validator programs, or its spec is a draft or missing. */
public record VouchedInputs(Task task, Optional<CaseFormat<?>> asCases) implements Inputs {
    private static final ValidationReport NO_FINDING = new ValidationReport(List.of(), 0, 1);

    /** The spec, if a person has vouched for it. */
    private Optional<CaseFormat<?>> trusted() {
        return asCases.filter(any -> !task.parts().vouching().isDraft());
    }

    @Override
    public ValidationReport validate(DataFile input) {
        return inspect(input).report();
    }

    /** Without a trusted spec, only line ends and a byte order mark are known to be layout. */
    @Override
    public ValidationReport normalize(InputStream in, OutputStream out) {
        try (TempDir temp = new TempDir()) {
            Path copy = temp.copyWithLf(BomStripper.file(DataFile.of("the input", in)), true);
            ValidationReport layout = NO_FINDING;
            if (trusted().isPresent()) {
                DataFile raw = DataFile.of(copy);
                copy = temp.newFile(".in");
                try (OutputStream repaired = TempDir.create(copy)) {
                    layout = raw.read(bytes -> trusted().orElseThrow().normalize(bytes, repaired));
                }
            }
            Files.copy(copy, out);
            return layout.isReadable() ? joined(layout, refusal(task, copy, Optional.empty())) : layout;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public InputFacts inspect(DataFile input) {
        try (TempDir temp = new TempDir()) {
            Path copy = temp.copy(input, ".in");
            InputFacts seen = measure(DataFile.named(input.name(), copy));
            ValidationReport report = joined(seen.report(), refusal(task, copy, Optional.empty()));
            return new InputFacts(report, seen.reached(), report.isReadable() ? seen.subtasks() : List.of());
        }
    }

    @Override
    public InputFacts measure(DataFile input) {
        Optional<InputFacts> seen = asCases.map(cases -> cases.inspect(input));
        return seen.filter(inspection -> trusted().isPresent())
                .orElseGet(() -> new InputFacts(
                        new ValidationReport(
                                List.of(),
                                0,
                                seen.map(inspection ->
                                                Math.max(1, inspection.report().cases()))
                                        .orElse(1)),
                        seen.map(InputFacts::reached).orElse(Map.of()),
                        seen.filter(inspection -> inspection.report().isReadable())
                                .map(InputFacts::subtasks)
                                .orElseGet(() -> task.subtasks().stream()
                                        .filter(subtask -> subtask.variables().isEmpty()
                                                && subtask.rules().isEmpty())
                                        .map(SubtaskDefinition::name)
                                        .toList())));
    }

    /** Where a trusted spec and a validator disagree, the finding says so. */
    private ValidationReport joined(ValidationReport bySpec, Optional<String> refusal) {
        if (refusal.isPresent() && bySpec.isReadable()) {
            String advice = trusted().isPresent()
                    ? "The spec takes this input, so the two disagree: mend one of them."
                    : "Change the input so that the validator takes it.";
            return new ValidationReport(
                    List.of(new InputError(
                            InputError.Kind.FATAL,
                            1,
                            1,
                            0,
                            refusal.get(),
                            advice,
                            null,
                            null,
                            new LineExcerpt("", ""),
                            1)),
                    0,
                    bySpec.cases());
        }
        boolean onlySpecRefuses = refusal.isEmpty()
                && !bySpec.isReadable()
                && !task.parts().vouching().validators().isEmpty();
        return !onlySpecRefuses
                ? bySpec
                : new ValidationReport(
                        List.of(
                                bySpec.worst()
                                        .asFatal(
                                                "The validator takes this input, so it and the spec disagree: mend one of them.")),
                        0,
                        bySpec.cases());
    }

    /** What the first validator program that refuses an input says. Unless arguments are given, each gets its usual ones. */
    public static Optional<String> refusal(Task task, Path input, Optional<List<String>> arguments) {
        for (CheckerProgram validator : task.parts().vouching().validators()) {
            Program program = task.parts().programs().helper("the validator", validator);
            try (TempDir temp = new TempDir()) {
                Path printed = temp.newFile("");
                RunResult run = Uncheck.get(() -> program.run(
                        arguments.orElse(validator.arguments()), input, printed, program.timeMillis(), 1 << 24));
                if (!run.withinLimits()) {
                    throw JuryPrograms.failure("the validator " + program.name() + " fails", run);
                }
                if (run.status() != (validator.kattis() ? 42 : 0)) {
                    List<String> said = !run.stderr().end().isEmpty() || !Files.exists(printed)
                            ? run.stderr().end()
                            : DataFile.of(printed).read(in -> Escaper.lines(in.readNBytes(1 << 12), 3));
                    return Optional.of(ProblemFolder.nameOf(validator.source()) + " refuses it: "
                            + (said.isEmpty()
                                    ? run.message()
                                    : String.join(
                                            " / ",
                                            said.subList(Math.max(0, said.size() - 3), said.size()).stream()
                                                    .map(String::strip)
                                                    .toList())));
                }
            }
        }
        return Optional.empty();
    }
}
