package cairn.formats.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.problem.Extras;
import cairn.problem.OriginalText.Kind;
import cairn.problem.Statements;
import cairn.problem.TestRecipe;
import cairn.support.Lists;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.nodes.Element;

/** Adds a package's statements and editorial to its problem, both as they are and converted to cairn's Markdown. */
public final class StatementReader {
    private static final Pattern ONLY_PDF = Pattern.compile("(?i)\\s*@\\[pdf]\\(file://([^)?\\n]+)[^)\\n]*\\)\\s*");
    private static final Map<String, String> CHINESE_HEADINGS =
            Map.of("input", "输入格式", "output", "输出格式", "interaction", "交互方式", "scoring", "子任务", "notes", "说明");

    private final PackageReader reader;
    private final PackageRoot root;
    private final Kind markup;
    private final List<String> folders;
    private final Element samples = new Element("div");
    private final Map<String, Path> pictures = new HashMap<>();

    /** {@code folders} are where pictures may lie, relative to the package. The tests must have been added. */
    public StatementReader(PackageReader reader, PackageRoot root, Kind markup, String... folders) {
        this.reader = reader;
        this.root = root;
        this.markup = markup;
        this.folders = List.of(folders);
    }

    /** The name of the attachment that a Hydro statement shows, if it is nothing but that PDF. */
    public static Optional<String> embeddedPdf(String text) {
        return Optional.of(ONLY_PDF.matcher(text)).filter(Matcher::matches).map(pdf -> pdf.group(1));
    }

    /** Says which file of the package a URL stands for. */
    public void addPicture(String url, Path file) {
        pictures.put(url, file);
    }

    /** Adds a sample that the statements show after the output section. It does not become a test. */
    public void showSample(String input, String output) {
        int number = samples.childrenSize() / 2 + 1;
        samples.appendElement("pre").addClass("language-input" + number).appendText(input);
        samples.appendElement("pre").addClass("language-output" + number).appendText(output);
    }

    /** Adds a statement that is one file. An empty {@code language} is told from the text. */
    public void addStatement(String language, String title, Path file) {
        leaveOutIfUnreadable("", () -> addStatement(language, title, root.relative(file), Map.of("", root.text(file))));
    }

    /** Adds a statement that is stored by sections, such as "input". {@code location} names it in warnings. */
    public void addStatement(String language, String title, String location, Map<String, String> sections) {
        if (sections.values().stream().allMatch(String::isBlank) && samples.childrenSize() == 0) {
            return;
        }
        leaveOutIfUnreadable(location + ": ", () -> {
            Conversion conversion = new Conversion(root, markup, location, folders, pictures);
            Map<String, Element> pages = new LinkedHashMap<>();
            sections.forEach((section, source) -> pages.put(section, conversion.page(section, source)));
            String code = language.isEmpty() ? languageOf(Lists.join(pages.values(), Element::text, "")) : language;

            Element page = assemble(pages, title, code);
            markSampleTests(page);
            reader.task().addStatement(code, conversion.markdown(page));
            reader.task().addOriginal(code, conversion.original());
        });
    }

    public void addEditorial(String location, String text) {
        addEditorial("", location, text);
    }

    /** An empty {@code language} is told from the text. */
    public void addEditorial(String language, String location, String text) {
        leaveOutIfUnreadable(location + ": ", () -> {
            Conversion conversion = new Conversion(root, markup, location, folders, pictures);
            String markdown = conversion.markdown(conversion.page("", text));
            String name = FilenameUtils.getBaseName(location);
            String code = language.isEmpty() ? languageOf(markdown) : language;
            Extras.Editorial editorial = new Extras.Editorial(name, code, markdown);
            reader.task().extras().editorials().add(editorial);
            reader.task().addOriginal(Statements.keyOf(editorial), conversion.original());
            reader.task().addOriginal(Statements.EDITORIAL, conversion.original());
        });
    }

    private static String languageOf(String text) {
        return Pattern.compile("\\p{IsHan}").matcher(text).find() ? "zh" : "en";
    }

    /** A text changes no verdict, so one that cannot be read does not stop the command. */
    private void leaveOutIfUnreadable(String prefix, Runnable reading) {
        try {
            reading.run();
        } catch (UsageException unreadable) {
            reader.warn("a statement is left out: " + prefix + unreadable.getMessage());
        }
    }

    /** One page with the title as its only h1, the sections under their headings, and the samples. */
    private Element assemble(Map<String, Element> pages, String title, String language) {
        Element page = new Element("div");
        page.appendElement("h1").text(title);
        Element shown = samples.clone();
        pages.forEach((section, content) -> {
            // The only h1 of a file is its title, if it comes first.
            Element own = section.isEmpty()
                            && markup != Kind.HYDRO
                            && content.select("h1").size() == 1
                    ? content.expectFirst("h1")
                    : null;
            if (own != null
                    && own.hasText()
                    && (markup.isTex() || content.text().startsWith(own.text()))) {
                page.child(0).replaceWith(own);
            }
            // The highest headings of a whole statement are its sections.
            boolean hasSections = !section.isEmpty() || content.selectFirst("h1, h2") != null;
            content.select(hasSections ? "h1" : "h3").tagName("h2");
            String name = section.replace("hint", "notes");
            addHeading(page, name, content, language);
            page.appendChild(content.tagName("div"));
            // The samples move on until they follow the last section that is no note.
            if (!name.matches("notes|scoring") || !shown.hasParent()) {
                page.appendChild(shown);
            }
        });
        return page;
    }

    /** The story has no heading, nor has a section that is empty or starts with its own. */
    private static void addHeading(Element page, String section, Element content, String language) {
        Element first = content.selectFirst("h2, img, :matchesOwn([^\\h\\s])");
        if (CHINESE_HEADINGS.containsKey(section) && first != null && !first.nameIs("h2")) {
            page.appendElement("h2")
                    .text(language.startsWith("zh") ? CHINESE_HEADINGS.get(section) : StringUtils.capitalize(section));
        }
    }

    /** In a package that marks no test as a sample, marks those whose input the statement shows. */
    private void markSampleTests(Element page) {
        List<TestRecipe> tests = reader.task().tests();
        List<String> inputs = Lists.map(
                page.select("[class~=^language-input[0-9]+]"),
                code -> code.wholeText().replace("\r", "").stripTrailing());
        if (inputs.isEmpty()
                || reader.task().checking().isInteractive()
                || tests.stream().anyMatch(TestRecipe::sample)) {
            return;
        }
        int limit = 4 * inputs.stream().mapToInt(String::length).max().orElse(0) + 9;
        Set<String> unmatched = new HashSet<>(inputs);
        tests.replaceAll(test -> {
            Optional<String> start = test.input().map(file -> file.read(in -> new String(in.readNBytes(limit), UTF_8)));
            boolean isShown = start.isPresent()
                    && unmatched.remove(start.get().replace("\r", "").stripTrailing());
            return isShown && test instanceof TestRecipe.Imported imported ? imported.asSample() : test;
        });
    }
}
