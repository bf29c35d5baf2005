package cairn.formats.kattis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Framing;
import cairn.api.Variable;
import cairn.input.CaseValues;
import cairn.input.Slot;
import cairn.problem.CaseFormat;
import cairn.problem.Mistakes;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.store.BuiltTest;
import cairn.suite.Suite;
import cairn.support.io.DataFile;
import cairn.support.io.FileNames;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes an ICPC package's invalid inputs and outputs by corrupting one small test. Only those that cairn rejects are kept. */
final class InvalidExamples {
    /** The size of the largest test to corrupt, since all the corrupted copies are held in memory. */
    private static final int MAX_BYTES = 1 << 17;

    private final Task task;
    private final BuiltTest test;
    // The test's files, with one character for each byte.
    private final String input;
    private final String answer;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final Set<String> seen = new HashSet<>();

    private InvalidExamples(Task task, BuiltTest test) {
        this.task = task;
        this.test = test;
        this.input = DataFile.of(test.input().path()).latin1Text();
        this.answer = DataFile.of(test.output().path()).latin1Text();
    }

    /** The files, keyed by their paths under {@code data}. There are none if every test is large. */
    static Map<String, byte[]> of(Suite suite) {
        Optional<BuiltTest> small = suite.tests().stream()
                .filter(test -> test.input().bytes() + test.output().bytes() <= MAX_BYTES)
                .findFirst();
        if (small.isEmpty() || !suite.task().inputRules().trustsFormat()) {
            return Map.of();
        }
        InvalidExamples examples = new InvalidExamples(suite.task(), small.get());
        examples.corruptLayout();
        examples.corruptValues();
        if (suite.task().checker().isPresent()) {
            examples.corruptOutput();
        }
        return examples.files;
    }

    private void corruptLayout() {
        addInput("leading-zero", input.replaceFirst("[0-9]", "0$0"));
        addInput("plus-sign", "+" + input);
        addInput("double-space", input.replaceFirst(" ", "  "));
        addInput("empty-line", input + "\n");
        addInput("extra-number", input + "1\n");
        addInput("last-line-missing", withoutLastLine(input));
        addInput("text", "input\n" + input);
    }

    private static String withoutLastLine(String text) {
        return text.substring(0, text.lastIndexOf('\n', text.length() - 2) + 1);
    }

    /** Sets the first occurrence of each variable to a value just outside each of its bounds. */
    private void corruptValues() {
        CaseFormat<?> format = task.requireFormat();
        List<Variable> read =
                new ArrayList<>(format.format().framing() == Framing.COUNTED ? List.of(Variable.T) : List.of());
        DataFile file = DataFile.of(test.input().path());
        file.read(in -> format.reader(in)
                        .withListener((slot, atMost) -> read.add(slot.variable))
                        .next()
                != null);
        // A word may be empty or hold spaces, so counting tokens finds only the numbers before the first word.

        Matcher token = Pattern.compile("\\S+").matcher(input);
        for (int i = 0; i < read.size() && !Slot.isText(read.get(i)) && token.find(); i++) {
            Variable variable = read.get(i);
            if (read.indexOf(variable) == i) {
                String before = input.substring(0, token.start());
                String after = input.substring(token.end());
                String name = "number-" + (i + 1) + "-"
                        + FileNames.safe(variable.name(), "").replace("_", "");
                BigInteger min = BigInteger.valueOf(task.limits().of(variable).min());
                BigInteger max = BigInteger.valueOf(task.limits().of(variable).max());
                addInput(name + "-too-low", before + min.subtract(BigInteger.ONE) + after);
                addInput(name + "-too-high", before + max.add(BigInteger.ONE) + after);
            }
        }
    }

    private void addInput(String name, String corrupted) {
        byte[] bytes = corrupted.getBytes(ISO_8859_1);
        if (bytes.length > 0
                && !task.inputs().validate(DataFile.of(name, bytes)).isValid()
                && seen.add(corrupted)) {
            files.put("invalid_input/" + name + ".in", bytes);
        }
    }

    private void corruptOutput() {
        addOutput("runs-on", answer + "0\n");
        addOutput("ends-early", withoutLastLine(answer));
        // Only ASCII letters change, since any other byte may be part of a character.
        Matcher letters = Pattern.compile("[a-z]+").matcher(answer);
        addOutput("letter-case", letters.replaceAll(word -> word.group().toUpperCase(Locale.ROOT)));
        List<CaseValues> cases = task.requireFormat().casesIn(test.input().path());
        for (Mistakes.Known mistake : task.mistakes().known()) {
            Optional<String> output =
                    mistake.output().apply(cases).map(text -> new String(text.getBytes(UTF_8), ISO_8859_1));
            output.ifPresent(bytes -> addOutput("mistake-" + mistake.name(), bytes));
        }
    }

    private void addOutput(String name, String corrupted) {
        byte[] bytes = corrupted.getBytes(ISO_8859_1);
        DataFile inputFile = DataFile.of(test.input().path());
        OutputCheck check = DataFile.of(name, bytes)
                .read(out -> task.requireChecker().check(inputFile, out, null, Comparison.TOKENS));
        if (bytes.length > 0 && check.mismatch().isPresent() && seen.add(corrupted)) {
            files.put("invalid_output/" + name + ".in", input.getBytes(ISO_8859_1));
            files.put("invalid_output/" + name + ".ans", answer.getBytes(ISO_8859_1));
            files.put("invalid_output/" + name + ".out", bytes);
        }
    }
}
