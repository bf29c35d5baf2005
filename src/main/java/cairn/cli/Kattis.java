package cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.suite.AtomicFile;
import cairn.suite.Check;
import cairn.suite.DataFile;
import cairn.suite.JuryException;
import cairn.suite.Task;
import cairn.suite.UsageException;
import cairn.text.Comparison;
import cairn.text.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The calling conventions of Kattis, DOMjudge, problemtools and BAPCtools. */
final class Kattis {
    private static final int ACCEPT = 42;
    private static final int REJECT = 43;

    private Kattis() {}

    /** {@code validator [args] < input}. */
    static int validate(Call call) {
        Task<?> task = call.taskToRead(call.arguments(1, Integer.MAX_VALUE).get(0));
        DataFile input = call.file(Call.STANDARD_INPUT);
        Report report = input.read(task::validate);
        if (report.isValid()) {
            return ACCEPT;
        }
        call.terminal.tell(String.join("\n", FindingsView.lines(input.name(), report.findings(), report)));
        return REJECT;
    }

    /** {@code validator INPUT ANSWER FEEDBACK_DIR [args] < output}. */
    static int check(Call call) {
        List<String> arguments = call.arguments(4, Integer.MAX_VALUE);
        Task<?> task = call.taskToRead(arguments.get(0));
        Path feedback = Path.of(arguments.get(3));
        if (!Files.isDirectory(feedback)) {
            throw new UsageException("the feedback folder " + feedback + " is not a folder");
        }
        boolean exact =
                call.has(Flag.EXACT) || arguments.subList(4, arguments.size()).contains("space_change_sensitive");
        Comparison comparison = new Comparison(call.has(Flag.IGNORE_CASE), exact);
        Path message = feedback.resolve("judgemessage.txt");
        try {
            Check check = call.file(Call.STANDARD_INPUT)
                    .read(in ->
                            Check.of(task, call.file(arguments.get(1)), in, call.file(arguments.get(2)), comparison));
            List<String> lines = new ArrayList<>(List.of(check.summary()));
            check.mismatch().ifPresent(mismatch -> lines.addAll(mismatch.details()));
            AtomicFile.write(message, (String.join("\n", lines) + "\n").getBytes(UTF_8));
            return check.mismatch().isEmpty() ? ACCEPT : REJECT;
        } catch (JuryException broken) {
            AtomicFile.write(message, (broken.getMessage() + "\n").getBytes(UTF_8));
            throw broken;
        }
    }
}
