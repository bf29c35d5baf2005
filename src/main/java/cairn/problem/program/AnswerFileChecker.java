package cairn.problem.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import cairn.api.OutputChecker;
import cairn.input.CaseReader;
import cairn.input.CaseWriter;
import cairn.input.report.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.Checker;
import cairn.problem.Inputs;
import cairn.problem.JuryCode;
import cairn.problem.JuryProgram;
import cairn.problem.OutputCheck;
import cairn.problem.ProgramChecker;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.output.OutputReader;
import cairn.problem.output.Rejection;
import cairn.problem.store.SolvedTest;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.TempDir;
import cairn.support.message.Escaper;
import cairn.support.message.JuryException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The checker of a problem with a model program. It judges an output by the jury's answer file, in one of three ways:
 * by tokens or lines, with the setter's Java, or with the setter's checker program.
 *
 * @param trustsAnswerFiles true if an answer file stands in for the model, as in a package
 */
record AnswerFileChecker(Task task, boolean trustsAnswerFiles) implements Checker {
    private static final String LINES_DIFFER =
            "the tokens are right, but this problem compares lines, and these differ in their spaces or line breaks";

    /** Compares an output with the answer. The input is valid but for its layout. {@code points} are the test's. */
    private Optional<Mismatch> compare(
            DataFile input, DataFile answer, InputStream output, Comparison comparison, double points)
            throws IOException {
        JuryCode own = task.checking().checker().orElse(null);
        if (own instanceof JuryProgram program) {
            return compareByProgram(program, input, answer, output, points);
        }
        return own instanceof JuryCode.JavaChecker java
                ? compareByJava(java.code(), input, answer, output, comparison)
                : compareText(input, answer, output, comparison);
    }

    Optional<Mismatch> compare(DataFile input, DataFile answer, DataFile output, double points) {
        return output.read(out -> compare(input, answer, out, Comparison.TOKENS, points));
    }

    @Override
    public Optional<Mismatch> check(SolvedTest test, DataFile output) {
        DataFile answer = DataFile.named("the answer of " + test.name(), test.answer());
        // A checker that does not compile is no fault of this test's.
        task.checking().checkerProgram().ifPresent(program -> task.programs().compiled("the checker", program));
        try {
            return compare(test.inputFile(), answer, output, task.scoring().pointsOf(test));
        } catch (JuryException fault) {
            throw task.withSavedInput(fault, test);
        }
    }

    @Override
    public OutputCheck check(DataFile input, InputStream output, @Nullable DataFile answer, Comparison comparison)
            throws IOException {
        if (trustsAnswerFiles && answer != null) {
            ValidationReport report = task.inputs().validate(input);
            OutputCheck.requireReadable(input.name(), report);
            return new OutputCheck(report, compare(input, BomStripper.file(answer), output, comparison, 0));
        }
        try (TempDir temp = new TempDir()) {
            Inputs.Repaired repaired = task.inputs().repairJuryInput(input, temp);
            SolvedTest test = answer == null
                    ? task.solver().solve(input.baseName(), repaired.file(), temp)
                    : task.testWithAnswer(input.baseName(), repaired.file(), answer, temp);
            return new OutputCheck(
                    repaired.report(), compare(test.inputFile(), DataFile.of(test.answer()), output, comparison, 0));
        }
    }

    @Override
    public boolean accepts(byte[] input, byte[] answer, byte[] output) {
        DataFile inputFile = DataFile.of("the input", input);
        DataFile answerFile = DataFile.of("the answer", answer);
        DataFile outputFile = DataFile.of("the output", output);
        return compare(inputFile, answerFile, outputFile, 0).isEmpty();
    }

    /** Compares an output with the answer by calling the setter's {@link OutputChecker} for each case. */
    private Optional<Mismatch> compareByJava(
            OutputChecker checker, DataFile input, DataFile answer, InputStream output, Comparison comparison) {
        Comparison tokens = task.checking().lenient(comparison.inAnyLayout());
        OutputReader reply = new OutputReader(output, tokens);
        return task.read(input, in -> {
            CaseReader<?> reader = task.requireFormat().reader(in).recordingValues();
            return answer.read(
                    answers -> compareCases(checker, reader, new OutputReader(answers, tokens), reply, answer.name()));
        });
    }

    private Optional<Mismatch> compareCases(
            OutputChecker checker, CaseReader<?> reader, OutputReader jury, OutputReader reply, String answer) {
        while (reader.next() != null) {
            Runnable check = () -> reply.readCase(() -> checker.check(reader.values(), jury, reply));
            jury.readCase(check).ifPresent(fault -> {
                throw new JuryException("the checker finds fault with the jury's answer: " + fault.location(answer)
                        + "case " + reader.caseNumber() + ": " + fault.message());
            });
            Mismatch wrong = reply.mismatch().orElse(null);
            if (wrong != null) {
                List<String> shown = CaseWriter.preview(reader.caseValues()::writeTo);
                return Optional.of(wrong.inCase(reader.caseNumber(), shown, jury.excerpt(), reply.excerpt()));
            }
        }
        if (reader.caseNumber() > 1 && jury.hasRead() && jury.hasNext()) {
            throw task.juryError(
                    "the checker of " + task.id()
                            + " leaves some of the jury's answer unread; with several cases, it must read each case's whole answer from both, or none of the jury's");
        }
        return reply.finish();
    }

