package cairn.problem;

import cairn.finding.Excerpt;
import cairn.finding.Finding;
import cairn.finding.Report;
import cairn.io.DataFile;
import cairn.io.Scratch;
import cairn.io.Unmarked;
import cairn.message.Visible;
import cairn.run.Program;
import cairn.run.RunResult;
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
public record VouchedInputs(PosedProblem posed, Optional<Cases<?>> asCases) implements Inputs {
    private static final Report NO_FINDING = new Report(List.of(), 0, 1);

    /** The spec, if a person has vouched for it. */
    private Optional<Cases<?>> trusted() {
        return asCases.filter(any -> !posed.parts().vouching().isDraft());
    }

    @Override
    public Report validate(DataFile input) {
        return inspect(input).report();
    }

    /** Without a trusted spec, only line ends and a byte order mark are known to be layout. */
    @Override
    public Report normalize(InputStream in, OutputStream out) {
        try (Scratch scratch = new Scratch()) {
            Path copy = scratch.copyWithLf(Unmarked.file(DataFile.of("the input", in)), true);
            Report layout = NO_FINDING;
            if (trusted().isPresent()) {
                DataFile raw = DataFile.of(copy);
                copy = scratch.newFile(".in");
                try (OutputStream repaired = Scratch.create(copy)) {
                    layout = raw.read(bytes -> trusted().orElseThrow().normalize(bytes, repaired));
                }
            }
            Files.copy(copy, out);
            return layout.isReadable() ? joined(layout, refusal(posed, copy, Optional.empty())) : layout;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Inspection inspect(DataFile input) {
        try (Scratch scratch = new Scratch()) {
            Path copy = scratch.copy(input, ".in");
            Inspection seen = measure(DataFile.named(input.name(), copy));
            Report report = joined(seen.report(), refusal(posed, copy, Optional.empty()));
            return new Inspection(report, seen.reached(), report.isReadable() ? seen.subtasks() : List.of());
        }
    }

    @Override
    public Inspection measure(DataFile input) {
        Optional<Inspection> seen = asCases.map(cases -> cases.inspect(input));
        return seen.filter(inspection -> trusted().isPresent())
                .orElseGet(() -> new Inspection(
                        new Report(
                                List.of(),
                                0,
                                seen.map(inspection ->
                                                Math.max(1, inspection.report().cases()))
                                        .orElse(1)),
                        seen.map(Inspection::reached).orElse(Map.of()),
                        seen.filter(inspection -> inspection.report().isReadable())
                                .map(Inspection::subtasks)
                                .orElseGet(() -> posed.subtasks().stream()
                                        .filter(subtask -> subtask.variables().isEmpty()
                                                && subtask.rules().isEmpty())
                                        .map(ScoredSubtask::name)
                                        .toList())));
    }

    /** Where a trusted spec and a validator disagree, the finding says so. */
    private Report joined(Report bySpec, Optional<String> refusal) {
        if (refusal.isPresent() && bySpec.isReadable()) {
            String advice = trusted().isPresent()
                    ? "The spec takes this input, so the two disagree: mend one of them."
                    : "Change the input so that the validator takes it.";
            return new Report(
                    List.of(new Finding(
                            Finding.Kind.FATAL, 1, 1, 0, refusal.get(), advice, null, null, new Excerpt("", ""), 1)),
                    0,
                    bySpec.cases());
        }
        boolean onlySpecRefuses = refusal.isEmpty()
                && !bySpec.isReadable()
                && !posed.parts().vouching().validators().isEmpty();
        return !onlySpecRefuses
                ? bySpec
                : new Report(
                        List.of(
                                bySpec.worst()
                                        .asFatal(
                                                "The validator takes this input, so it and the spec disagree: mend one of them.")),
                        0,
                        bySpec.cases());
    }

    /** What the first validator program that refuses an input says. Unless arguments are given, each gets its usual ones. */
    public static Optional<String> refusal(PosedProblem posed, Path input, Optional<List<String>> arguments) {
        for (CheckerProgram validator : posed.parts().vouching().validators()) {
            Program program = posed.parts().programs().helper("the validator", validator);
            try (Scratch scratch = new Scratch()) {
                Path printed = scratch.newFile("");
                RunResult run = Uncheck.get(() -> program.run(
                        arguments.orElse(validator.arguments()), input, printed, program.timeMillis(), 1 << 24));
                if (!run.withinLimits()) {
                    throw JuryPrograms.failure("the validator " + program.name() + " fails", run);
                }
                if (run.status() != (validator.kattis() ? 42 : 0)) {
                    List<String> said = !run.stderr().end().isEmpty() || !Files.exists(printed)
                            ? run.stderr().end()
                            : DataFile.of(printed).read(in -> Visible.lines(in.readNBytes(1 << 12), 3));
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
