package cairn.formats.kattis;

import static java.util.Objects.requireNonNullElse;

import cairn.formats.markup.StatementReader;
import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.problem.Extras;
import cairn.problem.Extras.Credit;
import cairn.problem.OriginalText.Kind;
import cairn.problem.ProblemFolder;
import cairn.statement.Statement.Sample;
import cairn.support.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what changes no verdict in a Kattis package: its statements, editorial, attachments and credits. */
record KattisTexts(PackageReader reader, PackageRoot root, YamlMap yaml) {
    private static final Pattern TEXT = Pattern.compile("(problem|solution)(?:[.]([\\w-]+))?[.](tex|md|html|pdf)");

    /** Reads them all, and returns the problem's title. {@code usualTitle} serves if problem.yaml has none. */
    String read(String usualTitle) {
        readCredits();
        root.find("attachments").ifPresent(reader::addAttachments);
        YamlMap titles = yaml.hasMap("name") ? yaml.map("name") : YamlMap.read(root);
        List<String> names = Lists.map(titles.entries().keySet(), code -> titles.text(code.toString(), ""));
        String title = names.isEmpty() ? yaml.text("name", usualTitle) : titles.text("en", names.get(0));
        List<Sample> samples = shownSamples();
        for (String folder : List.of("statement", "problem_statement", "solution", "")) {
            for (Path file : root.list(folder)) {
                Matcher name = TEXT.matcher(ProblemFolder.nameOf(file));
                if (name.matches()) {
                    String language = requireNonNullElse(name.group(2), "en");
                    readText(file, language, titles.text(language, title), samples);
                } else if (!folder.isEmpty()) {
                    root.ledger().carry(file);
                }
            }
        }
        return title;
    }

    private void readText(Path file, String language, String title, List<Sample> samples) {
        String name = ProblemFolder.nameOf(file);
        Kind markup = name.endsWith(".md") ? Kind.MARKDOWN : name.endsWith(".html") ? Kind.HTML : Kind.KATTIS_TEX;
        StatementReader texts =
                new StatementReader(reader, root, markup, root.relative(ProblemFolder.parentOf(file)), "statement");
        if (name.matches("solution.*pdf")) {
            root.ledger().carry(file);
        } else if (name.startsWith("solution")) {
            reader.statementText(file).ifPresent(text -> texts.addEditorial(language, root.relative(file), text));
        } else if (name.endsWith(".pdf")) {
            reader.task().extras().pdfs().put(language, root.data(file));
        } else {
            samples.forEach(sample -> texts.showSample(sample.input(), sample.output()));
            texts.addStatement(language, title, file);
        }
    }

    /** The samples as the statement shows them, or none if those are just the sample tests. */
    private List<Sample> shownSamples() {
        List<String> paths = Lists.map(root.list("data/sample"), root::relative);
        if (paths.stream().noneMatch(path -> path.matches(".*[.](statement|out|interaction)"))) {
            return List.of();
        }
        List<Sample> samples = new ArrayList<>();
        for (String stem : new TreeSet<>(
                Lists.map(paths, path -> path.replaceFirst("([.]in[.]statement|[.]in|[.]interaction)$", "")))) {
            Optional<String> talk = textOf(stem + ".interaction");
            // Each side of a dialogue has an empty line where the other speaks.
            Optional<String> input = talk.map(lines -> lines.replaceAll("(?m)^(>.*|<)", ""))
                    .or(() -> textOf(stem + ".in.statement", stem + ".in"));
            Optional<String> output = talk.map(lines -> lines.replaceAll("(?m)^(<.*|>)", ""))
                    .or(() -> textOf(stem + ".ans.statement", stem + ".out", stem + ".ans"));
            input.ifPresent(shown -> samples.add(new Sample(shown, output.orElse(""))));
        }
        return samples;
    }

    private Optional<String> textOf(String... paths) {
        return root.find(paths).flatMap(reader::statementText);
    }

    private void readCredits() {
        Extras extras = reader.task().extras();
        extras.credit(Credit.AUTHOR, names(yaml.has("credits") ? "credits" : "author"));
        extras.credit(Credit.SOURCE, names("source"));
        extras.credit(Credit.LICENSE, yaml.text("license", "").replaceFirst("^unknown$", ""));
        extras.credit(Credit.RIGHTS_OWNER, names("rights_owner"));
        boolean isList = yaml.entries().get("keywords") instanceof List;
        extras.tags().addAll(isList ? yaml.texts("keywords") : yaml.words("keywords"));
    }

    /** The names in a credit. One that is more than a text, with testers or addresses, is carried as it is too. */
    private String names(String key) {
        yaml.carry(key);
        Object value = yaml.entries().get(key);
        return value instanceof Map || value instanceof List ? namesIn(value) : yaml.text(key, "");
    }

    private static String namesIn(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return namesIn(map.get(map.containsKey("name") ? "name" : "authors"));
        }
        return value instanceof List<?> list
                ? Lists.join(list, KattisTexts::namesIn, ", ")
                : Objects.toString(value, "");
    }
}
