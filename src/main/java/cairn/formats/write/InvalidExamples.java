package cairn.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Framing;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.problem.Mistakes;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.store.BuiltTest;
import cairn.suite.Suite;
import cairn.support.io.DataFile;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Inputs that the packaged validator must refuse, and outputs that the checker must. Each is tried here first. */
final class InvalidExamples {
    /** Every self-test is a spoilt copy of one test, held in memory. */
    private static final int LARGEST_BASE = 1 << 17;

    private final Task task;
    private final BuiltTest base;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final Set<String> used = new HashSet<>();

    private InvalidExamples(Suite suite, BuiltTest base) {
        this.task = suite.task();

        this.base = base;
    }

    /** The files, by their path under {@code data}. There are none if every test is large. */
    static Map<String, byte[]> of(Suite suite) {
        Optional<BuiltTest> base = suite.tests().stream()
                .filter(test -> test.input().bytes() + test.output().bytes() <= LARGEST_BASE)
                .findFirst();
        if (base.isEmpty()) {
            return Map.of();
        }
        InvalidExamples tests = new InvalidExamples(suite, base.get());
        if (!suite.task().inputRules().trustsFormat()) {
            return Map.of();
        }
        tests.spoilLayout();
        tests.spoilValues();
        if (suite.task().checker().isPresent()) {
            tests.spoilOutput();
        }
        return tests.files;
    }

    private void spoilLayout() {
        String input = base.input().text();
        addInput("leading-zero", input.replaceFirst("[0-9]", "0$0"));
        addInput("plus-sign", "+" + input);
        addInput("double-space", input.replaceFirst(" ", "  "));
        addInput("empty-line", input + "\n");
        addInput("extra-number", input + "1\n");
        addInput("last-line-missing", input.substring(0, input.lastIndexOf('\n', input.length() - 2) + 1));
        addInput("text", "input\n" + input);
    }

    /** Puts each variable just past each bound, where it first stands. */
    private void spoilValues() {
        List<Variable> variables = new ArrayList<>(
                task.requireFormat().format().framing() == Framing.COUNTED ? List.of(Variable.T) : List.of());
        base.input()
                .named("")
                .read(in -> task.requireFormat()
                                .reader(in)
                                .heardBy((slot, atMost) -> variables.add(slot.variable))
                                .next()
                        != null);
        if (variables.stream().anyMatch(Slot::hasLetters)) {
            // A word may be empty or hold spaces, so only the numbers before the first can be found by counting.
            variables
                    .subList(
                            (int) variables.stream()
                                    .takeWhile(variable -> !Slot.hasLetters(variable))
                                    .count(),
                            variables.size())
                    .clear();
        }
        String input = base.input().text();
        List<MatchResult> numbers = Pattern.compile("\\S+")
                .matcher(input)
                .results()
                .limit(variables.size())
                .toList();
        for (Variable variable : new LinkedHashSet<>(variables)) {
            int index = variables.indexOf(variable);
            String before = input.substring(0, numbers.get(index).start());
            String after = input.substring(numbers.get(index).end());
            String name = "number-" + (index + 1) + "-" + variable.name().replaceAll("[^A-Za-z0-9]", "");
            Range range = task.limits().of(variable);
            addInput(name + "-too-low", before + BigInteger.valueOf(range.min()).subtract(BigInteger.ONE) + after);
            addInput(
                    name + "-too-high", before + BigInteger.valueOf(range.max()).add(BigInteger.ONE) + after);
        }
    }

    private void addInput(String name, String input) {
        byte[] bytes = input.getBytes(UTF_8);
        if (!input.isEmpty()
                && !task.inputs().validate(DataFile.of(name, bytes)).isValid()
                && used.add(input)) {
            files.put("invalid_input/" + name + ".in", bytes);
        }
    }

    private void spoilOutput() {
        String answer = base.output().text();
        List<CaseValues> cases = task.requireFormat().casesIn(base.input().path());
        addOutput("runs-on", answer + "0\n");
        addOutput("ends-early", answer.substring(0, answer.lastIndexOf('\n', answer.length() - 2) + 1));
        addOutput("letter-case", answer.toUpperCase(Locale.ROOT));
        for (Mistakes.Known mistake : task.mistakes().known()) {
            mistake.output().apply(cases).ifPresent(output -> addOutput("mistake-" + mistake.name(), output));
        }
    }

    private void addOutput(String name, String output) {
        byte[] bytes = output.getBytes(UTF_8);
        OutputCheck check = DataFile.of(name, bytes)
                .read(out ->
                        task.requireChecker().check(DataFile.of(base.input().path()), out, null, Comparison.TOKENS));
        if (!output.isEmpty() && check.mismatch().isPresent() && used.add(output)) {
            files.put("invalid_output/" + name + ".in", base.input().text().getBytes(UTF_8));
            files.put("invalid_output/" + name + ".ans", base.output().text().getBytes(UTF_8));
            files.put("invalid_output/" + name + ".out", bytes);
        }
    }
}
