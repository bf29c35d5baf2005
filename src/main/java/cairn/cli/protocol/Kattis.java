package cairn.cli.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.view.FindingsView;
import cairn.input.finding.ValidationReport;
import cairn.problem.JuryCode;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.model.JavaInteractor;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.output.ProxyOutputStream;

/** The calling conventions of Kattis, DOMjudge, problemtools and BAPCtools. */
public final class Kattis {
    private static final int ACCEPT = 42;
    private static final int REJECT = 43;

    private Kattis() {}

    /** {@code validator [args] < input}. */
    public static int validate(Invocation call) {
        Task task = call.taskToRead(call.arguments(1, Integer.MAX_VALUE).get(0));
        DataFile input = call.file(Invocation.STANDARD_INPUT);
        ValidationReport report = task.inputs().validate(input);
        if (report.isValid()) {
            return ACCEPT;
        }
        call.terminal.tell(String.join("\n", FindingsView.lines(input.name(), report.findings(), report)));
        return REJECT;
    }

    /** {@code validator INPUT ANSWER FEEDBACK_DIR [args] < output}. For an interactor in Java, this talks with the solution. */
    public static int check(Invocation call) {
        List<String> arguments = call.arguments(4, Integer.MAX_VALUE);
        Task task = call.taskToRead(arguments.get(0));
        Path feedback = Path.of(arguments.get(3));
        if (!Files.isDirectory(feedback)) {
            throw new UsageException("the feedback folder " + feedback + " is not a folder");
        }
        boolean exact =
                call.has(Flag.EXACT) || arguments.subList(4, arguments.size()).contains("space_change_sensitive");
        Comparison comparison = new Comparison(call.has(Flag.IGNORE_CASE), exact, false, !exact, 0, 0);
        Path message = feedback.resolve("judgemessage.txt");
        try {
            if (task.checking().interactor().orElse(null) instanceof JuryCode.JavaInteractor) {
                return interact(call, new JavaInteractor(task), arguments.get(1), message);
            }
            OutputCheck check = call.file(Invocation.STANDARD_INPUT)
                    .read(in -> task.requireChecker()
                            .check(call.file(arguments.get(1)), in, call.file(arguments.get(2)), comparison));
            List<String> lines = new ArrayList<>(List.of(check.summary()));
            check.mismatch().ifPresent(mismatch -> lines.addAll(mismatch.details()));
            AtomicFile.write(message, (String.join("\n", lines) + "\n").getBytes(UTF_8));
            return check.mismatch().isEmpty() ? ACCEPT : REJECT;
        } catch (JuryException broken) {
            AtomicFile.write(message, (broken.getMessage() + "\n").getBytes(UTF_8));
            throw broken;
        }
    }

    private static int interact(Invocation call, JavaInteractor interactor, String input, Path message) {
        OutputStream said = new ProxyOutputStream(call.terminal.unnamedOut()) {
            @Override
            protected void handleIOException(IOException solutionHasEnded) {
                // That shows when the interactor next listens.
            }
        };
        Optional<Mismatch> objection = interactor.talk(call.file(input), call.terminal.in(), said);
        AtomicFile.write(
                message, (objection.map(Mismatch::summary).orElse("the dialogue is right") + "\n").getBytes(UTF_8));
        return objection.isEmpty() ? ACCEPT : REJECT;
    }
}
