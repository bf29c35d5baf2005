package cairn.formats.polygon;

import cairn.formats.markup.StatementReader;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.XmlElement;
import cairn.formats.read.YamlMap;
import cairn.problem.OriginalText.Kind;
import cairn.problem.ProblemFolder;
import cairn.support.Lists;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads what changes no verdict in a Polygon package: its statements, tutorial, attachments and tags. */
record PolygonTexts(PackageReader reader, PackageRoot root, XmlElement xml) {
    private static final List<String> SECTIONS =
            List.of("legend", "input", "output", "interaction", "scoring", "notes");

    /** Reads them all, and returns the problem's title. {@code usualTitle} serves if problem.xml has none. */
    String read(String usualTitle) {
        xml.ignore("tutorials", "names/name/@main", "files/attachments/file/@type");
        xml.ignore("statements/statement/@charset", "statements/statement/@mathjax", "statements/@latex-pdf-mode");
        reader.task().extras().tags().addAll(xml.attributes("tags/tag", "value"));
        xml.attributes("files/attachments/file", "path")
                .forEach(path -> reader.addAttachments(root.require(path, "an attachment")));
        for (XmlElement statement : xml.all("statements/statement")) {
            String code = codeOf(statement.attribute("language"));
            Optional<Path> file = root.find(statement.attribute("path")).filter(Files::isRegularFile);
            if (statement.attribute("type").equals("application/pdf")) {
                file.ifPresent(pdf -> reader.task().extras().pdfs().put(code, root.data(pdf)));
            }
        }
        List<XmlElement> names = xml.all("names/name");
        names.forEach(name -> readLanguage(name.attribute("language"), name.attribute("value")));
        return Lists.map(names, name -> name.attribute("value")).stream().reduce(usualTitle, (first, last) -> last);
    }

    /** The code of a language that Polygon names by a word, such as "english". */
    private static String codeOf(String language) {
        return Stream.of(Locale.getISOLanguages())
                .map(Locale::forLanguageTag)
                .filter(locale -> locale.getDisplayLanguage(Locale.ENGLISH).equalsIgnoreCase(language))
                .map(Locale::toLanguageTag)
                .findFirst()
                .orElse(PackageReader.safeName(language, "language"));
    }

    /** Reads one language's texts from their TeX sections or, if it has none, from problem-properties.json. */
    private void readLanguage(String language, String title) {
        String folder = "statement-sections/" + language;
        String compiled = "statements/" + language;
        String json = compiled + "/problem-properties.json";
        Optional<String> text =
                root.hasAny(folder) ? Optional.empty() : root.find(json).flatMap(reader::statementText);
        YamlMap properties = YamlMap.parse(root, json, text.orElse(""));
        properties.entries().keySet().forEach(key -> properties.ignore(key.toString()));
        Function<String, Optional<String>> section = name -> root.find(folder + "/" + name + ".tex")
                .map(reader::statementText)
                .orElse(Optional.of(properties.text(name, "")));
        StatementReader texts = new StatementReader(reader, root, Kind.POLYGON_TEX, folder, compiled);
        for (Path example : Lists.filter(
                root.list(folder), file -> ProblemFolder.nameOf(file).matches("example[.][0-9]+"))) {
            Optional<String> output = root.find(root.relative(example) + ".a").flatMap(reader::statementText);
            texts.showSample(reader.statementText(example).orElse(""), output.orElse(""));
        }
        for (YamlMap sample : properties.maps("sampleTests")) {
            sample.ignore("inputFile", "outputFile");
            texts.showSample(
                    sample.text("input", "").replace("\r", ""),
                    sample.text("output", "").replace("\r", ""));
        }
        Map<String, String> sections = new LinkedHashMap<>();
        SECTIONS.forEach(name -> section.apply(name).ifPresent(tex -> sections.put(name, tex)));

        if (sections.size() == SECTIONS.size()
                && !String.join("", sections.values()).isBlank()) {
            texts.addStatement(codeOf(language), title, text.isEmpty() ? folder : json, sections);
            // Polygon makes this folder from the sections.
            root.ledger().take(root.resolve(compiled));
        }
        root.ledger().take(root.resolve(folder + "/name.tex"));
        root.ledger().carry(root.resolve(folder));
        section.apply("tutorial")
                .filter(tex -> !tex.isBlank())
                .ifPresent(tex -> texts.addEditorial(codeOf(language), folder + "/tutorial.tex", tex));
    }
}
