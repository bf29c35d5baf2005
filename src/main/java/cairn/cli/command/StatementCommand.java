package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.problem.Extras;
import cairn.problem.MissingPart;
import cairn.problem.Task;
import cairn.statement.Booklet;
import cairn.statement.PdfRenderer;
import cairn.statement.Statement;
import cairn.suite.SuiteBuilder;
import cairn.support.io.AtomicFile;
import cairn.support.io.FileNames;
import cairn.support.message.Diagnostic;
import cairn.support.message.Escaper;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** {@code cairn statement}: prints a problem's statement, or the booklet of a round, as Markdown, HTML, LaTeX or PDF. */
final class StatementCommand {
    static final Command COMMAND = new Command(
            "PROBLEM... [-o FILE]",
            "print a statement with its limits and samples, or the booklet of a round",
            "bzoj1022 --language zh --format html",
            Flag.withProblem(
                    Flag.MARKUP, Flag.LANGUAGE, Flag.TITLE, Flag.OUTPUT_FILE, Flag.TIME_LIMIT, Flag.MEMORY_LIMIT),
            StatementCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> names = call.arguments(1, Integer.MAX_VALUE);
        String format = call.value(Flag.MARKUP).orElse(formatOfOutput(call));
        if (format.equals("pdf") && !call.has(Flag.OUTPUT_FILE)) {
            throw new UsageException("a PDF needs a file; add -o booklet.pdf");
        }
        List<Task> problems = ProblemOptions.problems(call, names);
        Optional<String> title = call.value(Flag.TITLE).or(() -> call.catalog().roundName(names));
        Booklet booklet = new Booklet(title, statements(call, problems, title.isPresent()));
        Booklet.Problem first = booklet.problems().get(0);
        Statement statement = first.statement();
        if (format.equals("pdf")) {
            Path pdf = PdfRenderer.render(booklet, problems.get(0).context().temp());
            call.files.writeResult(out -> Files.copy(pdf, out));
        } else if (format.equals("html")) {
            String source =
                    problems.get(0).extras().credit(Extras.Credit.SOURCE).orElse("");
            List<Statement> only = List.of(statement);
            write(call, title.isPresent() ? booklet.html() : Statement.page(only, first.limits(), source));
        } else if (format.equals("tex") && title.isPresent()) {
            writeLatex(call, booklet);
        } else if (format.equals("tex")) {
            write(call, statement.problemtoolsLatex());
            String remedy = "put it beside the text as ";
            statement.pictures().forEach((name, file) -> warnOfPicture(call, file, remedy + name));
        } else {
            write(call, booklet.markdown());
            String remedy = "on a judge, upload it and change the address";
            booklet.pictures().forEach((name, file) -> warnOfPicture(call, file, remedy));
        }
        booklet.problems().forEach(each -> each.statement().warnings().forEach(warning -> warn(call, warning)));
        return ExitCode.OK;
    }

    private static String formatOfOutput(Invocation call) {
        String extension =
                FilenameUtils.getExtension(call.files.resultFile().orElse("")).toLowerCase(Locale.ROOT);
        return extension.equals("htm") ? "html" : Flag.MARKUP.choices().contains(extension) ? extension : "md";
    }

    /** The statements in the chosen language, by default the most common one. In a round, a problem that lacks it falls back to another. */
    private static List<Booklet.Problem> statements(Invocation call, List<Task> problems, boolean isRound) {
        List<String> all = new ArrayList<>();
        problems.forEach(task -> all.addAll(task.statements().byLanguage().keySet()));
        Optional<String> wanted = call.value(Flag.LANGUAGE)
                .or(() -> all.stream().max(Comparator.comparingInt(language -> Collections.frequency(all, language))));
        List<Booklet.Problem> statements = new ArrayList<>();
        for (Task task : problems) {
            Map<String, String> own = task.statements().byLanguage();
            Optional<String> language = wanted.filter(code -> !isRound || !all.contains(code) || own.containsKey(code));
            List<Statement> found = Statement.of(
                    SuiteBuilder.buildSamples(task), language.stream().toList());
            Statement statement =
                    found.stream().findFirst().orElseThrow(() -> task.missingPartError(MissingPart.STATEMENT));
            if (language.isEmpty()) {
                String fallback = ", so the one in " + statement.language() + " is printed";
                call.warn(task.id(), "statement", "it has no statement in " + wanted.orElseThrow() + fallback);
            }
            statements.add(new Booklet.Problem(
                    statement, RunOptions.resourceLimits(call).appliedTo(task.limits())));
        }
        return statements;
    }

    private static void write(Invocation call, String text) throws IOException {
        call.files.writeResult(out -> out.write(text.getBytes(UTF_8)));
    }

    /** Writes a booklet as LaTeX, with its pictures in a folder beside the file. */
    private static void writeLatex(Invocation call, Booklet booklet) throws IOException {
        Optional<String> file = call.files.resultFile();
        String folder = FileNames.safe(FilenameUtils.getBaseName(file.orElse("booklet")), "-") + "-pictures";
        write(call, booklet.latex(folder));
        booklet.pictures().forEach((name, picture) -> {
            if (file.isPresent()) {
                Path copy = Path.of(file.get()).resolveSibling(folder).resolve(name);
                AtomicFile.write(call.files.output(copy.toString()), out -> Files.copy(picture, out));
            } else {
                warnOfPicture(call, picture, "put it beside the text as " + folder + "/" + name + ", or pass -o FILE");
            }
        });
    }

    private static void warnOfPicture(Invocation call, Path file, String remedy) {
        warn(call, "the text only names the picture " + Escaper.text(file.toString()) + "; " + remedy);
    }

    private static void warn(Invocation call, String message) {
        call.terminal.printError(Diagnostic.warning("statement", "", message).toString());
    }
}
