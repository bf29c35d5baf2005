package cairn.problem;

import cairn.api.Range;
import cairn.input.report.InputError;
import cairn.input.report.InvalidInputException;
import cairn.input.report.ValidationReport;
import cairn.support.Lists;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Validates, normalizes and measures a problem's input files with all of its validators. */
public record Inputs(Task task) {
    private static final ValidationReport NO_ERRORS = new ValidationReport(List.of(), 0, 1);

    /**
     * What validating an input shows: its errors, the bounds that it reaches, and its subtasks.
     *
     * @param reached the least and the greatest value of each variable in the input, by name
     * @param subtasks the names of the subtasks that the input satisfies; empty unless it is readable
     */
    public record Facts(ValidationReport report, Map<String, Range> reached, List<String> subtasks) {}

    /** Something that decides whether an input is valid. */
    public sealed interface Validator permits CaseFormat.Parts, ValidatorProgram {}

    /**
     * The format and the validators of a problem's inputs.
     *
     * @param format empty for a package whose layout has not been guessed
     * @param validators an input must pass all of them. The format comes first, unless it is a draft or a guess
     */
    public record Rules(Optional<CaseFormat.Parts<?>> format, List<Validator> validators) {

        /** True if the format is one of the validators, so that its limits and rules are the problem's. */
        public boolean trustsFormat() {
            return !validators.isEmpty() && validators.get(0) instanceof CaseFormat.Parts;
        }

        public List<ValidatorProgram> programs() {
            return Lists.map(
                    validators.subList(trustsFormat() ? 1 : 0, validators.size()), ValidatorProgram.class::cast);
        }

        /** True if the format is the only validator, so that one pass over a stream settles everything. */
        private boolean isOnlyFormat() {
            return validators.size() == 1 && trustsFormat();
        }
    }

    /** A copy of an input in its valid layout, and what was wrong with the layout of the original. */
    public record Repaired(Path file, ValidationReport report) {
        /** Describes the repairs, if there were any. {@code original} names the file in that text. */
        public Optional<String> describeRepairs(String original) {
            return report.isValid() ? Optional.empty() : Optional.of(report.describeNormalization(original));
        }
    }

    public ValidationReport validate(DataFile input) {
        return task.inputRules().isOnlyFormat()
                ? task.requireFormat().validate(input)
                : inspect(input).report();
    }

    /** Runs all the validators on an input, and measures it. */
    public Facts inspect(DataFile input) {
        if (task.inputRules().programs().isEmpty()) {
            return measure(input);
        }
        try (TempDir temp = new TempDir()) {
            Path copy = temp.copy(input, ".in");
            Facts seen = measure(DataFile.named(input.name(), copy));
            ValidationReport report = withPrograms(seen.report(), copy);
            return new Facts(report, seen.reached(), report.isReadable() ? seen.subtasks() : List.of());
        }
    }

    /** Measures an input without running a validator program. A format that is not trusted reports no errors. */
    public Facts measure(DataFile input) {
        Optional<Facts> measured = task.format().map(format -> format.inspect(input));
        if (task.inputRules().trustsFormat()) {
            return measured.orElseThrow();
        }
        List<String> unrestricted = task.scoring().unrestricted();
        Facts seen = measured.orElse(new Facts(NO_ERRORS, Map.of(), unrestricted));
        ValidationReport report =
                new ValidationReport(List.of(), 0, Math.max(1, seen.report().cases()));
        return new Facts(report, seen.reached(), seen.report().isReadable() ? seen.subtasks() : unrestricted);
    }

    /**
     * Writes an input in its valid layout. Without a trusted format, only line ends and a byte order mark count as
     * layout. Unless the report is readable, what was written must be discarded.
     */
    public ValidationReport normalize(InputStream in, OutputStream out) throws IOException {
        if (task.inputRules().isOnlyFormat()) {
            return task.requireFormat().normalize(in, out);
        }
        try (TempDir temp = new TempDir()) {
            Path copy = temp.copyWithLf(BomStripper.file(DataFile.of("the input", in)), true);
            ValidationReport layout = NO_ERRORS;
            if (task.inputRules().trustsFormat()) {
                DataFile raw = DataFile.of(copy);
                copy = temp.newFile(".in");
                try (OutputStream repaired = TempDir.create(copy)) {
                    layout = raw.read(bytes -> task.requireFormat().normalize(bytes, repaired));
                }
            }
            Files.copy(copy, out);
            return layout.isReadable() ? withPrograms(layout, copy) : layout;
        }
    }

    /** Adds the verdict of the validator programs to the format's. If the two disagree, the error says so. */
    private ValidationReport withPrograms(ValidationReport byFormat, Path input) {
        Optional<String> refusal = task.inputRules().programs().stream()
                .flatMap(validator ->
                        validator.refusal(task, input, validator.program().arguments()).stream())
                .findFirst();
        if (refusal.isPresent() != byFormat.isReadable()) {
            return byFormat;
        }
        String advice = task.inputRules().trustsFormat()
                ? "The spec takes this input, so the two disagree: fix one of them."
                : "Change the input so that the validator takes it.";
        InputError error = refusal.isPresent()
                ? InputError.inWholeFile(refusal.get(), advice)
                : byFormat.worst()
                        .asFatal("The validator takes this input, so it and the spec disagree: fix one of them.");
        return new ValidationReport(List.of(error), 0, byFormat.cases());
    }

    /** Copies an input into a temporary file, in its valid layout. Throws {@link InvalidInputException} if more than the layout is wrong. */
    public Repaired repair(DataFile input, TempDir temp) {
        Repaired copy = tryRepair(input, temp);
        if (!copy.report.isReadable()) {
            throw new InvalidInputException(input.name(), copy.report);
        }
        return copy;
    }

    /** Repairs a jury input. One that cannot be repaired is a jury error. */
    public Repaired repairJuryInput(DataFile input, TempDir temp) {
        Repaired copy = tryRepair(input, temp);
        OutputCheck.requireReadable(input.name(), copy.report);
        return copy;
    }

    /** Copies an input in its valid layout. Unless the report is readable, the copy must be discarded. */
    public Repaired tryRepair(DataFile input, TempDir temp) {
        Path copy = temp.newFile(".in");
        return task.read(input, in -> {
            try (OutputStream out = TempDir.create(copy)) {
                return new Repaired(copy, normalize(in, out));
            }
        });
    }
}