    private Optional<Mismatch> compareByProgram(
            JuryProgram checker, DataFile input, DataFile answer, InputStream output, double points)
            throws IOException {
        try (TempDir temp = new TempDir()) {
            Path in = temp.copy(input, ".in");
            Path ans = temp.copy(answer, ".ans");
            Path out = temp.write(".out", output::transferTo);
            return new ProgramChecker(task)
                    .check(checker, new SolvedTest(input.name(), in, ans, 0), out, points, temp)
                    .map(wrong -> explained(wrong, DataFile.of(in), DataFile.of(ans), DataFile.of(out)));
        }
    }

    /** A checker's own message says nothing of encodings, so the first tokens that differ are compared for that. */
    private static Mismatch explained(Mismatch wrong, DataFile input, DataFile answer, DataFile output) {
        Optional<Mismatch> byTokens = answer.read(wanted -> output.read(found -> {
            OutputReader reply = new OutputReader(found, Comparison.TOKENS);
            return reply.readCase(() -> reply.expectAllOf(new OutputReader(wanted, Comparison.TOKENS)));
        }));
        return wrong.inCase(0, input.preview(), answer.preview(), output.preview())
                .withEncodingCause(byTokens.map(Mismatch::encodingCause).orElse(null));
    }

    /** Compares tokens, numbers within the problem's tolerance, and then lines if the problem asks for that. */
    private Optional<Mismatch> compareText(DataFile input, DataFile answer, InputStream output, Comparison comparison) {
        if (task.checking().comparison().lines() == Comparison.Lines.IGNORED) {
            return compareTokens(input, answer, output, comparison);
        }
        try (TempDir temp = new TempDir()) {
            DataFile printed = DataFile.of(temp.write(".out", output::transferTo));
            return printed.read(in -> compareTokens(input, answer, in, comparison))
                    .or(() -> printed.read(found -> answer.read(wanted -> compareLines(lines(wanted), lines(found)))));
        }
    }

    private Optional<Mismatch> compareTokens(
            DataFile input, DataFile answer, InputStream output, Comparison comparison) {
        OutputReader reply = new OutputReader(output, task.checking().lenient(comparison));
        return answer.read(answers -> {
            OutputReader jury = new OutputReader(answers, comparison);
            try {
                reply.expectAllOf(jury);
                return Optional.empty();
            } catch (Rejection wrong) {
                List<String> expected = jury.excerpt();
                boolean hasCases =
                        task.format().filter(CaseFormat::hasSeveralCases).isPresent();
                int number = hasCases ? caseOf(input, answer, jury.tokenLine()) : 0;
                List<String> shown = number > 0 ? preview(input, number) : hasCases ? List.of() : input.preview();
                return Optional.of(wrong.mismatch().inCase(number, shown, expected, reply.excerpt()));
            }
        });
    }

    /** The case that a line of the answer belongs to, or 0 unless there are as many lines as cases. */
    private int caseOf(DataFile input, DataFile answer, long line) {
        long lines = answer.read(in -> lines(in).lines().count());
        return line <= lines && lines == task.inputs().validate(input).cases() ? (int) line : 0;
    }

    private List<String> preview(DataFile input, int number) {
        return task.read(input, in -> {
            CaseReader<?> reader = task.requireFormat().reader(in).recordingValues();
            IntStream.range(0, number).forEach(earlier -> reader.next());
            return CaseWriter.preview(reader.caseValues()::writeTo);
        });
    }

    private static BufferedReader lines(InputStream in) {
        return new BufferedReader(new InputStreamReader(in, ISO_8859_1));
    }

    private Optional<Mismatch> compareLines(BufferedReader answer, BufferedReader output) throws IOException {
        Comparison.Lines rule = task.checking().comparison().lines();
        boolean skipsBlanks = rule == Comparison.Lines.SAME_TOKENS_BUT_FOR_BLANK_LINES;
        for (long number = 1; ; number++) {
            String expected = answer.readLine();
            String found = output.readLine();
            while (skipsBlanks && expected != null && expected.isBlank()) {
                expected = answer.readLine();
            }
            for (; skipsBlanks && found != null && found.isBlank(); number++) {
                found = output.readLine();
            }
            if (expected == null && found == null) {
                return Optional.empty();
            }

            if (!rule.matches(requireNonNullElse(expected, ""), requireNonNullElse(found, ""))) {
                Mismatch mismatch = Mismatch.at(number, 1, LINES_DIFFER, false);
                return Optional.of(mismatch.inCase(0, List.of(), shown(expected), shown(found)));
            }
        }
    }

    private static List<String> shown(@Nullable String line) {
        return line == null ? List.of() : Escaper.lines(line.getBytes(ISO_8859_1), 1);
    }
}
