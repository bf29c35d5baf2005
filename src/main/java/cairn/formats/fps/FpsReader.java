package cairn.formats.fps;

import static java.util.Objects.requireNonNull;

import cairn.exec.source.Language;
import cairn.formats.markup.StatementReader;
import cairn.formats.read.HustojPoints;
import cairn.formats.read.Ledger;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.CheckerProtocol;
import cairn.problem.Expectation;
import cairn.problem.Extras;
import cairn.problem.OriginalText;
import cairn.problem.store.FpsContents.Field;
import cairn.support.Lists;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import cairn.support.message.Phrases;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Reads one item of a FreeProblemSet (FPS) file, as HUSTOJ would judge it. */
public final class FpsReader extends PackageReader {
    static final String KIND = "an FPS file";

    /** HUSTOJ's name for the test that it makes of the first sample. */
    static final String SAMPLE = "sample";

    private final List<Field> fields;

    /** The elements that are not blank, so that each is accounted for. No judge reads any but those that are taken here. */
    private final YamlMap elements;

    public FpsReader(String name, String id, List<Field> fields) {
        super(KIND, new PackageRoot(name, new TempDir().folder(), new Ledger("fps", path -> false)), id);
        this.fields = fields;
        Map<String, Field> stated = new HashMap<>();
        Lists.filter(fields, this::hasText).forEach(field -> stated.put(field.element(), field));
        this.elements = new YamlMap(root, "the item", stated).descriptive();
    }

    @Override
    public String read() {
        setLimits(1000 * limit("time_limit", "ms", 1000, 1), limit("memory_limit", "kb", 1024, 256));
        readTests();
        readPrograms();
        task.extras().credit(Extras.Credit.SOURCE, text("source"));
        String title = text("title").isEmpty() ? task.id() : text("title");
        readStatement(title);
        return title;
    }

    private boolean hasText(Field field) {
        return field.file().toFile().length() > 1024 || !text(field).isBlank();
    }

    private List<Field> all(String element) {
        elements.ignore(element);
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

    /** HUSTOJ runs the first sample as one more test, unless a test has its name. */
    private void readTests() {
        Map<String, Field> inputs = byName("test_input");
        Map<String, Field> answers = byName("test_output");
        if (!answers.isEmpty() && inputs.size() != answers.size()) {
            throw root.error("it has " + Phrases.count(inputs.size(), "test_input") + " but "
                    + Phrases.count(answers.size(), "test_output"));
        }
        Map<String, String> files = new LinkedHashMap<>();
        if (!inputs.containsKey(SAMPLE)
                && !text("sample_input").isEmpty()
                && !text("sample_output").isEmpty()) {
            files.put(
                    addTest(
                            SAMPLE,
                            SAMPLE,
                            all("sample_input").get(0),
                            all("sample_output").get(0)),
                    SAMPLE + ".in");
        }
        // HUSTOJ pairs files by their names. Other judges name them as they like, and go by their order.
        List<Field> paired = inputs.keySet().equals(answers.keySet())
                ? Lists.map(inputs.keySet(), name -> requireNonNull(answers.get(name)))
                : List.copyOf(answers.values());
        int number = 0;
        for (Map.Entry<String, Field> input : inputs.entrySet()) {
            Field answer = paired.isEmpty() ? null : paired.get(number);
            files.put(
                    addTest(Integer.toString(++number), input.getKey(), input.getValue(), answer),
                    input.getKey() + ".in");
        }
        HustojPoints.declare(this, files);
    }

    /** Tests' files by the names that HUSTOJ gives them, without an extension. */
    private Map<String, Field> byName(String element) {
        Map<String, Field> files = new LinkedHashMap<>();
        for (Field field : all(element)) {
            String name = field.attribute().isEmpty() ? "test" + files.size() : field.attribute();
            if (files.put(name, field) != null) {
                throw root.error("two of its tests are named " + name + ", and HUSTOJ would keep only the last");
            }
        }
        return files;
    }

    private String addTest(String name, String stem, Field input, @Nullable Field answer) {
        DataFile answerFile = answer == null ? null : testFile(stem + ".out", answer);
        return addTest(name, stem.equals(SAMPLE), testFile(stem + ".in", input), answerFile, List.of());
    }

    private DataFile testFile(String name, Field field) {
        return new DataFile(name() + "/" + name, name, () -> Files.newInputStream(field.file()));
    }

    private List<Field> sources(String element) {
        return Lists.filter(all(element), this::hasText);
    }

    private void readPrograms() {
        for (String element : List.of("prepend", "append")) {
            if (!sources(element).isEmpty()) {
                root.ledger().refuse("adds code of its own to each solution (<" + element + ">)");
            }
        }
        if (!text("remote_oj").isEmpty()) {
            root.ledger().refuse("is judged by another site (<remote_oj>)");
        }
        // A template is only what the site's editor starts with.
        sources("template").forEach(template -> addAttachments(saveSource("template", template)));
        int solutions = 0;
        for (Field solution : sources("solution")) {
            addSolution(Expectation.ACCEPTED, saveSource("solution-" + ++solutions, solution), false);
        }
        sources("interactor")
                .forEach(field -> task.interactor(
                        root.program("interactor", saveSource("interactor", field), CheckerProtocol.TESTLIB)));
        // HUSTOJ prefers a tpj, which is written with testlib, to a spj.
        for (Field field : Lists.concat(sources("spj"), sources("tpj"))) {
            if (field.attribute().equals("Text")) {
                throw root.unsupported("is answered by a text in place of a program");
            }
            task.checker(root.checker(saveSource(field.element(), field)));
        }
    }

    /** Copies a program to a file with the extension of its language. */
    private Path saveSource(String stem, Field program) {
        String language = program.attribute().isEmpty() ? "C++" : program.attribute();
        String title = language.replaceFirst("[0-9]$", "");
        String extension = Lists.first(Language.all(), each -> title.equalsIgnoreCase(each.title()))
                .or(() -> Language.of("source." + language))
                .map(Language::extension)
                .orElse("." + safeName(language, "source") + "-source");
        return Uncheck.apply(Folders::copy, program.file(), root.resolve(stem + extension));
    }

    private void readStatement(String title) {
        StatementReader texts = new StatementReader(this, root, OriginalText.Kind.HTML);
        List<Field> urls = all("src");
        List<Field> pictures = all("base64");
        for (int i = 0; i < Math.min(urls.size(), pictures.size()); i++) {
            String url = text(urls.get(i)).strip();
            Path file =
                    root.resolve(i + 1 + "-" + safeName(FilenameUtils.getBaseName(url), "picture") + extensionOf(url));
            AtomicFile.write(file, Base64.decodeBase64(text(pictures.get(i))));
            texts.addPicture(url, file);
        }
        List<Field> inputs = all("sample_input");
        List<Field> answers = all("sample_output");
        for (int i = 0; i < Math.min(inputs.size(), answers.size()); i++) {
            if (hasText(inputs.get(i)) || hasText(answers.get(i))) {
                texts.showSample(text(inputs.get(i)), text(answers.get(i)));
            }
        }
        Map<String, String> sections = new LinkedHashMap<>();
        List.of("description", "input", "output", "hint").forEach(element -> sections.put(element, text(element)));
        texts.addStatement("", title, "the statement", sections);
    }

    private static String extensionOf(String url) {
        return url.matches("(?s).*[.]\\w{3,4}") ? url.substring(url.lastIndexOf('.')) : ".png";
    }
}
