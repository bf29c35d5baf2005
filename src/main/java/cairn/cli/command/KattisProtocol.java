package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.cli.view.InputErrorView;
import cairn.input.report.ValidationReport;
import cairn.problem.JuryCode;
import cairn.problem.OutputCheck;
import cairn.problem.Task;
import cairn.problem.output.Comparison;
import cairn.problem.output.Mismatch;
import cairn.problem.program.JavaInteractor;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;
import org.apache.commons.io.output.ProxyOutputStream;

/** Runs {@code validate} and {@code check} with the arguments and exit codes of Kattis, DOMjudge, problemtools and BAPCtools. */
final class KattisProtocol {
    public static final String NAME = "kattis";
    private static final int ACCEPT = 42;
    private static final int REJECT = 43;

    private KattisProtocol() {}

    /**
     * Drops the options that are meant for a package's other validators, since all get the same ones. The parser cannot
     * just ignore them: it would find {@code -h} in {@code -height}. Their values stay, as arguments that nothing reads.
     */
    static List<String> withoutForeignOptions(Options options, List<String> args) {
        List<String> own = new ArrayList<>();
        boolean problemNamed = false;
        for (Iterator<String> rest = args.iterator(); rest.hasNext(); ) {
            String arg = rest.next();
            String name = arg.replaceFirst("^--?", "").split("=", 2)[0];
            if (arg.equals("--")) {
                own.add(arg);
                rest.forEachRemaining(own::add);
            } else if (!arg.startsWith("-") || arg.equals("-")) {
                own.add(arg);
                problemNamed = true;
            } else if (options.hasLongOption(name) || (!problemNamed && options.hasShortOption(name))) {
                own.add(arg);
                if (options.getOption(name).hasArg() && !arg.contains("=") && rest.hasNext()) {
                    own.add(rest.next());
                }
            }
        }
        return own;
    }

    /** {@code validator [args] < input}. */
    static int validate(Invocation call) {
        Task task = call.taskToRead(call.arguments(1, Integer.MAX_VALUE).get(0));
        DataFile input = call.files.input(Invocation.STANDARD_INPUT);
        ValidationReport report = task.inputs().validate(input);
        if (report.isValid()) {
            return ACCEPT;
        }
        call.terminal.printError(String.join("\n", InputErrorView.lines(input.name(), report.errors(), report)));
        return REJECT;
    }

    /** {@code validator INPUT ANSWER FEEDBACK_DIR [args] < output}. For an interactor in Java, this runs the interaction. */
    static int check(Invocation call) {
        List<String> arguments = call.arguments(4, Integer.MAX_VALUE);
        Task task = call.taskToRead(arguments.get(0));
        Path feedback = Path.of(arguments.get(3));
        if (!Files.isDirectory(feedback)) {
            throw new UsageException("the feedback folder " + feedback + " is not a folder");
        }
        boolean exact = call.has(Flag.EXACT) || arguments.lastIndexOf("space_change_sensitive") >= 4;
        Comparison comparison =
                new Comparison(call.has(Flag.IGNORE_CASE), exact, Comparison.Lines.IGNORED, !exact, 0, 0);
        DataFile input = call.files.input(arguments.get(1));
        List<String> message = new ArrayList<>();
        try {
            if (task.checking().interactor().orElse(null) instanceof JuryCode.JavaInteractor) {
                Optional<Mismatch> mismatch =
                        new JavaInteractor(task).interact(input, call.terminal.in(), toSolution(call));
                message.add(mismatch.map(Mismatch::summary).orElse("the interaction is right"));
                return mismatch.isEmpty() ? ACCEPT : REJECT;
            }
            DataFile answer = call.files.input(arguments.get(2));
            DataFile output = call.files.input(Invocation.STANDARD_INPUT);
            OutputCheck check = output.read(in -> task.requireChecker().check(input, in, answer, comparison));
            message.add(check.summary());
            check.mismatch().ifPresent(mismatch -> message.addAll(mismatch.details()));
            return check.mismatch().isEmpty() ? ACCEPT : REJECT;
        } catch (JuryException e) {
            message.add(String.valueOf(e.getMessage()));
            throw e;
        } finally {
            if (!message.isEmpty()) {
                AtomicFile.write(
                        feedback.resolve("judgemessage.txt"), (String.join("\n", message) + "\n").getBytes(UTF_8));
            }
        }
    }

    private static OutputStream toSolution(Invocation call) {
        return new ProxyOutputStream(call.terminal.rawOut()) {
            @Override
            protected void handleIOException(IOException solutionHasEnded) {
                // The interactor notices that when it next reads.
            }
        };
    }
}
