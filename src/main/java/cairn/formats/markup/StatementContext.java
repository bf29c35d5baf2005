package cairn.formats.markup;

import cairn.formats.read.PackageRoot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the converters of a package's statement share: where its pictures are, and where warnings go.
 *
 * @param folders the folders that may hold its pictures, relative to the package
 */
public record StatementContext(PackageRoot root, List<String> folders, Consumer<String> warnings) {
    private static final Pattern PICTURE = Pattern.compile("!\\[([^]\\n]*)]\\(<?([^)>\\n]+?)>?(?: \"[^\"\\n]*\")?\\)");
    private static final Map<String, String> CHINESE_HEADINGS =
            Map.of("input", "输入格式", "output", "输出格式", "interaction", "交互方式", "scoring", "子任务", "notes", "说明");

    /** The Markdown heading of a section, for packages that store each section apart. The legend has none. */
    public static String heading(String section, String language) {
        String chinese = CHINESE_HEADINGS.get(section);
        String english = Character.toUpperCase(section.charAt(0)) + section.substring(1);
        return chinese == null ? "" : "## " + (language.startsWith("zh") ? chinese : english) + "\n\n";
    }

    /** Guesses the language of a statement whose package does not name it. */
    public static String languageOf(String text) {
        return Pattern.compile("\\p{IsHan}").matcher(text).find() ? "zh" : "en";
    }

    /** Adapts another judge's Markdown: sections go one level below the title, and picture paths start at the package. */
    public String adapt(String markdown) {
        String demoted = markdown.contains("```") ? markdown : markdown.replaceAll("(?m)^# ", "## ");
        return PICTURE.matcher(demoted).replaceAll(link -> {
            String path = link.group(2).replaceFirst("[?].*", "");
            boolean isUrl = path.matches("(?i)(https?:)?//.*");
            return Matcher.quoteReplacement(isUrl ? link.group() : picture(path, link.group(1), "the statement"));
        });
    }

    /** A picture in Markdown or, if no judge can show it, only its description. {@code location} is for the warning. */
    String picture(String path, String description, String location) {
        boolean isRelative = path.matches("(?!/|.*[.][.]/)[^\\\\:\\p{Cntrl}]+");
        for (String folder : isRelative ? folders : List.<String>of()) {
            for (String extension : List.of("", ".png", ".jpg", ".jpeg")) {
                Path file = root.resolve((folder.isEmpty() ? "" : folder + "/") + path + extension);
                if (Files.exists(file) && file.toString().matches("(?i).*[.](png|jpe?g)")) {
                    return "![" + description + "](<" + root.relative(file).replace("%", "%25") + ">)";
                }
            }
        }
        warnings.accept(
                location + ": the picture " + path + " is left out, since the package has no such PNG or JPEG file");
        return description;
    }
}
