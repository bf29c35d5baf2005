package cairn.formats.fps;

import cairn.exec.source.Language;
import cairn.formats.markup.StatementReader;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.OriginalText;
import cairn.problem.store.FpsContents.Field;
import cairn.support.Lists;
import cairn.support.io.AtomicFile;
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
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.io.function.Uncheck;

/** Reads one item of a FreeProblemSet (FPS) file, as HUSTOJ would judge it. */
public final class FpsReader extends PackageReader {
    /** A test's name with points in brackets. To HUSTOJ, tests whose names agree up to the dot are one group. */
    private static final Pattern SCORED = Pattern.compile("([^.\\[]+)[^\\[]*\\[([0-9]{1,6})].*");

    private final List<Field> fields;

    public FpsReader(String name, String id, List<Field> fields) {
        super("an FPS file", new PackageRoot(name, new TempDir().folder()), id);
        this.fields = fields;
    }

    @Override
    public String read() {
        setLimits(1000 * limit("time_limit", "ms", 1000, 1), limit("memory_limit", "kb", 1024, 256));
        readTests();
        readPrograms();
        String title = text("title").isEmpty() ? task.id() : text("title");
        readStatement(title);
        return title;
    }

    private List<Field> all(String element) {
        return Lists.filter(fields, field -> field.element().equals(element));
    }

    private String text(Field field) {
        if (field.file().toFile().length() > 1 << 24) {
            throw root.error("its " + field.element() + " is past the limit of 16 MiB");
        }
        return DataFile.of(field.file()).text();
    }

    private String text(String element) {
        return all(element).stream().findFirst().map(this::text).orElse("").strip();
    }

    /** A limit in seconds or MiB. It may be stated in {@code subunit}, which is that divided by {@code divisor}. */
    private double limit(String element, String subunit, int divisor, double fallback) {
        String text = text(element);

        boolean isSubunit = !text.isEmpty() && all(element).get(0).attribute().equalsIgnoreCase(subunit);
        return text.isEmpty() ? fallback : number(text, "its " + element) / (isSubunit ? divisor : 1);
    }

    private void readTests() {
        List<Field> inputs = all("test_input");
        List<Field> answers = all("test_output");
        if (!answers.isEmpty() && inputs.size() != answers.size()) {
            throw root.error("it has " + Phrases.count(inputs.size(), "test_input") + " but "
                    + Phrases.count(answers.size(), "test_output"));
        }
        Map<String, Map<String, Double>> groups = new LinkedHashMap<>();
        for (int i = 0; i < inputs.size(); i++) {
            String number = Integer.toString(i + 1);
            DataFile answer = answers.isEmpty() ? null : testFile(number + ".out", answers.get(i));
            String test = addTest(number, false, testFile(number + ".in", inputs.get(i)), answer, List.of());
            Matcher scored = SCORED.matcher(inputs.get(i).attribute());
            if (scored.matches()) {
                groups.computeIfAbsent(scored.group(1), absent -> new LinkedHashMap<>())
                        .put(test, Double.valueOf(scored.group(2)));
            }
        }
        groups.forEach((name, tests) ->
                addGroup(name, tests.values().stream().reduce(0.0, Double::sum), false, tests.keySet()));
    }

    private DataFile testFile(String name, Field field) {
        return DataFile.named(name() + "/" + name, field.file());
    }

    private void readSamples(StatementReader texts) {
        List<Field> inputs = all("sample_input");
        List<Field> answers = all("sample_output");
        for (int i = 0; i < Math.min(inputs.size(), answers.size()); i++) {
            if (!text(answers.get(i)).isBlank()) {
                texts.showSample(text(inputs.get(i)), text(answers.get(i)));
            }
        }
        if (task.tests().isEmpty()
                && !inputs.isEmpty()
                && !text("sample_output").isEmpty()) {
            addTest(
                    "sample",
                    true,
                    testFile("sample.in", inputs.get(0)),
                    testFile("sample.out", answers.get(0)),
                    List.of());
        }
    }

    private void readPrograms() {
        int solutions = 0;
        for (Field field : fields) {
            if (field.element().equals("solution")) {
                addSolution(Expectation.ACCEPTED, saveSource("solution-" + ++solutions, field), false);
            } else if (field.element().equals("interactor") && !text(field).isBlank()) {
                Path source = saveSource("interactor", field);
                task.interactor(root.program("interactor", source, CheckerProtocol.TESTLIB));
            } else if (field.element().matches("[st]pj") && !text(field).isBlank()) {
                task.checker(root.checker(saveSource("spj", field)));
            }
        }
    }

    /** Copies a program to a file with the extension of its language. */
    private Path saveSource(String stem, Field program) {
        String language = program.attribute().isEmpty() ? "C++" : program.attribute();
        String title = language.replaceFirst("[0-9]$", "");
        String extension = Lists.first(Language.all(), each -> title.equalsIgnoreCase(each.title()))
                .map(Language::extension)
                .orElse("." + safeName(language, "source") + "-source");
        return Uncheck.apply(Folders::copy, program.file(), root.resolve(stem + extension));
    }

    private void readStatement(String title) {
        StatementReader texts = new StatementReader(this, root, OriginalText.Kind.HTML);
        readSamples(texts);
        List<Field> contents = all("base64");
        for (int i = 0; i < Math.min(all("src").size(), contents.size()); i++) {
            Path picture = root.resolve("picture-" + (i + 1) + ".png");
            AtomicFile.write(picture, Base64.decodeBase64(text(contents.get(i))));
            texts.addPicture(text(all("src").get(i)).strip(), picture);
        }
        Map<String, String> sections = new LinkedHashMap<>();
        List.of("description", "input", "output", "hint").forEach(element -> sections.put(element, text(element)));
        texts.addStatement("", title, "the statement", sections);
    }
}
