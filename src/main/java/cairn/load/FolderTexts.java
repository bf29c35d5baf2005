package cairn.load;

import static cairn.problem.ProblemFolder.nameOf;
import static java.util.Objects.requireNonNullElse;

import cairn.problem.Extras;
import cairn.problem.PictureFiles;
import cairn.problem.Statements;
import cairn.problem.builder.TaskBuilder;
import cairn.support.io.DataFile;
import cairn.support.io.NaturalOrder;
import cairn.support.message.Diagnostic;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds the texts of a problem folder to its problem: statements, as Markdown or PDF, and editorials. */
record FolderTexts(TaskBuilder task, PluginGuard guard, FileUsage files) {
    private static final Pattern NAME =
            Pattern.compile("(?i)(statement|editorial(?:-\\w+)?)(?:[.]([\\w-]+))?[.](md|pdf)");

    /** Adds a file and returns true, if it is named as a text is. */
    boolean add(Path file) {
        Matcher name = NAME.matcher(nameOf(file));
        if (!name.matches()) {
            return false;
        }
        String stem = name.group(1).toLowerCase(Locale.ROOT);
        String language = requireNonNullElse(name.group(2), "en");
        boolean isPdf = name.group(3).equalsIgnoreCase("pdf");
        if (stem.equals("statement")) {
            boolean isFirst = isPdf
                    ? task.extras().pdfs().putIfAbsent(language, DataFile.of(files.use(file))) == null
                    : task.addStatement(language, guard.readText(files.use(file)));
            guard.require(isFirst, file + " is a second statement in " + language + "; delete one");
        } else if (isPdf) {
            task.warn(Diagnostic.warning(
                    "unused-file", file.toString(), file + " is not used: an editorial is Markdown"));
        } else {
            task.extras().editorials().add(new Extras.Editorial(stem, language, guard.readText(files.use(file))));
        }
        return true;
    }

    /** Puts the texts in order once all are added, and uses their pictures. */
    void finish(Path folder) {
        List<Extras.Editorial> editorials = task.extras().editorials();
        if (editorials.size() > 1) {
            editorials.sort(Comparator.comparing(Extras.Editorial::name, NaturalOrder::compare));
        }
        dropBlankStatements();
        if (task.statements().byLanguage().isEmpty()) {
            task.extras().pdfs().keySet().forEach(language -> task.addStatement(language, "# " + task.id() + "\n"));
        }
        Stream.concat(
                        task.statements().byLanguage().values().stream(),
                        editorials.stream().map(Extras.Editorial::markdown))
                .flatMap(markdown -> PictureFiles.namedIn(folder, markdown))
                .distinct()
                .forEach(files::use);
    }

    /** The outline of a statement that {@code import} leaves must not pass for a translation. */
    private void dropBlankStatements() {
        Statements statements = task.statements();
        statements.byLanguage().forEach((language, text) -> {
            if (!statements.areBlank() && !Statements.hasText(text)) {
                task.removeStatement(language);
                task.warn(Diagnostic.warning(
                        "statement", "", "a statement that has only headings is left out; write or delete it"));
            }
        });
    }
}
