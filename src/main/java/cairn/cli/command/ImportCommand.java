package cairn.cli.command;

import cairn.formats.FolderImport;
import cairn.load.ProblemCatalog;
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

    private static final List<String> NEXT_STEPS = List.of(
            "Next, read the spec against the statement. The old tests keep its bounds and rules, but perhaps only by chance.",
            "Correct the bounds, delete each rule that the statement does not promise, and then delete the line draft();");

    private static int run(Invocation call) throws IOException {
        String source = call.arguments(1, 1).get(0);
        String folder = call.value(Flag.OUTPUT_FOLDER)
                .orElseThrow(() -> new UsageException("-o is missing; it names the new folder"));
        List<ProblemCatalog.Member> archive = call.catalog().guessingFormats().members(source);
        if (archive.size() < 2) {
            Task task = call.task(source);
            Optional<String> guess = task.inputRules().format().flatMap(CaseFormat.Parts::guessedSource);
            call.terminal.print(
                    copy(call, source, task, Path.of(folder)) + (guess.isPresent() ? ", with this guess:" : ""));
            guess.ifPresent(java -> call.terminal.print(java.lines().toList()));
            call.terminal.print(NEXT_STEPS);
            return ExitCode.OK;
        }
        RoundResults<Task> all = RoundResults.of(call, archive, (name, task) -> {
            call.terminal.print(copy(call, name, task, Path.of(folder, task.id())));
            return task;
        });
        call.terminal.print("imported " + all.results().size() + " of " + Phrases.count(archive.size(), "problem"));
        call.terminal.print(all.results().isEmpty() ? List.of() : NEXT_STEPS);
        return all.exitCode(ExitCode.OK);
    }

    /** Writes one problem's folder, and returns the line that says so. */
    private static String copy(Invocation call, String source, Task task, Path folder) throws IOException {
        if (!task.isPackage()) {
            throw new UsageException(source + " is a problem of cairn's already");
        }
        FolderImport copy = new FolderImport(task);
        Path spec = copy.write(call.files.outsidePackages(folder), NewCommand.className(task.id()));
        copy.warnings().forEach(warning -> call.warn(task.id(), "import", warning));
        return Escaper.text(source) + " is " + task.folder().orElseThrow().kind() + " with "
                + Phrases.count(task.tests().recipes().size(), "test") + " and "
                + Phrases.count(task.solutions().size(), "solution") + "; wrote " + Escaper.text(spec.toString());
    }
}
