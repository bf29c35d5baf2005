package cairn.formats.markup;

import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.problem.OriginalText;
import cairn.problem.OriginalText.Kind;
import cairn.problem.Statements;
import cairn.statement.Statement.Sample;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds a package's statements and editorial to its problem, both as they are and converted to cairn's Markdown. */
public final class StatementReader {
    private final PackageReader reader;
    private final PackageRoot root;
    private final Kind markup;
    private final List<String> folders;
    private final List<Sample> samples = new ArrayList<>();
    private final Map<String, Path> pictures = new HashMap<>();

    /** {@code folders} are where pictures may lie, relative to the package. The tests must have been added. */
    public StatementReader(PackageReader reader, PackageRoot root, Kind markup, String... folders) {
        this.reader = reader;
        this.root = root;
        this.markup = markup;
        this.folders = List.of(folders);
    }

    /** Says which file of the package a URL stands for. */
    public void addPicture(String url, Path file) {
        pictures.put(url, file);
    }

    /** Adds a sample that the statements show after the output section. It does not become a test. */
    public void showSample(String input, String output) {
        samples.add(new Sample(input, output));
    }

    /** Adds a statement that is one file. An empty {@code language} is told from the text. */
    public void addStatement(String language, String title, Path file) {
        reader.statementText(file)
                .ifPresent(text -> addStatement(language, title, root.relative(file), Map.of("", text)));
    }

    /** Adds a statement that is stored by sections, such as "input". {@code location} names it in warnings. */
    public void addStatement(String language, String title, String location, Map<String, String> sections) {
        String code = language.isEmpty() ? StatementContext.languageOf(sections.toString()) : language;
        reader.addStatement(code, title, convert(code, location, sections));
    }

    public void addEditorial(String location, String text) {
        reader.task().editorial(convert(Statements.EDITORIAL, location, Map.of("", text)));
    }

    private String convert(String key, String location, Map<String, String> sections) {
        List<String> losses = new ArrayList<>();
        StatementContext context = new StatementContext(root, folders, losses::add);
        StringBuilder body = new StringBuilder();
        sections.forEach((name, text) -> body.append(name.isEmpty() ? "" : StatementContext.heading(name, key))
                .append(
                        switch (markup) {
                            case HYDRO, MARKDOWN -> context.adapt(text.replace("](file://", "]("));
                            case HTML -> new HtmlConverter(context).markdown(text);
                            case KATTIS_TEX, POLYGON_TEX -> new TexConverter(context, location).markdown(text);
                        })
                .append("\n\n"));
        reader.task().addOriginal(key, new OriginalText(Optional.of(markup), sections, pictures, losses));
        return body.toString();
    }
}
