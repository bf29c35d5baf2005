package cairn.cli.command;

import cairn.formats.FolderImport;
import cairn.problem.CaseFormat;
import cairn.problem.Task;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code cairn import}: makes a problem folder from another judge's package, or from bare tests. */
final class ImportCommand {
    static final Command COMMAND = new Command(
            "SOURCE -o DIR",
            "make a problem folder of another judge's package or of bare tests, with a guessed spec",
            "old/1001.zip -o sum",
            Flag.withBareTests(Flag.withCompilers(Flag.OUTPUT_FOLDER, Flag.PLUGIN_TIMEOUT)),
            ImportCommand::run);

    private static int run(Invocation call) throws IOException {
        String source = call.arguments(1, 1).get(0);
        String folder = call.value(Flag.OUTPUT_FOLDER)
                .orElseThrow(() -> new UsageException("-o is missing; it names the new folder"));
        call.catalog().guessingFormats();
        Task task = call.task(source);
        if (!task.isPackage()) {
            throw new UsageException(source + " is a problem of cairn's already");
        }
        Optional<String> guess = task.inputRules().format().flatMap(CaseFormat.Parts::guessedSource);
        FolderImport copy = new FolderImport(task);
        Path spec = copy.write(call.files.outsidePackages(Path.of(folder)), NewCommand.className(task.id()));
        copy.warnings().forEach(warning -> call.warn(task.id(), "import", warning));
        call.terminal.print(
                Escaper.text(source) + " is " + task.folder().orElseThrow().kind() + " with "
                        + Phrases.count(task.tests().recipes().size(), "test") + " and "
                        + Phrases.count(task.solutions().size(), "solution")
                        + "; wrote " + Escaper.text(spec.toString()) + (guess.isPresent() ? ", with this guess:" : ""));
        guess.ifPresent(java -> call.terminal.print(java.lines().toList()));
        call.terminal.print(
                List.of(
                        "Next, read the spec against the statement. The old tests keep its bounds and rules, but perhaps only by chance.",
                        "Correct the bounds, delete each rule that the statement does not promise, and then delete the line draft();"));
        return ExitCode.OK;
    }
}
