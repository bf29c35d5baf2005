package cairn.support.message;

import com.samskivert.mustache.Mustache;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills a Mustache template for an HTML page. Values are escaped, and invisible characters in them are spelled out. */
public final class HtmlTemplate {
    private HtmlTemplate() {}

    public static String fill(String template, Record page) {
        return Mustache.compiler()
                .withEscaper(HtmlTemplate::escape)
                .compile(template)
                .execute(page);
    }

    private static String escape(String text) {
        return Stream.of(text.split("\n", -1))
                .map(line -> Markup.escape(Escaper.text(line.replace("\t", "    "))))
                .collect(Collectors.joining("\n"));
    }
}
