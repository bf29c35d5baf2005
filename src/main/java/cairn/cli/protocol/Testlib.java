package cairn.cli.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.input.finding.InputError;
import cairn.input.finding.ValidationReport;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.Markup;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.commons.cli.Options;
import org.apache.commons.io.input.BOMInputStream;

/** The calling conventions of testlib's validators and checkers. */
public final class Testlib {
    private static final String OVERVIEW_LOG = "testOverviewLogFileName";

    /** How a check ends. */
    private enum Outcome {
        ACCEPTED(0, "ok ", "accepted"),
        WRONG_ANSWER(1, "wrong answer ", "wrong-answer"),
        WRONG_FORMAT(2, "wrong output format ", "presentation-error"),
        FAIL(3, "FAIL ", "fail");

        private final int exit;
        private final String prefix;
        private final String xml;

        Outcome(int exit, String prefix, String xml) {
            this.exit = exit;
            this.prefix = prefix;
            this.xml = xml;
        }
    }

    private Testlib() {}

    public static void addOptions(Options options) {
        for (String name :
                List.of("testset", "group", OVERVIEW_LOG, "testMarkupFileName", "testCase", "testCaseFileName")) {
            if (!options.hasLongOption(name)) {
                options.addOption(null, name, true, "");
            }
        }
        options.addOption("appes", "").addOption("APPES", "");
    }

    /** {@code validator [options] < input}. */
    public static int validate(Invocation call) {
        String id = call.arguments(1, Integer.MAX_VALUE).get(0);
        String log = call.line.getOptionValue(OVERVIEW_LOG);
        Task task = log == null ? call.taskToRead(id) : call.task(id);
        OverviewLog overview = new OverviewLog(task);
        DataFile input = call.file(Invocation.STANDARD_INPUT);
        ValidationReport report = log == null ? task.inputs().validate(input) : overview.read(input);
        if (!report.isValid()) {
            for (InputError finding : report.findings()) {
                String prefix = finding.equals(report.findings().get(0)) ? Outcome.FAIL.prefix : "";
                call.terminal.tell(prefix + finding.summary() + " (stdin, line " + finding.line() + ")");
            }
            return Outcome.FAIL.exit;
        }
        if ("stdout".equals(log)) {
            call.terminal.print(overview.lines());
        } else if ("stderr".equals(log)) {
            overview.lines().forEach(call.terminal::tell);
        } else if (log != null) {
            AtomicFile.write(call.output(log), (String.join("\n", overview.lines()) + "\n").getBytes(UTF_8));
        }
        return Exit.OK;
    }

    /** {@code checker INPUT OUTPUT ANSWER [RESULT_FILE [-appes]]}. */
    public static int check(Invocation call) throws IOException {
        List<String> arguments = call.arguments(4, 5);
        Task task = call.taskToRead(arguments.get(0));
        DataFile output = call.file(arguments.get(2));
        InputStream opened;
        try {
            opened = output.open();
        } catch (IOException e) {
            return end(
                    call,
                    Outcome.WRONG_FORMAT,
                    "cannot read the output " + output.name() + ": " + UsageException.reason(e));
        }
        OutputCheck check;
        // testlib skips a UTF-8 byte order mark in the output, and no other.
        try (InputStream in = BOMInputStream.builder()
                .setInputStream(opened)
                .setInclude(call.has(Flag.EXACT))
                .get()) {
            check = task.requireChecker()
                    .check(call.file(arguments.get(1)), in, call.file(arguments.get(3)), call.comparison());
        } catch (JuryException | UsageException broken) {
            return end(call, Outcome.FAIL, String.valueOf(broken.getMessage()));
        }
        Outcome outcome = check.mismatch()
                .map(m -> m.malformed() ? Outcome.WRONG_FORMAT : Outcome.WRONG_ANSWER)
                .orElse(Outcome.ACCEPTED);
        return end(call, outcome, check.summary());
    }

    private static int end(Invocation call, Outcome outcome, String message) {
        List<String> arguments = call.arguments(4, 5);
        if (arguments.size() == 4) {
            call.terminal.tell(outcome.prefix + message);
            return outcome.exit;
        }
        String result = message;
        if (call.line.hasOption("appes") || call.line.hasOption("APPES")) {
            result = "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"" + outcome.xml + "\">"
                    + Markup.escape(message) + "</result>\n";
        }
        AtomicFile.write(call.output(arguments.get(4)), result.getBytes(UTF_8));
        return outcome.exit;
    }
}
