package cairn.formats.read;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes another judge's Markdown fit to be a statement of cairn's. */
final class MarkdownSource {
    private static final Pattern SAMPLE = Pattern.compile(
            "(?ms)(?:^#+ [^\\n]*\\n\\s*)?^(`{3,})input[0-9]+ *\\n(.*?)^\\1\\s*^(`{3,})output[0-9]+ *\\n(.*?)^\\3 *$");
    private static final Pattern PICTURE = Pattern.compile("!\\[([^]\\n]*)]\\(<?([^)>\\n]+?)>?(?: \"[^\"\\n]*\")?\\)");

    private MarkdownSource() {}

    /** The samples that are fenced as on Hydro become tests, since cairn shows those itself. */
    static String withoutSamples(PackageReader reader, String markdown) {
        return SAMPLE.matcher(markdown).replaceAll(sample -> {
            if (reader.task.checking().isInteractive()) {
                return Matcher.quoteReplacement(sample.group());
            }
            reader.addSample(sample.group(2), sample.group(4));
            return "";
        });
    }

    /** With its pictures' addresses taken from the package's folder, and its sections one level below the title. */
    static String placed(PackageReader reader, String markdown, List<String> folders) {
        return PICTURE.matcher(markdown.contains("```") ? markdown : markdown.replaceAll("(?m)^# ", "## "))
                .replaceAll(picture -> Matcher.quoteReplacement(
                        picture.group(2).matches("(?i)(https?:)?//.*")
                                ? picture.group()
                                : picture(
                                        reader,
                                        picture.group(2).replaceFirst("[?].*", ""),
                                        picture.group(1),
                                        folders,
                                        "the statement")));
    }

    /** A picture in Markdown or, if no judge can show it, only its description. {@code place} is for a warning. */
    static String picture(
            PackageReader reader, String address, String description, List<String> folders, String place) {
        Optional<Path> file = folders.stream()
                .filter(any -> address.matches("(?!/|.*[.][.]/)[^\\\\:\\p{Cntrl}]+"))
                .flatMap(folder -> Stream.of("", ".png", ".jpg", ".jpeg")
                        .map(ending -> (folder.isEmpty() ? "" : folder + "/") + address + ending))
                .flatMap(path -> reader.root.find(path).stream())
                .filter(found -> found.toString().matches("(?i).*[.](png|jpe?g)"))
                .findFirst();
        if (file.isEmpty()) {
            reader.warn(place + ": the picture " + address
                    + " is left out, since the package has no such PNG or JPEG file");
        }
        return file.map(found ->
                        "![" + description + "](<" + reader.root.relative(found).replace("%", "%25") + ">)")
                .orElse(description);
    }
}
