package cairn.formats.fps;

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
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.io.function.Uncheck;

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
        // HUSTOJ pairs files by their names. Other judges name them as they like, and go by their order.
        boolean areNamed = inputs.keySet().equals(answers.keySet());
        Iterator<Field> inOrder = answers.values().iterator();
        Map<String, String> files = new LinkedHashMap<>();
        List<Field> samples = inputs.isEmpty() ? all("sample_input") : withText("sample_input");
        if (!inputs.containsKey(SAMPLE)
                && !samples.isEmpty()
                && !text("sample_output").isEmpty()) {
            DataFile answer = testFile(SAMPLE + ".out", all("sample_output").get(0));
            DataFile input = testFile(SAMPLE + ".in", all("sample_input").get(0));
            files.put(addTest(SAMPLE, true, input, answer, List.of()), SAMPLE + ".in");
        }
        int before = files.size();
        inputs.forEach((stem, input) -> {
            Field paired = areNamed || answers.isEmpty() ? answers.get(stem) : inOrder.next();
            DataFile answer = paired == null ? null : testFile(stem + ".out", paired);
            String number = Integer.toString(files.size() - before + 1);
            files.put(addTest(number, false, testFile(stem + ".in", input), answer, List.of()), stem + ".in");
        });
        if (!text("remote_oj").isEmpty()) {
            String cause = "its tests are on another site (<remote_oj>)";
            if (files.isEmpty()) {
                throw root.error(cause + ", and it has no sample");
            }
            warn(cause + ", so wrong programs may pass the " + Phrases.count(files.size(), "test") + " that it has");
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

    private DataFile testFile(String name, Field field) {
        return new DataFile(name() + "/" + name, name, () -> Files.newInputStream(field.file()));
    }

    private List<Field> withText(String element) {
        return Lists.filter(all(element), this::hasText);
    }

    private void readPrograms() {
        for (Field code : Lists.concat(withText("prepend"), withText("append"))) {
            root.ledger().refuse("adds code of its own to each solution (<" + code.element() + ">)");
        }
        // A template is only what the site's editor starts with.
        withText("template").forEach(template -> addAttachments(saveSource("template", template)));
        int solutions = 0;
        for (Field solution : withText("solution")) {
            addSolution(Expectation.ACCEPTED, saveSource("solution-" + ++solutions, solution), false);
        }
        withText("interactor")
                .forEach(field -> task.interactor(
                        root.program("interactor", saveSource("interactor", field), CheckerProtocol.TESTLIB)));
        // HUSTOJ prefers a tpj, which is written with testlib, to a spj.
        for (Field field : Lists.concat(withText("spj"), withText("tpj"))) {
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
            Path file = root.resolve("picture-" + (i + 1) + ".png");
            AtomicFile.write(file, Base64.decodeBase64(text(pictures.get(i))));
            texts.addPicture(text(urls.get(i)).strip(), file);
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
}
