package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.api.Feature;
import cairn.api.Kind;
import cairn.api.Limits;
import cairn.input.BoundsHit;
import cairn.input.CaseReader;
import cairn.input.report.ValidationReport;
import cairn.problem.CaseFormat;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.Markup;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.apache.commons.cli.Options;
import org.apache.commons.io.input.BOMInputStream;

/** Runs {@code validate} and {@code check} with the arguments, messages and exit codes of testlib's validators and checkers. */
public final class TestlibProtocol {
    static final String NAME = "testlib";
    private static final String OVERVIEW_LOG = "testOverviewLogFileName";

    /** A verdict of testlib's: its exit code, the start of its message, and its name in an XML result. */
    private record Outcome(int exit, String prefix, String xml) {}

    private static final Outcome ACCEPTED = new Outcome(0, "ok ", "accepted");
    private static final Outcome WRONG_ANSWER = new Outcome(1, "wrong answer ", "wrong-answer");
    private static final Outcome WRONG_FORMAT = new Outcome(2, "wrong output format ", "presentation-error");
    private static final Outcome FAIL = new Outcome(3, "FAIL ", "fail");

    private TestlibProtocol() {}

    /** True if the arguments, which may not even parse, choose this protocol. */
    public static boolean isAskedFor(List<String> args) {
        return Flag.PROTOCOL.isSetIn(args, NAME);
    }

    static void addOptions(Options options) {
        for (String name :
                List.of("testset", "group", OVERVIEW_LOG, "testMarkupFileName", "testCase", "testCaseFileName")) {
            options.addOption(null, name, true, "");
        }
        options.addOption("appes", "").addOption("APPES", "");
    }

    /** {@code validator [options] < input}. */
    static int validate(Invocation call) {
        String id = call.arguments(1, Integer.MAX_VALUE).get(0);
        String logFile = call.line.getOptionValue(OVERVIEW_LOG);
        Task task = logFile == null ? call.taskToRead(id) : call.task(id);
        DataFile input = call.files.input(Invocation.STANDARD_INPUT);
        List<String> log = new ArrayList<>();
        ValidationReport report = logFile == null
                ? task.inputs().validate(input)
                : task.read(input, in -> validateAndLog(task.requireFormat(), task.limits(), in, log));
        if (!report.isValid()) {
            StringJoiner errors = new StringJoiner("\n", FAIL.prefix, "");
            report.errors().forEach(error -> errors.add(error.summary() + " (stdin, line " + error.line() + ")"));
            call.terminal.printError(errors.toString());
            return FAIL.exit;
        }
        if ("stdout".equals(logFile)) {
            call.terminal.print(log);
        } else if ("stderr".equals(logFile)) {
            log.forEach(call.terminal::printError);
        } else if (logFile != null) {
            AtomicFile.write(call.files.output(logFile), (String.join("\n", log) + "\n").getBytes(UTF_8));
        }
        return ExitCode.OK;
    }

    /** Validates an input, and adds the lines of testlib's overview log: the bounds and features that the input hits. */
    private static <C> ValidationReport validateAndLog(
            CaseFormat<C> format, Limits limits, InputStream in, List<String> log) {
        BoundsHit bounds = new BoundsHit(limits);
        List<Feature<C>> features = format.features();
        Map<String, Boolean> featuresHit = new TreeMap<>();
        CaseReader<C> reader = format.reader(in).withListener(bounds);
        for (C c = reader.next(); c != null; c = reader.next()) {
            for (Feature<C> feature : features) {
                featuresHit.merge(feature.name(), feature.occursIn(c, limits), Boolean::logicalOr);
            }
        }
        ValidationReport report = reader.finish();
        Map<String, BoundsHit.VariableRange> variables = new TreeMap<>();
        bounds.finish(reader).forEach((variable, seen) -> {
            // testlib leaves out names with a digit, which it takes for elements of an array.
            if (!(variable.kind() instanceof Kind.Real || variable.kind() instanceof Kind.Tag)
                    && !variable.name().matches(".*[0-9].*")) {
                variables.put("\"" + variable.name() + "\"", seen);
            }
        });
        variables.forEach(
                (name, seen) -> log.add(name + ":" + (seen.min() == seen.range().min() ? " min-value-hit" : "")
                        + (seen.upperBoundHit() ? " max-value-hit" : "")));
        featuresHit.forEach((name, hit) -> log.add("feature \"" + name + "\":" + (hit ? " hit" : "")));
        variables.forEach((name, seen) ->
                log.add("constant-bounds " + name + ": " + seen.range().min() + " "
                        + (seen.upperBoundVaries() ? "?" : seen.range().max())));
        variables.keySet().forEach(name -> log.add("variable " + name));
        return report;
    }

    /** {@code checker INPUT OUTPUT ANSWER [RESULT_FILE [-appes]]}. */
    static int check(Invocation call) throws IOException {
        List<String> arguments = call.arguments(4, 5);
        Task task = call.taskToRead(arguments.get(0));
        DataFile input = call.files.input(arguments.get(1));
        DataFile output = call.files.input(arguments.get(2));
        DataFile answer = call.files.input(arguments.get(3));
        // testlib skips a UTF-8 byte order mark in the output, and no other.
        BOMInputStream.Builder withoutBom = BOMInputStream.builder().setInclude(call.has(Flag.EXACT));
        try {
            withoutBom.setInputStream(output.open());
        } catch (IOException e) {
            String reason = UsageException.reason(e);
            return quit(call, WRONG_FORMAT, "cannot read the output " + output.name() + ": " + reason);
        }
        OutputCheck check;
        try (InputStream in = withoutBom.get()) {
            check = task.requireChecker().check(input, in, answer, call.comparison());
        } catch (JuryException | UsageException e) {
            return quit(call, FAIL, String.valueOf(e.getMessage()));
        }
        Optional<Outcome> wrong = check.mismatch().map(mismatch -> mismatch.malformed() ? WRONG_FORMAT : WRONG_ANSWER);
        return quit(call, wrong.orElse(ACCEPTED), check.summary());
    }

    /** Reports a checker's verdict on standard error or in the result file, and returns its exit code. */
    private static int quit(Invocation call, Outcome outcome, String message) {
        List<String> arguments = call.arguments(4, 5);
        if (arguments.size() == 4) {
            call.terminal.printError(outcome.prefix + message);
            return outcome.exit;
        }
        String result = message;
        if (call.line.hasOption("appes") || call.line.hasOption("APPES")) {
            result = "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"" + outcome.xml + "\">"
                    + Markup.escape(message) + "</result>\n";
        }
        AtomicFile.write(call.files.output(arguments.get(4)), result.getBytes(UTF_8));
        return outcome.exit;
    }
}
