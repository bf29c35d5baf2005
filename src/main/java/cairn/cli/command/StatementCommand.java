package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.cli.call.Destination;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.RunOptions;
import cairn.cli.call.SuiteOptions;
import cairn.problem.MissingPart;
import cairn.problem.Task;
import cairn.statement.Booklet;
import cairn.statement.PdfRenderer;
import cairn.statement.Statement;
import cairn.suite.SuiteBuilder;
import cairn.support.io.AtomicFile;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

final class StatementCommand {
    static final List<String> FORMS = List.of("md", "html", "tex", "pdf");

    static final Command COMMAND = new Command(
            "PROBLEM... [-o FILE]",
            "print a statement with its limits and samples, or the booklet of a round",
            "bzoj1022 --language zh --format html",
            Flag.withCompilers(
                    Flag.MARKUP,
                    Flag.LANGUAGE,
                    Flag.TITLE,
                    Flag.OUTPUT_FILE,
                    Flag.PROFILE,
                    Flag.LIMIT,
                    Flag.TIME_LIMIT,
                    Flag.MEMORY_LIMIT,
                    Flag.PLUGIN),
            StatementCommand::run);

    private static int run(Invocation call) throws IOException {
        List<String> names = call.arguments(1, Integer.MAX_VALUE);
        String form = call.value(Flag.MARKUP)
                .or(() -> call.value(Flag.OUTPUT_FILE)
                        .map(file -> FilenameUtils.getExtension(file)
                                .toLowerCase(Locale.ROOT)
                                .replaceFirst("^htm$", "html"))
                        .filter(FORMS::contains))
                .orElse("md");
        if (!FORMS.contains(form)) {
            throw new UsageException(Phrases.unknown("format", form, FORMS));
        }
        if (form.equals("pdf") && !call.has(Flag.OUTPUT_FILE)) {
            throw new UsageException("a PDF needs a file; add -o booklet.pdf");
        }
        List<Task> problems = SuiteOptions.problems(call, names);
        Optional<String> title = call.value(Flag.TITLE).or(() -> call.catalog().roundName(names));
        Booklet booklet = new Booklet(title, statements(call, problems, title.isPresent()));
        Statement first = booklet.problems().get(0).statement();
        switch (form) {
            case "pdf" -> {
                Path pdf = PdfRenderer.render(booklet, call.temp());
                Destination.write(call, out -> Files.copy(pdf, out));
            }
            case "html" ->
                write(
                        call,
                        title.isPresent()
                                ? booklet.html()
                                : Statement.page(
                                        List.of(first),
                                        booklet.problems().get(0).limits(),
                                        problems.get(0).statements().source().orElse("")));
            case "tex" -> {
                if (title.isPresent()) {
                    writeLatex(call, booklet);
                } else {
                    write(call, first.problemtoolsLatex());
                    first.pictures()
                            .forEach((name, file) -> warnOfPicture(call, file, "put it beside the text as " + name));
                }
            }
            default -> {
                write(call, booklet.markdown());
                booklet.pictures()
                        .values()
                        .forEach(file -> warnOfPicture(call, file, "on a judge, upload it and change the address"));
            }
        }
        booklet.problems()
                .forEach(problem ->
                        problem.statement().warnings().forEach(warning -> call.terminal.tell("warning: " + warning)));
        return Exit.OK;
    }

    /** In a round, a problem that lacks the language stands in another. Unless one is asked for, that is the one which most have. */
    private static List<Booklet.Problem> statements(Invocation call, List<Task> problems, boolean isRound) {
        List<String> all = problems.stream()
                .flatMap(task -> task.statements().byLanguage().keySet().stream())
                .toList();
        Optional<String> wanted = call.value(Flag.LANGUAGE)
                .or(() -> all.stream().max(Comparator.comparingInt(language -> Collections.frequency(all, language))));
        List<Booklet.Problem> statements = new ArrayList<>();
        for (Task task : problems) {
            Optional<String> language = wanted.filter(code -> !isRound
                    || !all.contains(code)
                    || task.statements().byLanguage().containsKey(code));
            Statement statement = Statement.of(
                            SuiteBuilder.samples(task), language.stream().toList())
                    .stream()
                    .findFirst()
                    .orElseThrow(() -> task.lacks(MissingPart.STATEMENT));
            if (language.isEmpty()) {
                call.terminal.tell(task.id() + ": warning: it has no statement in " + wanted.orElseThrow()
                        + ", so the one in " + statement.language() + " is printed");
            }
            statements.add(
                    new Booklet.Problem(statement, RunOptions.resources(call).appliedTo(task.limits())));
        }
        return statements;
    }

    private static void write(Invocation call, String text) throws IOException {
        Destination.write(call, out -> out.write(text.getBytes(UTF_8)));
    }

    /** The pictures go into a folder beside the file. */
    private static void writeLatex(Invocation call, Booklet booklet) throws IOException {
        Optional<Path> file =
                call.value(Flag.OUTPUT_FILE).filter(name -> !name.equals("-")).map(Path::of);
        String folder =
                file.map(path -> FilenameUtils.getBaseName(path.toString()).replaceAll("[^\\w-]+", "-"))
                                .orElse("booklet")
                        + "-pictures";
        write(call, booklet.latex(folder));
        booklet.pictures()
                .forEach((name, picture) -> file.ifPresentOrElse(
                        path -> AtomicFile.write(
                                call.output(path.resolveSibling(folder)
                                        .resolve(name)
                                        .toString()),
                                out -> Files.copy(picture, out)),
                        () -> warnOfPicture(
                                call,
                                picture,
                                "put it beside the text as " + folder + "/" + name + ", or pass -o FILE")));
    }

    private static void warnOfPicture(Invocation call, Path file, String remedy) {
        call.terminal.tell("warning: the text only names the picture " + Escaper.text(file.toString()) + "; " + remedy);
    }
}
