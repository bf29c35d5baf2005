package cairn.formats.read;

import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.store.FpsContents;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Reads one item of a FreeProblemSet file, as HUSTOJ would judge it. */
final class FpsReader extends PackageReader {
    /** To HUSTOJ, tests whose names agree up to the dot are one group, and a number in brackets is points. */
    private static final Pattern SCORED = Pattern.compile("([^.\\[]+)[^\\[]*\\[([0-9]{1,6})].*");

    private final List<FpsContents.Field> fields;

    FpsReader(String name, String id, List<FpsContents.Field> fields) {
        super("an FPS file", new PackageRoot(name, new TempDir().folder()), id);
        this.fields = fields;
    }

    @Override
    String read() {
        limit(limit("time_limit", "ms", 1, 1000, 1000), limit("memory_limit", "kb", 1.0 / 1024, 1, 256));
        readTests();
        readPrograms();
        String title = text("title").isEmpty() ? task.id() : text("title");
        readStatement(title);
        return title;
    }

    private List<FpsContents.Field> all(String element) {
        return fields.stream().filter(field -> field.element().equals(element)).toList();
    }

    private String text(FpsContents.Field field) {
        if (field.file().toFile().length() > 1 << 24) {
            throw root.fault("its " + field.element() + " is past the limit of 16 MiB");
        }
        return DataFile.of(field.file()).text();
    }

    private String text(String element) {
        return all(element).stream().findFirst().map(this::text).orElse("").strip();
    }

    private double limit(String element, String smallUnit, double small, double usual, double otherwise) {
        String text = text(element);
        if (!text.matches("([0-9]{1,12}([.][0-9]*)?)?")) {
            throw root.fault("its " + element + " is \"" + text + "\", which is no number");
        }
        return text.isEmpty()
                ? otherwise
                : Double.parseDouble(text)
                        * (all(element).get(0).attribute().equalsIgnoreCase(smallUnit) ? small : usual);
    }

    private void readTests() {
        List<FpsContents.Field> inputs = all("test_input");
        List<FpsContents.Field> answers = all("test_output");
        if (!answers.isEmpty() && inputs.size() != answers.size()) {
            throw root.fault("it has " + Phrases.count(inputs.size(), "test_input") + " but "
                    + Phrases.count(answers.size(), "test_output"));
        }
        Map<String, Map<String, Integer>> groups = new LinkedHashMap<>();
        for (int i = 0; i < inputs.size(); i++) {
            String name = addTest(
                    Integer.toString(i + 1),
                    false,
                    DataFile.named(
                            root.name() + "/" + (i + 1) + ".in", inputs.get(i).file()),
                    answers.isEmpty()
                            ? null
                            : DataFile.named(
                                    root.name() + "/" + (i + 1) + ".out",
                                    answers.get(i).file()));
            Matcher scored = SCORED.matcher(inputs.get(i).attribute());
            if (scored.matches()) {
                groups.computeIfAbsent(scored.group(1), first -> new LinkedHashMap<>())
                        .put(name, Integer.valueOf(scored.group(2)));
            }
        }
        groups.forEach((name, tests) -> addGroup(
                name, tests.values().stream().mapToInt(points -> points).sum(), false, tests.keySet()));
        for (int i = 0;
                i < Math.min(all("sample_input").size(), all("sample_output").size());
                i++) {
            if (!text(all("sample_output").get(i)).isBlank()) {
                addSample(
                        text(all("sample_input").get(i)),
                        text(all("sample_output").get(i)));
            }
        }
    }

    /** A checker that never looks at a third argument is QDUOJ's, which passes no answer. */
    private void readPrograms() {
        List<FpsContents.Field> solutions = all("solution");
        for (int i = 0; i < solutions.size(); i++) {
            addSolution(Expectation.ACCEPTED, saved("solution-" + (i + 1), solutions.get(i)), false);
        }
        for (FpsContents.Field field : fields.stream()
                .filter(each -> each.element().matches("[st]pj|interactor")
                        && !text(each).isBlank())
                .toList()) {
            if (field.element().equals("interactor")) {
                task.interactor(program("the interactor", saved("interactor", field), CheckerProtocol.TESTLIB));
            } else {
                task.checker(program("the checker", saved("spj", field), PairsReader.conventionOfSpj(text(field))));
            }
        }
    }

    private Path saved(String stem, FpsContents.Field program) {
        String language = program.attribute().isEmpty() ? "C++" : program.attribute();
        String ending = Stream.of(Language.values())
                .filter(each -> language.replaceFirst("[0-9]$", "").equalsIgnoreCase(each.title()))
                .map(Language::extension)
                .findFirst()
                .orElse("." + safeName(language, "source") + "-source");
        return Uncheck.apply(Folders::copy, program.file(), root.place(stem + ending));
    }

    private void readStatement(String title) {
        String language = Headings.languageOf(text("description"));
        StringBuilder body = new StringBuilder();
        for (String element : List.of("description", "input", "output", "hint")) {
            String html = text(element);
            for (int i = 0; i < Math.min(all("src").size(), all("base64").size()); i++) {
                String address = text(all("src").get(i)).strip();
                html = address.isEmpty()
                        ? html
                        : html.replace(
                                "\"" + address + "\"",
                                "\"data:image/" + FilenameUtils.getExtension(address) + ";base64,"
                                        + text(all("base64").get(i)) + "\"");
            }
            String markdown = HtmlConverter.markdown(this, html, List.of());
            body.append(
                    markdown.isBlank()
                            ? ""
                            : (markdown.startsWith("## ")
                                            ? ""
                                            : Headings.of(element.replace("hint", "notes"), language))
                                    + markdown + "\n\n");
        }
        if (body.length() > 0) {
            addStatement(language, title, body.toString());
        }
    }
}
